"""Rows for fine-tuning as examples, in JSON Lines and in Parquet."""

import json

import pytest
from tests.data.miniatures import chat

from memfold_jax.data import Message, load_dataset, read_history
from memfold_jax.errors import InputError

TALK = chat("I grow figs.", "Lovely.", "What do I grow?", "figs")
HISTORY = (Message("user", "I grow figs."), Message("assistant", "Lovely."))


@pytest.fixture(params=["jsonl", "parquet"])
def save(request, tmp_path):
    def saved(*rows):
        file = tmp_path / f"rows.{request.param}"
        if request.param == "jsonl":
            file.write_text("\n".join(map(json.dumps, rows)))
        else:
            pyarrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
            parquet.write_table(pyarrow.Table.from_pylist(list(rows)), file)
        return file

    return saved


@pytest.mark.parametrize(
    "row",
    [
        {"messages": TALK},
        {"prompt": TALK[:3], "completion": TALK[3:]},
        {"prompt": TALK[:3], "answer": "figs"},
        {"prompt": "User: I grow figs.\nAI: Lovely.\nUser: What do I grow?\nAI:", "completion": " figs"},
        {"conversations": [{"from": turn["role"], "value": turn["content"]} for turn in TALK]},
        {"history": TALK[:2], "question": "What do I grow?", "answer": "figs"},
    ],
)
def test_the_last_exchange_is_the_question(save, row):
    (example,) = load_dataset(f"jsonl:{save(row | {'user': 'ines'})}").examples
    assert (example.history, example.question, example.answer) == (HISTORY, "What do I grow?", "figs")
    assert example.user == "ines"


def test_a_chat_without_a_history_is_counted(save):
    dataset = load_dataset(f"jsonl:{save({'messages': TALK[2:]}, {'messages': TALK})}")
    assert (len(dataset.examples), dataset.skipped) == (1, {"chat with nothing before its question": 1})


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"messages": TALK[2:]}, "no examples, only chat with nothing before its question"),
        ({"messages": TALK[:3]}, "last turn has no reply"),
        ({"messages": TALK[3:]}, "no turn of the user's"),
        ({"prompt": TALK[:1], "completion": TALK[1:]}, "completion: holds a turn of the user's"),
    ],
)
def test_faults(save, row, message):
    with pytest.raises(InputError, match=message):
        load_dataset(f"jsonl:{save(row)}")


def test_a_history_may_be_a_table_and_a_cut_one_is_named(save):
    file = save(*TALK[:2])
    assert read_history(file) == HISTORY
    file.write_bytes(file.read_bytes()[:-9])
    with pytest.raises(InputError, match=r"not a Parquet file|not valid JSON"):
        read_history(file)
