"""Selects the rules for a writer's prompt, and rewards following them."""

import functools
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from jaxtyping import Float

from memfold_jax.memory.keywords import keywords
from memfold_jax.rules.book import LEVELS, Rule
from memfold_jax.text.bm25 import terms
from memfold_jax.text.embeddings import Embedder

Similarity = Callable[[Rule, Rule], float]


@functools.cache
def similarity_by(embedder: str | None) -> Similarity:
    """Compares rules by their embeddings' cosine, within [0, 1], or with no embedder by shared keywords."""
    model = functools.cache(lambda: Embedder(str(embedder)))

    @functools.cache
    def of_texts(first: str, second: str) -> float:
        if embedder is None:
            return _jaccard(keywords(first), keywords(second))
        one, other = model().embed([first, second])
        return float(np.clip(one @ other, 0, 1).round(4))  # Rounded, so that all hosts agree.

    return lambda first, second: of_texts(first.text, second.text)


def word_overlap(first: Rule, second: Rule) -> float:
    return _jaccard(*(terms(f"{rule.condition} {rule.action}") for rule in (first, second)))


def _jaccard(first: Sequence[str], second: Sequence[str]) -> float:
    return len(set(first) & set(second)) / max(len(set(first) | set(second)), 1)


def worth(rules: Sequence[Rule], gains: Mapping[str, float], similarity: Similarity) -> float:
    """Sums each rule's gain, less the share that its nearest neighbour already covers."""
    return sum(
        gains[rule.id]
        * (1 - max((similarity(rule, other) for other in rules if other is not rule), default=0))
        for rule in rules
    )


def select(
    tiers: Sequence[Sequence[Rule]],
    gains: Mapping[str, float],
    budget: int,
    tokens: Callable[[Rule], int],
    similarity: Similarity,
    least_share: float = 0,
) -> list[Rule]:
    """Selects greedily within each tier, from the highest level down. Gains must not be negative.

    The tiers share the budget by their total gains, and each gets at least `least_share`. Then each in turn
    may use what the others have left.
    """
    totals = [sum(gains[rule.id] for rule in tier) for tier in tiers]
    chosen = [list[Rule]() for _ in tiers]

    def fill(tier: Sequence[Rule], picked: list[Rule], room: float) -> None:
        for level in reversed(LEVELS):
            while True:
                before = worth(picked, gains, similarity)
                rises = [
                    ((worth([*picked, rule], gains, similarity) - before) / max(tokens(rule), 1), rule)
                    for rule in sorted(tier, key=lambda rule: rule.id)
                    if rule.level == level
                    and tokens(rule) <= room
                    and all(rule is not other for other in picked)
                ]
                rise, best = max(rises, key=lambda pair: pair[0], default=(0, None))
                if best is None or rise <= 0:
                    break
                picked.append(best)
                room -= tokens(best)

    for tier, picked, total in zip(tiers, chosen, totals, strict=True):
        fill(tier, picked, budget * min(max(total / (sum(totals) or 1), least_share), 1 - least_share))
    for tier, picked in zip(tiers, chosen, strict=True):
        fill(tier, picked, budget - sum(tokens(rule) for rules in chosen for rule in rules))
    return sorted((rule for rules in chosen for rule in rules), key=lambda rule: -LEVELS.index(rule.level))


def adherence(rules: Sequence[Rule], gains: Mapping[str, float], followed: Mapping[str, bool]) -> float:
    """Returns the share of the gain that a memory earns, among the rules whose condition arose."""
    met = [
        (gains[rule.id], followed[rule.check.key])
        for rule in rules
        if rule.check and rule.check.key in followed
    ]
    total = sum(gain for gain, _ in met)
    return sum(gain for gain, obeyed in met if obeyed) / total if total else 0.0


def shaped_rewards(
    answers: Float[np.ndarray, "... G"],
    adherences: Float[np.ndarray, "... G"],
    weight: float,
    when_all_wrong: bool,
) -> Float[np.ndarray, "... G"]:
    return answers + weight * adherences * (when_all_wrong | (answers > 0).any(axis=-1, keepdims=True))
