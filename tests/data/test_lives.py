import re
from collections import Counter

import pytest

from memfold_jax import InputError
from memfold_jax.data import load_dataset
from memfold_jax.data.generators.lives import LifeKey
from memfold_jax.data.records import UNKNOWN, Example
from memfold_jax.evaluation.lives import life_score

EXAMPLES = load_dataset("lives").examples
BY_ID = {example.id: example for example in EXAMPLES}
PAIRS = [
    (BY_ID[first], example)
    for example in EXAMPLES
    if example.id.endswith("b") and (first := f"{example.id[:-1]}a") in BY_ID
]


def asked(kind, answer, right, wrong=()):
    key = LifeKey(right=right, decoys=wrong)
    return Example("one", "ann", "ann", (), "And now?", answer, kind=kind, hidden=key)


def test_no_person_is_in_two_splits():
    splits = {(example.user, example.split) for example in EXAMPLES}
    assert len(splits) == len({user for user, _ in splits})
    assert {split for _, split in splits} == {"train", "validation", "test"}


def test_a_count_draws_from_its_own_split_and_cannot_exceed_it():
    drawn = load_dataset("lives,train=30,test=0").examples
    validation = sum(example.split == "validation" for example in EXAMPLES)
    assert Counter(example.split for example in drawn) == {"train": 30, "validation": validation}
    with pytest.raises(InputError, match="test questions, not 9,999"):
        load_dataset("lives,test=9999")


def test_no_notation_is_left_in_the_text():
    for example in EXAMPLES:
        texts = [example.question, example.answer, *(message.content for message in example.history)]
        assert not re.search(r"[<>|]", " ".join(texts)), example.id


def test_a_pair_has_one_question_and_differs_in_its_evidence_and_its_answer():
    assert len(PAIRS) > 500
    for first, second in PAIRS:
        assert first.question == second.question
        assert life_score(first.answer, second) == 0, first.id
        messages = enumerate(zip(first.history, second.history, strict=True))
        changed = {position for position, (one, other) in messages if one != other}
        assert changed & {*first.hidden.evidence, *second.hidden.evidence}, first.id


def test_yes_and_no_are_about_as_common():
    words = Counter(example.hidden.right for example in EXAMPLES if example.kind == "yes_no")
    assert words.keys() == {("yes",), ("no",)}
    assert 0.44 < words["yes",] / words.total() < 0.56


def test_the_working_adds_up():
    sums = [example for example in EXAMPLES if example.kind == "count" and " = " in example.answer]
    assert len(sums) >= 20
    for example in sums:
        terms = example.answer.partition(" = ")[0].replace("+ ", "").replace("- ", "-").split()
        assert sum(map(int, terms)) == int(example.hidden.right[0]), example.id


def test_a_question_on_the_person_is_declined_only_if_it_has_no_evidence():
    for example in EXAMPLES:
        if example.kind not in ("advice", "general"):
            assert (example.answer == UNKNOWN) == (not example.hidden.evidence), example.id


def test_dated_sessions_are_in_order():
    for history in load_dataset("lives").histories.values():
        times = [message.time for message in history if message.time]
        assert times == sorted(times)


def test_every_gold_reply_scores_and_an_empty_one_never_does():
    assert [example.id for example in EXAMPLES if life_score(example.answer, example) < 1] == []
    assert {life_score("", example) for example in EXAMPLES} == {0}


def test_declining_scores_only_where_the_fact_was_never_given():
    assert all(life_score(UNKNOWN, example) == example.hidden.unanswerable for example in EXAMPLES)


@pytest.mark.parametrize(("reply", "score"), [("You have three.", 1), ("1 + 2 = 3", 1), ("3 - 1 = 2", 0)])
def test_a_total_is_the_last_number(reply, score):
    assert life_score(reply, asked("count", "Ann, Bo and Cy, so 3.", ("3",))) == score


@pytest.mark.parametrize(("reply", "score"), [("In Oslo", 1), ("Leeds or Oslo", 0), ("Osloburg", 0)])
def test_a_value_must_be_named_without_the_old_one(reply, score):
    assert life_score(reply, asked("current", "Oslo", ("Oslo",), ("Leeds",))) == score


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        ("Since you gave up steak, try lentils.", 1),
        ("Skip the steak, and have tofu.", 1),
        ("Since you like tofu, try a steak.", 0),
        ("Try tofu or steak.", 0),
        ("Since you like tofu, try something nice.", 0),
    ],
)
def test_advice_is_judged_by_what_it_offers(reply, score):
    example = asked("advice", "Since you eat no steak, try tofu.", ("tofu", "lentil"), ("steak",))
    assert life_score(reply, example) == score
