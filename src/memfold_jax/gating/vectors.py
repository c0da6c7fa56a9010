"""Makes unit vectors for texts, from a sentence embedder or, without one, from hashed words."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from jaxtyping import Float

from memfold_jax.runtime.cache import Cache, digest
from memfold_jax.text.bm25 import terms
from memfold_jax.text.sentences import split_sentences

if TYPE_CHECKING:
    from memfold_jax.text.embeddings import Embedder

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
WORDS = "words"  # In place of a model's name: needs no download, and knows no synonyms.

_HASHED_WIDTH = 512
_SAVED_TOGETHER = 2048
_MOST_KEPT = 100_000


class Vectors:
    """Embeds each text once. `cache` also keeps the vectors between runs."""

    def __init__(self, name: str, cache: Cache | None = None) -> None:
        self.name = name
        self._cache = None if name == WORDS else cache
        self._known: dict[str, np.ndarray] = {}
        self._means: dict[str, np.ndarray] = {}

    @functools.cached_property
    def _model(self) -> "Embedder":
        from memfold_jax.text.embeddings import Embedder

        return Embedder(self.name)

    def __call__(self, texts: Sequence[str]) -> Float[np.ndarray, "texts D"]:
        new = [text for text in dict.fromkeys(texts) if text not in self._known]
        if self._cache is not None:
            saved = {text: self._cache.get(self._key(text)) for text in new}
            self._known |= {text: np.frombuffer(data, np.float32) for text, data in saved.items() if data}
            new = [text for text in new if text not in self._known]
        for start in range(0, len(new), _SAVED_TOGETHER):
            part = new[start : start + _SAVED_TOGETHER]
            made = map(_hashed, part) if self.name == WORDS else self._model.embed(part)
            for text, vector in zip(part, made, strict=True):
                self._known[text] = vector
                if self._cache is not None:
                    self._cache.put(self._key(text), vector.tobytes())
        return np.array([self._known[text] for text in texts], np.float32)

    def by_sentence(self, texts: Sequence[str]) -> Float[np.ndarray, "texts D"]:
        """Returns the mean of each text's sentences, so that joining known ones costs no new embedding."""
        new = {text: split_sentences(text) or [text] for text in texts if text not in self._means}
        if new:
            self([sentence for sentences in new.values() for sentence in sentences])
            self._means |= {text: unit(self(sentences).sum(axis=0)) for text, sentences in new.items()}
        return np.array([self._means[text] for text in texts], np.float32)

    def clear(self) -> None:
        """Drops every text held in this process. The model holds them too, so it is loaded again."""
        self._known.clear()
        self._means.clear()
        self.__dict__.pop("_model", None)
        terms.cache_clear()

    def trim(self) -> None:
        """Bounds the memory of a process that ingests without end."""
        if len(self._known) + len(self._means) > _MOST_KEPT:
            self.clear()

    def _key(self, text: str) -> str:
        return digest("sentence", self.name, text)


def unit(vectors: Float[np.ndarray, "*rows D"]) -> Float[np.ndarray, "*rows D"]:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)


def _hashed(text: str) -> Float[np.ndarray, " D"]:
    vector = np.zeros(_HASHED_WIDTH, np.float32)
    for term in terms(text):
        sign, column = divmod(int(digest(term)[:8], 16) % (2 * _HASHED_WIDTH), _HASHED_WIDTH)
        vector[column] += 1 - 2 * sign
    return unit(vector)
