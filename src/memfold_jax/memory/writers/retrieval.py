"""Choosing text by its likeness to the question: parts of a history, or items of a memory."""

import functools
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from jaxtyping import Int
from pydantic import NonNegativeFloat, PositiveInt

from memfold_jax.backbone.inference.prefix_tree import cuts_by_history
from memfold_jax.data.records import History
from memfold_jax.data.sessions import sessions_of
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, Writer, format_history
from memfold_jax.memory.writers.direct import Unwritten
from memfold_jax.memory.writers.extractive import relevance
from memfold_jax.memory.writers.term_index import TermIndex
from memfold_jax.runtime.progress import progress
from memfold_jax.settings import Settings
from memfold_jax.text.bm25 import BM25Index, terms
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER, Embedder


class RetrievalSettings(Settings):
    items: PositiveInt = 8
    unit: Literal["message", "session"] = "message"
    embedder: str | None = DEFAULT_EMBEDDER  # None ranks by BM25 alone.
    bm25_weight: NonNegativeFloat = 1.0  # What the best BM25 score adds to a cosine similarity.


@dataclass(frozen=True, slots=True, kw_only=True)
class Retrieved(Unwritten):
    """Holds the chosen messages as its request, and their text as its evidence, in the history's order."""

    ranked_sessions: tuple[int, ...]  # Those that they come from, best first.


class RetrievalWriter(Writer):
    def __init__(self, settings: RetrievalSettings) -> None:
        self.settings = settings

    @functools.cached_property
    def embedder(self) -> Embedder | None:
        return None if self.settings.embedder is None else Embedder(self.settings.embedder)

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        memories = [TextMemory()] * len(requests)
        groups = cuts_by_history([request.history for request in requests])
        for numbers in progress(groups, label="Retrieving"):
            whole = requests[numbers[0]].history
            parts: list[History] = [(message,) for message in whole]
            parts = sessions_of(whole) if self.settings.unit == "session" else parts
            texts = list(map(format_history, parts))
            part_of = np.array([number for number, part in enumerate(parts) for _ in part], int)
            index = TermIndex(terms(format_history((message,))) for message in whole)
            for number in numbers:
                memories[number] = self._retrieved(requests[number], parts, texts, part_of, index)
        return memories

    def _retrieved(
        self,
        request: Request,
        parts: list[History],
        texts: list[str],
        part_of: Int[np.ndarray, " messages"],
        index: TermIndex,
    ) -> Retrieved:
        """Retrieves for a request. The other arguments are of the whole history, which it may cut."""
        history, question, _ = request
        part_of, cosines = part_of[: len(history)], None
        count = part_of.max(initial=-1) + 1
        parts, texts = parts[:count], texts[:count]
        if history:  # The cut may fall within a session.
            parts[-1] = history[part_of.searchsorted(count - 1) :]
            texts[-1] = format_history(parts[-1])
        if self.embedder is not None:
            vectors = self.embedder.embed([question, *texts])
            cosines = vectors[1:] @ vectors[0]
        scores = relevance(question, index, part_of, count, cosines, self.settings.bm25_weight)
        best = np.argsort(scores, kind="stable")[::-1][: self.settings.items].tolist()  # Ties: the later.
        return Retrieved(
            tuple(texts[number] for number in sorted(best)),
            request=Request(tuple(itertools.chain(*(parts[number] for number in sorted(best)))), question),
            ranked_sessions=tuple(dict.fromkeys(parts[number][0].session for number in best)),
        )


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
