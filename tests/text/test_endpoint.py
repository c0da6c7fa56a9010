import email.utils
import time

import pydantic
import pytest
import tenacity
from tests.text.loopback import chat_server, completion

from memfold_jax._cache import Cache
from memfold_jax._errors import InputError
from memfold_jax.text._endpoint import Endpoint, EndpointSettings


def ask(server, *texts, cache=None, parse=str, **changes):
    settings = EndpointSettings(**{"url": server.url, "model": "m", "backoff": 0} | changes)
    chats = [[{"role": "user", "content": text}] for text in texts]
    return Endpoint(settings, cache or Cache(None)).complete(chats, parse)


def test_the_request(monkeypatch):
    monkeypatch.setenv("TEST_KEY", "secret\n")
    with chat_server() as server:
        assert ask(server, "茶", api_key_env="TEST_KEY", temperature=0) == ["茶"]
        ask(server, "a", url=f"{server.url}/chat/completions/")
    first, second = server.requests
    assert first.path == second.path == "/v1/chat/completions"
    assert first.body == {"model": "m", "temperature": 0, "messages": [{"role": "user", "content": "茶"}]}
    assert first.headers["Authorization"] == "Bearer secret"
    assert "Authorization" not in second.headers


def test_replies_come_in_order_and_each_chat_is_sent_once(tmp_path):
    texts = [str(number % 7) for number in range(20)]
    with chat_server() as server:
        assert ask(server, *texts, cache=Cache(tmp_path / "cache")) == texts
        assert ask(server, *texts, cache=Cache(tmp_path / "cache")) == texts
        assert len(server.requests) == 7
        ask(server, "0", cache=Cache(tmp_path / "cache"), model="another")
        assert len(server.requests) == 8


def test_passing_failures_are_retried():
    script = [(503, {}, ""), None, (429, {}, ""), (200, {}, "<html>"), completion(None), completion("x")]
    with chat_server(*script) as server:
        assert ask(server, "7", parse=int, retries=6) == [7]
    assert len(server.requests) == 7


def test_retry_after_sets_the_wait(monkeypatch):
    waits, retrying = [], tenacity.Retrying
    monkeypatch.setattr(tenacity, "Retrying", lambda **options: retrying(**options | {"sleep": waits.append}))
    next_year = email.utils.formatdate(time.time() + 365 * 86400, usegmt=True)
    with chat_server(*((429, {"Retry-After": value}, "") for value in ("7", next_year, "soon"))) as server:
        ask(server, "a")
    assert waits == [7, 600, 0]


def test_giving_up_keeps_earlier_replies_and_sends_no_more():
    cache = Cache(None)
    with chat_server(completion("first"), *[(500, {}, "overloaded")] * 2) as server:
        with pytest.raises(InputError, match=r"gave up after 2 attempt\(s\): HTTP 500 \(overloaded\)"):
            ask(server, *"abcdef", cache=cache, retries=1, concurrency=1)
        assert ask(server, "a", cache=cache) == ["first"]
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, {}, "bad key secret"), r"HTTP 401 \(bad key \*\*\*\)\. Check the key"),
        ((307, {"Location": "/elsewhere"}, ""), "HTTP 307"),
        (completion("half a rep", "length"), "Raise max_tokens"),
    ],
)
def test_lasting_failures_are_not_retried(monkeypatch, reply, message):
    monkeypatch.setenv("TEST_KEY", "secret")
    with chat_server(reply) as server, pytest.raises(InputError, match=message):
        ask(server, "a", api_key_env="TEST_KEY")
    assert len(server.requests) == 1


def test_a_missing_key_is_named_before_anything_is_sent(monkeypatch):
    monkeypatch.delenv("TEST_KEY", raising=False)
    with chat_server() as server, pytest.raises(InputError, match="TEST_KEY holds no usable key"):
        ask(server, "a", api_key_env="TEST_KEY")
    assert not server.requests


@pytest.mark.parametrize("fields", [{}, {"url": "localhost:8000"}, {"url": "http://me:secret@localhost/v1"}])
def test_the_address_must_be_given_whole_and_without_a_password(fields):
    with pytest.raises(pydantic.ValidationError, match="url"):
        EndpointSettings(model="m", **fields)
