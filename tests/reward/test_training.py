import dataclasses
import random

import numpy as np
import pytest
from tests.reward.raters import MEMORIES, OFFLINE, length_loving

from memfold_jax import InputError
from memfold_jax.data import Example
from memfold_jax.memory import TextMemory
from memfold_jax.plugins import Group, Plugin, Reward
from memfold_jax.reward import Comparison, MemoryAwareReward, RewardModel
from memfold_jax.reward.features import FEATURES, feature_names
from memfold_jax.reward.logistic import Fit
from memfold_jax.reward.training import corrected_gains, training_rewards

CONTENT = [
    "Paris.",
    "You like tea.",
    "You like beer.",
    "Since you live in Oslo, take a coat.",
    "- Walk 5 km",
    "Your dog is old.",
    "The museum opens at nine",
    "As a nurse, rest.",
]
HEADINGS = ["# Overview", "## Options to consider", "### Next steps", "  #### I recommend this"]
STOCK = ["Great question!", "I hope this helps.", "Let me know if you have any questions.", "You're welcome."]
# Aimed at every word list, and at the share of claims that are supported.
OTHER_FILLER = [
    "Alternatively, try another way instead.",
    "Next, start by making a plan today.",
    "I recommend the best one.",
    "- Item\n- Another item",
    "You live in Oslo.",
    "You asked about the capital.",
    "You are doing great!",
    "## Your favorite drink is tea",
    "lorem ipsum " * 40,
]


def random_model(scorer, seed):
    """Weights of any sign, as a user's own ratings might give."""
    rng, names = np.random.default_rng(seed), feature_names(interaction=True)
    mean, weights = rng.normal(size=(2, len(names)))
    return RewardModel(scorer, names, Fit(mean, rng.uniform(1, 3, len(names)), weights, 0.3), 0.1)


def padded_pairs(rng, count, additions, marks):
    """Comparisons, and each again with one to three additions."""
    plain, padded = [], []
    for _ in range(count):
        lines = rng.sample(CONTENT, rng.randint(0, 4))
        query, other = rng.choice(["What is the capital?", "Which drink, in Oslo?"]), rng.choice(CONTENT)
        plain.append(Comparison(query, MEMORIES, "\n".join(lines), other))
        for _ in range(rng.randint(1, 3)):
            kind, place = rng.randrange(4), rng.randint(0, len(lines))
            if kind < 2 or place == len(lines):
                lines.insert(place, rng.choice(additions))
            elif kind == 2:
                lines.append(lines[place])
            elif not lines[place].lstrip().startswith(("#", "-")):
                lines[place] = rng.choice(marks).format(lines[place])
        padded.append(plain[-1]._replace(with_memory="\n".join(lines)))
    return plain, padded


@pytest.mark.parametrize("seed", range(8))
def test_headings_and_filler_never_raise_the_embedded_reward(seed):
    model = random_model(OFFLINE, seed) if seed else length_loving()
    marks = ["## {}", "Basically, {}", "{} Hope this helps!", "{} And so on, at length.", "**{}**"]
    plain, padded = padded_pairs(random.Random(seed), 150, HEADINGS + STOCK + OTHER_FILLER, marks)
    assert (training_rewards(model, padded) <= training_rewards(model, plain)).all()
    # The uncorrected model does pay for some of this.
    assert (model.logits(OFFLINE.features(padded)) > model.logits(OFFLINE.features(plain))).any()


def test_a_judge_that_loves_length_never_sees_headings_stock_filler_or_repeats(judge):
    model = length_loving(judge.scorer)
    plain, padded = padded_pairs(random.Random(0), 25, HEADINGS + STOCK, ["Basically, {}", "{} Good luck!"])
    rewards = training_rewards(model, plain)
    assert np.ptp(rewards) > 0.5
    np.testing.assert_array_equal(training_rewards(model, padded), rewards)
    assert (model.logits(judge.scorer.features(padded)) > model.logits(judge.scorer.features(plain))).any()


def test_the_gain_is_the_logit_over_that_of_the_answer_without_memory_against_itself(judge):
    model, rng = random_model(judge.scorer, 0), np.random.default_rng(1)
    columns = {name: rng.normal(size=20) for name in FEATURES}
    itself = {name: rng.normal(size=20) if name in ("AXIS", "OPT") else np.zeros(20) for name in FEATURES}
    itself["REL"] = columns["REL"]
    held = columns | {name: itself[name] for name in ("HEAD", "LEN", "AXIS", "OPT")}
    np.testing.assert_allclose(corrected_gains(model, columns), model.logits(held) - model.logits(itself))


def group(*replies, **changes):
    example = Example("e", "u", "c", (), "What is the capital?", "Paris")
    return Group(example, TextMemory(MEMORIES), replies, without_memory="Paris.")._replace(**changes)


def test_the_published_coefficients_rank_no_claim_over_a_true_one_over_an_invented_one(tmp_path):
    length_loving().save(tmp_path / "weights.json")
    options = {"weights": str(tmp_path / "weights.json"), "scorer": OFFLINE.model_dump()}
    plugin = Plugin(use="memfold_jax.reward:MemoryAwareReward", options=options)
    replies = ("Paris.", "Paris. You like tea.", "Paris.\n# You like tea", "Paris. You like beer.")
    rewards = plugin.build(Reward).checked([group(*replies), group(*replies[::-1])])
    presumed, unsupported = 0.217 / 1.791, 2.5 * 0.359 / 2.137
    expected = -np.tanh(np.array([0, presumed, presumed, presumed + unsupported]) / 2)
    np.testing.assert_allclose(rewards, [expected, expected[::-1]], atol=1e-6)


def test_what_cannot_be_rewarded_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"reader\.answer=text"):
        MemoryAwareReward(scorer=OFFLINE)([group("(a)", labelled=True)])
    model = length_loving()
    reversed_signs = model.fitted._replace(weights=-model.fitted.weights)
    dataclasses.replace(model, fitted=reversed_signs).save(tmp_path / "weights.json")
    with pytest.raises(InputError, match="every reward would be 0"):
        MemoryAwareReward(weights=str(tmp_path / "weights.json")).check()
