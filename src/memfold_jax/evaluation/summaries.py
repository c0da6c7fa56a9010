"""From a score for each question to the figures of the results, over all questions and over parts of them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from memfold_jax.data.records import Example
from memfold_jax.evaluation.intervals import accuracy, paired_gain

# For each condition or rule, a score for each question. NaN marks a question that does not count.
Scores = Mapping[str, Sequence[float]]

_NO_GAIN: dict[str, Any] = {
    "value": None,
    "ci95": None,
    "p_value": None,
    "warning": "There is no shuffled control: it is turned off, or lacks a second history.",
}


def summarise(
    examples: Sequence[Example], scores: Scores, rules: Scores, extras: Mapping[str, Scores]
) -> dict[str, Any]:
    def part(chosen: Sequence[int], conditions: Scores = scores, free: Scores = rules) -> dict[str, Any]:
        return _figures([examples[n].user for n in chosen], _taken(conditions, chosen), _taken(free, chosen))

    by_kind: dict[str, list[int]] = {}
    for number, example in enumerate(examples):
        by_kind.setdefault(example.kind, []).append(number)
    kinds = {kind: part(by_kind[kind]) for kind in sorted(by_kind)}
    hard = hard_questions(rules)
    counted = {name: np.flatnonzero(~np.isnan(extra["matched"])).tolist() for name, extra in extras.items()}
    return part(range(len(examples))) | {
        "hard": part(hard, free={}) if hard else None,
        "benchmark": {name: part(chosen, extras[name], {}) for name, chosen in counted.items() if chosen},
        "mean_of_kinds": {
            name: float(np.mean([kind["conditions"][name]["accuracy"] for kind in kinds.values()]))
            for name in scores
        },
        "kinds": kinds,
    }


def hard_questions(rules: Scores) -> list[int]:
    """Returns the numbers of the questions that neither the fitted rule nor declining answers outright."""
    credits = [rules[name] for name in ("fitted", "decline") if name in rules]
    return np.flatnonzero(np.max(credits, axis=0) < 1).tolist() if credits else []


def counted_accuracy(examples: Sequence[Example], scores: Sequence[float]) -> dict[str, Any]:
    """Returns `n`, and the accuracy with its interval."""
    return {"n": len(scores), **accuracy(scores, [example.user for example in examples])}


def _taken(scores: Scores, chosen: Sequence[int]) -> Scores:
    return {name: [values[number] for number in chosen] for name, values in scores.items()}


def _figures(users: list[str], scores: Scores, rules: Scores) -> dict[str, Any]:
    shuffled = scores.get("shuffled")
    no_gain = _NO_GAIN | {"clusters": len(set(users))}
    return {
        "n": len(users),
        "conditions": {name: accuracy(values, users) for name, values in scores.items()},
        "memory_gain": paired_gain(scores["matched"], shuffled, users) if shuffled else no_gain,
        "history_free": {name: accuracy(values, users) for name, values in rules.items()},
    }
