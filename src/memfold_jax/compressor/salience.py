"""The words of the notes: which matter most before any training, and which cannot be kept alone."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
import regex
from jaxtyping import Float, Int

from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.compressor.negation import negation_scopes
from memfold_jax.compressor.owners import owners
from memfold_jax.data.dates import DATE_IN_BRACKETS, asks_time
from memfold_jax.memory.keywords import keyword_stems, keywords
from memfold_jax.memory.schema import TextMemory
from memfold_jax.text.bm25 import terms

_SPEAKER = r"[\w.' -]{1,31}?"
# Left unmarked, such a gap would join two sentences, or a question and the wrong reply.
_INNER_GAP = r"(?<!:) \.\.\.(?!\n)|(?<=\?) \.\.\."
_DATE = DATE_IN_BRACKETS.pattern
# A line's speaker, colon, gap or end; a date; a word with marks inside it, as in "$1,200"; any other sign.
# An opening quote belongs to its word, since its token holds the space between two words.
_WORD = regex.compile(
    rf"(?P<frame>\A{_SPEAKER}(?=(?:{_DATE})?: )|(?<=\A{_SPEAKER}(?:{_DATE})?):|\n|{_INNER_GAP})"
    rf"|(?P<date>{_DATE})"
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
_MOST_NEEDS = 8  # A negation with its verb, a speaker, and a pronoun with two names, leave two to spare.


class Hints(NamedTuple):
    """Holds what the scorer is told of a word, beside what the encoder makes of it."""

    score: float
    line: float  # The line's log-odds.
    best_line: bool
    position: float  # Of the line, from 0 for the first to 1.
    asked: bool
    asked_speaker: bool  # Whether the line is by the person whom the question is about.
    frame: bool
    date: bool
    asked_date: bool
    number: bool
    name: bool
    content: bool
    repeated: bool
    negated: bool
    about_another: bool


class ScoredTokens(NamedTuple):
    """Holds the tokens of the notes. Those of one word have one score, so that they are kept together."""

    ids: Int[np.ndarray, " N"]
    words: Int[np.ndarray, " N"]  # The number of the word that each token is part of.
    lines: Int[np.ndarray, " N"]
    scores: Float[np.ndarray, " N"]
    asked: Float[np.ndarray, " N"]  # 1 where the question has the word too.
    hints: Float[np.ndarray, "N hints"]
    needs: Int[np.ndarray, "N needs"]  # The words that must be kept if this one is. Its own pads the list.


def scored_tokens(tokenizer: ChatTokenizer, memory: TextMemory, question: str) -> ScoredTokens:
    lines = memory.lines()
    words_by_line = [list(_WORD.finditer(line)) for line in lines]
    ids: list[int] = []
    word_numbers: list[int] = []
    line_numbers: list[int] = []
    hints: list[Hints] = []
    needs: list[list[int]] = []
    context = _Context.of(words_by_line, memory.relevance(), question)
    for line_number, (line, words) in enumerate(zip(lines, words_by_line, strict=True)):
        encoding = tokenizer.encoding(line)
        starts = [word.start() for word in words]
        word_of = np.searchsorted(starts, [end - 1 for _, end in encoding.offsets], "right").clip(1) - 1
        largest_ids = np.ones(len(words))
        np.maximum.at(largest_ids, word_of, encoding.ids)
        words_before = len(hints)
        ids += encoding.ids
        word_numbers += (words_before + word_of).tolist()
        line_numbers += [line_number] * len(word_of)
        for number, (hint, needed) in enumerate(_described(words, largest_ids, line_number, context)):
            hints.append(hint)
            padded = [*sorted(needed, reverse=True), *[number] * _MOST_NEEDS][:_MOST_NEEDS]
            needs.append([words_before + other for other in padded])
    token_hints = np.array(hints, np.float32).reshape(-1, len(Hints._fields))[word_numbers]
    return ScoredTokens(
        ids=np.array(ids, np.int32),
        words=np.array(word_numbers, np.int32),
        lines=np.array(line_numbers, np.int32),
        scores=token_hints[:, Hints._fields.index("score")],
        asked=token_hints[:, Hints._fields.index("asked")],
        hints=token_hints,
        needs=np.array(needs, np.int32).reshape(-1, _MOST_NEEDS)[word_numbers],
    )


class _Context(NamedTuple):
    """Holds what a word's score takes from the question and the other lines."""

    asked_stems: set[str]
    timed: bool
    asked_speakers: set[str]
    relevance: Sequence[float]
    repeated: set[tuple[int, int]]

    @classmethod
    def of(
        cls, lines: Sequence[Sequence[regex.Match[str]]], relevance: Sequence[float], question: str
    ) -> Self:
        question_terms = set(terms(question))
        speakers = set(map(_speaker, lines))
        named = {speaker for speaker in speakers if question_terms.intersection(terms(speaker)[:1])}
        repeated = _repeated(lines, relevance)
        return cls(keyword_stems(question), asks_time(question), named or {"User"}, relevance, repeated)


def _speaker(words: Sequence[regex.Match[str]]) -> str:
    return words[0][0].strip() if words[0]["frame"] else ""


def _described(
    words: Sequence[regex.Match[str]], largest_ids: Float[np.ndarray, " words"], line: int, context: _Context
) -> Iterator[tuple[Hints, set[int]]]:
    """Yields the hints of each word of a line, and the numbers of the words that it needs."""
    speaker = _speaker(words)
    texts = [word["word"] or word[0].strip(" ") for word in words]
    if speaker:  # The label is no part of what was said.
        label = texts.index(":") + 1
        texts[:label] = ["."] * label
    negations = {number: scope.head for scope in negation_scopes(texts) for number in scope.words}
    owned_by = owners(texts)
    # What stands without a speaker is by the one person whom the question is about.
    speaker_needed = (0,) if speaker and {speaker} != context.asked_speakers else ()
    for number, word in enumerate(words):
        text = word["word"] or ""
        repeated = (line, number) in context.repeated
        score = _LINE * context.relevance[line] + _word_score(word, largest_ids[number], context.timed)
        hints = Hints(
            score=score + _REPEATED * repeated,
            line=_LINE * context.relevance[line],
            best_line=context.relevance[line] == max(context.relevance),
            position=line / max(len(context.relevance) - 1, 1),
            asked=not context.asked_stems.isdisjoint(keyword_stems(word[0])),
            asked_speaker=speaker in context.asked_speakers,
            frame=bool(word["frame"]),
            date=bool(word["date"]),
            asked_date=bool(word["date"]) and context.timed,
            number=any(map(str.isdigit, text)),
            name=text[:1].isupper(),
            content=bool(keywords(text)),
            repeated=repeated,
            negated=number in negations,
            about_another=bool(owned_by[number]),
        )
        needed = {*negations.get(number, ()), *owned_by[number]} if text else set()
        # A name that is needed may itself stand under a negation.
        needed.update(*[negations.get(other, ()) for other in needed])
        yield hints, needed.union(speaker_needed if text or word["date"] else ())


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
