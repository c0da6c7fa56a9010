"""What the chat services' exports share: times, and trees in which edits and retries are branches."""

import itertools
import logging
import math
import operator
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from memfold_jax.data.files import excerpt
from memfold_jax.data.histories.timestamps import stated_time
from memfold_jax.data.records import Message
from memfold_jax.errors import InputError

EXPORT_REMEDY = "Remove this conversation, or export again."
_YEAR_5000 = 95_617_584_000  # In seconds. A larger number counts milliseconds.

_log = logging.getLogger(__name__)


class Conversation(NamedTuple):
    place: str
    messages: Sequence[Message]
    exported: bool = False  # An export lists its conversations in any order.
    started: float | None = None
    times: Sequence[float | None] = ()  # When each message of an export was sent.
    stated_times: Sequence[Any] = ()  # Each message's time as the source gives it, or None.
    names: Sequence[str] = ()  # The `name` of each message of a list, if it has the role of the user.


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
    """Returns Unix seconds from seconds, milliseconds or ISO 8601, where no zone means UTC."""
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


def exported_conversation(
    stated: Any, branch: Sequence[Node], said: Sequence[Sequence[Message]], place: str
) -> Conversation:
    """Joins the messages `said` at each node. With no `stated` time, it starts at the earliest node's."""
    started = seconds(stated, place)
    if started is None:
        started = min((node.time for node in branch if node.time is not None), default=None)
    times = [node.time for node, messages in zip(branch, said, strict=True) for _ in messages]
    stated_times = []
    latest = stated  # It stands in for the time of a message that has none.
    for node, messages in zip(branch, said, strict=True):
        latest = stated_time(node.message) or latest
        stated_times += [latest] * len(messages)
    messages = [message for messages in said for message in messages]
    return Conversation(place, messages, True, started, times, stated_times)


def current_branch(
    nodes: Mapping[str, Node], end: str | None, place: str, skipped: Counter[str]
) -> list[Node]:
    """Returns the messages from the root to `end` or, without one, to the newest leaf."""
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


def oldest_first(conversations: Sequence[Conversation]) -> list[Sequence[Message]]:
    """Returns the messages of each sitting. A chat that was taken up again after another has several.

    Those without a time come first, so that they cannot pass for the latest word on anything.
    """
    if len(conversations) < 2 or not any(conversation.exported for conversation in conversations):
        return [conversation.messages for conversation in conversations]
    if undated := [chat.place for chat in conversations if chat.started is None]:
        _log.warning(
            "%s: conversations without a time (%d) are taken as the oldest, in the order of the file.",
            undated[0],
            len(undated),
        )
    by_start = sorted(conversations, key=lambda chat: -math.inf if chat.started is None else chat.started)
    timed = [
        (time, number, message)
        for number, conversation in enumerate(by_start)
        for time, message in zip(_exchange_times(conversation), conversation.messages, strict=True)
    ]
    timed.sort(key=operator.itemgetter(0))
    sittings = itertools.groupby(timed, operator.itemgetter(1))
    return [[message for _, _, message in sitting] for _, sitting in sittings]


def _exchange_times(conversation: Conversation) -> list[float]:
    """Returns each message's time. A reply takes that of its question, and times never decrease."""
    if conversation.started is None:
        return [-math.inf] * len(conversation.messages)
    latest, times, asked = conversation.started, list[float](), False
    for message, time in zip(conversation.messages, conversation.times, strict=True):
        if message.role == "user":
            latest = latest if time is None else max(latest, time)
            # A greeting or a system prompt belongs with the first question.
            times, asked = times if asked else [latest] * len(times), True
        times.append(latest)
    return times


def _iso_seconds(text: Any) -> float:
    moment = datetime.fromisoformat(text)
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _newest_leaf(nodes: Mapping[str, Node]) -> str | None:
    """Returns the id of the newest leaf. The order of the file settles ties and missing times."""
    parents = {node.parent for node in nodes.values()}
    last_first = [name for name in reversed(list(nodes)) if name not in parents] or list(nodes)
    if any(nodes[name].time is None for name in last_first):
        return last_first[0]
    return max(last_first, key=lambda name: nodes[name].time or 0.0, default=None)
