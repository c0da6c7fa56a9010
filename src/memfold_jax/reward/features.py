"""Names the features, and defines what every scorer of them has in common."""

import functools
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import numpy as np
from jaxtyping import Float

from memfold_jax.errors import InputError
from memfold_jax.memory.keywords import keywords
from memfold_jax.settings import Settings
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER, Embedder

MEMORY_BLOCK = ("REL", "PROP", "ASSUMP")
RESPONSE_BLOCK = ("HEAD", "LEN", "OPT", "CLOSURE", "COMMIT", "AXIS", "BREADTH", "REGISTER", "COST")
FEATURES = MEMORY_BLOCK + RESPONSE_BLOCK
USE_FEATURES = ("USE", "INTRUDE", "FALSE", "CLASH")  # Not the paper's: those of the default weights.
PADDING = ("HEAD", "LEN")
INTERACTION = "REL_ASSUMP"
MEANINGS = {
    "REL": "the memories bear on the question",
    "PROP": "its personal claims are better supported",
    "ASSUMP": "it presumes more than the question states",
    "HEAD": "it has more headings",
    "LEN": "it is longer",
    "OPT": "both answers offer alternatives",
    "CLOSURE": "it ends with a clearer next step",
    "COMMIT": "it takes a position",
    "AXIS": "both answers advise rather than inform",
    "BREADTH": "it covers more ground",
    "REGISTER": "it better matches the question's tone",
    "COST": "it takes less effort to act on",
    INTERACTION: "it presumes more where the memories are relevant",
    "USE": "it draws on a memory that bears on the question",
    "INTRUDE": "it brings up memories that do not bear on the question",
    "FALSE": "it says things of the person that the memories deny or lack",
    "CLASH": "it offers what a memory rules out",
}
RETRIEVED = 9

# A value for each comparison, by feature name. NaN marks one that is missing.
Columns = dict[str, Float[np.ndarray, " N"]]
Identity = dict[str, str | int | None]


class Comparison(NamedTuple):
    """Holds all that a scorer may see. Labels are left out, so that they cannot reach a feature.

    Attributes:
        query: What the person asked.
        memories: What was known of them.
        with_memory: The answer that was written with the memories.
        without_memory: The answer that was written without them.
        id: The pair's name, by which a feature table finds its row.
    """

    query: str
    memories: tuple[str, ...]
    with_memory: str
    without_memory: str
    id: str = ""


class Scorer(Settings):
    """Turns comparisons into features.

    Attributes:
        embedder: The sentence embedder that compares texts. With None, texts are near if they share keywords.
    """

    embedder: str | None = DEFAULT_EMBEDDER
    # Features that measure wording alone, which padding could therefore raise.
    from_wording: ClassVar[tuple[str, ...]] = (*PADDING, "AXIS", "OPT")

    @property
    def identity(self) -> Identity:
        """Returns what the features' scales depend on. Weights are tied to it."""
        raise NotImplementedError

    def features(self, comparisons: Sequence[Comparison]) -> Columns:
        raise NotImplementedError

    def use_features(self, comparisons: Sequence[Comparison]) -> Columns:
        raise InputError(
            f"{type(self).__name__} cannot judge the use of memory. Fit weights for its features."
        )

    def check(self) -> None:
        """Raises now what scoring would raise later."""

    def similarities(self, text: str, others: Sequence[str]) -> Float[np.ndarray, " others"]:
        if self.embedder is not None:
            vectors = embedder_named(self.embedder).embed([text, *others])
            return vectors[1:] @ vectors[0]
        words, theirs = set(keywords(text)), (set(keywords(other)) for other in others)
        return np.array([len(words & other) / max(1, len(words) * len(other)) ** 0.5 for other in theirs])

    def nearest(self, text: str, others: Sequence[str], count: int = RETRIEVED) -> tuple[str, ...]:
        """Returns the closest of the others, in their own order."""
        if len(others) <= count:
            return tuple(others)
        ranked = np.argsort(-self.similarities(text, others).round(5), kind="stable")
        return tuple(others[index] for index in sorted(ranked[:count]))


embedder_named = functools.cache(Embedder)


def columns_of(rows: Sequence[dict[str, float]], names: Sequence[str]) -> Columns:
    return {name: np.array([row[name] for row in rows], np.float64) for name in names}


def matrix(columns: Columns, names: Sequence[str]) -> Float[np.ndarray, "N F"]:
    """Returns the named columns side by side. The interaction is made here, so it suits every scorer."""
    chosen = (columns["REL"] * columns["ASSUMP"] if name == INTERACTION else columns[name] for name in names)
    return np.stack(list(chosen), axis=1)


def feature_names(interaction: bool) -> tuple[str, ...]:
    return (*FEATURES, INTERACTION) if interaction else FEATURES
