"""Whose memory stands in for an example's own in the shuffled control."""

from bisect import bisect_right
from collections.abc import Sequence

from memfold_jax._cache import digest
from memfold_jax.data._records import Example


def choose_lenders(examples: Sequence[Example], lenders: Sequence[Example], trial: int) -> list[int] | None:
    """For each example, the place of another user's lender or, with one user, of another context's.

    The examples must be among the lenders. None if all share one context.
    """
    field = next((name for name in ("user", "context") if len({getattr(e, name) for e in lenders}) > 1), None)
    if field is None:
        return None
    # For each of an owner's places, how many places of others come before it.
    others_before: dict[str, list[int]] = {}
    for place, lender in enumerate(lenders):
        own = others_before.setdefault(getattr(lender, field), [])
        own.append(place - len(own))
    chosen = []
    for example in examples:
        own = others_before[getattr(example, field)]
        rank = int(digest(example.id, trial), 16) % (len(lenders) - len(own))
        chosen.append(rank + bisect_right(own, rank))
    return chosen
