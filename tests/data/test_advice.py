from collections import Counter

import pytest

from memfold_jax.data import load_dataset
from memfold_jax.data.generators.advice.table import topics
from memfold_jax.data.generators.chat.author import tidy
from memfold_jax.data.generators.persons import as_other, as_you
from memfold_jax.errors import InputError
from memfold_jax.text.answers import contains_answer

EXAMPLES = load_dataset("advice,train=500,validation=100,test=200").examples
PREFERENCES = [preference for topic in topics().values() for preference in topic.preferences.values()]


def test_the_table_has_the_documented_number_of_distinct_kinds():
    assert Counter(kind.split for kind in PREFERENCES) == {"train": 247, "validation": 28, "test": 55}
    assert len({kind.name for kind in PREFERENCES}) == len(PREFERENCES)
    wordings = [text for kind in PREFERENCES for text in (*kind.said, *kind.implied)]
    assert len(set(wordings)) == 4 * len(PREFERENCES)


def test_no_thing_suits_everybody_who_makes_a_request():
    for topic in topics().values():
        for thing in topic.things:
            assert any(thing in kind.breaks for kind in topic.of_split("train")), thing


def test_no_request_names_what_would_suit_or_break_a_preference():
    for topic in topics().values():
        names = [word for thing in topic.things for word in thing.words]
        names += [word for kind in topic.preferences.values() for word in kind.breaking_words]
        requests = " ".join(topic.requests)
        assert [name for name in names if contains_answer(requests, name)] == []


def test_training_never_meets_a_held_out_kind_even_as_an_unrelated_remark():
    held_out = [text for kind in PREFERENCES if kind.split != "train" for text in (*kind.said, *kind.implied)]
    assert "I dislike wearable devices" in held_out
    training = [example for example in EXAMPLES if example.split == "train"]
    said = "\n".join({message.content.lower() for example in training for message in example.history})
    assert [text for text in held_out if text.lower() in said] == []


def test_the_evidence_is_a_wording_of_the_preference_that_the_rubric_states():
    for example in EXAMPLES:
        if example.kind in ("stated", "implied"):
            kind = topics()[example.hidden.topic].preferences[example.hidden.preference]
            (position,) = example.hidden.evidence
            wordings = kind.said if example.kind == "stated" else kind.implied
            assert any(text.lower() in example.history[position].content.lower() for text in wordings)
            assert example.hidden.rubric == tidy(kind.outright)
            assert kind.split == example.split


def test_a_history_without_a_preference_has_none_on_the_topic():
    examples = [example for example in EXAMPLES if example.kind == "no_preference"]
    assert len(examples) > 50
    for example in examples:
        said = " ".join(message.content for message in example.history).lower()
        kinds = topics()[example.hidden.topic].preferences.values()
        assert not any(text.lower() in said for kind in kinds for text in (*kind.said, *kind.implied))
        assert not example.hidden.evidence


def test_the_two_stages_share_their_test_and_no_training_request():
    first, second = (
        load_dataset(f"advice,train=400,test=20,part={part}").examples for part in ("supervised", "on_policy")
    )

    def requests(examples):
        return {example.question.lower().rstrip("?.") for example in examples[:400]}

    assert requests(first).isdisjoint(requests(second))
    assert first[400:] == second[400:] == EXAMPLES[600:620]


@pytest.mark.parametrize(
    ("spec", "cause"),
    [("advice,part=later", "part is 'later'"), ("advice,general=0.6,no_preference=0.6", "more than 1")],
)
def test_a_bad_option_is_named(spec, cause):
    with pytest.raises(InputError, match=cause):
        load_dataset(spec)


@pytest.mark.parametrize(
    ("statement", "to_them", "of_another"),
    [
        ("I don't trust my bank", "you don't trust your bank", "Jo doesn't trust her bank"),
        ("I'm away when I can", "you're away when you can", "Jo is away when she can"),
        ("I only carry what fits me", "you only carry what fits you", "Jo only carries what fits her"),
    ],
)
def test_a_statement_is_retold_in_another_person(statement, to_them, of_another):
    assert as_you(statement) == to_them
    assert as_other(statement, "Jo", female=True) == of_another
