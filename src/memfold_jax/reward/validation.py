"""Runs nested cross-validation in which all of a participant's pairs stay together."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
from jaxtyping import Bool, Float, Int, Shaped

from memfold_jax.reward.logistic import fit_logistic, sigmoid
from memfold_jax.reward.metrics import hits
from memfold_jax.reward.pairs import Pair

STRENGTHS = (0.003, 0.01, 0.03, 0.1, 0.3)
OUTER_FOLDS = 5
INNER_FOLDS = 4
SHUFFLES = 10

Rows = Int[np.ndarray, " rows"]
# From the training rows, the only ones that it may learn from, to features for every pair.
Featurizer = Callable[[Rows], Float[np.ndarray, "N F"]]


class Labels(NamedTuple):
    """Holds targets: 1 if memory was preferred, 0 if not, 0.5 for a tie. A slight preference counts half."""

    targets: Float[np.ndarray, " N"]
    importance: Float[np.ndarray, " N"]
    participants: Shaped[np.ndarray, " N"]

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> Self:
        ratings = np.array([pair.preference for pair in pairs])
        people = np.array([pair.participant for pair in pairs])
        return cls((np.sign(ratings) + 1) / 2, np.where(np.abs(ratings) == 1, 0.5, 1), people)

    def at(self, rows: Rows | Bool[np.ndarray, " N"]) -> "Labels":
        return Labels(*(values[rows] for values in self))


def grouped_folds(
    participants: Shaped[np.ndarray, " N"], count: int, rng: np.random.Generator
) -> Iterator[tuple[Rows, Rows]]:
    """Yields training and held-out rows, for `count` near-equal groups of the shuffled participants."""
    for group in np.array_split(rng.permutation(np.unique(participants)), count):
        held_out = np.isin(participants, group)
        yield np.flatnonzero(~held_out), np.flatnonzero(held_out)


def choose_strength(features: Float[np.ndarray, "N F"], labels: Labels, rng: np.random.Generator) -> float:
    """Returns the C with the best mean accuracy over grouped folds; of equals, the smallest."""
    totals = np.zeros(len(STRENGTHS))
    for train, held_out in grouped_folds(labels.participants, INNER_FOLDS, rng):
        decided = held_out[labels.targets[held_out] != 0.5]
        if len(decided):
            fits = fit_logistic(features[train], labels.targets[train], labels.importance[train], STRENGTHS)
            totals += [hits(fit.logits(features[decided]), labels.targets[decided]).mean() for fit in fits]
    return STRENGTHS[totals.round(9).argmax()]


def cross_validate(
    featurize: Featurizer,
    labels: Labels,
    *,
    shuffles: int = SHUFFLES,
    seed: int = 0,
    trainable: Bool[np.ndarray, " N"] | None = None,
) -> Float[np.ndarray, " N"]:
    """Returns each pair's mean held-out probability over the shuffles. It learns from `trainable` pairs.

    It is NaN for a pair that no fold could predict: for a missing feature, or too few people to learn from.
    """
    sums, counts = np.zeros((2, len(labels.targets)))
    for shuffle in range(shuffles):
        # The folds are drawn first, so that every predictor meets the same ones.
        rng = np.random.default_rng([seed, shuffle])
        for train, held_out in list(grouped_folds(labels.participants, OUTER_FOLDS, rng)):
            train = train if trainable is None else train[trainable[train]]
            features = featurize(train)
            train, held_out = (rows[np.isfinite(features[rows]).all(axis=1)] for rows in (train, held_out))
            known = labels.at(train)
            if len(set(known.participants)) >= INNER_FOLDS:
                c = choose_strength(features[train], known, rng)
                (fitted,) = fit_logistic(features[train], known.targets, known.importance, [c])
                sums[held_out] += sigmoid(fitted.logits(features[held_out]))
                counts[held_out] += 1
    return sums / np.where(counts, counts, np.nan)
