"""Chat histories that people bring, told apart by their content."""

import logging
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from memfold_jax._errors import InputError
from memfold_jax.data._files import Located, excerpt, fields_of, json_values, read_text, well_formed
from memfold_jax.data._records import Dataset, History, Message, Role
from memfold_jax.data._transcript import opens_transcript, transcript_conversations

HistorySource = str | os.PathLike[str] | Sequence[Message | Mapping[str, Any]]

_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "ai": "assistant",
}
_TOOL_ROLES = ("tool", "function")
_TEXT_PARTS = ("text", "input_text", "output_text")
_MESSAGE_FORM = 'a message such as {"role": "user", "content": "..."}'

_log = logging.getLogger(__name__)


def read_history(source: HistorySource) -> History:
    """The history in a file, or in a list of messages. Whatever is left out is logged as a warning."""
    skipped: Counter[str] = Counter()
    if isinstance(source, str) and "\n" in source:
        raise InputError(f"history: {excerpt(source)} is not a path. Give a file or a list of messages.")
    if isinstance(source, str | os.PathLike):
        name, history = str(source), _read_file(Path(source).expanduser(), skipped)
    else:
        name, history = "history", parse_history(source, "history", skipped)
    warn_of_skips(name, skipped)
    return history


def load_history(path: Path) -> Dataset:
    """A history file as a data set without questions."""
    skipped: Counter[str] = Counter()
    history = _read_file(path, skipped)
    return Dataset("history", (), {path.stem: history}, dict(skipped))


def parse_history(value: Any, place: str, skipped: Counter[str]) -> History:
    """The history in a JSON value or a transcript. What is left out is counted in `skipped`."""
    if isinstance(value, str):
        value = transcript_conversations(value, place, skipped)
    return _join([Located(place, value)], place, skipped)


def message_record(message: Message) -> dict[str, Any]:
    """The JSON form of a message, which reads back to an equal one."""
    return {"role": message.role, "content": message.content, "session": message.session}


def warn_of_skips(name: str, skipped: Mapping[str, int]) -> None:
    if skipped:
        _log.warning("%s: left out %s.", name, ", ".join(f"{why} ({n})" for why, n in skipped.items()))


def _read_file(path: Path, skipped: Counter[str]) -> History:
    text = read_text(path)
    opening = text.lstrip()
    looks_like_json = opening.startswith(("{", "[")) and not opens_transcript(opening)
    if looks_like_json or path.suffix.lower() in (".json", ".jsonl"):
        return _join(list(json_values(text, str(path))), str(path), skipped)
    return parse_history(text, str(path), skipped)


def _join(items: list[Located], place: str, skipped: Counter[str]) -> History:
    messages: list[Message] = []
    for conversation in _conversations(items, skipped):
        messages += _messages(conversation, messages[-1].session + 1 if messages else 0, skipped)
    if not messages:
        raise InputError(f"{place}: the history has no message with text. Add {_MESSAGE_FORM}.")
    return tuple(messages)


def _conversations(items: list[Located], skipped: Counter[str]) -> Iterator[list[Located]]:
    """Groups of messages: each list is one, and so is each run of messages between lists."""
    run: list[Located] = []
    for place, value in items:
        contents = _contents(value, place)
        if contents is None:
            run.append(Located(place, value))
            continue
        yield run
        run = []
        if not contents:
            skipped["empty conversation"] += 1
        inner = [Located(f"{place}, item {number}", item) for number, item in enumerate(contents, 1)]
        yield from _conversations(inner, skipped)
    yield run


def _contents(value: Any, place: str) -> Sequence[Any] | None:
    """The items of a conversation or of a list of them; None for a single message.

    This is where a format is recognised: its conversations become lists of `{role, content}`.
    """
    if isinstance(value, Message):
        return None
    if isinstance(value, list | tuple):
        return value
    messages = fields_of(value, place, _MESSAGE_FORM).get("messages")
    if messages is not None and not isinstance(messages, list | tuple):
        raise InputError(f"{place}: 'messages' is {excerpt(messages)}. Make it a list.")
    return messages


def _messages(conversation: list[Located], first_session: int, skipped: Counter[str]) -> Iterator[Message]:
    session = 0
    label: int | str | None = None
    for place, value in conversation:
        record = message_record(value) if isinstance(value, Message) else value
        fields = fields_of(record, place, _MESSAGE_FORM)
        if "session" in fields:
            session, label = _next_session(fields["session"], session, label, place)
        role = _role(fields, place)
        if role is None:
            skipped["tool message"] += 1
            continue
        has_content = any(str(key).strip().lower() == "content" for key in record)
        calls_tool = bool(fields.get("tool_calls") or fields.get("function_call"))
        if not has_content and not calls_tool:
            raise InputError(f"{place}: no 'content' among {excerpt(list(fields))}. Write {_MESSAGE_FORM}.")
        if calls_tool:
            skipped["tool call"] += 1
        content = _text(fields.get("content", ""), place, skipped)
        if content.strip():
            yield Message(role, well_formed(content, place), first_session + session)
        elif not calls_tool:
            skipped["message without text"] += 1


def _next_session(given: Any, session: int, label: int | str | None, place: str) -> tuple[int, int | str]:
    """A number is kept as it is; a name starts the next session whenever it changes."""
    if isinstance(given, float) and given.is_integer():
        given = int(given)
    if isinstance(given, str):
        given = given.strip()
        if not (given.isdecimal() and len(given) < 20):
            return session + (label is not None and given != label), given
        given = int(given)
    if type(given) is not int or given < 0:
        raise InputError(f"{place}: the session is {excerpt(given)}. Use a name or a whole number from 0.")
    if given < session:
        raise InputError(f"{place}: session {given} follows session {session}. Put the oldest first.")
    return given, given


def _role(fields: dict[str, Any], place: str) -> Role | None:
    """None for the output of a tool."""
    if "role" not in fields:
        raise InputError(
            f"{place}: neither 'role' nor 'messages' among {excerpt(list(fields))}. Write {_MESSAGE_FORM}."
        )
    name = str(fields["role"]).strip().lower()
    if name not in _ROLES and name not in _TOOL_ROLES:
        raise InputError(f"{place}: unknown role {excerpt(fields['role'])}. Use user, assistant or system.")
    return _ROLES.get(name)


def _text(content: Any, place: str, skipped: Counter[str]) -> str:
    if isinstance(content, str):
        return content
    if not isinstance(content, list | tuple):
        raise InputError(f"{place}: the content is {excerpt(content)}. Use a string or a list of parts.")
    texts = []
    for part in content:
        if isinstance(part, str):
            texts.append(part)
            continue
        fields = fields_of(part, place, 'each part as {"type": "text", "text": "..."}')
        if str(fields.get("type", "text")).strip().lower() not in _TEXT_PARTS:
            skipped["part that is not text"] += 1
        elif isinstance(fields.get("text"), str):
            texts.append(fields["text"])
        else:
            raise InputError(f"{place}: the part {excerpt(part)} has no text. Give it a 'text' string.")
    return "\n".join(texts)
