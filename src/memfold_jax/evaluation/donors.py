"""Whose memory stands in for an example's own in the shuffled control."""

from bisect import bisect_right
from collections.abc import Sequence

from memfold_jax.data.records import Example
from memfold_jax.runtime.cache import digest

_MESSAGES_NAMED = 16


def shuffled_donors(examples: Sequence[Example], donors: Sequence[Example], trial: int) -> list[int] | None:
    """For each example, the place of another user's lender or, with one user, of another context's.

    The examples must be among the lenders, whose order does not matter. None if all share one context.
    """
    field = next((name for name in ("user", "context") if len({getattr(e, name) for e in donors}) > 1), None)
    if field is None:
        return None
    order = sorted(range(len(donors)), key=lambda place: (_name(donors[place]), donors[place].id))
    # For each of an owner's places in that order, how many places of others come before it.
    others_before: dict[str, list[int]] = {}
    for rank, place in enumerate(order):
        own = others_before.setdefault(getattr(donors[place], field), [])
        own.append(rank - len(own))
    chosen = []
    for example in examples:
        own = others_before[getattr(example, field)]
        rank = int(digest(_name(example), trial), 16) % (len(donors) - len(own))
        chosen.append(order[rank + bisect_right(own, rank)])
    return chosen


def _name(example: Example) -> str:
    """An id may be a line number, so this goes by the text. A few messages stand for a long history."""
    history = example.history
    sampled = history[:: -max(1, len(history) // _MESSAGES_NAMED)]
    return digest(example.question, *example.options, len(history), *(message.content for message in sampled))
