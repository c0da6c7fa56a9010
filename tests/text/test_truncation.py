"""Servers that cut a long prompt and answer as if they had read it."""

import contextlib
import json
import os

import pytest
from tests.text.loopback import chat_server

from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import Cache
from memfold_jax.text.endpoint import Endpoint, EndpointSettings

ENGLISH = "On Tuesday we walked the dog along the canal. " * 300  # 2,700 words, or 3,450 tokens.
CHINESE = "我们星期二沿着运河遛狗。" * 600


def by_bytes(size):
    return lambda text: len(text.encode()) // size


@contextlib.contextmanager
def model(usage):
    """Gives an endpoint whose server reports `usage(text)`, and that server."""

    def reply(handler):
        text = "\n".join(message["content"] for message in server.requests[-1].body["messages"])
        counts = usage(text)
        counts = {"prompt_tokens": counts} if isinstance(counts, int) else counts
        return 200, {}, json.dumps({"choices": [{"message": {"content": "noted"}}], "usage": counts})

    with chat_server(*[reply] * 20) as server:
        yield Endpoint(EndpointSettings(url=server.url, model="m", concurrency=1), Cache(None)), server


def ask(endpoint, *texts):
    system = {"role": "system", "content": "Take notes."}
    return endpoint.complete([[system, {"role": "user", "content": text}] for text in texts], str)


def with_hidden_cache(count):
    """Counts only what follows the beginning that a prompt shares with the one before."""
    last = [""]

    def usage(text):
        shared = len(os.path.commonprefix([text, last[0]]))  # noqa: RUF071
        last[0] = text
        return count(text[shared:])

    return usage


@pytest.mark.parametrize(
    ("text", "window"),
    [(ENGLISH, 1024), (ENGLISH, 3072), (ENGLISH, 2345), (ENGLISH, 300), (CHINESE, 4096), (CHINESE, 1700)],
    ids=lambda value: str(value)[:4],
)
def test_a_cut_prompt_is_refused(text, window):
    with (
        model(lambda text: min(by_bytes(4)(text), window)) as (endpoint, _),
        pytest.raises(InputError, match=f"cut the prompt. It read {window:,} tokens"),
    ):
        ask(endpoint, text)


def test_the_reply_to_a_cut_prompt_is_not_cached():
    window = [1024]
    with model(lambda text: min(by_bytes(4)(text), window[0])) as (endpoint, server):
        with pytest.raises(InputError):
            ask(endpoint, ENGLISH)
        window[0] = 8192
        ask(endpoint, ENGLISH)
    assert len(server.requests) == 2


def test_a_server_that_drops_an_earlier_message_is_refused():
    with (
        model(lambda text: by_bytes(4)(text.rpartition("|")[2])) as (endpoint, _),
        pytest.raises(InputError, match="cut the prompt"),
    ):
        ask(endpoint, f"{ENGLISH}|{ENGLISH[:900]}")


@pytest.mark.parametrize(
    "usage",
    [
        by_bytes(4),
        lambda text: len(text.split()),
        lambda text: 0,
        lambda text: None,
        lambda text: {"prompt_tokens": "many"},
        lambda text: {"prompt_tokens": 40, "prompt_tokens_details": {"cached_tokens": 3410}},
        lambda text: {"prompt_tokens": 40, "cache_read_input_tokens": 3410},
    ],
)
def test_an_ordinary_count_costs_no_further_request(usage):
    with model(usage) as (endpoint, server):
        ask(endpoint, ENGLISH)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "usage",
    [
        by_bytes(7),
        with_hidden_cache(by_bytes(4)),
        lambda text: by_bytes(4)(text) - 3453 + 4096,
        lambda text: 1,
    ],
    ids=["frugal tokenizer", "hidden cache", "as long as a window", "no real count"],
)
def test_an_odd_count_of_a_whole_prompt_is_no_alarm(usage):
    with model(usage) as (endpoint, _):
        assert ask(endpoint, ENGLISH, ENGLISH + "Where was it, and when? " * 9) == ["noted", "noted"]
