import json

import pytest

from memfold_jax.data import Example, Message, load_dataset
from memfold_jax.errors import InputError

DRINKS = ["tea", "coffee", "milk"]


def said(*texts):
    return [{"role": "user", "content": text} for text in texts]


@pytest.fixture
def load(tmp_path):
    def load_records(*changes):
        base = {"history": said("I like coffee."), "question": "What do I like?", "answer": "coffee"}
        path = tmp_path / "examples.jsonl"
        path.write_text("".join(f"{json.dumps(base | change)}\n" for change in changes))
        return load_dataset(f"jsonl:{path}")

    return load_records


def test_every_field(load):
    fields = {"id": 7, "user": "ada", "context": "may", "kind": "drink", "split": "Val", "options": DRINKS}
    history = (Message("user", "I like coffee."),)
    dataset = load(fields)
    assert dataset.examples == (
        Example(
            "7", "ada", "may", history, "What do I like?", "coffee", tuple(DRINKS), 1, "drink", "validation"
        ),
    )
    assert dataset.histories == {"may": history}


def test_an_open_question_with_a_transcript(load):
    (example,) = load({"history": "User: I am 41.", "answer": 41}).examples
    assert example.history == (Message("user", "I am 41."),)
    assert (example.id, example.answer, example.options, example.answer_index) == (
        "example-1",
        "41",
        (),
        None,
    )


@pytest.mark.parametrize("answer", ["coffee", " Coffee", "b", "(b)", "B.", "(b) coffee", 1])
@pytest.mark.parametrize(
    "options", [DRINKS, ["(a) tea", "(b) coffee", "(c) milk"], {"A": "tea", "B": "coffee", "C": "milk"}]
)
def test_ways_to_name_the_right_option(load, options, answer):
    (example,) = load({"options": options, "answer": answer}).examples
    assert (example.options, example.answer, example.answer_index) == (tuple(DRINKS), "coffee", 1)


@pytest.mark.parametrize(("options", "answer"), [(["b", "a"], "a"), ([2, 1, 0], 0), (["tea", "tea"], "tea")])
def test_an_answer_with_two_readings_needs_an_index(load, options, answer):
    with pytest.raises(InputError, match="Add 'answer_index'"):
        load({"options": options, "answer": answer})
    assert load({"options": options, "answer": answer, "answer_index": 0}).examples[0].answer_index == 0


def test_overlapping_histories_are_one_user(load):
    histories = [
        said("a", "b"),
        said("z"),
        said("a", "c"),
        said("a"),
        said("a", "b", "d"),
        said("z"),
        said("ab"),
    ]
    dataset = load(*({"history": history} for history in histories))
    users = [example.user for example in dataset.examples]
    assert [users.index(user) for user in users] == [0, 1, 0, 0, 0, 1, 6]
    assert sorted(map(len, dataset.histories.values())) == [1, 1, 2, 3]
    for example in dataset.examples:
        assert dataset.histories[example.context][: len(example.history)] == example.history


def test_named_users_stay_apart_though_they_say_the_same(load):
    dataset = load({"user": "ada"}, {"user": "bo"})
    assert [example.user for example in dataset.examples] == ["ada", "bo"]
    assert len(dataset.histories) == 2


def test_unknown_fields_are_reported(load, caplog):
    assert load({"notes": "x"}, {"notes": "y"}).skipped == {"unknown field 'notes'": 2}
    assert "unknown field 'notes' (2)" in caplog.text


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([], "no examples"),
        ([{}, {"question": None}], "line 2: no 'question'"),
        ([{"question": " "}], "as question"),
        ([{"answer": None}], "no 'answer'"),
        ([{"history": []}], "line 1, history: the history has no message"),
        ([{"options": DRINKS, "answer": "wine"}], "none of the 3 options"),
        ([{"options": DRINKS, "answer": 3}], "counted from 0"),
        ([{"options": DRINKS, "answer": True}], "found True as answer"),
        ([{"options": DRINKS, "answer_index": 2}], "answer_index 2 is not"),
        ([{"options": "tea, coffee"}], "List 2 to 26"),
        ([{"id": "x"}, {"id": "x"}], r"line 2: the id 'x' is taken by .*line 1"),
        ([{"user": "ada"}, {}], "line 2: no 'user'"),
        ([{}, {"split": "test"}], "line 1: no 'split'"),
        ([{"split": "holdout"}], "unknown split"),
        ([{"user_id": "ada"}], "Rename it to 'user'"),
        ([{"context": "c"}, {"context": "c", "history": said("x")}], "line 2: shares the context 'c'"),
    ],
)
def test_faults(load, changes, message):
    with pytest.raises(InputError, match=message):
        load(*changes)


@pytest.mark.parametrize("change", [{"answer": 1.0}, {"answer_index": 1.0}, {"answer_index": "1.0"}])
def test_an_index_may_be_written_with_a_point(load, change):
    assert load({"options": DRINKS} | change).examples[0].answer_index == 1


def test_spellings_of_one_name_are_one_user_and_one_option(load):
    composed, decomposed = "Zo\u00e9", "Zoe\u0301"
    choice = {"options": ["Ada", composed], "answer": decomposed}
    examples = load(*(choice | {"user": user} for user in (composed, decomposed, 3, 3.0))).examples
    assert [example.user for example in examples] == [composed, composed, "3", "3"]
    assert examples[0].answer_index == 1


@pytest.mark.parametrize("name", ["user", "answer", "question"])
def test_a_gap_that_pandas_wrote_as_nan_is_not_text(load, name):
    with pytest.raises(InputError, match=f"found nan as {name}"):
        load({name: float("nan")})
