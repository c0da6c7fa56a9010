"""Reports a reward model's predictions for pairs, and the rate at which it expects memory to win."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from memfold_jax.errors import InputError
from memfold_jax.evaluation.intervals import accuracy
from memfold_jax.reward.metrics import picks
from memfold_jax.reward.model import RewardModel
from memfold_jax.reward.pairs import Pair


def score_pairs(model: RewardModel, pairs: Sequence[Pair]) -> dict[str, Any]:
    """Predicts each pair without its rating. Lengths are reported too, as some weights pay for them."""
    pairs = [pair for pair in pairs if not pair.repeat]
    explained = model.explain([pair.comparison for pair in pairs]) if pairs else []
    whole = [
        (pair, row) for pair, row in zip(pairs, explained, strict=True) if row["probability"] is not None
    ]
    if not whole:
        raise InputError("No pair has all the features. Check the feature table, or use another judge.")
    chances = np.array([row["probability"] for _, row in whole])
    wins = accuracy(picks(chances - 0.5).tolist(), [pair.participant for pair, _ in whole])
    words = {
        side: float(np.mean([len(getattr(pair.comparison, side).split()) for pair, _ in whole]))
        for side in ("with_memory", "without_memory")
    }
    return {
        "weights": model.origin,
        "n": len(whole),
        "missing_a_feature": len(pairs) - len(whole),
        "predicted_win_rate": {"value": wins["accuracy"], "ci95": wins["ci95"]},
        "mean_probability": float(chances.mean()),
        "mean_words": words if any(words.values()) else None,
        "pairs": [
            {"id": pair.comparison.id, "participant": pair.participant} | row
            for pair, row in zip(pairs, explained, strict=True)
        ],
    }
