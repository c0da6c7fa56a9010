import json

import pytest
from tests.text.loopback import chat_server, completion

from memfold_jax.data import Example, Message
from memfold_jax.errors import InputError
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.targets import TARGET_PROMPT, EndpointWriter, read_targets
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
