"""Okapi BM25 over words of any script."""

import contextlib
import functools
import hashlib
import itertools
import math
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.util import find_spec, module_from_spec
from typing import NamedTuple, Self

import numpy as np
import regex
from jaxtyping import Float, Int

from memfold_jax.runtime.cache import RecentCalls

_K1 = 1.5
_B = 0.75
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\u30fc\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
# Unlike that of `re`, this `\w` includes combining marks, and so keeps Hindi or Arabic words whole.
_RUN = regex.compile(rf"([\w&&{_UNSPACED}]+)|([\w--{_UNSPACED}]+)", regex.VERSION1)


def words(text: str) -> list[str]:
    """Returns the lower-cased words, in any script."""
    found = []
    for unspaced, word in _runs(text):
        found += [word] if word else _dictionary_words(unspaced)
    return found


def _terms(text: str) -> tuple[str, ...]:
    """Returns lower-cased words.

    A dictionary does not know names, and may cut a word differently in a query and in a sentence. So a script
    without spaces gives all its characters and their pairs, and then its longer words.
    """
    found: list[str] = []
    for unspaced, word in _runs(text):
        if word:
            found.append(word)
        else:
            found += [*unspaced, *(unspaced[i : i + 2] for i in range(len(unspaced) - 1))]
            found += [longer for longer in _dictionary_words(unspaced) if len(longer) > 2]
    return tuple(found)


def _runs(text: str) -> list[tuple[str, str]]:
    return _RUN.findall(unicodedata.normalize("NFKC", text).lower())


def _dictionary_words(unspaced: str) -> list[str]:
    from icu4py.breakers import WordBreaker

    return list(WordBreaker(unspaced, "und"))


# Ranking looks at the same sentences many times. A term costs about 80 bytes beside its slot in the tuple.
terms = RecentCalls(_terms, 32 * 2**20, lambda found: sys.getsizeof(found) + 80 * len(found))


@functools.cache
def stemmer() -> Callable[[str], str]:
    """Returns NLTK's variant of Porter's stemmer, which LoCoMo's scoring uses."""
    with _bare_nltk():
        from nltk.stem.porter import PorterStemmer

    return functools.lru_cache(maxsize=2**16)(PorterStemmer().stem)


@contextlib.contextmanager
def _bare_nltk() -> Iterator[None]:
    """Skips the package's start, which imports much of SciPy and takes a fifth of `memfold ask`."""
    if "nltk" in sys.modules:
        yield
        return
    try:
        for name in ("nltk", "nltk.stem"):
            sys.modules[name] = module_from_spec(find_spec(name))  # type: ignore[arg-type]
        yield
    finally:  # So that a later import gets the whole package.
        for name in [name for name in sys.modules if name.partition(".")[0] == "nltk"]:
            del sys.modules[name]


def stems(text: str) -> tuple[str, ...]:
    return terms(" ".join(map(stemmer(), terms(text))))


class Uses(NamedTuple):
    """Holds the terms of some texts, end to end. Each is a hash, so two of these join with no vocabulary."""

    hashes: Int[np.ndarray, " uses"]
    lengths: Int[np.ndarray, " texts"]

    @classmethod
    def of(cls, texts: Iterable[str], tokenize: Callable[[str], Sequence[str]]) -> Self:
        terms_by_text = list(map(tokenize, texts))
        hashes = map(functools.cache(_hash), itertools.chain.from_iterable(terms_by_text))
        return cls(np.fromiter(hashes, np.int64), np.fromiter(map(len, terms_by_text), np.int32))


def _hash(term: str) -> int:
    return int.from_bytes(hashlib.blake2b(term.encode(), digest_size=8).digest(), signed=True)


class BM25Index:
    """Scores many queries against one list of texts: k1 1.5, b 0.75, idf ln(1 + (N-df+0.5)/(df+0.5)).

    The statistics are computed for each query, so one index also serves any part or grouping of the texts.
    """

    def __init__(self, texts: Iterable[str] | Uses, tokenize: Callable[[str], Sequence[str]] = terms) -> None:
        self._tokenize = tokenize
        self._hashes, self._lengths = texts if isinstance(texts, Uses) else Uses.of(texts, tokenize)
        self._ends = self._lengths.cumsum()
        self._postings: dict[str, Int[np.ndarray, " uses"]] = {}  # Only of terms that were asked for.

    def postings(self, term: str, count: int) -> Int[np.ndarray, " uses"]:
        """Returns the number of the text for each use of the term in the first `count` texts, in order."""
        if term not in self._postings:
            uses = np.flatnonzero(self._hashes == _hash(term))
            self._postings[term] = self._ends.searchsorted(uses, side="right")
        postings = self._postings[term]
        return postings[: postings.searchsorted(count)]

    def with_same_terms(self, text: str, count: int) -> list[int]:
        """Returns those of the first `count` texts that have exactly this one's terms, in its order."""
        wanted = self._tokenize(text)
        numbers = np.flatnonzero(self._lengths[:count] == len(wanted))
        for from_end, term in enumerate(reversed(wanted), 1):
            numbers = numbers[self._hashes[self._ends[numbers] - from_end] == _hash(term)]
        return numbers.tolist()

    def scores(self, query: str) -> Float[np.ndarray, " texts"]:
        return self.term_scores(self._tokenize(query))

    def term_scores(
        self, query_terms: Iterable[str], document_of: Int[np.ndarray, " texts"] | None = None
    ) -> Float[np.ndarray, " documents"]:
        """Scores documents as an index of them alone would.

        Args:
            query_terms: The terms to look for. A repeated one counts once.
            document_of: For each of the leading texts, the number of the document that it is part of, or -1
                to leave it out. By default every text is a document.
        """
        if document_of is None:
            document_of = np.arange(len(self._lengths))
        bins = document_of + 1  # Bin 0 collects the texts that are left out.
        lengths = np.bincount(bins, self._lengths[: len(bins)])[1:]
        count = len(lengths)
        mean_length = lengths.sum() / max(count, 1)
        scores = np.zeros(count)
        for term in sorted(set(query_terms)):
            uses = np.bincount(bins[self.postings(term, len(bins))])[1:]
            matches = np.flatnonzero(uses > 0)
            if len(matches):
                idf = math.log(1 + (count - len(matches) + 0.5) / (len(matches) + 0.5))
                frequency = uses[matches]
                damping = _K1 * (1 - _B + _B * lengths[matches] / mean_length)
                scores[matches] += idf * (frequency * (_K1 + 1) / (frequency + damping))
        return scores
