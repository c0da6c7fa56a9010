"""Rows for fine-tuning, as TRL and ShareGPT lay them out: a chat whose last exchange is the question."""

from collections import Counter
from typing import Any

from memfold_jax.data.histories.reading import parse_history
from memfold_jax.data.records import History
from memfold_jax.errors import InputError

_CHATS = ("messages", "conversations", "conversation", "prompt")


def as_example(fields: dict[str, Any], user: str, place: str, skipped: Counter[str]) -> dict[str, Any]:
    """Returns a row's fields, with any chat among them as `history`, `question` and `answer`."""
    key = next((key for key in _CHATS if key in fields), None)
    if key is None or "history" in fields or "question" in fields:
        return fields
    fields = dict(fields)
    chat = parse_history(fields.pop(key), f"{place}, {key}", skipped, user)
    asked = max((number for number, message in enumerate(chat) if message.role == "user"), default=None)
    if asked is None:
        raise InputError(f"{place}: {key!r} has no turn of the user's, to be the question. Add one.")
    after = chat[asked + 1 :]
    if "completion" in fields:
        after += _completion(fields.pop("completion"), f"{place}, completion", skipped)
    replies = [message.full_text for message in after if message.role == "assistant"]
    if "answer" not in fields and "answer_index" not in fields:
        if not replies:
            raise InputError(
                f"{place}: the user's last turn has no reply. Add one, a 'completion' or an 'answer'."
            )
        fields["answer"], after = replies[-1], after[1:]
    skipped.update("message after the question" for _ in after)
    return fields | {"history": chat[:asked], "question": chat[asked].full_text}


def _completion(value: Any, place: str, skipped: Counter[str]) -> History:
    messages = [{"role": "assistant", "content": value.strip()}] if isinstance(value, str) else value
    completion = parse_history(messages, place, skipped)
    if any(message.role == "user" for message in completion):
        raise InputError(f"{place}: holds a turn of the user's. Move all but the last reply into the prompt.")
    return completion
