"""Measures retention and the quality of a gate's labels, with intervals that resample whole users."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from jaxtyping import Float, Int

from memfold_jax.data.benchmarks.permem import LabelledUser
from memfold_jax.evaluation.intervals import bootstrap

Sums = Float[np.ndarray, "*draws K"]


def checkpoints(lifetime: int, most: int | None, *, rounded: bool = False) -> tuple[list[int], float]:
    """Returns the offsets at which a fact is judged, and their weight, which the authors have `rounded`."""
    count = min(most or lifetime, lifetime)
    if count == lifetime:
        return list(range(lifetime)), 1
    offsets = [round(i * (lifetime - 1) / (count - 1)) for i in range(count)]
    return offsets, round(lifetime / count) if rounded else lifetime / count


def estimate(table: Sequence[Sequence[float]], ratio: Callable[[Sums], tuple[Any, Any]]) -> dict[str, Any]:
    """Returns a ratio of sums over the rows, one for each user. It is None if its denominator is zero."""
    rows = np.array(table, float)
    above, below = ratio(rows.sum(axis=0)) if len(rows) else (0, 0)
    if abs(below) < 1e-12:
        return {"value": None, "ci95": None}

    def resampled(drawn: Int[np.ndarray, "resamples users"]) -> Float[np.ndarray, " resamples"]:
        top, bottom = ratio(rows[drawn].sum(axis=1))
        return top / np.where(bottom == 0, np.nan, bottom)

    interval = bootstrap(resampled, len(rows)).tolist() if len(rows) > 1 else None
    return {"value": float(above / below), "ci95": interval}


def share(parts: Sequence[float], wholes: Sequence[float]) -> dict[str, Any]:
    return estimate(list(zip(parts, wholes, strict=True)), lambda sums: (sums[..., 0], sums[..., 1]))


def mean(values: Sequence[float]) -> dict[str, Any]:
    return share(values, [1] * len(values))


def gate_quality(labels: Sequence[Sequence[Any]], stored: Sequence[Sequence[bool]]) -> dict[str, Any]:
    """Returns F1 and both error rates, pooled over the sessions of all users."""
    outcomes = ((True, True), (False, True), (True, False), (False, False))
    counts = (Counter(zip(truth, kept, strict=True)) for truth, kept in zip(labels, stored, strict=True))
    table = [[count[outcome] for outcome in outcomes] for count in counts]

    def rate(above: list[int], below: list[int]) -> dict[str, Any]:
        """Estimates a ratio, given weights for true and false positives, and false and true negatives."""
        return estimate(table, lambda sums: (sums @ above, sums @ below))

    return {
        "sessions": int(np.sum(table)),
        "f1": rate([2, 0, 0, 0], [2, 1, 1, 0]),
        "fnr": rate([0, 0, 1, 0], [1, 0, 1, 0]),
        "fpr": rate([0, 1, 0, 0], [0, 1, 0, 1]),
    }


def quality_by_period(users: Sequence[LabelledUser], stored: Sequence[Sequence[bool]]) -> dict[str, Any]:
    """Scores all sessions and, if lives change, those before, those after, and the two changed domains."""
    periods = [_periods(user) for user in users]
    labels = [[session.label for session in user.sessions] for user in users]

    def during(name: str, values: Sequence[Sequence[Any]]) -> list[list[Any]]:
        return [[row[n] for n in spans.get(name, ())] for row, spans in zip(values, periods, strict=True)]

    names = dict.fromkeys(name for spans in periods for name in spans)
    return {name: gate_quality(during(name, labels), during(name, stored)) for name in names}


def _periods(user: LabelledUser) -> dict[str, Sequence[int]]:
    sessions = user.sessions
    if user.shift is None:
        return {"all": range(len(sessions))}
    was_long = {session.domain for session in sessions[: user.shift] if session.label}
    after = range(user.shift, len(sessions))
    return {
        "all": range(len(sessions)),
        "before_shift": range(user.shift),
        "after_shift": after,
        "demoted_domain": [n for n in after if sessions[n].domain in was_long and not sessions[n].label],
        "new_domain": [n for n in after if sessions[n].domain not in was_long and sessions[n].label],
    }
