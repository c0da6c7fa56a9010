import re
from collections import Counter

import pytest

from memfold_jax.data import load_dataset
from memfold_jax.data.records import UNKNOWN
from memfold_jax.evaluation.lives import life_score
from memfold_jax.text.answers import contains_answer

EXAMPLES = load_dataset("lives,train=1200,test=40").examples
BY_ID = {example.id: example for example in EXAMPLES}
PAIRS = [(BY_ID[f"{example.user}-a"], example) for example in EXAMPLES if example.id.endswith("-b")]


def of_kind(*kinds):
    examples = [example for example in EXAMPLES if example.kind in kinds]
    assert len(examples) >= 20
    return examples


def evidence(example):
    return " ".join(example.history[position].content for position in example.hidden.evidence)


def test_the_test_split_depends_on_the_seed_and_not_on_the_training_size():
    assert load_dataset("lives,train=0,test=40").examples == EXAMPLES[-40:]
    other = load_dataset("lives,train=0,test=40,seed=1").examples
    assert [example.answer for example in other] != [example.answer for example in EXAMPLES[-40:]]


def test_no_notation_is_left_in_the_text():
    for example in EXAMPLES:
        question = example.question.rpartition("\n")[2]
        assert not re.search(r"[<>|{}\[\]^]", f"{question} {example.answer} {evidence(example)}"), example.id


def test_a_pair_differs_in_one_message_of_its_evidence_and_in_its_answer():
    assert len(PAIRS) > 100
    for first, second in PAIRS:
        messages = enumerate(zip(first.history, second.history, strict=True))
        (changed,) = [position for position, (one, other) in messages if one != other]
        assert changed in first.hidden.evidence
        assert first.question == second.question
        assert life_score(first.answer, second) == 0


def test_yes_and_no_are_about_as_common():
    words = Counter(example.answer.partition(",")[0] for example in of_kind("yes_no"))
    assert words.keys() == {"Yes", "No"}
    assert 0.44 < words["Yes"] / words.total() < 0.56


def test_a_value_is_in_its_evidence():
    for example in of_kind("current", "before"):
        assert example.answer.lower() in evidence(example).lower()


def test_the_working_adds_up():
    for example in of_kind("sum"):
        terms, total = example.answer.split(" = ")
        assert sum(map(int, terms.replace("+ ", "").replace("- ", "-").split())) == int(
            re.match(r"\d+", total)[0]
        )


def test_a_count_lists_that_many_things_from_its_evidence():
    for example in of_kind("count"):
        listing, total = example.answer.rstrip(".").split(", so ")
        names = re.split(", | and ", listing)
        assert len(names) == int(total)
        assert all(contains_answer(evidence(example), name) for name in names)


def test_only_a_question_without_evidence_is_declined():
    for example in EXAMPLES:
        assert (example.answer == UNKNOWN) == example.hidden.unanswerable == (not example.hidden.evidence)


def test_dated_sessions_are_in_order():
    for example in load_dataset("lives,train=60,test=0,dated=1").examples:
        times = [message.time for message in example.history]
        assert times == sorted(times)
        assert len(set(times)) == example.history[-1].session + 1


def test_every_gold_reply_scores_and_an_empty_one_never_does():
    assert {life_score(example.answer, example) for example in EXAMPLES} == {1}
    assert {life_score("", example) for example in EXAMPLES} == {0}


def test_declining_scores_only_where_the_fact_was_never_given():
    assert all(life_score(UNKNOWN, example) == example.hidden.unanswerable for example in EXAMPLES)


@pytest.mark.parametrize(("reply", "score"), [("You have three.", 1), ("1 + 2 = 3", 1), ("3 - 1 = 2", 0)])
def test_a_total_is_the_last_number(reply, score):
    example = next(example for example in of_kind("count") if example.hidden.needed == ("3",))
    assert life_score(reply, example) == score


def test_naming_the_old_value_beside_the_new_does_not_score():
    example = next(example for example in of_kind("current") if example.hidden.decoys)
    assert life_score(f"{example.hidden.decoys[0]} or {example.answer}", example) == 0
