"""Choosing text by its likeness to the question: parts of a history, or items of a memory."""

import functools
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from jaxtyping import Float, Int
from pydantic import NonNegativeFloat, PositiveInt

from memfold_jax.data.records import History
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, format_history
from memfold_jax.memory.writers.direct import HistoryWriter, Unwritten
from memfold_jax.memory.writers.index import HistoryIndex, Passages, message_passages
from memfold_jax.memory.writers.quoting import QuotingWriter
from memfold_jax.settings import Settings
from memfold_jax.text.bm25 import BM25Index
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER, Embedder


class RetrievalSettings(Settings):
    """Sets up the writer `retrieval`, which quotes what is closest to the question.

    Attributes:
      items: How many messages or sessions are quoted.
      unit: Whether an item is a `message` or a whole `session`.
      embedder: The hub name or folder of a mean-pooled BERT. With none, BM25 alone ranks.
      bm25_weight: What the best BM25 score adds to a cosine similarity.
    """

    items: PositiveInt = 8
    unit: Literal["message", "session"] = "message"
    embedder: str | None = DEFAULT_EMBEDDER
    bm25_weight: NonNegativeFloat = 1.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Retrieved(Unwritten):
    """Holds the chosen messages as its request, and their text as its evidence, in the history's order."""

    ranked_sessions: tuple[int, ...]  # Those that they come from, best first.

    def own_text(self) -> str:
        return self.to_json()

    def statements(self) -> Sequence[str]:
        return self.items()

    def retrieved_sessions(self) -> tuple[int, ...]:
        return self.ranked_sessions


class RetrievalWriter(HistoryWriter, QuotingWriter[HistoryIndex]):
    """Quotes the messages or sessions that rank best by BM25 plus embedding similarity."""

    def __init__(self, settings: RetrievalSettings) -> None:
        self.settings: RetrievalSettings = settings

    @functools.cached_property
    def embedder(self) -> Embedder | None:
        return None if self.settings.embedder is None else Embedder(self.settings.embedder)

    def index(self, history: History) -> HistoryIndex:
        messages = [
            # Whole, with any date heading.
            passage._replace(text=format_history((message,)), speaker=message.role.capitalize(), day=None)
            for message, passage in zip(history, message_passages(history), strict=True)
        ]
        return HistoryIndex(history, Passages.of(messages), self.embedder)

    def texts_to_embed(self, index: HistoryIndex, question: str) -> list[str]:
        if self.settings.unit == "message":
            return [question, *index.texts.tolist()]
        return [question, *_session_texts(index)]

    def select(self, index: HistoryIndex, question: str) -> Retrieved:
        unit_of = self._unit_of(index)
        scores = index.relevance(question, unit_of, self._cosines(index, question), self.settings.bm25_weight)
        best = np.argsort(scores, kind="stable")[::-1][: self.settings.items].tolist()  # Ties: the later.
        starts = unit_of.searchsorted(best, side="left").tolist()
        ends = unit_of.searchsorted(best, side="right").tolist()
        units = [index.history[start:end] for start, end in sorted(zip(starts, ends, strict=True))]
        return Retrieved(
            tuple(map(format_history, units)),
            request=Request(tuple(itertools.chain(*units)), question),
            ranked_sessions=tuple(dict.fromkeys(index.history[start].session for start in starts)),
        )

    def _unit_of(self, index: HistoryIndex) -> Int[np.ndarray, " messages"]:
        return index.turns if self.settings.unit == "message" else index.sessions

    def _cosines(self, index: HistoryIndex, question: str) -> Float[np.ndarray, " units"] | float:
        if self.embedder is None:
            return 0.0
        if self.settings.unit == "message":
            return index.cosines(question, index.turns)
        vectors = self.embedder.embed([question, *_session_texts(index)])
        return vectors[1:] @ vectors[0]


def _session_texts(index: HistoryIndex) -> list[str]:
    """Joins each session's messages. A cut may fall within the last, so the index cannot hold these."""
    starts = np.flatnonzero(np.diff(index.sessions, prepend=-1)).tolist()
    texts = index.texts.tolist()
    return ["\n".join(texts[start:end]) for start, end in itertools.pairwise([*starts, len(texts)])]


def within_budget(memory: TextMemory, question: str, budget: int, size: Callable[[str], int]) -> TextMemory:
    """Keeps whole items by their BM25 score, skipping any that no longer fits, in their original order."""
    items = memory.items()
    sizes = list(map(size, items))
    if sum(sizes) <= budget:
        return memory
    kept = set()
    for number in np.argsort(-_index_of(tuple(items)).scores(question), kind="stable"):
        if sizes[number] <= budget:
            kept.add(int(number))
            budget -= sizes[number]
    numbers = itertools.count()
    lists = (tuple(item for item in listed if next(numbers) in kept) for listed in memory.lists())
    return memory.with_lists(*lists)


_index_of = functools.lru_cache(maxsize=4)(BM25Index)  # Question-blind memories serve many questions.
