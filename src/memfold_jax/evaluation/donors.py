"""Whose memory stands in for an example's own in the shuffled control."""

from bisect import bisect_right
from collections.abc import Sequence

from memfold_jax.data.records import Example
from memfold_jax.runtime.cache import digest

_MESSAGES_NAMED = 16


def shuffled_donors(examples: Sequence[Example], donors: Sequence[Example], trial: int) -> list[int] | None:
    """Returns the index of each example's donor: another user's or, with one user, another context's.

    The examples must be among the donors, whose order does not matter. It is None if all share one context.
    """
    field = next((name for name in ("user", "context") if len({getattr(e, name) for e in donors}) > 1), None)
    if field is None:
        return None
    order = sorted(range(len(donors)), key=lambda index: (_name(donors[index]), donors[index].id))
    # For each of an owner's examples in that order, how many of other owners' come before it.
    others_before: dict[str, list[int]] = {}
    for rank, index in enumerate(order):
        counts = others_before.setdefault(getattr(donors[index], field), [])
        counts.append(rank - len(counts))
    chosen = []
    for example in examples:
        counts = others_before[getattr(example, field)]
        rank = int(digest(_name(example), trial), 16) % (len(donors) - len(counts))
        chosen.append(order[rank + bisect_right(counts, rank)])
    return chosen


def _name(example: Example) -> str:
    """Digests an example's text, since an id may be a line number. A few messages stand for a history."""
    history = example.history
    sampled = history[:: -max(1, len(history) // _MESSAGES_NAMED)]
    texts = [message.full_text for message in sampled]
    return digest(example.question, *example.options, len(history), *texts)
