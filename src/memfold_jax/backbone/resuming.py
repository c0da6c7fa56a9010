"""Tokenising many texts that begin alike, such as the cuts of one history, without repeating the work."""

import bisect
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Int

from memfold_jax.backbone.tokenizer import ChatTokenizer, Turn

Ids = Int[np.ndarray, " T"]

_WORDS_REDONE = 16  # What follows a word can move its end, but only within the run of like characters.
_FEWEST_CHARACTERS = 256


class _Known(NamedTuple):
    text: str
    ids: Ids
    word_tokens: Int[np.ndarray, " words"]  # Where each word starts, among the tokens
    word_characters: Int[np.ndarray, " words"]  # and in the text.


class ResumingTokenizer:
    """Gives the tokenizer's own ids. It remembers long texts, so give it the longest first.

    A tokenizer splits text into words and encodes each alone. So a text that parts from a known one is
    encoded only from a few words before that point. If those words come out differently, as with a tokenizer
    that marks the start of its input, the text is encoded whole.
    """

    def __init__(self, tokenizer: ChatTokenizer) -> None:
        self._tokenizer = tokenizer
        self._known: list[_Known] = []

    def encode_chat(self, turns: Sequence[Turn]) -> Ids:
        return self.encode(self._tokenizer.chat_text(turns))

    def encode(self, text: str) -> Ids:
        if len(text) < _FEWEST_CHARACTERS:
            return self._plain(text)
        shared = [_common_characters(known.text, text) for known in self._known]
        if 2 * max(shared, default=0) < len(text):
            return self._learn(text)
        known = self._known[int(np.argmax(shared))]
        word = int(np.searchsorted(known.word_characters, max(shared))) - _WORDS_REDONE
        if word > 0:
            start, checked = known.word_tokens[word], known.word_tokens[word + _WORDS_REDONE // 2]
            rest = self._plain(text[known.word_characters[word] :])
            if np.array_equal(rest[: checked - start], known.ids[start:checked]):
                return np.concatenate([known.ids[:start], rest])
        return self._plain(text)

    def _plain(self, text: str) -> Ids:
        return np.array(self._tokenizer.encode(text), np.int32)

    def _learn(self, text: str) -> Ids:
        encoding = self._tokenizer.encoding(text)
        ids, words = np.array(encoding.ids, np.int32), np.array(encoding.word_ids, np.int32)
        starts = np.flatnonzero(np.diff(words, prepend=-1))
        offsets = np.array(encoding.offsets, np.int64).reshape(-1, 2)
        self._known.append(_Known(text, ids, starts, offsets[starts, 0]))
        return ids


def common_tokens(first: Ids, second: Ids) -> int:
    """Returns the length of the longest prefix that both have."""
    length = min(len(first), len(second))
    return int(np.append(first[:length] != second[:length], True).argmax())


def _common_characters(first: str, second: str) -> int:
    lengths = range(1, min(len(first), len(second)) + 1)
    return bisect.bisect(lengths, False, key=lambda length: not first.startswith(second[:length]))
