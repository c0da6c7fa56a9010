"""The readers of data to mix in, the mixing itself, and splits by name."""

import json

import pytest

from memfold_jax import InputError
from memfold_jax.data import load_dataset
from memfold_jax.data.mixing import MixedData, mixed_in
from memfold_jax.data.splits import SplitSettings, split_examples


def squad(folder, *items):
    paragraph = {"context": "The ferry leaves at noon.", "qas": list(items)}
    (folder / "squad.json").write_text(json.dumps({"data": [{"paragraphs": [paragraph]}]}))
    return load_dataset(f"squad:{folder}")


def test_squad_gives_a_paragraph_as_the_history_and_declines_where_there_is_no_answer(tmp_path):
    asked = {"id": "a", "question": "When? ", "answers": [{"text": "noon"}]}
    first, second = squad(tmp_path, asked, {"id": "b", "question": "Why?", "answers": []}).examples
    assert (first.history[0].content, first.question, first.answer) == (
        "The ferry leaves at noon.",
        "When?",
        "noon",
    )
    assert second.answer == "I don't know" and second.hidden.unanswerable
    with pytest.raises(InputError, match="'a' is used twice"):
        squad(tmp_path, asked, asked)


def test_sgd_asks_for_the_last_value_that_the_user_gave_and_kept(tmp_path):
    def user(text, spans, state):
        slots = [
            {"slot": slot, "start": text.index(value), "exclusive_end": text.index(value) + len(value)}
            for slot, value in spans.items()
        ]
        frame = {"service": "Buses", "slots": slots, "state": {"slot_values": state}}
        return {"speaker": "USER", "utterance": text, "frames": [frame]}

    turns = [
        user("To Reno at 9.", {"to": "Reno", "time": "9"}, {"to": ["Reno"], "time": ["9"]}),
        {"speaker": "SYSTEM", "utterance": "There is one at 10.", "frames": []},
        user("Fine, but to Elko.", {"to": "Elko"}, {"to": ["Elko"], "time": ["10"]}),
    ]
    with pytest.raises(InputError, match="no dialogues_"):
        load_dataset(f"sgd:{tmp_path}")
    slots = [{"name": "to", "description": "Destination city"}, {"name": "time", "description": "Time"}]
    (tmp_path / "schema.json").write_text(json.dumps([{"service_name": "Buses", "slots": slots}]))
    (tmp_path / "dialogues_001.json").write_text(json.dumps([{"dialogue_id": "1_0", "turns": turns}]))
    dataset = load_dataset(f"sgd:{tmp_path}")
    (example,) = dataset.examples
    assert (example.answer, example.hidden.evidence) == (
        "Elko",
        (2,),
    ) and "Destination city" in example.question
    assert [message.role for message in example.history] == ["user", "assistant", "user"]
    assert dataset.skipped == {"value that the user gave up for an offer": 1}
    turns[2]["utterance"] = "Elko."
    (tmp_path / "dialogues_001.json").write_text(json.dumps([{"dialogue_id": "1_0", "turns": turns}]))
    with pytest.raises(InputError, match="from 13 to 17, in a turn of 5 characters"):
        load_dataset(f"sgd:{tmp_path}")


def test_a_mix_draws_only_training_examples_and_never_the_runs_test_questions():
    chats = load_dataset("chat,train=10,test=5")
    drawn = mixed_in([MixedData(data="chat", examples=4), MixedData(data="chat")], [chats, chats], (), 0)
    assert len({example.id for example in drawn}) == 14 and {example.split for example in drawn} == {"train"}
    with pytest.raises(InputError, match="has 10 training examples, and 11 are needed"):
        mixed_in([MixedData(data="chat", examples=11)], [chats], (), 0)
    with pytest.raises(InputError, match="holds 1 of the run's validation or test questions"):
        mixed_in([MixedData(data="chat")], [chats], chats.examples[:1], 0)


def test_held_out_users_can_be_named():
    chats = load_dataset("chat,train=10,test=0")
    splits = split_examples(chats, SplitSettings(test_users=["train-0-1"], validation_users=["train-0-2"]))
    users = {name: {example.user for example in examples} for name, examples in splits.items()}
    assert (users["test"], users["validation"]) == ({"train-0-1"}, {"train-0-2"})
    assert sum(map(len, splits.values())) == 10 and users["train"].isdisjoint({"train-0-1", "train-0-2"})
    with pytest.raises(InputError, match=r"'nobody', whom the data lacks.*split.test_users=\[\]"):
        split_examples(chats, SplitSettings(test_users=["nobody"]))


@pytest.mark.parametrize(
    ("spec", "message"), [("chat,general=0.9", "more than 1"), ("chat,size=1", "no option")]
)
def test_the_generators_options_are_checked(spec, message):
    with pytest.raises(InputError, match=message):
        load_dataset(spec)
