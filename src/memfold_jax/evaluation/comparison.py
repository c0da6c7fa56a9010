"""The paired test between two runs."""

from pathlib import Path
from typing import Any

from memfold_jax.errors import InputError
from memfold_jax.evaluation.intervals import paired_gain
from memfold_jax.evaluation.stored import Scored, read_scored


def compare(first: str | Path, second: str | Path) -> dict[str, Any]:
    """Compares two matched scores, on the questions that both have answered.

    It refuses runs with different measures or judges. It compares two trained models, and does not account
    for the spread between training seeds.

    Args:
      first: A run's folder, or the `out` of an evaluation.
      second: Another, whose score is subtracted.

    Returns:
      `n` and, as in `memory_gain`, `value`, `ci95`, `clusters` and `p_value`.
    """
    return paired_test(read_scored(first), read_scored(second))


def paired_test(first: Scored, second: Scored) -> dict[str, Any]:
    names = f"{first.name} and {second.name}"
    if first.results.measure != second.results.measure or first.results.judge != second.results.judge:
        raise InputError(f"{names} were scored by different measures or judges. Evaluate both in one way.")
    # An id alone could name different questions in two data sets.
    scores, others = (
        {(row.user, row.id, row.question, row.gold): row.scores["matched"] for row in run.predictions}
        for run in (first, second)
    )
    shared = [key for key in scores if key in others]
    if not shared:
        raise InputError(f"{names} have no question in common. Evaluate both on the same data and split.")
    gain = paired_gain([scores[k] for k in shared], [others[k] for k in shared], [key[0] for key in shared])
    return {"n": len(shared), **gain}
