"""Tells the formats of a history apart by their keys, and joins their conversations as sessions."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, ValuesView
from dataclasses import replace
from typing import Any

from memfold_jax.data.files import MAX_DEPTH, Located, excerpt, fields_of, has_field, too_deep
from memfold_jax.data.histories.chatgpt import chatgpt_conversation
from memfold_jax.data.histories.claude import claude_conversation
from memfold_jax.data.histories.messages import MESSAGE_FORM, is_message, listed_conversation
from memfold_jax.data.histories.people import with_people
from memfold_jax.data.histories.prefixes import without_prefixes
from memfold_jax.data.histories.threads import Conversation, oldest_first
from memfold_jax.data.histories.timestamps import read_times, stated_time
from memfold_jax.data.records import History, Message
from memfold_jax.errors import InputError

_EXPORTS = {"mapping": chatgpt_conversation, "chat_messages": claude_conversation}
_LISTS = ("messages", "conversations", "conversation")
# An export lists some conversations by these alone.
_HEADINGS = {"title", "create_time", "current_node", "conversation_id", "uuid"}
_TEXTS = {"content", "text", "value", "message", "type"}
_OWNERS = ("user", "user_id", "userid", "user_name", "username")
_EMPTY = "empty conversation"


def joined_history(values: Iterable[Located], place: str, skipped: Counter[str], user: str = "") -> History:
    """Returns the history in some JSON values. What is left out is counted in `skipped`."""
    left_out: Counter[str] = Counter()
    conversations = [found for found in _conversations(values, left_out, 0) if found.messages]
    history: list[Message] = []
    for messages in oldest_first(with_people(_with_times(conversations, left_out), user, place)):
        first = history[-1].session + 1 if history else 0
        history += (replace(message, session=first + message.session) for message in messages)
    if not history:
        only = f", only {listed_skips(left_out)}" if left_out else ""
        raise InputError(f"{place}: the history has no message with text{only}. Add {MESSAGE_FORM}.")
    skipped.update(left_out)
    return without_prefixes(tuple(history), skipped)


def _with_times(conversations: Sequence[Conversation], skipped: Counter[str]) -> list[Conversation]:
    times = iter(read_times([time for chat in conversations for time in chat.stated_times], skipped))
    return [
        chat._replace(messages=[replace(message, time=next(times)) for message in chat.messages])
        for chat in conversations
    ]


def listed_skips(skipped: Mapping[str, int]) -> str:
    return ", ".join(f"{why} ({count})" for why, count in skipped.items())


def _conversations(values: Iterable[Located], skipped: Counter[str], depth: int) -> Iterator[Conversation]:
    """Yields a conversation for each list, and for each run of messages between lists."""
    run: list[Located] = []
    for place, value in values:
        inner = _conversations_in(value, place, skipped, depth)
        if inner is None:
            run.append(Located(place, value))
            continue
        yield from _run_of_messages(run, skipped)
        run = []
        yield from inner
    yield from _run_of_messages(run, skipped)


def _run_of_messages(run: list[Located], skipped: Counter[str]) -> list[Conversation]:
    return [listed_conversation(run, skipped)] if run else []


def _conversations_in(
    value: Any, place: str, skipped: Counter[str], depth: int
) -> Iterable[Conversation] | None:
    """Returns the conversations in a value, or None if it is a single message."""
    if isinstance(value, Message):
        return None
    if isinstance(value, list | tuple):
        return _listed(value, place, skipped, depth)
    fields = fields_of(value, place, MESSAGE_FORM)
    if is_message(fields) and "messages" not in fields:
        return None
    keys = [key for key in (*_EXPORTS, *_LISTS) if fields.get(key) not in (None, [], {})]
    if len(keys) > 1:
        raise InputError(f"{place}: both {keys[0]!r} and {keys[1]!r} could hold the messages. Keep one.")
    if not keys:
        if not _is_heading(fields) and not any(has_field(value, key) for key in (*_EXPORTS, *_LISTS)):
            return None
        skipped[_EMPTY] += 1
        return ()
    if fields.get("is_do_not_remember") in (True, "true"):
        skipped["conversation marked as not to be remembered"] += 1
        return ()
    if keys[0] in _EXPORTS:
        conversation = _EXPORTS[keys[0]](fields, place, skipped)
        if not conversation.messages:
            skipped[_EMPTY] += 1
        return [conversation]
    items = fields[keys[0]]
    if not isinstance(items, list | tuple):
        raise InputError(f"{place}: {keys[0]!r} is {excerpt(items)}. Make it a list.")
    conversations = _listed(items, place, skipped, depth, fields.get("system"))
    if keys[0] == "conversations" and not all(
        isinstance(item, Mapping) and is_message(item) for item in items
    ):
        return conversations  # A time beside many conversations is that of their export.
    return [_with_shared_fields(chat, fields) for chat in conversations]


def _with_shared_fields(chat: Conversation, fields: dict[str, Any]) -> Conversation:
    """Gives the time and the user that stand beside a list of messages to those that state none."""
    started = stated_time(fields)
    owner = next((str(fields[key]).strip() for key in _OWNERS if type(fields.get(key)) in (str, int)), "")
    names = [owner if message.role == "user" and not message.speaker else "" for message in chat.messages]
    return chat._replace(
        stated_times=[time or started for time in chat.stated_times],
        names=chat.names if any(chat.names) else names,
    )


def _is_heading(fields: dict[str, Any]) -> bool:
    """Tells whether this is an export's empty entry, and not messages under an unknown key."""
    groups = (value.values() if isinstance(value, dict) else value for value in fields.values())
    has_records = any(
        isinstance(item, dict) for group in groups if isinstance(group, list | ValuesView) for item in group
    )
    return not _HEADINGS.isdisjoint(fields) and _TEXTS.isdisjoint(fields) and not has_records


def _listed(
    items: Sequence[Any], place: str, skipped: Counter[str], depth: int, system: Any = None
) -> Iterator[Conversation]:
    """Returns the conversations in a list. `system` is a prompt that was given beside the list."""
    if depth == MAX_DEPTH:
        raise too_deep(place)
    if not items:
        skipped[_EMPTY] += 1
    inner = [Located(f"{place}, item {number}", item) for number, item in enumerate(items, 1)]
    if system and isinstance(system, str | list):
        inner.insert(0, Located(f"{place}, system", {"role": "system", "content": system}))
    return _conversations(inner, skipped, depth + 1)
