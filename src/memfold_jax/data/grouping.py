"""Finds the histories that overlap.

In sorted order a sequence comes directly before all that extend it, so one pass finds the leading parts.
"""

from collections.abc import Sequence
from typing import Any

_Key = tuple[Any, ...]


def shortest_leading_parts(keys: Sequence[_Key]) -> list[_Key]:
    """Returns, for each key, the shortest of the keys that it begins with."""
    shortest: dict[_Key, _Key] = {}
    root = None
    for key in sorted(set(keys)):
        if root is None or not begins_with(key, root):
            root = key
        shortest[key] = root
    return [shortest[key] for key in keys]


def full_extensions(keys: Sequence[_Key]) -> list[_Key]:
    """Returns, for each key, one of the keys that begins with it and that no other extends."""
    fullest: dict[_Key, _Key] = {}
    leaf = None
    for key in sorted(set(keys), reverse=True):
        if leaf is None or not begins_with(leaf, key):
            leaf = key
        fullest[key] = leaf
    return [fullest[key] for key in keys]


def linked_groups(labels: Sequence[Sequence[str]]) -> list[int]:
    """Returns, for each item, the first of those that a chain of shared labels joins it to."""
    earlier = list(range(len(labels)))

    def first(item: int) -> int:
        while earlier[item] != item:
            item = earlier[item]
        return item

    holders: dict[str, int] = {}
    for item, item_labels in enumerate(labels):
        for label in item_labels:
            low, high = sorted((first(item), first(holders.setdefault(label, item))))
            earlier[high] = low
    return list(map(first, range(len(labels))))


def begins_with(whole: _Key, part: _Key) -> bool:
    return whole[: len(part)] == part
