"""Chat histories that people bring, as a file, a zip, a folder or a list."""

import logging
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from memfold_jax.data.files import (
    Located,
    decode_text,
    excerpt,
    is_parquet,
    json_values,
    parquet_rows,
    plain_values,
)
from memfold_jax.data.histories.archives import TEXT_SUFFIXES, history_files
from memfold_jax.data.histories.conversations import joined_history, listed_skips
from memfold_jax.data.histories.transcript import opens_turn, transcript_conversations
from memfold_jax.data.locations import ReaderOptions
from memfold_jax.data.records import Dataset, History, Message
from memfold_jax.errors import InputError

HistorySource = str | os.PathLike[str] | Sequence[Message | Mapping[str, Any]]

# A transcript may also begin with a bracket, around a time or a heading.
_JSON_START = re.compile(r'\s*+(?:\{|\[\s*+(?:[\[\]{"/]|\Z))')

_log = logging.getLogger(__name__)


class HistoryOptions(ReaderOptions):
    """Names the `user`, for a history whose speakers go by their names."""

    user: str = ""


def read_history(source: HistorySource, *, user: str = "") -> History:
    """Reads a history. Whatever is left out is logged.

    Args:
      source: The path of a file, zip or folder; a transcript as text; or a list of messages.
      user: Which speaker is the user, where the speakers go by their names.

    Returns:
      The messages in order, each with its `role`, `content`, `session`, `time` and `speaker`.

    Raises:
      InputError: If the source cannot be read as a history.
    """
    if not isinstance(user, str):
        raise InputError(f"user is {excerpt(user)}. Give the user's name as text.")
    skipped: Counter[str] = Counter()
    if isinstance(source, os.PathLike) or (isinstance(source, str) and not _is_transcript(source)):
        name = str(source)
        history = _read_path(Path(source).expanduser(), skipped, user)
    else:
        name = "history"
        history = parse_history(plain_values(source, name), name, skipped, user)
    warn_of_skips(name, skipped)
    return history


def load_history(path: Path, options: HistoryOptions) -> Dataset:
    """Reads a history file as a data set without questions."""
    skipped: Counter[str] = Counter()
    history = _read_path(path, skipped, options.user)
    return Dataset("history", (), {path.stem: history}, dict(skipped))


def parse_history(value: Any, location: str, skipped: Counter[str], user: str = "") -> History:
    """Returns the history in a JSON value or a transcript. What is left out is counted in `skipped`."""
    if isinstance(value, str):
        value = transcript_conversations(value, location, skipped, user)
    return joined_history([Located(location, value)], location, skipped, user)


def message_record(message: Message) -> dict[str, Any]:
    """Returns the JSON form of a message, which reads back to an equal one."""
    record: dict[str, Any] = {"role": message.role, "content": message.content, "session": message.session}
    if message.time:
        record["time"] = message.time.isoformat()
    if message.speaker:
        record["speaker"] = message.speaker
    if message.heading is not None:
        record["heading"] = message.heading
    return record


def recorded_message(record: dict[str, Any]) -> Message:
    """Undoes `message_record`, for a record that we stored ourselves."""
    fields = dict(record)
    if "time" in fields:
        fields["time"] = datetime.fromisoformat(fields["time"])
    return Message(**fields)


def warn_of_skips(name: str, skipped: Mapping[str, int]) -> None:
    if skipped:
        _log.warning("%s: left out %s.", name, listed_skips(skipped))


def _is_transcript(text: str) -> bool:
    """Tells a transcript from a path. A mistyped path must not pass for a chat of one line."""
    if "\n" in text or not text.strip():
        return True
    is_speech = opens_turn(text) and (" " in text or not text.isascii())
    # Unlike Path.exists, this does not fail on a text too long to be a name.
    exists = os.path.lexists(text)
    return is_speech and not exists and not text.lower().endswith((*TEXT_SUFFIXES, ".zip", ".parquet"))


def _read_path(path: Path, skipped: Counter[str], user: str) -> History:
    values = _values(history_files(path, skipped), skipped, user)
    return joined_history(values, str(path), skipped, user)


def _values(files: Iterable[Located], skipped: Counter[str], user: str) -> Iterator[Located]:
    for name, content in files:
        if is_parquet(content):
            yield from parquet_rows(content, name)
            continue
        content = decode_text(content, name)  # Rebinding frees the bytes.
        if _JSON_START.match(content) or name.lower().endswith((".json", ".jsonl")):
            yield from json_values(content, name)
        else:
            yield Located(name, transcript_conversations(content, name, skipped, user))
