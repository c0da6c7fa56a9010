"""Measures each rule's gain and how far a user differs, and picks the trajectories to learn from."""

import itertools
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Bool, Float


class Trajectory(NamedTuple):
    """Holds a sampled memory and how the reader fared. Adherence is left out, so that it ranks nothing."""

    user: str
    question_id: str
    question: str
    step: int
    memory: str
    answer: str
    reward: float  # Of the answer alone.
    injected: Sequence[str]  # Rule ids.
    compliance: dict[str, bool]  # By check key, where the condition arose.


Pair = tuple[Trajectory, Trajectory]  # The better and the worse.


class Gain(NamedTuple):
    value: float | None  # None while there is too little to tell.
    followed: int
    not_followed: int


class Evidence:
    """Holds sums for each question and check. Axes: Q questions, C checks, and followed or not."""

    def __init__(
        self, trajectories: Sequence[Trajectory], keys: Sequence[str], *, signed: bool, least: int
    ) -> None:
        """`signed` compares within each question. Otherwise the gain is the paper's: pooled and absolute."""
        self._signed, self._least, self.keys = signed, least, list(dict.fromkeys(keys))
        owners = {sample.question_id: sample.user for sample in trajectories}
        numbers = {question: number for number, question in enumerate(owners)}
        self.users = np.array(list(owners.values()))
        rows = [numbers[sample.question_id] for sample in trajectories]
        states = np.array(
            [[sample.compliance.get(key, -1) for key in self.keys] for sample in trajectories], np.int8
        )
        sides = np.stack([states == 1, states == 0], axis=-1).reshape(len(rows), len(self.keys), 2)
        self._counts, self._rewards = np.zeros((2, len(owners), len(self.keys), 2))
        np.add.at(self._counts, rows, sides)
        np.add.at(
            self._rewards, rows, sides * np.array([sample.reward for sample in trajectories])[:, None, None]
        )
        self._contrasted: Bool[np.ndarray, "Q C"] = self._counts.min(axis=-1) > 0
        means = self._rewards / np.maximum(self._counts, 1)
        self._gaps = np.where(self._contrasted, means[..., 0] - means[..., 1], 0)
        if signed:
            self._counts = self._counts * self._contrasted[..., None]

    def gains(self, user: str | None = None, *, keep_sign: bool = False) -> dict[str, Gain]:
        """Returns each check's gain over one user's questions, or everyone's."""
        chosen = slice(None) if user is None else self.users == user
        counts = self._counts[chosen].sum(axis=0)
        if self._signed:
            values = self._gaps[chosen].sum(axis=0) / np.maximum(self._contrasted[chosen].sum(axis=0), 1)
        else:
            means = self._rewards[chosen].sum(axis=0) / np.maximum(counts, 1)
            values = means[:, 0] - means[:, 1]
            values = values if keep_sign else np.abs(values)
        return {
            key: Gain(float(value) if sides.min() >= self._least else None, *map(int, sides))
            for key, value, sides in zip(self.keys, values, counts, strict=True)
        }

    def p_values(self, permutations: int, chance: np.random.Generator) -> dict[str, float]:
        """Returns for each user how often, with questions dealt at random, any user is as unlike the rest.

        The comparison with the most unusual user makes the level hold for all users together.
        """
        users, sizes = np.unique(self.users, return_counts=True)
        usual = self._gaps.sum(axis=0) / np.maximum(self._contrasted.sum(axis=0), 1)
        surprises, starts = (self._gaps - usual) * self._contrasted, np.cumsum(sizes) - sizes

        def unlikeness(order: np.ndarray) -> Float[np.ndarray, " users"]:
            # Each check counts by its standard errors, so that rare ones do not drown the others.
            dealt = surprises[order]
            sums, squares = (np.add.reduceat(values, starts) for values in (dealt, dealt**2))
            return (sums**2 / np.maximum(squares, 1e-12)).sum(axis=1)

        found = unlikeness(np.argsort(self.users, kind="stable"))
        by_chance = [unlikeness(chance.permutation(len(self.users))).max() for _ in range(permutations)]
        as_far = (np.array(by_chance)[:, None] >= found - 1e-9).sum(axis=0)
        return dict(zip(users.tolist(), (1 + as_far) / (1 + permutations), strict=True))


def divergence(of_user: Mapping[str, Gain], everyone: Mapping[str, Gain], keys: Iterable[str]) -> float:
    """Sums the distances between a user's gains and everyone's. Unknown gains add nothing."""
    pairs = ((of_user[key].value, everyone[key].value) for key in keys)
    return sum(abs(one - other) for one, other in pairs if one is not None and other is not None)


def contrasts(trajectories: Iterable[Trajectory]) -> list[Pair]:
    """Returns the best and worst of each group in which they differ: the widest first, then the latest."""
    pairs = []
    for _, group in itertools.groupby(trajectories, lambda sample: (sample.step, sample.question_id)):
        ranked = sorted(group, key=lambda sample: sample.reward)
        if ranked[0].reward < ranked[-1].reward:
            pairs.append((ranked[-1], ranked[0]))
    return sorted(pairs, key=lambda pair: (pair[0].reward - pair[1].reward, pair[0].step), reverse=True)


def balanced(pairs: Sequence[Pair]) -> list[Pair]:
    """Reorders the pairs so that every user's first comes before anyone's second."""
    seen, turns = Counter[str](), []
    for better, _ in pairs:
        seen[better.user] += 1
        turns.append(seen[better.user])
    return [pairs[index] for index in np.argsort(turns, kind="stable")]
