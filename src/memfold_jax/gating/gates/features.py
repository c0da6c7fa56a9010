"""Computes what gates without an LLM measure in a session, and between it and earlier ones."""

import base64
import functools
import itertools
from collections import Counter
from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

from memfold_jax.data.records import History
from memfold_jax.gating.gates.base import Note, next_number
from memfold_jax.gating.sessions import user_sentences
from memfold_jax.gating.vectors import Vectors, unit
from memfold_jax.memory.keywords import keywords

WINDOW = 40
CONTEXT = 5

_KEYWORDS = 64
_UNSEEN_SESSIONS = 2  # Shrinks the mean of a few sessions, which would else make them all look opposed.


def sketch(session: History, vectors: Vectors) -> Note:
    """Returns the mean vector of the user's sentences, and in how many of them each keyword occurs."""
    sentences = user_sentences(session) or [""]
    mean = unit(vectors(sentences).mean(axis=0)).astype("<f2")
    counts = Counter(word for sentence in sentences for word in keywords(sentence))
    return {"vector": base64.b64encode(mean.tobytes()).decode(), "words": dict(counts.most_common(_KEYWORDS))}


def vector_of(note: Note) -> Float[np.ndarray, " D"]:
    return _decoded(note["vector"])


def forget_vectors() -> None:
    """Drops every vector that this module holds."""
    _decoded.cache_clear()


@functools.lru_cache(maxsize=2**12)  # A note is read again for each session in the window.
def _decoded(text: str) -> Float[np.ndarray, " D"]:
    vector = np.frombuffer(base64.b64decode(text), "<f2").astype(np.float32)
    vector.flags.writeable = False
    return vector


def similarities(new: Note, notes: Sequence[Note]) -> Float[np.ndarray, " notes"]:
    """Returns cosines, after taking away what all of this person's sessions share, such as their manner."""
    rows = np.array([vector_of(note) for note in (*notes, new)])
    centred = unit(rows - rows.sum(axis=0) / (len(rows) + _UNSEEN_SESSIONS))
    return centred[:-1] @ centred[-1]


def overlaps(new: Note, notes: Sequence[Note]) -> Float[np.ndarray, " notes"]:
    """Returns cosines of keyword counts, stressing words that a session dwells on and few others use."""
    rows = [note["words"] for note in (*notes, new)]
    columns: dict[str, int] = {}  # A word's column is the index at which it first occurs.
    word_columns = np.fromiter(map(columns.setdefault, itertools.chain(*rows), itertools.count()), int)
    owners = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    counts = np.fromiter(itertools.chain(*map(dict.values, rows)), float)
    weights = counts**2 * np.log((len(rows) + 1) / (np.bincount(word_columns)[word_columns] + 0.5))
    lengths = np.maximum(np.sqrt(np.bincount(owners, weights**2, len(rows))), 1e-6)
    in_new = np.bincount(word_columns, weights * (owners == len(notes)))
    return np.bincount(owners, weights * in_new[word_columns], len(rows))[:-1] / (lengths[:-1] * lengths[-1])


def ages(notes: Sequence[Note]) -> Float[np.ndarray, " notes"]:
    return np.array([next_number(notes) - note["session"] for note in notes], float)


def pair_features(new: Note, notes: Sequence[Note]) -> Float[np.ndarray, "notes 3"]:
    """Returns similarity, overlap and the logarithm of the age."""
    return np.stack([similarities(new, notes), np.sqrt(overlaps(new, notes)), np.log(ages(notes))], axis=1)


def context_features(new: Note, notes: Sequence[Note], single: float) -> Float[np.ndarray, " 3"]:
    recent = similarities(new, notes[-CONTEXT:]) if notes else np.zeros(1)
    return np.array([single, recent.max(), recent.mean()])
