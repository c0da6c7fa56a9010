"""The loop of the writers that quote: index each history once, and select from it for each request."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from memfold_jax.backbone.inference.prefix_tree import cuts_by_history
from memfold_jax.data.records import History
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Precomputed, Request, Writer, within_budget
from memfold_jax.memory.writers.index import HistoryIndex
from memfold_jax.runtime.cache import Cache, digest
from memfold_jax.runtime.progress import progress
from memfold_jax.text.embeddings import Embedder

if TYPE_CHECKING:
    from memfold_jax.method import Params

_HISTORIES_AT_ONCE = 256
_PASSAGES_AT_ONCE = 25_000  # Their vectors must stay in the embedder's cache until they are used.

Index = TypeVar("Index", bound=HistoryIndex)


class QuotingWriter(Writer, Generic[Index]):
    """Writes by selecting passages. A subclass says how to index a history and what to select."""

    settings: Any  # Its `embedder` names the model, or is None.

    @property
    def embedder(self) -> Embedder | None:
        raise NotImplementedError

    def index(self, history: History) -> Index:
        raise NotImplementedError

    def texts_to_embed(self, index: Index, question: str) -> list[str]:
        """Returns the texts whose vectors `select` will need."""
        raise NotImplementedError

    def select(self, index: Index, question: str) -> TextMemory:
        """Returns the memory for a question on the index's history."""
        raise NotImplementedError

    def sentences(self, history: History) -> list[str]:
        """Returns the sentences whose vectors are precomputed, as they serve every question."""
        return []

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        return self._written(requests, self.index)

    def _written(self, requests: Sequence[Request], index_of: Callable[[History], Index]) -> list[TextMemory]:
        memories = [TextMemory()] * len(requests)
        with progress(label="Writing memories", total=len(requests)) as bar:
            for batch in self._indexed_batches(requests, index_of):
                if self.embedder is not None:
                    # One call fills the embedder's batches; `select` then only looks vectors up.
                    texts: dict[str, None] = {}
                    for number, index in batch.items():
                        texts |= dict.fromkeys(self.texts_to_embed(index, requests[number].question))
                    self.embedder.embed(list(texts))
                for number, index in batch.items():
                    memories[number] = self.select(index, requests[number].question)
                    bar.update()
        return memories

    def _indexed_batches(
        self, requests: Sequence[Request], index_of: Callable[[History], Index]
    ) -> Iterator[dict[int, Index]]:
        """Yields, by the request's number, the index cut to its history."""
        batch: dict[int, Index] = {}
        histories = 0
        passages = 0
        for numbers in cuts_by_history([request.history for request in requests]):
            index = index_of(requests[numbers[0]].history)
            histories += 1
            passages += len(index)
            for number in numbers:  # Longest first.
                index = index.cut(requests[number].history)
                batch[number] = index
            if histories == _HISTORIES_AT_ONCE or passages >= _PASSAGES_AT_ONCE:
                yield batch
                batch = {}
                histories = 0
                passages = 0
        if batch:
            yield batch

    def precompute(self, history: History, known: Precomputed, budget: int) -> tuple[Precomputed, int]:
        sentences = self._restore_vectors(history, known)
        if not sentences or self.embedder is None:
            return {}, 0
        vectors = dict(zip(map(digest, sentences), self.embedder.embed(sentences), strict=True))
        kept = within_budget(budget, vectors, lambda key: vectors[key].nbytes)
        return {key: vectors[key].copy() for key in kept}, sum(vector.nbytes for vector in vectors.values())

    def write_from(self, known: Precomputed, requests: Sequence[Request]) -> list[TextMemory]:
        self._restore_vectors(requests[0].history, known)
        return self.write(requests)

    def precomputed_with(self, params: "Params") -> str | None:
        return self.settings.embedder

    def cache_beside_state(self, cache: Cache) -> Cache:
        return Cache(None)

    def _restore_vectors(self, history: History, known: Precomputed) -> list[str]:
        """Hands the embedder the known vectors of the history's sentences, and returns all the sentences."""
        sentences = self.sentences(history)
        if sentences and self.embedder is not None:
            found = ((text, known[key]) for text in sentences if (key := digest(text)) in known)
            self.embedder.vectors.update(found)
        return sentences
