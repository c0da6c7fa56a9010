"""Ranks a user's entries for a query, by meaning and by words."""

import unicodedata

import numpy as np
import regex

from memfold_jax.gating.store.entries import Entry
from memfold_jax.gating.store.shelf import Shelf
from memfold_jax.gating.vectors import Vectors
from memfold_jax.memory.keywords import keywords
from memfold_jax.text.bm25 import BM25Index, terms

_OUTDATED_PENALTY = 0.2  # Enough to put a fact behind its successor, where the query fits both.
_DECIMALS = 5
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{Mn}+")


def best_entries(shelf: Shelf, vectors: Vectors, query: str, count: int) -> list[Entry]:
    """Sums the cosine and the share of the best BM25 score. Of equals, the later comes first."""
    entries = sorted(shelf.entries.values(), key=lambda entry: entry.position, reverse=True)
    if not entries:
        return []
    scores = vectors([query])[0] @ shelf.vectors_of(entries, vectors.by_sentence).T
    texts = [f"{entry.speaker} {entry.text}" for entry in entries]
    plain_query = _without_accents(query)
    index = BM25Index([_without_accents(text) for text in texts])
    matches = index.term_scores(keywords(plain_query) or terms(plain_query))
    if matches.any():
        scores = scores + matches / matches.max()
    if not query.isascii():
        # The embedder may not know the script, and in many a word comes joined to others.
        wanted = _folded(query)
        scores = scores + np.array([_overlap(wanted, _folded(text)) for text in texts])
    scores = scores - _OUTDATED_PENALTY * np.array([entry.outdated for entry in entries])
    return [entries[index] for index in np.argsort(-scores.round(_DECIMALS), kind="stable")[:count]]


def _overlap(query: str, text: str) -> float:
    """Returns 2 if the text holds the query, or else the share of the query's words that it holds."""
    if query in text:
        return 2
    found = [word for word in query.split() if word in text and not word.isascii()]
    return sum(map(len, found)) / len(query)


def _without_accents(text: str) -> str:
    """Lets "Zurich" find "Zürich". The marks of other scripts are vowels or tones, and stay."""
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip()
