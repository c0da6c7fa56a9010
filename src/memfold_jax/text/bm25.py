"""Okapi BM25 over words of any script."""

import functools
import logging
import sys
import unicodedata
from collections.abc import Callable, Iterable, Sequence

import numpy as np
import regex
from jaxtyping import Float

from memfold_jax.runtime.cache import RecentCalls

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\u30fc\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
# Unlike that of `re`, this `\w` includes combining marks, and so keeps Hindi or Arabic words whole.
_RUN = regex.compile(rf"([\w&&{_UNSPACED}]+)|([\w--{_UNSPACED}]+)", regex.VERSION1)


def _terms(text: str) -> tuple[str, ...]:
    """Returns lower-cased words. A script written without spaces gives its characters and their pairs."""
    found: list[str] = []
    for unspaced, word in _RUN.findall(unicodedata.normalize("NFKC", text).lower()):
        if word:
            found.append(word)
        else:
            found += [*unspaced, *(unspaced[i : i + 2] for i in range(len(unspaced) - 1))]
    return tuple(found)


# Ranking looks at the same sentences many times. A term costs about 80 bytes beside its place in the tuple.
terms = RecentCalls(_terms, 32 * 2**20, lambda found: sys.getsizeof(found) + 80 * len(found))


@functools.cache
def stemmer() -> Callable[[str], str]:
    """Returns NLTK's variant of Porter's stemmer, which LoCoMo's scoring uses. It is slow to import."""
    from nltk.stem.porter import PorterStemmer

    return functools.lru_cache(maxsize=2**16)(PorterStemmer().stem)


class BM25Index:
    """Scores many queries against one set of documents: k1 1.5, b 0.75, idf ln(1 + (N-df+0.5)/(df+0.5))."""

    def __init__(self, documents: Sequence[str]) -> None:
        # Importing bm25s starts JAX's backend, which must wait until the hosts of a pod have connected.
        import bm25s

        logging.getLogger("bm25s").setLevel(logging.WARNING)  # It sets itself to DEBUG.
        self.document_terms = [terms(document) for document in documents]
        self._vocabulary = {term for document in self.document_terms for term in document}
        # "atire" is the term weight with its factor of k1 + 1, which "lucene" leaves out.
        self._index = bm25s.BM25(k1=1.5, b=0.75, method="atire", idf_method="lucene", dtype="float64")
        if self._vocabulary:
            self._index.index(list(map(list, self.document_terms)), show_progress=False)

    def scores(self, query: str) -> Float[np.ndarray, " documents"]:
        return self.term_scores(terms(query))

    def term_scores(self, query_terms: Iterable[str]) -> Float[np.ndarray, " documents"]:
        """Scores every document against the terms. A repeated term counts once."""
        known = sorted(self._vocabulary.intersection(query_terms))
        return self._index.get_scores(known) if known else np.zeros(len(self.document_terms))
