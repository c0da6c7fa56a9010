"""A writer that needs no training: it fills a budget of tokens with quotes, their speakers and dates."""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from pydantic import Field, PositiveFloat

from memfold_jax.backbone.inference.prefix_tree import cuts_by_history
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.data.dates import format_date, mentions_time, with_resolved_dates
from memfold_jax.data.records import History
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.extractive import best_first
from memfold_jax.memory.writers.quoting import QuotingWriter
from memfold_jax.memory.writers.ranking import Sentence, SentenceRanker, spoken_sentences
from memfold_jax.runtime.progress import progress
from memfold_jax.settings import Settings
from memfold_jax.text.bm25 import terms
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER, Embedder

_DECIMALS = 3  # Rounding noise depends on what else was embedded, and should not settle a tie.
_MISSES = 8  # After this many sentences that no longer fit, the budget counts as full.
_HISTORIES_AT_ONCE = 256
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


class NotesWriter(QuotingWriter):
    def __init__(self, settings: NotesSettings, tokenizer: ChatTokenizer) -> None:
        self.settings, self._tokenizer = settings, tokenizer

    @property
    def embedder(self) -> Embedder | None:
        return None if self.settings.embedder is None else _embedder(self.settings.embedder)

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        groups = cuts_by_history([request.history for request in requests])
        memories: list[TextMemory] = [Notes(log_odds=(), turns=())] * len(requests)
        with progress(label="Writing notes", total=len(requests)) as bar:
            for start in range(0, len(groups), _HISTORIES_AT_ONCE):
                asked = []
                for numbers in groups[start : start + _HISTORIES_AT_ONCE]:
                    ranker = SentenceRanker(requests[numbers[0]].history, self.embedder)
                    for number in numbers:
                        if (ranker := ranker.cut(requests[number].history)).sentences:
                            asked.append((ranker, number))
                if self.embedder is not None:
                    # One call fills whole batches; the later ones only look vectors up.
                    needed = (ranker.embedded(requests[number].question) for ranker, number in asked)
                    self.embedder.embed(list(dict.fromkeys(itertools.chain.from_iterable(needed))))
                for ranker, number in asked:
                    memories[number] = self._notes(ranker, requests[number].question)
                    bar.update()
        return memories

    def sentences(self, history: History) -> list[str]:
        return [sentence.text for sentence in spoken_sentences(history) if sentence.speaker != "Assistant"]

    def _notes(self, ranker: SentenceRanker, question: str) -> Notes:
        """Takes the sentences by their scores, for as long as they fit."""
        sentences, room, misses = ranker.sentences, self.settings.tokens, 0
        line_scores: dict[int, float] = {}
        chosen: dict[int, list[int]] = {}
        lines: dict[int, str] = {}
        floor = -np.inf
        for number, score in _candidates(ranker, question):
            turn, floor = sentences[number].turn, max(floor, score - (self.settings.margin or np.inf))
            if score < floor:
                break
            together = [*chosen.get(turn, ()), number]
            line = _line([sentences[other] for other in sorted(together)])
            if not lines:
                line = _shortened(line, lambda text: self._size(text) <= self.settings.tokens)
            added = self._size(line) - (self._size(lines[turn]) if turn in lines else 0)
            if added <= room:
                chosen[turn], lines[turn], room = together, line, room - added
                line_scores.setdefault(turn, score)
            elif (misses := misses + 1) == _MISSES:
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

    A repeated sentence comes once, at its last place, unless it tells of a time and the day is another.
    """

    def identity(sentence: Sentence) -> tuple[Any, ...]:
        return sentence.speaker, sentence.text, sentence.day if mentions_time(sentence.text) else None

    sentences, scores, seen = ranker.sentences, ranker.scores(question).round(_DECIMALS), set()
    for number in best_first(scores, _SORTED_AT_FIRST):
        sentence = sentences[number]
        if (key := identity(sentence)) not in seen and terms(sentence.text) != terms(question):
            seen.add(key)
            places = reversed(ranker.places[sentence.text])
            last = next(
                other for other in places if other < len(sentences) and identity(sentences[other]) == key
            )
            yield last, float(scores[number])


def _line(sentences: Sequence[Sentence]) -> str:
    speaker, day, text = (
        sentences[0].speaker,
        sentences[0].day,
        " ".join(sentence.text for sentence in sentences),
    )
    if day is None:
        return f"{speaker}: {text}"
    return f"{speaker} ({format_date(day)}): {with_resolved_dates(text, day)}"


def _shortened(line: str, fits: Callable[[str], bool]) -> str:
    """Cuts a line until it fits, with an ellipsis, so that the best sentence is always quoted."""
    while not fits(line):
        line = line[: len(line) * 9 // 10 - 3] + "..."
    return line
