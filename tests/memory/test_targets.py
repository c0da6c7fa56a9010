import json
from dataclasses import replace
from pathlib import Path

import pytest
from tests.text.loopback import chat_server, completion

from memfold_jax.data import Example, Message, load_dataset
from memfold_jax.errors import InputError
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.target_files import read_targets, target_line
from memfold_jax.memory.writers.targets import TARGET_PROMPT, EndpointWriter
from memfold_jax.runtime.cache import Cache
from memfold_jax.text.endpoint import Endpoint, EndpointSettings

TEA, MILK = TextMemory(("Likes tea.",)), TextMemory(("Likes milk.",), ("Tea came first.",))
TEA_OBJECT = json.loads(TEA.to_json())
REQUEST = Request((Message("user", "I like tea."), Message("assistant", "Noted.")), "What do I like?")


def read(tmp_path, records, ids):
    (tmp_path / "targets").write_text("\n".join(map(json.dumps, records)))
    return read_targets(tmp_path / "targets", [Example(name, "u", "c", (), "q", "a") for name in ids])


def writer(server, cache):
    settings = EndpointSettings(url=server.url, model="m", retries=1, backoff=0)
    return EndpointWriter(Endpoint(settings, cache), TARGET_PROMPT)


def test_targets_follow_the_order_of_the_examples(tmp_path):
    records = [{"id": 1, "memory": TEA_OBJECT}, {"id": "b", "memory": MILK.to_json()}]
    assert read(tmp_path, records, ["b", "1"]) == [MILK, TEA]
    assert read(tmp_path, records, ["b"]) == [MILK]


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([{"id": "a", "memory": TEA_OBJECT}], "no target for b, c, d, e, f and 1 more"),
        ([{"id": "a", "memory": TEA_OBJECT}] * 2, "line 2: a second target for 'a'"),
        ([{"memory": TEA_OBJECT}], "line 1: found"),
        ([{"id": "a", "memory": {"evidence": ["x"]}}], "lacks 'temporal_relations'"),
        ([{"id": "a", "memory": TEA_OBJECT | {"derived_facts": [""]}}], r"derived_facts is \[''\]"),
        ([{"id": "a", "memory": "Likes tea."}], "not valid JSON"),
    ],
)
def test_faults_in_a_file(tmp_path, records, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, records, "abcdefg")


def said(name, text):
    return Example(name, "u", "c", (Message("user", text),), "What do I like?", "a")


@pytest.fixture
def hashed(tmp_path):
    lines = [target_line(said("a", "I like tea."), TEA), target_line(said("b", "I like milk."), MILK)]
    (tmp_path / "targets").write_text("".join(lines))
    return tmp_path / "targets"


def test_a_line_with_a_hash_follows_its_text_to_another_id(hashed):
    assert read_targets(hashed, [said("a", "I like milk."), said("new", "I like tea.")]) == [MILK, TEA]


@pytest.mark.parametrize(
    "edited", [said("a", "I hate tea."), replace(said("a", "I like tea."), question="Since when?")]
)
def test_a_line_with_a_hash_is_not_given_to_an_edited_example(hashed, edited):
    with pytest.raises(InputError, match=r"no target for a\. The data or the split has changed"):
        read_targets(hashed, [edited])


def stored_targets(tmp_path, order):
    """Reads targets that were prepared without hashes, for their data's rows in this order."""
    stored = Path(__file__).parents[1] / "fixtures" / "prepared_1"
    rows = (stored / "data.jsonl").read_text().splitlines(keepends=True)
    (tmp_path / "data.jsonl").write_text("".join(rows[index] for index in order))
    return read_targets(stored / "targets.jsonl", load_dataset(f"jsonl:{tmp_path}/data.jsonl").examples)


def test_stored_targets_by_position_serve_unchanged_data(tmp_path):
    last_words = [target.evidence[0].split()[-1] for target in stored_targets(tmp_path, [0, 1, 2])]
    assert last_words == ["roof.", "canaries.", "goats."]


@pytest.mark.parametrize("order", [[1, 0, 2], [2, 0, 1], [1, 2], [3, 0, 1]])
def test_stored_targets_by_position_are_refused_once_the_rows_have_moved(tmp_path, order):
    with pytest.raises(InputError, match="These ids are positions"):
        stored_targets(tmp_path, order)


def test_the_endpoint_sees_history_and_question():
    with chat_server(completion(f"```json\n{TEA.to_json()}\n```")) as server:
        assert writer(server, Cache(None)).write([REQUEST]) == [TEA]
    turn = "HISTORY:\nUSER: I like tea.\nASSISTANT: Noted.\n\nCURRENT QUESTION:\nWhat do I like?"
    assert server.requests[0].body["messages"] == [
        {"role": "system", "content": TARGET_PROMPT},
        {"role": "user", "content": turn},
    ]


def test_an_invalid_reply_is_retried_and_never_cached():
    cache = Cache(None)
    script = map(completion, ["Sure!", '{"evidence": ["x"]}', "Sure!", TEA.to_json()])
    with chat_server(*script) as server:
        with pytest.raises(InputError, match=r"gave up after 2 .* lacks 'temporal_relations'"):
            writer(server, cache).write([REQUEST])
        assert writer(server, cache).write([REQUEST]) == writer(server, cache).write([REQUEST]) == [TEA]
    assert len(server.requests) == 4
