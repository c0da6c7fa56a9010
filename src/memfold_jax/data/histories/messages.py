"""Messages in the style of OpenAI's API or of ShareGPT, and the roles and parts that all formats share."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from memfold_jax.data.files import Located, excerpt, fields_of, has_field, require_unicode
from memfold_jax.data.histories.html import rendered_reply_text
from memfold_jax.data.histories.reasoning import REASONING, without_reasoning
from memfold_jax.data.histories.stamps import dated_stamp_in
from memfold_jax.data.histories.threads import Conversation
from memfold_jax.data.histories.timestamps import stated_time
from memfold_jax.data.records import Message, Role
from memfold_jax.errors import InputError

MESSAGE_FORM = 'a message such as {"role": "user", "content": "..."}'

_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "human": "user",
    **dict.fromkeys(("assistant", "ai", "gpt", "chatgpt", "bing", "bard"), "assistant"),
}
# What is left out, by the role or the type that marks it.
_NOT_CONVERSATION = {
    **dict.fromkeys(("function_call", "tool_call", "tool_use"), "tool call"),
    **dict.fromkeys(("tool", "function", "observation"), "tool message"),
    **dict.fromkeys(("function_call_output", "function_response", "tool_result"), "tool message"),
    **dict.fromkeys(("reasoning", "thinking", "thoughts", "reasoning_recap"), REASONING),
}
_TEXT_PARTS = ("text", "input_text", "output_text", "audio_transcription")
_TEXT_FIELDS = ("text", "value", "content")


def is_message(fields: Mapping[str, Any]) -> bool:
    return "role" in fields or "from" in fields


def listed_conversation(records: Sequence[Located], skipped: Counter[str]) -> Conversation:
    """Reads the messages of one conversation, with sessions counted from its start."""
    messages: list[Message] = []
    stated_times = []
    names = []
    time = None  # It holds until the session ends.
    session = 0
    label: int | str | None = None
    values = [asdict(value) if isinstance(value, Message) else value for _, value in records]
    listed = [
        fields_of(value, record.place, MESSAGE_FORM) for record, value in zip(records, values, strict=True)
    ]
    for (place, _), record, fields in zip(records, values, listed, strict=True):
        if "session" in fields:
            previous = label
            session, label = _next_session(fields["session"], session, label, place)
            if label != previous:
                time = dated_stamp_in(str(label)) or None
        time = stated_time(fields) or time
        role = _role(fields, place, skipped)
        if role is None:
            continue
        text_field = "content" if "role" in fields else "value"
        calls_tool = bool(fields.get("tool_calls") or fields.get("function_call"))
        if calls_tool:
            skipped["tool call"] += 1
        elif text_field not in fields and not has_field(record, text_field):
            raise InputError(
                f"{place}: no {text_field!r} among {excerpt(list(fields))}. Write {MESSAGE_FORM}."
            )
        text = content_text(fields.get(text_field, ""), place, skipped)
        # Only ShareGPT's replies were saved as rendered pages. Other markup is what somebody typed.
        if text_field == "value" and role == "assistant" and (plain := rendered_reply_text(text)):
            skipped["HTML markup of a reply"] += 1
            text = plain
        speaker = _optional_text(fields, "speaker") or ""
        name = (_optional_text(fields, "name") or "") if role == "user" else ""
        if text.strip() or not calls_tool:
            for message in spoken(role, text, place, skipped, session):
                messages.append(replace(message, speaker=speaker, heading=_optional_text(fields, "heading")))
                stated_times.append(time)
                names.append(name.strip())
    return Conversation(records[0].place, messages, stated_times=stated_times, names=names)


def _optional_text(fields: dict[str, Any], name: str) -> str | None:
    value = fields.get(name)
    return value if isinstance(value, str) else None


def spoken(role: Role, text: str, place: str, skipped: Counter[str], session: int = 0) -> list[Message]:
    """Returns the message in a list, which is empty if it has no text."""
    if role == "assistant":
        text = without_reasoning(text, skipped)
    if text.strip():
        require_unicode(text, place)
        return [Message(role, text, session)]
    skipped["message without text"] += 1
    return []


def normal_word(value: Any) -> str:
    """Returns a role or a type as the tables here spell it, or "" for anything but a string."""
    return value.strip().lower() if isinstance(value, str) else ""


def skip_reason(role_or_type: Any, otherwise: str) -> str:
    return _NOT_CONVERSATION.get(normal_word(role_or_type), otherwise)


def exported_role(name: Any, place: str, skipped: Counter[str]) -> Role | None:
    """Returns the role, or None to skip the message. Exports gain new roles, which owners cannot mend."""
    if not normal_word(name):
        raise InputError(f"{place}: the message does not say who wrote it. Remove it, or export again.")
    role = _ROLES.get(normal_word(name))
    if role is None:
        skipped[skip_reason(name, f"message from {excerpt(name)}")] += 1
    return role


def content_text(content: Any, place: str, skipped: Counter[str]) -> str:
    """Returns a string as it is, or the text parts of a list joined by line breaks."""
    if isinstance(content, str):
        return content
    if isinstance(content, Mapping) and has_field(content, "type"):
        return _part_text(content, place, skipped)
    if not isinstance(content, list | tuple):
        raise InputError(f"{place}: the content is {excerpt(content)}. Use a string or a list of parts.")
    return "\n".join(text for part in content if (text := _part_text(part, place, skipped)))


def _part_text(part: Any, place: str, skipped: Counter[str]) -> str:
    if part is None or isinstance(part, str):
        return part or ""
    fields = fields_of(part, place, 'each part as {"type": "text", "text": "..."}')
    kind = fields.get("type", fields.get("content_type", "text"))
    if fields.get("thought") is True:  # As Gemini marks it.
        kind = "thoughts"
    if normal_word(kind) not in _TEXT_PARTS:
        skipped[skip_reason(kind, "part that is not text")] += 1
        return ""
    given = (fields[name] for name in _TEXT_FIELDS if name in fields)
    text = next(given, "" if any(has_field(part, name) for name in _TEXT_FIELDS) else None)
    if isinstance(text, Mapping):  # OpenAI's Assistants API keeps annotations beside the text.
        text = text.get("value")
    if not isinstance(text, str):
        raise InputError(f"{place}: the part {excerpt(part)} has no text. Give it a 'text' string.")
    return text


def _role(fields: dict[str, Any], place: str, skipped: Counter[str]) -> Role | None:
    """Returns the role, or None to skip the message. OpenAI's Responses API marks those by type alone."""
    name = fields.get("role", fields.get("from"))
    if reason := skip_reason(fields.get("type") if name is None else name, ""):
        skipped[reason] += 1
        return None
    if name is None:
        raise InputError(
            f"{place}: neither 'role' nor 'messages' among {excerpt(list(fields))}. Write {MESSAGE_FORM}, "
            "or give a ShareGPT file or a ChatGPT or Claude export."
        )
    if normal_word(name) not in _ROLES:
        raise InputError(f"{place}: unknown role {excerpt(name)}. Use user, assistant or system.")
    return _ROLES[normal_word(name)]


def _next_session(given: Any, session: int, label: int | str | None, place: str) -> tuple[int, int | str]:
    """Returns the session and its label. A number is kept; a name starts the next whenever it changes."""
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
