"""What the writers that rank sentences by their embeddings have in common."""

from collections.abc import Sequence

from memfold_jax.data.records import History
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Precomputed, Request, Writer, within_budget
from memfold_jax.runtime.cache import digest
from memfold_jax.text.embeddings import Embedder


class QuotingWriter(Writer):
    """Precomputes the vectors of a history's sentences."""

    @property
    def embedder(self) -> Embedder | None:
        raise NotImplementedError

    def sentences(self, history: History) -> list[str]:
        """Returns the sentences that are embedded for every question."""
        raise NotImplementedError

    def precompute(self, history: History, known: Precomputed, budget: int) -> tuple[Precomputed, int]:
        if self.embedder is None:
            return {}, 0
        sentences = self._restore_vectors(history, known)
        vectors = dict(zip(map(digest, sentences), self.embedder.embed(sentences), strict=True))
        kept = within_budget(budget, vectors, lambda key: vectors[key].nbytes)
        return {key: vectors[key].copy() for key in kept}, sum(vector.nbytes for vector in vectors.values())

    def write_from(self, known: Precomputed, requests: Sequence[Request]) -> list[TextMemory]:
        self._restore_vectors(requests[0].history, known)
        return self.write(requests)

    def _restore_vectors(self, history: History, known: Precomputed) -> list[str]:
        """Hands the embedder the known vectors of the history's sentences, and returns all the sentences."""
        sentences = self.sentences(history)
        if self.embedder is not None:
            found = ((text, known[key]) for text in sentences if (key := digest(text)) in known)
            self.embedder.vectors.update(found)
        return sentences
