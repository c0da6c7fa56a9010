"""BM25 over any cut of a history, from one index of the whole."""

import math
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from jaxtyping import Float, Int

_K1, _B = 1.5, 0.75


class TermIndex:
    """Knows which texts have each term. Its scores are those of a `BM25Index` built for the cut alone."""

    def __init__(self, terms_by_text: Iterable[tuple[str, ...]]) -> None:
        self._listed, lengths = defaultdict[str, list[int]](list), []
        for number, terms in enumerate(terms_by_text):
            lengths.append(len(terms))
            for term in terms:
                self._listed[term].append(number)
        self._lengths = np.array(lengths, float)
        self._places: dict[str, Int[np.ndarray, " uses"]] = {}

    def places(self, term: str, texts: int) -> Int[np.ndarray, " uses"]:
        """Returns the number of the text for each use of the term in that many leading texts, in order."""
        if term not in self._places:
            self._places[term] = np.array(self._listed.get(term, ()), int)
        return self._places[term][: self._places[term].searchsorted(texts)]

    def scores(
        self, query: Iterable[str], documents: Int[np.ndarray, " texts"], count: int
    ) -> Float[np.ndarray, " count"]:
        """Scores `count` documents. `documents` has that of each leading text, or `count` to leave it out."""
        scores = np.zeros(count)
        lengths = np.bincount(documents, self._lengths[: len(documents)], count)[:count]
        mean_length = lengths.sum() / max(count, 1)
        for term in sorted(set(query)):
            uses = np.bincount(documents[self.places(term, len(documents))])[:count]
            if len(holders := np.flatnonzero(uses > 0)):
                rarity = math.log(1 + (count - len(holders) + 0.5) / (len(holders) + 0.5))
                uses = uses[holders]
                damping = _K1 * (1 - _B + _B * lengths[holders] / mean_length)
                scores[holders] += rarity * (uses * (_K1 + 1) / (uses + damping))
        return scores
