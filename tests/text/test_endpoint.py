import email.utils
import json
import queue
import signal
import threading
import time

import pydantic
import pytest
import tenacity
from tests.text.loopback import chat_server, completion

from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import Cache, digest
from memfold_jax.text.endpoint import Endpoint, EndpointSettings


def ask(server, *texts, cache=None, parse=str, preferred=None, **changes):
    settings = EndpointSettings(**{"url": server.url, "model": "m", "backoff": 0} | changes)
    chats = [[{"role": "user", "content": text}] for text in texts]
    return Endpoint(settings, cache or Cache(None), temperature=preferred).complete(chats, parse)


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


def choice(finish_reason="stop", **message):
    return 200, {}, json.dumps({"choices": [{"message": message, "finish_reason": finish_reason}]})


def refused(setting):
    return 400, {}, json.dumps({"error": {"message": "Not supported with this model.", "param": setting}})


@pytest.mark.parametrize(
    "content",
    [
        [{"type": "text", "text": "green "}, {"type": "text", "text": "tea"}],
        [{"type": "reasoning", "text": "Coffee?"}, {"type": "output_text", "text": "green tea"}],
        [{"type": "thinking", "thinking": [{"type": "text", "text": "Coffee?"}]}, {"text": "green tea"}],
        ["green", " tea"],
        {"type": "text", "text": "green tea"},
    ],
)
def test_parts_are_joined_without_the_thoughts(content):
    with chat_server(choice("eos_token", content=content, refusal=None, tool_calls=[])) as server:
        assert ask(server, "a", retries=0) == ["green tea"]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (choice("length", content=None), "cut off at the token limit"),
        (choice("MAX_TOKENS"), "cut off at the token limit"),
        (choice("model_length", content="green"), "cut off at the token limit"),
        (choice(content=None, refusal="Not with\nsecret."), r"refused to answer \(Not with \*\*\*\.\)"),
        (choice(content=[{"type": "refusal", "refusal": "No."}]), r"refused to answer \(No\.\)"),
        (choice("refusal", content="green"), "refused to answer"),
        (choice("content_filter", content="green"), "content filter"),
        (choice("SAFETY", content=None), r"content filter stopped the reply \(SAFETY\)"),
        ((200, {}, '{"choices": [{"finish_reason": "content_filter"}]}'), "content filter"),
        (choice("tool_calls", content=None, tool_calls=[{"id": "1"}]), "called a tool"),
    ],
)
def test_a_withheld_reply_is_asked_for_once_and_never_cached(monkeypatch, reply, message):
    monkeypatch.setenv("TEST_KEY", "secret")
    cache = Cache(None)
    with chat_server(reply) as server:
        with pytest.raises(InputError, match=message):
            ask(server, "a", cache=cache, api_key_env="TEST_KEY")
        assert len(server.requests) == 1
        assert ask(server, "a", cache=cache) == ["a"]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (choice("error", content="green"), "broke off the reply"),
        (choice(content=[{"type": "thinking", "thinking": "Hm."}]), "has no text"),
        (choice(content=[{"type": "text", "text": 3}]), "has no text"),
        ((200, {}, '{"choices": []}'), "not a chat completion"),
    ],
)
def test_an_unfinished_reply_is_tried_again_and_its_fault_named(reply, message):
    with chat_server(reply, reply) as server, pytest.raises(InputError, match=f"after 2 .*{message}"):
        ask(server, "a", retries=1)


def test_a_preferred_temperature_yields_to_the_server_with_one_warning(caplog):
    cache = Cache(None)
    with chat_server(refused("temperature")) as server:
        for _ in range(2):
            assert ask(server, *"ab", preferred=0, cache=cache, retries=0, concurrency=1) == ["a", "b"]
    assert [request.body.get("temperature") for request in server.requests] == [0, None, None]
    assert caplog.text.count("refuses a temperature of 0") == 1


def test_the_users_temperature_is_never_replaced():
    with chat_server(refused("temperature")) as server:
        with pytest.raises(InputError, match="null to leave it to the server"):
            ask(server, "a", preferred=0, temperature=0.5)
        ask(server, "a", preferred=0, temperature=None)
    assert [request.body.get("temperature") for request in server.requests] == [0.5, None]


def test_a_reasoning_model_gets_its_own_token_limit():
    with chat_server(refused("max_tokens")) as server:
        with pytest.raises(InputError, match="set max_completion_tokens in its place"):
            ask(server, "a", max_tokens=9)
        ask(server, "a", max_completion_tokens=9)
    assert server.requests[1].body.keys() == {"model", "messages", "max_completion_tokens"}
    assert server.requests[1].body["max_completion_tokens"] == 9


@pytest.mark.parametrize("temperature", [{"temperature": 0}, {"preferred": 0}])
def test_the_keys_of_cached_replies_never_change(temperature):
    body = '{"max_tokens": 9, "messages": [{"content": "\\u8336", "role": "user"}], "model": "m", '
    cache = Cache(None)
    with chat_server() as server:
        cache.put(digest("chat", f"{server.url}/chat/completions", body + '"temperature": 0.0}'), b"paid")
        assert ask(server, "茶", cache=cache, max_tokens=9, **temperature) == ["paid"]


def test_a_cached_reply_that_does_not_parse_is_asked_for_again():
    cache = Cache(None)
    with chat_server(completion("seven")) as server:
        assert ask(server, "7", cache=cache) == ["seven"]
        assert ask(server, "7", cache=cache, parse=int) == [7]


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_the_timeout_cuts_off_a_reply_that_trickles(start):
    hung_up = queue.SimpleQueue()

    def trickle(handler):
        try:
            handler.wfile.write(start)
            for _ in range(1000):
                handler.wfile.write(b"x")
                time.sleep(0.02)
        except OSError:
            hung_up.put(True)

    with chat_server(trickle) as server:
        with pytest.raises(InputError, match=r"no reply .*Timeout"):
            ask(server, "a", timeout=0.5, retries=0)
        assert hung_up.get(timeout=30)


def test_an_interrupt_hangs_up_on_a_silent_server_and_keeps_earlier_replies():
    heard, cache = queue.SimpleQueue(), Cache(None)

    def interrupt(handler):
        handler.connection.settimeout(20)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)
        heard.put(handler.rfile.read())

    # A process in the background ignores SIGINT, so another signal stands in for it.
    before = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    try:
        with chat_server(completion("first"), interrupt) as server:
            with pytest.raises(KeyboardInterrupt):
                ask(server, *"abc", cache=cache, concurrency=1)
            assert heard.get(timeout=30) == b""
            assert ask(server, "a", cache=cache) == ["first"] and len(server.requests) == 2
    finally:
        signal.signal(signal.SIGUSR1, before)


def test_a_reply_on_its_way_is_cached_when_another_chat_fails():
    both, cache = threading.Barrier(2, timeout=30), Cache(None)

    def fail(handler):
        both.wait()
        return 401, {}, ""

    def answer_later(handler):
        both.wait()
        time.sleep(0.1)
        return completion("paid")

    with chat_server(fail, answer_later) as server:
        with pytest.raises(InputError, match="HTTP 401"):
            ask(server, *"ab", cache=cache)
        assert "paid" in ask(server, *"ab", cache=cache)


def test_an_unusable_proxy_setting_is_named(monkeypatch):
    monkeypatch.setenv("https_proxy", "gopher://127.0.0.1:1")
    with chat_server() as server, pytest.raises(InputError, match="HTTPS_PROXY"):
        ask(server, "a")


def test_a_schema_is_sent_until_the_server_refuses_it_and_is_no_part_of_the_cache_key(caplog):
    schema, cache = {"type": "object"}, Cache(None)
    chats = [[{"role": "user", "content": text}] for text in "abc"]
    refusal = 400, {}, '{"error": "response_format is not supported"}'
    with chat_server(completion("a"), refusal) as server:
        settings = EndpointSettings(url=server.url, model="m", concurrency=1, retries=0)
        assert Endpoint(settings, cache).complete(chats, str, schema=schema) == ["a", "b", "c"]
        assert Endpoint(settings, cache).complete(chats, str) == ["a", "b", "c"]
    forms = [request.body.get("response_format") for request in server.requests]
    sent = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": schema}}
    assert forms == [sent, sent, None, None]
    assert caplog.text.count("refuses a JSON schema") == 1
