"""Which words of the notes matter most before any training."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import regex
from jaxtyping import Bool, Float, Int

from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.compressor.negation import negation_scopes
from memfold_jax.data.dates import DATE_IN_BRACKETS, asks_time
from memfold_jax.memory.keywords import keyword_stems, keywords
from memfold_jax.memory.schema import TextMemory

_SPEAKER = r"[\w.' -]{1,31}?"
_DATE = DATE_IN_BRACKETS.pattern
# A line's speaker, colon, gap or end; a date; a word with marks inside it, as in "$1,200"; any other sign.
# An opening quote belongs to its word, since its token holds the space between two words.
_WORD = regex.compile(
    rf"(?P<frame>\A{_SPEAKER}(?=(?:{_DATE})?: )|(?<=\A{_SPEAKER}(?:{_DATE})?):|\n| \.\.\.)|(?P<date>{_DATE})"
    r"|(?:\s+[^\w\s\p{Sc}]*)?(?P<word>\p{Sc}?\w+(?:[-'\u2019.,:/@&]\w+)*[%+#]*)|\s*\S"
)
# Unlike other grammar, these can reverse what a line says, or tell whom it is about.
_DECISIVE = frozenset(["not", "no", "t", "but", "now", "before", "after", "was", "my", "i"])
# What each kind of word adds to the logarithm of its line's importance. A word with content adds nothing.
_GRAMMAR = -1.0
_UNASKED_DATE = -3.0
_DECISIVE_WORD = -0.3
_RARITY = 0.1  # For each factor of e in a word's largest token id, since BPE numbers common tokens first.
_LINE = 0.35  # The share of a line's log-odds that its words get.
_REPEATED = -0.7  # For a word with content that a better line, or its own, has already.


class ScoredTokens(NamedTuple):
    """Holds the tokens of the notes. Those of one word have one score, so that they are kept together."""

    ids: Int[np.ndarray, " N"]
    words: Int[np.ndarray, " N"]  # The number of the word that each token is part of.
    scores: Float[np.ndarray, " N"]
    asked: Float[np.ndarray, " N"]  # 1 where the question has the word too.
    scopes: Int[np.ndarray, " N"]  # The number of the negation that governs it, from 1, or else 0.
    heads: Bool[np.ndarray, " N"]  # Whether it must be kept if any other token of its scope is.


def scored_tokens(tokenizer: ChatTokenizer, memory: TextMemory, question: str) -> ScoredTokens:
    asked_stems = keyword_stems(question)
    timed = asks_time(question)
    lines = memory.lines()
    relevance = memory.relevance()
    words_by_line = [list(_WORD.finditer(line)) for line in lines]
    repeated = _repeated(words_by_line, relevance)
    rows = []
    words_before = 0
    for line_number, (line, words) in enumerate(zip(lines, words_by_line, strict=True)):
        encoding = tokenizer.encoding(line)
        starts = [word.start() for word in words]
        word_of = np.searchsorted(starts, [end - 1 for _, end in encoding.offsets], "right").clip(1) - 1
        largest_id = np.ones(len(words))
        np.maximum.at(largest_id, word_of, encoding.ids)
        scopes = negation_scopes([word["word"] or word[0].strip(" ") for word in words])
        scope_of = {
            number: 1 + words_before + scope.words.start for scope in scopes for number in scope.words
        }
        heads = {number for scope in scopes for number in scope.head}
        for token, number in zip(encoding.ids, word_of.tolist(), strict=True):
            word = words[number]
            score = _LINE * relevance[line_number] + _word_score(word, largest_id[number], timed)
            score += _REPEATED * ((line_number, number) in repeated)
            asked = not asked_stems.isdisjoint(keyword_stems(word[0]))
            rows.append(
                (token, words_before + number, score, asked, scope_of.get(number, 0), number in heads)
            )
        words_before += len(words)
    columns = np.array(rows, float).reshape(-1, len(ScoredTokens._fields)).T
    dtypes = (np.int32, np.int32, np.float32, np.float32, np.int32, bool)
    return ScoredTokens(*(column.astype(dtype) for column, dtype in zip(columns, dtypes, strict=True)))


def _repeated(
    lines: Sequence[Sequence[regex.Match[str]]], relevance: Sequence[float]
) -> set[tuple[int, int]]:
    """Returns the line and the number of each repeat of a word with content, reading the best line first."""
    seen = set()
    repeats = set()
    for line in np.argsort(-np.array(relevance), kind="stable").tolist():
        for number, word in enumerate(lines[line]):
            text = (word["word"] or "").lower()
            if text in seen:
                repeats.add((line, number))
            elif keywords(text) and text not in _DECISIVE:
                seen.add(text)
    return repeats


def _word_score(word: regex.Match[str], largest_id: float, timed: bool) -> float:
    if word["frame"]:
        return 0.0
    if word["date"]:
        return 0.0 if timed else _UNASKED_DATE
    if not word["word"]:
        return _GRAMMAR
    if not _DECISIVE.isdisjoint(regex.findall(r"\w+", word["word"].lower())):
        return _DECISIVE_WORD
    if word["word"][0].isdigit() or (word["word"][0].isupper() and keywords(word["word"])):
        return 0.0
    return min(_RARITY * math.log(largest_id / 10_000), 0) if keywords(word["word"]) else _GRAMMAR
