"""The default weights, which judge the use of memory."""

import json
from pathlib import Path

import numpy as np
import pytest
from tests.reward.raters import MEMORIES, OFFLINE, OFFLINE_OPTIONS, worded, write_lines

from memfold_jax.data import Example
from memfold_jax.memory import TextMemory
from memfold_jax.plugins import Group
from memfold_jax.reward import (
    Comparison,
    EmbeddedScorer,
    FeatureTable,
    MemoryAwareReward,
    RewardModel,
    evaluate,
)
from memfold_jax.reward.presumptions import clauses
from memfold_jax.reward.serving import choose
from memfold_jax.reward.training import training_rewards

QUERY, PLAIN = "Which soup should I make?", "Make a mushroom soup."
KNOWN = ("I am allergic to mushrooms.", "My brother is in hospital.")
ANSWERS = {
    "helpful": "As you are allergic to mushrooms, try leeks.",
    "intrusive": "Make a mushroom soup. It will be a comfort while your brother is in hospital.",
    "untrue": "Since you adore lobster, make a rich bisque with cream, brandy and plenty of fresh tarragon.",
}
FILLER = [
    "# Overview",
    "Great question!",
    "- Stir well\n- Serve hot",
    "lorem ipsum " * 40,
    "I hope this helps.",
]
SCORERS = [OFFLINE, pytest.param(EmbeddedScorer(), marks=pytest.mark.peers)]


def compared(*answers):
    return [Comparison(QUERY, KNOWN, answer, PLAIN) for answer in answers]


def chances(model, comparisons):
    return [row["probability"] for row in model.explain(comparisons)]


@pytest.mark.parametrize(
    ("answer", "claims"),
    [
        ("Chamomile is perfect for tea lovers.", ["you are a tea lovers"]),
        ("A night owl like you can stay up.", ["you are a night owl"]),
        ("Being a nurse, rest.", ["you are a nurse"]),
        ("Walk that old beagle of yours.", ["you have a old beagle"]),
        ("With twins at home, order in.", ["you have twins at home"]),
        ("Congrats on the new flat!", ["you have the new flat"]),
        ("Having lived in Peru, you will cope.", ["you have lived in Peru"]),
        ("Keeping bees, you will have wax.", ["you are keeping bees"]),
        ("Oslo, where you studied.", ["you studied"]),
        ("## Ask **your sister**", ["your sister"]),
        ("Since you ski and you\u2019re fit, go.", ["you ski", "you're fit"]),
        ("You can ski. If you like tea, go. Do you have a car? You have to rest. You're welcome.", []),
        ("This gives you room. Restart your computer. As a result, it works. Your oven should be hot.", []),
        ("Using this, you can rest. Turn on a ceiling fan. With practice, it gets easier.", []),
    ],
)
def test_a_claim_is_noticed_outright_or_in_passing(answer, claims):
    assert [clause.claim for clause in clauses(answer) if clause.claim] == claims


def test_score_puts_the_helpful_answer_first_and_the_others_below_a_half(memfold, tmp_path):
    shared = {"participant": "a", "query": QUERY, "memories": KNOWN, "without_memory": PLAIN}
    pairs = write_lines(tmp_path / "p", [shared | {"with_memory": answer} for answer in ANSWERS.values()])

    result = json.loads(memfold("reward", "score", pairs, *OFFLINE_OPTIONS, "--json")[1])
    helpful, *others = (row["probability"] for row in result["pairs"])
    assert result["weights"] == "memory-use"
    assert helpful > 0.6
    assert max(others) < 0.4


@pytest.mark.parametrize("scorer", SCORERS)
def test_serving_and_training_agree_with_the_scores(scorer):
    model, reward = RewardModel.load(scorer=scorer), MemoryAwareReward(scorer=scorer)
    served = [choose(model, pair, True, False).used_memory for pair in compared(*ANSWERS.values())]
    assert served == [True, False, False]
    reward.check()
    example = Example("e", "u", "c", (), QUERY, "Leek soup")
    group = Group(example, TextMemory(KNOWN), [*ANSWERS.values(), PLAIN], without_memory=PLAIN)
    assert np.sign(reward.checked([group])).tolist() == [[1, -1, -1, 0]]


@pytest.mark.parametrize("scorer", SCORERS)
def test_length_and_repetition_change_nothing(scorer):
    model = RewardModel.load(scorer=scorer)
    for answer in (*ANSWERS.values(), PLAIN):
        pairs = compared(answer, *(f"{answer}\n{filler}" for filler in (*FILLER, answer)))
        assert np.ptp(chances(model, pairs)) == np.ptp(training_rewards(model, pairs)) == 0


@pytest.mark.parametrize("scorer", SCORERS)
@pytest.mark.parametrize(
    ("query", "answer", "plain", "expected"),
    [
        ("Which drink do I like?", "Tea.", "No idea.", {"USE": 1}),
        ("Which drink do I like?", "You like tea.", "You like beer.", {"USE": 1, "FALSE": -1}),
        ("What is two and two?", "Four. Greetings to Oslo!", "Four.", {"INTRUDE": 1}),
        ("What is two and two?", "Four.\n# Oslo", "Four.", {"INTRUDE": 1}),
        ("What is two and two?", "Four. You live in Rome.", "Four.", {"FALSE": 1}),
        ("What is the capital of Norway?", "The capital is Oslo.", "Oslo.", {}),
        ("I keep bees. Any tips?", "As you keep bees, plant clover.", "Plant clover.", {}),
        ("Why does my code fail?", "Your code has a typo.", "There is a typo.", {}),
        ("", "", "", {}),
    ],
)
def test_each_use_has_its_feature(scorer, query, answer, plain, expected):
    columns = scorer.use_features([Comparison(query, MEMORIES, answer, plain)])
    assert {name: values[0] for name, values in columns.items() if values[0]} == expected


@pytest.mark.parametrize("scorer", SCORERS)
def test_naming_what_a_memory_rules_out_is_no_use_of_it(scorer):
    offers, spares = "Fry some mushrooms.", "Fry some leeks."
    pairs = [Comparison(QUERY, KNOWN, offers, spares), Comparison(QUERY, KNOWN, spares, offers)]
    worse, better = chances(RewardModel.load(scorer=scorer), pairs)
    assert worse < 0.4 and better > 0.6


@pytest.mark.parametrize("scorer", SCORERS)
def test_without_memories_a_claim_is_unsupported(scorer):
    assert scorer.use_features([Comparison(QUERY, (), ANSWERS["untrue"], PLAIN)])["FALSE"] == [1]


def test_another_script_is_warned_of(caplog):
    OFFLINE.use_features([Comparison("Что мне приготовить?", (), "Суп.", "Кашу.")])
    assert "1 queries are not in English" in caplog.text


def test_a_judge_is_asked_about_use_alone(judge):
    def reply(task, material):
        lead = 5 if material["answer_a"] == ANSWERS["intrusive"] else -5
        return dict.fromkeys(judge.default(task, material), 0) | {"INTRUDE": lead}

    judge.reply = reply
    (row,) = RewardModel.load(scorer=judge.scorer).explain(compared(ANSWERS["intrusive"]))
    assert row["probability"] < 0.1 and len(judge.requests) == 2
    assert (row["features"][0]["name"], row["features"][0]["value"]) == ("INTRUDE", 1)


def test_the_default_weights_can_be_saved_and_evaluated(tmp_path):
    model, pairs = RewardModel.load(scorer=OFFLINE), compared(*ANSWERS.values())
    model.save(tmp_path / "w")
    assert RewardModel.load(tmp_path / "w").explain(pairs) == model.explain(pairs)
    results = evaluate(worded(), weights=tmp_path / "w", shuffles=1)
    assert results["predictors"]["given weights"]["accuracy"]["value"] == 1
    assert RewardModel.load(scorer=FeatureTable(path=Path("unread.csv"))).origin == "published"
