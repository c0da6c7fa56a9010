"""Choosing text by its likeness to the question: parts of a history, or items of a memory."""

import functools
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import NonNegativeFloat, PositiveInt

from memfold_jax._progress import progress
from memfold_jax._settings import Settings
from memfold_jax.data._records import History
from memfold_jax.data._sessions import sessions_of
from memfold_jax.memory._direct import Unwritten
from memfold_jax.memory._extractive import relevance
from memfold_jax.memory._schema import TextMemory
from memfold_jax.memory._writer import Request, format_history
from memfold_jax.text._bm25 import BM25Index
from memfold_jax.text._embeddings import DEFAULT_EMBEDDER, Embedder


class RetrievalSettings(Settings):
    items: PositiveInt = 8
    unit: Literal["message", "session"] = "message"
    embedder: str | None = DEFAULT_EMBEDDER  # None ranks by BM25 alone.
    bm25_weight: NonNegativeFloat = 1.0  # What the best BM25 score adds to a cosine similarity.


@dataclass(frozen=True, slots=True, kw_only=True)
class Retrieved(Unwritten):
    """Its request holds only the chosen messages, and its evidence their text, in the history's order."""

    ranked_sessions: tuple[int, ...]  # Those that they come from, best first.


class RetrievalWriter:
    def __init__(self, settings: RetrievalSettings) -> None:
        self.settings = settings

    @functools.cached_property
    def embedder(self) -> Embedder | None:
        return None if self.settings.embedder is None else Embedder(self.settings.embedder)

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        indexed = functools.lru_cache(maxsize=4)(self._indexed)
        memories: list[TextMemory] = []
        for history, question, _ in progress(requests, label="Retrieving"):
            parts, texts, index = indexed(history)
            scores = relevance(question, texts, index, self.embedder, self.settings.bm25_weight)
            best = np.argsort(scores, kind="stable")[::-1][: self.settings.items].tolist()  # Ties: the later.
            chosen = tuple(itertools.chain(*(parts[number] for number in sorted(best))))
            memories.append(
                Retrieved(
                    tuple(texts[number] for number in sorted(best)),
                    request=Request(chosen, question),
                    ranked_sessions=tuple(dict.fromkeys(parts[number][0].session for number in best)),
                )
            )
        return memories

    def _indexed(self, history: History) -> tuple[list[History], list[str], BM25Index]:
        parts: list[History] = [(message,) for message in history]
        parts = sessions_of(history) if self.settings.unit == "session" else parts
        texts = list(map(format_history, parts))
        return parts, texts, BM25Index(texts)


def within_budget(memory: TextMemory, question: str, budget: int, size: Callable[[str], int]) -> TextMemory:
    """Whole items by their BM25 score, skipping any that no longer fits, in their original order."""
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
    return memory.with_lists(
        *(tuple(item for item in own if next(numbers) in kept) for own in memory.lists())
    )


_index_of = functools.lru_cache(maxsize=4)(BM25Index)  # Question-blind memories serve many questions.
