"""Rules that pick an option without the history. A model that does no better may not be using its memory.

The fitted rules take the option that is highest or lowest in length, in overlap with the question, or in
overlap with the other options. The overlaps count words of ASCII letters and digits.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

from memfold_jax.data.records import Dataset, Example

# A rule takes the highest or the lowest of a feature: length, overlap with the question, centrality.
_RULES = 6
_LONGEST = 0
_LENGTH_RULES = 2
_DECIMALS = 9  # Sums in another order must still tie.
# The options of these were shuffled here or by their authors, so the first has no claim to a tie.
_SHARE_TIES = ("prefeval", "perma", "locomo")
_WORD = re.compile(r"[a-z0-9]+")


def rule_credits(examples: Sequence[Example], dataset: Dataset) -> dict[str, list[float]]:
    """Returns the credits of every rule that applies to the data: those on options, and always declining."""
    share_ties = dataset.format in _SHARE_TIES
    credits = history_free_rules(examples, dataset.examples, share_ties=share_ties)
    if any(example.hidden.unanswerable for example in dataset.examples):
        credits["decline"] = [float(example.hidden.unanswerable) for example in examples]
    return credits


def rule_accuracies(dataset: Dataset) -> dict[str, float]:
    """Returns each rule's accuracy on the whole of the data."""
    return {name: float(np.mean(earned)) for name, earned in rule_credits(dataset.examples, dataset).items()}


def history_free_rules(
    examples: Sequence[Example], fit_on: Sequence[Example], *, share_ties: bool = False
) -> dict[str, list[float]]:
    """Returns the credit that each rule earns on each example; empty if no example has options.

    A fitted rule is the best on the examples of `fit_on` that have the question's kind and another user.
    Without any it is the best over all kinds, and without those, the longest option. Tied options go to
    the first, or share the credit. An open question earns nothing.
    """
    if not any(example.options for example in examples):
        return {}
    by_kind = defaultdict[str, _Tally](_Tally)
    overall = _Tally()
    for example in fit_on:
        if example.options:
            credits = _credits(example, share_ties)
            by_kind[example.kind].add(example.user, credits)
            overall.add(example.user, credits)
    results: dict[str, list[float]] = {"chance": [], "longest": [], "fitted": [], "fitted_length": []}
    for example in examples:
        tally = by_kind[example.kind] if by_kind[example.kind].has_others(example.user) else overall
        credits = _credits(example, share_ties)
        record = tally.of_others(example.user)
        results["chance"].append(1 / len(example.options) if example.options else 0.0)
        results["longest"].append(float(credits[_LONGEST]))
        results["fitted"].append(float(credits[record.argmax()]))
        results["fitted_length"].append(float(credits[record[:_LENGTH_RULES].argmax()]))
    return results


class _Tally:
    """Sums each rule's credit, in all and for each user, so that leaving a user out is one subtraction."""

    def __init__(self) -> None:
        self._total = np.zeros(_RULES)
        self._by_user: dict[str, Float[np.ndarray, " rules"]] = {}

    def add(self, user: str, credits: Float[np.ndarray, " rules"]) -> None:
        self._total += credits
        self._by_user[user] = self._by_user.get(user, 0) + credits

    def has_others(self, user: str) -> bool:
        return len(self._by_user) > (user in self._by_user)

    def of_others(self, user: str) -> Float[np.ndarray, " rules"]:
        return (self._total - self._by_user.get(user, 0)).round(_DECIMALS)


def _credits(example: Example, share_ties: bool) -> Float[np.ndarray, " rules"]:
    if not example.options:
        return np.zeros(_RULES)
    scores = np.stack([sign * feature for feature in _features(example) for sign in (1, -1)])
    if not share_ties:
        return (scores.argmax(axis=1) == example.answer_index).astype(float)
    best = scores == scores.max(axis=1, keepdims=True)
    return best[:, example.answer_index] / best.sum(axis=1)


def _features(example: Example) -> Float[np.ndarray, "features options"]:
    question = set(_WORD.findall(example.question.lower()))
    options = [set(_WORD.findall(option.lower())) for option in example.options]
    length = [len(option) for option in example.options]
    overlap = [len(words & question) / max(len(words), 1) for words in options]
    centrality = [
        sum(len(words & other) / max(len(words | other), 1) for other in options if other is not words)
        for words in options
    ]
    return np.array([length, overlap, centrality], dtype=float).round(_DECIMALS)
