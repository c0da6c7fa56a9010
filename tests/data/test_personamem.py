import csv
import json
from collections import Counter

import pytest
from tests.data.real_data import personamem, personamem_folder

from memfold_jax.data import Example, Message, load_dataset
from memfold_jax.data.sources import describe
from memfold_jax.errors import InputError

HISTORY = (
    Message("system", "Persona", 0),
    Message("user", "User: I like tea. ", 0),
    Message("system", "Persona", 1),
    Message("assistant", "", 1),
)
ROW = {
    "persona_id": "3",
    "question_id": "q",
    "question_type": "recall",
    "user_question_or_message": "What do I like?",
    "correct_answer": "(b)",
    "all_options": '["(a) it\'s milk", "(b) tea"]',
    "shared_context_id": "c",
    "end_index_in_shared_context": "3",
}


def write(folder, *changes, size="32k"):
    messages = [{"role": message.role, "content": message.content} for message in HISTORY]
    (folder / f"shared_contexts_{size}.jsonl").write_text(json.dumps({"c": messages}))
    with (folder / f"questions_{size}.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(ROW))
        writer.writeheader()
        writer.writerows(ROW | change for change in changes)
    return f"personamem:{folder}"


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"all_options": repr(["(a) it's milk", "(b) tea"])},
        {"end_index_in_shared_context": "-1"},
        {"end_index_in_shared_context": "3.0"},
        {"end_index_in_shared_context": "3E+00"},
        {"correct_answer": "B"},
        {"persona_id": "3.0"},
    ],
)
def test_a_row(tmp_path, change):
    dataset = load_dataset(write(tmp_path, change))
    assert dataset.histories == {"c": HISTORY}
    assert dataset.examples == (
        Example("q", "3", "c", HISTORY[:3], "What do I like?", "tea", ("it's milk", "tea"), 1, "recall"),
    )


def test_examples_share_their_messages(tmp_path):
    spec = write(tmp_path, {}, {"question_id": "r", "end_index_in_shared_context": "2"})
    first, second = load_dataset(spec).examples
    assert first.history[1] is second.history[1]


def test_a_folder_with_several_sizes_needs_a_choice(tmp_path):
    write(tmp_path, {})
    with pytest.raises(InputError, match=r"questions_1M\.csv, questions_32k\.csv\. Name one"):
        load_dataset(write(tmp_path, {"question_id": "long"}, size="1M"))
    assert load_dataset(f"personamem:{tmp_path / 'questions_1M.csv'}").examples[0].id == "long"
    (tmp_path / "shared_contexts_1M.jsonl").unlink()
    with pytest.raises(InputError, match="cannot find its contexts"):
        load_dataset(f"personamem:{tmp_path / 'questions_1M.csv'}")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([], "no questions under the header"),
        ([{}, {}], "line 3: question_id 'q' is used twice"),
        ([{"persona_id": ""}], "persona_id is empty"),
        ([{"shared_context_id": "d"}], "no shared context has the id 'd'"),
        ([{"end_index_in_shared_context": "5"}], "the context has 4 messages"),
        ([{"end_index_in_shared_context": "2.5"}], "whole number"),
        ([{"correct_answer": "(c)"}], "one of the 2 options"),
        ([{"all_options": '["(b) tea", "(a) milk"]'}], "all_options is"),
        ([{"all_options": "list(['(a) milk', '(b) tea'])"}], "all_options is"),
    ],
)
def test_faults(tmp_path, changes, message):
    with pytest.raises(InputError, match=message):
        load_dataset(write(tmp_path, *changes))


def test_real_counts():
    dataset = personamem()
    counts, examples = describe(dataset), dataset.examples
    expected = {
        "questions": 589,
        "users": 20,
        "histories": 37,
        "sessions": 195,
        "messages": 6462,
        "skipped": {},
    }
    assert {name: counts[name] for name in expected} == expected
    roles = Counter(message.role for history in dataset.histories.values() for message in history)
    assert roles == {"user": 3363, "assistant": 2904, "system": 195}
    assert len({(example.context, len(example.history)) for example in examples}) == 222
    assert sum(len(example.history) for example in examples) == 98_434
    assert Counter(example.answer_index for example in examples) == {0: 143, 1: 146, 2: 158, 3: 142}
    assert sum(example.options.count(example.answer) > 1 for example in examples) == 17
    assert len({example.question for example in examples}) == 400


def test_real_histories_have_their_stated_length():
    with (personamem_folder() / "questions_32k.csv").open(encoding="utf-8", newline="") as file:
        stated = [int(row["context_length_in_letters"]) for row in csv.DictReader(file)]
    assert [sum(len(m.content) for m in example.history) for example in personamem().examples] == stated
