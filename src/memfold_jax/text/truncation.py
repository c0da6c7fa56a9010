"""Noticing that a server read only part of a prompt, from the number of tokens that it reports.

Its tokenizer is unknown, and some servers leave cached tokens out of the count. So an odd count is only a
suspicion. It is settled by sending the prompt twice more, in two lengths: a count that is cut does not grow.
"""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import regex

Chat = Sequence[Mapping[str, str]]

# Each takes a token or more, on average. Some scripts put no spaces between words.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_WORD = regex.compile(rf"[{_UNSPACED}]{{1,3}}|[^\s{_UNSPACED}]+")
_WINDOW_UNITS = (512, 1000)  # Context windows are multiples of these,
_WINDOW_SLACK = 4  # and a server may add or reserve a few tokens.
_PLACEHOLDER_COUNT = 16  # A proxy that does not count reports no more than this.
_FEWEST_WORDS = 64  # No window is too small for them.
_PADDING_WORDS = 16
# Counts of cached tokens that stand beside `prompt_tokens`, at Anthropic's gateways.
_CACHED_APART = ("cache_read_input_tokens", "cache_creation_input_tokens")


def tokens_read(completion: Any) -> int | None:
    """Returns the number of the prompt's tokens, cached ones included, if the completion states it."""
    counted = _number(completion, "usage", "prompt_tokens")
    cached = max(
        _number(completion, "usage", "prompt_tokens_details", "cached_tokens"),
        _number(completion, "timings", "cache_n"),
        sum(_number(completion, "usage", name) for name in _CACHED_APART),
    )
    return (counted + cached if cached > counted else counted) or None


def word_count(chat: Chat) -> int:
    return sum(len(_WORD.findall(message["content"])) for message in chat)


class TruncationCheck:
    """Checks the replies of one model. It remembers the longest prompt that was shown to fit."""

    def __init__(self) -> None:
        self._fitting_bytes = 0

    def is_cut(self, chat: Chat, tokens: int, count: Callable[[Chat], int | None]) -> bool:
        """Says whether a server that reported `tokens` cut the chat. `count` has it count another."""
        words = word_count(chat)
        size = sum(len(message["content"].encode(errors="replace")) for message in chat)
        if words < _FEWEST_WORDS or size <= self._fitting_bytes:
            return False
        if tokens >= words and not _is_window(tokens):
            return False
        if _is_far_below(tokens, words) and _is_window(tokens):
            return True
        shorter = count(_padded(chat, 0))
        longer = count(_padded(chat, _PADDING_WORDS)) if shorter else None
        if shorter is None or longer is None:
            return _is_far_below(tokens, words)
        has_grown = longer - shorter >= _PADDING_WORDS / 2
        # A count can also grow where whole earlier messages were dropped.
        if shorter > _PLACEHOLDER_COUNT and (not has_grown or _is_far_below(shorter, words)):
            return True
        self._fitting_bytes = max(self._fitting_bytes, size)
        return False


def _is_window(tokens: int) -> bool:
    return any(
        tokens > unit / 2 and abs(tokens - unit * round(tokens / unit)) <= _WINDOW_SLACK
        for unit in _WINDOW_UNITS
    )


def _is_far_below(tokens: int, words: int) -> bool:
    return _PLACEHOLDER_COUNT < tokens < words / 2


def _padded(chat: Chat, words: int) -> Chat:
    """Lengthens the longest message. The chat also gets a new beginning, so that no cache holds it."""
    messages = [dict(message) for message in chat]
    longest = max(messages, key=lambda message: len(message["content"]))
    longest["content"] = "padding " * words + longest["content"]
    # Numbers of one length take about equally many tokens.
    messages[0]["content"] = f"{10**8 + secrets.randbelow(9 * 10**8)} {messages[0]['content']}"
    return messages


def _number(value: Any, *keys: str) -> int:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if type(value) is int and value > 0 else 0
