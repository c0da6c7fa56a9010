"""Scores with their controls and intervals."""

from memfold_jax.evaluation._runs import evaluate

__all__ = ["evaluate"]
