import dataclasses
import json
import random
from pathlib import Path

import pytest
import yaml
from tests.data.miniatures import damaged
from tests.data.real_data import personamem

from memfold_jax.data import Example, Message, load_dataset, read_history
from memfold_jax.data.generators.synthetic import SyntheticSettings
from memfold_jax.data.sources import data_fingerprint, describe, dump_records, fingerprint
from memfold_jax.errors import InputError

SMALL = SyntheticSettings(train_users=3, validation_users=1, test_users=1, topics=2, small_talk=0)


def dumped(dataset, path):
    path.write_text("".join(f"{json.dumps(record)}\n" for record in dump_records(dataset)))
    return path


@pytest.mark.parametrize("spec", ["examples.jsonl", "csv:examples.csv", "jsonl:", "synthetic:x"])
def test_a_bad_name_lists_the_forms(spec):
    with pytest.raises(InputError, match="personamem:PATH, jsonl:PATH"):
        load_dataset(spec)


def test_examples_read_back_equal(tmp_path):
    dataset = load_dataset("synthetic", SMALL)
    assert len(dataset.examples) == 10
    assert load_dataset(f"jsonl:{dumped(dataset, tmp_path / 'dump')}").examples == dataset.examples


def test_real_examples_read_back_equal(tmp_path):
    examples = personamem().examples
    awkward = [e for e in examples if e.options.count(e.answer) > 1]
    dataset = dataclasses.replace(personamem(), examples=tuple(dict.fromkeys([*awkward, *examples[::30]])))
    assert load_dataset(f"jsonl:{dumped(dataset, tmp_path / 'dump')}").examples == dataset.examples


def test_a_history_is_counted_and_reads_back_equal(tmp_path):
    (tmp_path / "chat").write_text("User: a\nAssistant: b\n---\nUser: c")
    dataset = load_dataset(f"history:{tmp_path / 'chat'}")
    counts = describe(dataset)
    assert [counts[name] for name in ("questions", "histories", "sessions", "messages")] == [0, 1, 2, 3]
    assert read_history(dumped(dataset, tmp_path / "dump")) == dataset.histories["chat"]


def test_fingerprint_follows_every_field_and_the_order():
    example = Example("i", "u", "c", (Message("user", "m"),), "q", "a")
    values = {"history": (Message("user", "m", 1),), "options": ("a", "b"), "answer_index": 0}
    changed = [
        dataclasses.replace(example, **{field.name: values.get(field.name, "other")})
        for field in dataclasses.fields(Example)
        if field.name != "hidden"
    ]
    assert len({fingerprint([one]) for one in [example, *changed]}) == len(changed) + 1
    assert fingerprint(changed) != fingerprint(changed[::-1])
    first, second = (load_dataset("synthetic", SMALL).examples for _ in range(2))
    assert fingerprint(first) == fingerprint(second)


def test_fingerprints_are_those_that_stored_runs_hold():
    stored = yaml.safe_load((Path(__file__).parents[1] / "fixtures/format_1/run/recipe.yaml").read_text())
    examples = load_dataset("synthetic", SyntheticSettings(**stored["synthetic"])).examples
    assert fingerprint(examples) == stored["versions"]["data"]


@pytest.mark.parametrize(
    ("head", "message"),
    [
        ("locomo,size=s", "no option 'size'. This format has adversarial"),
        ("jsonl,x=1", "This format has none"),
        ("prefeval,form=implicit", "form is 'implicit'.*'explicit', 'choice' or 'persona'"),
        ("prefeval,filler=1,filler=2", "given twice"),
    ],
)
def test_bad_options_are_named(head, message):
    with pytest.raises(InputError, match=message):
        load_dataset(f"{head}:anywhere")


@pytest.mark.parametrize("form", ["jsonl", "history"])
def test_records_with_wrong_values_give_only_input_errors(tmp_path, form):
    rng = random.Random(0)
    record = next(dump_records(load_dataset("synthetic", SMALL)))
    record["history"] = record["history"][:2]
    refused = 0
    for _ in range(400):
        (tmp_path / "data").write_text(
            json.dumps(damaged(record if form == "jsonl" else record["history"], rng))
        )
        try:
            load_dataset(f"{form}:{tmp_path / 'data'}")
        except InputError as error:
            assert str(error).startswith(str(tmp_path / "data"))
            refused += 1
    assert 0 < refused < 400


def test_a_changed_timestamp_changes_a_fingerprint():
    def dated(day):
        history = read_history(
            [{"role": "user", "content": "I moved.", "timestamp": f"2024-03-0{day}T10:00"}]
        )
        return data_fingerprint([Example("a", "u", "c", history, "When?", "March")])

    assert dated(1) == dated(1)
    assert dated(1) != dated(2)
