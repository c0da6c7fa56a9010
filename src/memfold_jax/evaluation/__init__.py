"""Scores with their controls and intervals, and reports on them."""

from memfold_jax.evaluation.comparison import compare
from memfold_jax.evaluation.probes import probe
from memfold_jax.evaluation.reporting.run_report import report
from memfold_jax.evaluation.runs import evaluate
from memfold_jax.evaluation.series import evaluate_checkpoints

__all__ = ["compare", "evaluate", "evaluate_checkpoints", "probe", "report"]
