"""Measures how well scores foretell people's choices, with intervals that resample participants whole."""

from typing import Any

import numpy as np
from jaxtyping import Float, Int, Shaped

from memfold_jax.evaluation.intervals import bootstrap

COVERAGES = (1.0, 0.75, 0.5, 0.25)
_CURVE = tuple(percent / 100 for percent in range(100, 5, -5))


def hits(scores: Float[np.ndarray, " N"], targets: Float[np.ndarray, " N"]) -> Float[np.ndarray, " N"]:
    """Returns 1 where the score's sign is right, and 0.5 for a score of exactly 0."""
    return np.where(targets > 0.5, picks(scores), 1 - picks(scores))


def picks(scores: Float[np.ndarray, " N"]) -> Float[np.ndarray, " N"]:
    return (np.sign(scores) + 1) / 2


def selective_accuracy(
    scores: Float[np.ndarray, " N"],
    targets: Float[np.ndarray, " N"],
    coverage: float,
    copies: Int[np.ndarray, "R N"] | None = None,
) -> Float[np.ndarray, " R"]:
    """Returns the accuracy on the most confident share, in resamples that hold `copies` of each pair."""
    order = np.argsort(-np.abs(scores), kind="stable")
    ranked = np.ones((1, len(scores))) if copies is None else copies[:, order]
    kept = np.maximum(1, np.round(coverage * ranked.sum(axis=1, keepdims=True)))
    taken = np.clip(kept - (ranked.cumsum(axis=1) - ranked), 0, ranked)
    return (taken * hits(scores, targets)[order]).sum(axis=1) / kept[:, 0]


def measure(
    scores: Float[np.ndarray, " N"],
    probabilities: Float[np.ndarray, " N"],
    targets: Float[np.ndarray, " N"],
    participants: Shaped[np.ndarray, " N"],
) -> dict[str, Any]:
    """Scores pairs that have a winner. Equal scores rank nothing, and so have no selective accuracy."""
    coverages = COVERAGES if np.ptp(np.abs(scores)) > 0 else ()
    means = np.stack([hits(scores, targets), picks(scores), np.square(probabilities - targets)], axis=1)
    people, person = np.unique(participants, return_inverse=True)

    def statistics(drawn: Int[np.ndarray, "R people"]) -> Float[np.ndarray, "statistics R"]:
        copies = np.stack([np.bincount(row, minlength=len(people)) for row in drawn])[:, person]
        selective = [selective_accuracy(scores, targets, coverage, copies) for coverage in coverages]
        return np.vstack([(copies @ means).T / copies.sum(axis=1), *selective])

    values = statistics(np.arange(len(people))[None])[:, 0]
    accuracy, picked, brier, *selective = (
        {"value": float(value), "ci95": interval.tolist()}
        for value, interval in zip(values, bootstrap(statistics, len(people), len(scores)), strict=True)
    )
    return {
        "n": len(scores),
        "accuracy": accuracy,
        "memory_pick_rate": picked,
        "brier": brier,
        "selective_accuracy": dict(zip(map(str, coverages), selective, strict=True)),
        "coverage_curve": [
            [coverage, selective_accuracy(scores, targets, coverage).item()]
            for coverage in _CURVE
            if coverages
        ],
    }
