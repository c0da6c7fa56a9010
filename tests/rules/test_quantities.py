"""Gain, divergence, selection and reward, on worked numbers and on random ones."""

import random

import numpy as np
import pytest
from tests.rules.parts import evolution, known, rule, trajectory

from memfold_jax.data import Message
from memfold_jax.losses import group_advantages
from memfold_jax.memory import TextMemory
from memfold_jax.rules.book import LEVELS
from memfold_jax.rules.compliance import compliance
from memfold_jax.rules.evidence import Evidence, Gain, contrasts, divergence
from memfold_jax.rules.notes import notes_of
from memfold_jax.rules.planted import PlantedSettings, planted
from memfold_jax.rules.selection import adherence, select, shaped_rewards, worth
from memfold_jax.rules.writers import Job


@pytest.mark.parametrize(("flip", "signed", "gain"), [(0, 0, 0.5), (1, 0, 0.5), (0, 1, 0.5), (1, 1, -0.5)])
def test_the_gain_of_three_in_four_against_one_in_four(flip, signed, gain):
    sides = {not flip: (1, 1, 1, 0), bool(flip): (1, 0, 0, 0)}
    seen = [trajectory(reward, {"r": side}) for side, rewards in sides.items() for reward in rewards]
    assert Evidence(seen, ["r"], signed=signed, least=1).gains() == {"r": Gain(gain, 4, 4)}
    assert Evidence(seen, ["r"], signed=signed, least=5).gains()["r"].value is None


def test_a_rule_that_is_followed_on_easy_questions_has_no_signed_gain():
    seen = [trajectory(1, {"r": n > 0}, "easy") for n in range(8)]
    seen += [trajectory(0, {"r": n == 0}, "hard") for n in range(8)]
    gains = [Evidence(seen, ["r"], signed=flag, least=1).gains()["r"].value for flag in (False, True)]
    assert gains == [0.75, 0]


@pytest.mark.parametrize(
    ("of_user", "distance"), [((0.25, 0.3, 0.1), 0.35), ((0.45, 0.25, 0.05), 0.15), ((None, 0.3, 0.1), 0.1)]
)
def test_divergence(of_user, distance):
    gains = ({key: Gain(state, 9, 9) for key, state in enumerate(row)} for row in (of_user, (0.5, 0.2, 0.1)))
    assert divergence(*gains, range(3)) == pytest.approx(distance)


def test_shuffling_finds_the_reversed_user_and_seldom_any_other():
    def p_values(seed, reversed_user):
        chance, seen = random.Random(seed), []
        for user, question, _ in np.ndindex(8, 20, 4):
            followed = chance.random() < 0.5
            right = chance.random() < (0.8 if followed != (user == reversed_user) else 0.2)
            seen.append(trajectory(right, {"r": followed}, f"{user} {question}", str(user)))
        return Evidence(seen, ["r"], signed=True, least=5).p_values(100, np.random.default_rng(seed))

    assert [user for user, p in p_values(0, 3).items() if p < 0.05] == ["3"]
    assert sum(min(p_values(seed, None).values()) < 0.05 for seed in range(30)) <= 4


def test_selection_passes_over_a_near_duplicate():
    a, b, c = map(rule, "abc")
    gains = {"a": 0.5, "b": 0.4, "c": 0.2}

    def similarity(first, second):
        return 0.8 if {first.id, second.id} == {"a", "b"} else 0.1

    assert [worth(subset, gains, similarity) for subset in ([a], [a, b], [a, c])] == pytest.approx(
        [0.5, 0.18, 0.63]
    )
    assert select([[a, b, c]], gains, 200, lambda _: 80, similarity) == [a, c]


def test_selection_never_exceeds_the_budget():
    chance, used = random.Random(0), []
    for _ in range(300):
        rules = [rule(f"r{n}", level=chance.choice(LEVELS)) for n in range(chance.randrange(10))]
        sizes, gains = (
            {listed.id: draw() for listed in rules} for draw in (lambda: chance.randint(1, 90), chance.random)
        )
        budget, cut, alike = chance.randint(1, 250), chance.randrange(10), chance.random() / 2
        tiers = [rules[:cut], rules[cut:]]
        chosen = select(tiers, gains, budget, lambda listed, s=sizes: s[listed.id], lambda *_, a=alike: a)
        used.append(sum(sizes[picked.id] for picked in chosen) / budget)
        assert len({picked.id for picked in chosen}) == len(chosen)
    assert 0.99 < max(used) <= 1


def test_adherence_and_the_advantages_that_follow():
    rules, gains = [*map(rule, "abcd")], {"a": 0.5, "b": 0.2, "c": 0.1, "d": 0.9}
    followed = {
        listed.check.key: bool(h) for listed, h in zip(rules, (1, 0, 1), strict=False)
    }  # d never arose.
    assert adherence(rules, gains, followed) == pytest.approx(0.75) and adherence(rules, gains, {}) == 0
    answers, follows = np.array([[1, 1, 0, 0], [0, 0, 0, 0]]), np.array([[1, 0.25, 0.75, 0]])
    rewards = shaped_rewards(answers, follows, 0.3, True)
    np.testing.assert_allclose(rewards[0], [1.3, 1.075, 0.225, 0])
    expected = [[1.1837, 0.7739, -0.7739, -1.1837], [1.2649, -0.6325, 0.6325, -1.2649]]
    np.testing.assert_allclose(group_advantages(rewards), expected, atol=1e-4)
    np.testing.assert_allclose(shaped_rewards(answers, follows, 0.3, False), [rewards[0], np.zeros(4)])


@pytest.mark.parametrize("seed", range(3))
def test_adherence_cannot_change_what_is_distilled(seed):
    examples = planted(PlantedSettings(users=4, train=1, test=0, seed=seed)).examples
    plain, weighted = (
        evolution(adherence_weight=value, seed=seed, shared_period=2, personal_period=2) for value in (0, 100)
    )
    first, second = (
        np.concatenate([rewards.advance(examples).rewards for _ in range(4)]) for rewards in (plain, weighted)
    )
    assert (second.std(axis=1) > first.std(axis=1) + 1).any()  # It would rank them otherwise.
    assert contrasts(plain._recent) == contrasts(weighted._recent) != [] and plain.book == weighted.book


HISTORY = (
    Message("user", "My favourite drink is coffee. I will visit Oslo. It rained."),
    Message("assistant", "Noted."),
    Message("user", "My favourite drink is now tea.", 1),
)


def test_compliance_looks_at_what_survives_and_not_at_the_rules_words():
    plans, outdated, reasons = map(known, ("keep plans", "replace outdated", "keep reasons"))
    memories = [("The user will visit Oslo.",), (plans.text, "My favourite drink is coffee.")]
    found = compliance(
        notes_of(HISTORY), [*map(TextMemory, memories)], [plans.check, outdated.check, reasons.check]
    )
    assert found == [{"keep plan": flag, "drop outdated": flag} for flag in (True, False)]


@pytest.mark.parametrize(
    ("labels", "kept"),
    [
        ((), ("Assistant: Noted.", "My favourite drink is now tea.")),
        (("keep plans",), ("I will visit Oslo.", "My favourite drink is now tea.")),
        (("keep preferences",), ("My favourite drink is coffee.", "My favourite drink is now tea.")),
        (("drop preferences", "drop assistant text"), ("I will visit Oslo.", "It rained.")),
    ],
)
def test_the_extractive_writer_executes_rules_within_its_bound(labels, kept):
    assert evolution(items=2).memories([Job(HISTORY, [*map(known, labels)])]) == [TextMemory(kept)]


def test_a_rules_words_match_however_their_accents_are_stored():
    history = (Message("user", "I like the Caf\u00e9. It rained."),)
    assert evolution(items=1).memories([Job(history, [rule("cafe\u0301")])])[0].evidence == (
        "I like the Caf\u00e9.",
    )
