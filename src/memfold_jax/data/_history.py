"""Chat histories that people bring, as a file, a zip, a folder or a list."""

import logging
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from memfold_jax._errors import InputError
from memfold_jax.data._archives import history_texts
from memfold_jax.data._conversations import joined_history, listed_skips
from memfold_jax.data._files import Located, excerpt, json_values
from memfold_jax.data._records import Dataset, History, Message
from memfold_jax.data._transcript import opens_transcript, transcript_conversations

HistorySource = str | os.PathLike[str] | Sequence[Message | Mapping[str, Any]]

_log = logging.getLogger(__name__)


def read_history(source: HistorySource) -> History:
    """The history in a file, an export or a list of messages. Whatever is left out is logged as a warning."""
    skipped: Counter[str] = Counter()
    if isinstance(source, str) and "\n" in source:
        raise InputError(f"history: {excerpt(source)} is not a path. Give a file or a list of messages.")
    if isinstance(source, str | os.PathLike):
        name, history = str(source), _read_path(Path(source).expanduser(), skipped)
    else:
        name, history = "history", parse_history(source, "history", skipped)
    warn_of_skips(name, skipped)
    return history


def load_history(path: Path) -> Dataset:
    """A history file as a data set without questions."""
    skipped: Counter[str] = Counter()
    history = _read_path(path, skipped)
    return Dataset("history", (), {path.stem: history}, dict(skipped))


def parse_history(value: Any, place: str, skipped: Counter[str]) -> History:
    """The history in a JSON value or a transcript. What is left out is counted in `skipped`."""
    if isinstance(value, str):
        value = transcript_conversations(value, place, skipped)
    return joined_history([Located(place, value)], place, skipped)


def message_record(message: Message) -> dict[str, Any]:
    """The JSON form of a message, which reads back to an equal one."""
    return {"role": message.role, "content": message.content, "session": message.session}


def warn_of_skips(name: str, skipped: Mapping[str, int]) -> None:
    if skipped:
        _log.warning("%s: left out %s.", name, listed_skips(skipped))


def _read_path(path: Path, skipped: Counter[str]) -> History:
    values = (value for name, text in history_texts(path, skipped) for value in _values(text, name, skipped))
    return joined_history(values, str(path), skipped)


def _values(text: str, name: str, skipped: Counter[str]) -> Iterator[Located]:
    opening = text.lstrip()
    looks_like_json = opening.startswith(("{", "[")) and not opens_transcript(opening)
    if looks_like_json or name.lower().endswith((".json", ".jsonl")):
        yield from json_values(text, name)
    else:
        yield Located(name, transcript_conversations(text, name, skipped))
