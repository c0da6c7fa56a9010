"""A writer that needs no training: it fills a budget of tokens with quotes, their speakers and dates."""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import Field, PositiveFloat

from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.data.dates import format_date, mentions_time, with_resolved_dates
from memfold_jax.data.records import History
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.index import Passage, best_first
from memfold_jax.memory.writers.quoting import QuotingWriter
from memfold_jax.memory.writers.ranking import SentenceRanker, spoken_sentences
from memfold_jax.settings import Settings
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER, Embedder

_DECIMALS = 3  # Rounding noise depends on what else was embedded, and should not settle a tie.
_MISSES = 8  # After this many sentences that no longer fit, the budget counts as full.
_SORTED_AT_FIRST = 64


class NotesSettings(Settings):
    """Sets up the notes. `order` lists lines best first, or as said, which shows changes in undated chats.

    With a `margin`, a sentence whose log-odds are that far below the best is left out even if it fits.
    """

    tokens: int = Field(256, ge=32)
    margin: PositiveFloat | None = None
    order: Literal["relevance", "time"] = "relevance"
    embedder: str | None = DEFAULT_EMBEDDER  # None ranks by words alone.


@dataclass(frozen=True, slots=True, kw_only=True)
class Notes(TextMemory):
    """Holds notes in which each item of evidence quotes one turn of the history."""

    log_odds: tuple[float, ...]  # That each line answers the question, against the best line.
    turns: tuple[int, ...]  # The position in the history of the message that each line quotes.

    def relevance(self) -> tuple[float, ...]:
        return self.log_odds


class NotesWriter(QuotingWriter[SentenceRanker]):
    """Quotes the sentences that the ranker finds likeliest to answer, in one line for each turn."""

    def __init__(self, settings: NotesSettings, tokenizer: ChatTokenizer) -> None:
        self.settings: NotesSettings = settings
        self._tokenizer = tokenizer

    @property
    def embedder(self) -> Embedder | None:
        return None if self.settings.embedder is None else _embedder(self.settings.embedder)

    def index(self, history: History) -> SentenceRanker:
        return SentenceRanker(history, self.embedder)

    def texts_to_embed(self, index: SentenceRanker, question: str) -> list[str]:
        return index.texts_to_embed(question) if len(index) else []

    def sentences(self, history: History) -> list[str]:
        return [sentence.text for sentence in spoken_sentences(history) if sentence.speaker != "Assistant"]

    def in_own_form(self, memories: Sequence[TextMemory], as_requests: Iterable[Request]) -> list[TextMemory]:
        """Chooses dated lines for each question from what the memory kept."""
        return self.write(list(as_requests))

    def longest_memory(self, max_tokens: int) -> int:
        return self.settings.tokens

    def select(self, index: SentenceRanker, question: str) -> Notes:
        """Takes the sentences by their scores, for as long as they fit."""
        if not len(index):
            return Notes(log_odds=(), turns=())
        # All three are keyed by turn.
        chosen: dict[int, list[int]] = {}
        lines: dict[int, str] = {}
        line_scores: dict[int, float] = {}
        room = self.settings.tokens
        misses = 0
        floor = -np.inf
        for number, score in _candidates(index, question):
            floor = max(floor, score - (self.settings.margin or np.inf))
            if score < floor:
                break
            turn = index[number].turn
            together = [*chosen.get(turn, ()), number]
            line = _line([index[other] for other in sorted(together)])
            if not lines:
                line = _shortened(line, lambda text: self._size(text) <= self.settings.tokens)
            added = self._size(line) - (self._size(lines[turn]) if turn in lines else 0)
            if added <= room:
                chosen[turn] = together
                lines[turn] = line
                line_scores.setdefault(turn, score)
                room -= added
            else:
                misses += 1
                if misses == _MISSES:
                    break
        turns = sorted(lines) if self.settings.order == "time" else list(lines)
        log_odds = tuple(line_scores[turn] - max(line_scores.values()) for turn in turns)
        return Notes(tuple(lines[turn] for turn in turns), log_odds=log_odds, turns=tuple(turns))

    def _size(self, line: str) -> int:
        return len(self._tokenizer.encode(f"{line}\n"))


# Several runs in one process, as in a sweep, then embed a history once.
_embedder = functools.lru_cache(maxsize=1)(Embedder)


def _candidates(ranker: SentenceRanker, question: str) -> Iterator[tuple[int, float]]:
    """Yields numbers and scores, the later of two that tie first, and never the question itself.

    A repeated sentence comes once, where it was last said, unless it tells of a time and the day is another.
    """
    scores = ranker.scores(question).round(_DECIMALS)
    done = set(ranker.with_words_of(question))
    for number in best_first(scores, _SORTED_AT_FIRST):
        if number in done:
            continue
        sentence = ranker[number]
        repeats = list(ranker.repeats(number))
        if mentions_time(sentence.text):
            repeats = [other for other in repeats if ranker[other].day == sentence.day]
        if repeats[-1] not in done:
            yield repeats[-1], float(scores[number])
        done.update(repeats)


def _line(sentences: Sequence[Passage]) -> str:
    speaker = sentences[0].speaker
    day = sentences[0].day
    text = " ".join(sentence.text for sentence in sentences)
    if day is None:
        return f"{speaker}: {text}"
    return f"{speaker} ({format_date(day)}): {with_resolved_dates(text, day)}"


def _shortened(line: str, fits: Callable[[str], bool]) -> str:
    """Cuts a line until it fits, with an ellipsis, so that the best sentence is always quoted."""
    while not fits(line):
        line = line[: len(line) * 9 // 10 - 3] + "..."
    return line
