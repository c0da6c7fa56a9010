"""Prompts that begin alike, arranged so that what they share is computed once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from memfold_jax.backbone.resuming import Ids, common_tokens
from memfold_jax.data.records import History


class Branch(NamedTuple):
    """Describes a prompt: the first `cut` tokens of a trunk, and then at least one of its own."""

    cut: int
    ids: Ids


class Place(NamedTuple):
    """Names a prompt in a forest, by the indices of its tree and its branch."""

    tree: int
    branch: int


@dataclass
class Tree:
    trunk: Ids
    soft: Float[np.ndarray, "K D"] | None = None  # Before the trunk, or in it from `soft_start` on.
    soft_start: int | None = None
    branches: list[Branch] = field(default_factory=list)

    @property
    def soft_positions(self) -> int:
        """Returns how many soft vectors stand before the trunk."""
        return 0 if self.soft is None or self.soft_start is not None else len(self.soft)

    def shared(self, branches: Iterable[Branch] | None = None) -> Ids:
        """Returns as much of the trunk as the branches need."""
        return self.trunk[: max(branch.cut for branch in branches or self.branches)]


class Forest:
    """Arranges prompts in trees. The first of each family is its trunk, and so is best the longest.

    Prompts part where their tokens do, which may be before their texts do. So a family decides only how
    much is saved, and never what a prompt is.
    """

    def __init__(self) -> None:
        self.trees: list[Tree] = []
        self._families: dict[Hashable, int] = {}
        self._places: dict[tuple[int, int, bytes], Place] = {}

    def add(
        self,
        family: Hashable,
        prompt: Sequence[int] | Ids,
        soft: Float[np.ndarray, "K D"] | None = None,
        soft_start: int | None = None,
    ) -> Place:
        """Returns a prompt's place, which equal ones share. A family must have the same soft vectors."""
        ids = np.asarray(prompt, np.int32)
        if family not in self._families:
            self._families[family] = len(self.trees)
            self.trees.append(Tree(ids, soft, soft_start))
        tree_index = self._families[family]
        tree = self.trees[tree_index]
        cut = min(common_tokens(tree.trunk, ids), len(ids) - 1)
        identity = (tree_index, cut, ids[cut:].tobytes())
        if identity not in self._places:
            self._places[identity] = Place(tree_index, len(tree.branches))
            tree.branches.append(Branch(cut, ids[cut:].copy()))  # A view would keep the whole prompt alive.
        return self._places[identity]

    def places(self) -> list[Place]:
        return list(self._places.values())

    def prompt(self, place: Place) -> Ids:
        tree = self.trees[place.tree]
        branch = tree.branches[place.branch]
        return np.concatenate([tree.trunk[: branch.cut], branch.ids])

    def positions(self, place: Place) -> int:
        tree = self.trees[place.tree]
        branch = tree.branches[place.branch]
        return tree.soft_positions + branch.cut + len(branch.ids)


def cuts_by_history(histories: Sequence[History]) -> list[list[int]]:
    """Groups the histories' indices, longest first. A group's histories are leading parts of its first."""
    lengths = set(map(len, histories))
    groups: list[list[int]] = []
    groups_by_sketch: dict[Hashable, list[list[int]]] = defaultdict(list)
    for index in sorted(range(len(histories)), key=lambda index: -len(histories[index])):
        history = histories[index]
        length = len(history)
        candidates = groups_by_sketch[_sketch(history, length)]
        group = next((each for each in candidates if histories[each[0]][:length] == history), None)
        if group is None:
            group = []
            groups.append(group)
            cuts = lengths.intersection(range(1, length + 1)) if length else {0}
            for cut in cuts:
                groups_by_sketch[_sketch(history, cut)].append(group)
        group.append(index)
    return sorted(groups, key=min)


def _sketch(history: History, length: int) -> Hashable:
    """Tells most cuts apart by a few messages, even those that open and close alike. Hashing all is slow."""
    indices = (0, 1, 2, length // 2, length - 3, length - 2, length - 1)
    return length, *(history[index].content for index in indices if 0 <= index < length)
