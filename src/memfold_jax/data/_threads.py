"""What the chat services' exports share: times, and trees in which edits and retries are branches."""

import logging
import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from memfold_jax._errors import InputError
from memfold_jax.data._files import excerpt
from memfold_jax.data._records import Message

EXPORT_REMEDY = "Remove this conversation, or export again."
_YEAR_5000 = 95_617_584_000  # In seconds. A larger number counts milliseconds.

_log = logging.getLogger(__name__)


class Conversation(NamedTuple):
    place: str
    messages: Sequence[Message]
    exported: bool = False  # An export lists its conversations in any order.
    started: float | None = None


class Node(NamedTuple):
    place: str
    parent: str | None
    message: dict[str, Any]  # Its fields; empty for a node that only holds the tree together.
    time: float | None


def node_id(value: Any, place: str) -> str | None:
    if value is None or value == "":
        return None
    if type(value) not in (str, int):
        raise InputError(f"{place}: found {excerpt(value)} as a message's id. {EXPORT_REMEDY}")
    return str(value)


def seconds(value: Any, place: str) -> float | None:
    """A time given in Unix seconds or milliseconds, or in ISO 8601, where no zone means UTC."""
    if value is None or value == "":
        return None
    for read in (float, _iso_seconds):
        try:
            time = read(value)
        except (ValueError, TypeError, OverflowError):
            continue
        if math.isfinite(time) and not isinstance(value, bool):
            return time / 1000 if time > _YEAR_5000 and read is float else time
    raise InputError(
        f"{place}: the time is {excerpt(value)}. Give Unix seconds or ISO 8601, such as 2025-01-31T09:00:00Z."
    )


def start_time(stated: Any, nodes: Iterable[Node], place: str) -> float | None:
    """The conversation's own time, or else that of its earliest message."""
    time = seconds(stated, place)
    return min((node.time for node in nodes if node.time is not None), default=None) if time is None else time


def current_branch(
    nodes: Mapping[str, Node], end: str | None, place: str, skipped: Counter[str]
) -> list[Node]:
    """The messages from the root to `end` or, without one, to the newest leaf."""
    if end is not None and end not in nodes:
        _log.warning("%s: the last message, %s, is missing. The newest branch is read.", place, excerpt(end))
    current = end if end in nodes else _newest_leaf(nodes)
    branch: dict[str, Node] = {}
    while current is not None and current in nodes:
        if current in branch:
            raise InputError(
                f"{place}: the parents of message {excerpt(current)} lead in a circle. {EXPORT_REMEDY}"
            )
        branch[current] = nodes[current]
        current = nodes[current].parent
    reason = "message on another branch" if current is None else "message cut off by a missing parent"
    skipped.update(reason for name, node in nodes.items() if node.message and name not in branch)
    return [node for node in reversed(branch.values()) if node.message]


def oldest_first(conversations: Sequence[Conversation]) -> Sequence[Conversation]:
    """Those without a time come first, so that they cannot pass for the latest word on anything."""
    if len(conversations) < 2 or not any(each.exported for each in conversations):
        return conversations
    if undated := [each.place for each in conversations if each.started is None]:
        _log.warning(
            "%s: conversations without a time (%d) are taken as the oldest, in the order of the file.",
            undated[0],
            len(undated),
        )
    return sorted(conversations, key=lambda each: -math.inf if each.started is None else each.started)


def _iso_seconds(text: Any) -> float:
    moment = datetime.fromisoformat(text)
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _newest_leaf(nodes: Mapping[str, Node]) -> str | None:
    """The order of the file settles ties and missing times. Only a circle has no leaf."""
    parents = {node.parent for node in nodes.values()}
    last_first = [name for name in reversed(list(nodes)) if name not in parents] or list(nodes)
    if any(nodes[name].time is None for name in last_first):
        return last_first[0]
    return max(last_first, key=lambda name: nodes[name].time or 0.0, default=None)
