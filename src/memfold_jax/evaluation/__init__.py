"""Scores with their controls and intervals, and reports on them."""

from memfold_jax.evaluation._probe import probe
from memfold_jax.evaluation._runs import evaluate
from memfold_jax.evaluation._series import evaluate_checkpoints
from memfold_jax.evaluation.comparison import compare
from memfold_jax.evaluation.reporting.run_report import report

__all__ = ["compare", "evaluate", "evaluate_checkpoints", "probe", "report"]
