"""Chat histories that people bring, as a file, a zip, a folder or a list.

A history of any format is read in time that is linear in its size.
"""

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
    """Sets how one chat history is read.

    Attributes:
      user: The user's name, for a history whose speakers go by their names.
    """

    user: str = ""


def read_history(source: HistorySource, *, user: str = "") -> History:
    """Reads a history. Whatever is left out is logged.

    The form is recognised by content, but a `.json` or `.jsonl` file must be JSON. The arrays and tables of
    NumPy, pandas and Arrow may stand for lists. A string is a transcript if it has several lines, or opens
    with a label and names no file.

    A message in a list has these fields, and its others are ignored:

    - `role` is `user` (or `human`), `assistant` (or `ai`, `gpt`) or `system` (or `developer`), in any case.
    - `content` is a string or a list of parts. Parts of type `text`, `input_text` and `output_text` are
      joined by line breaks. A part's words are in `text`, `value` or `content`.
    - `session` is a number, which may not decrease, or a name, which starts the next session whenever it
      changes. A date in the name dates the session.
    - `time` may also be called `timestamp`, `created_at`, `create_time`, `sent_at`, `datetime` or `date`, and
      may stand in `metadata` or beside a conversation's `messages`. It is ISO 8601, Unix time, a `datetime`,
      or a written date in any of about 50 languages. It holds until the next one in its session. A first line
      such as `[25 May 2023]` also dates a message.
    - `name` matters where the `user` messages have several. Given the user's name, the others get the role
      `assistant`. Without it, people who talk with each other all stay users, and people who never share a
      session are refused. A `user` or `user_id` beside `messages` is their `name`, if they have none.
    - `speaker` and `heading` are kept as they are. If all messages are the user's and each begins with a name
      and a colon, those names become the speakers.

    In a transcript, a turn runs from one label to the next, and the first labels set the layout:

    - A label is `Ann:`, `**Ann:**`, `[Ann]:` or `Ann said:`, or on a line of its own `## Ann`, `**Ann**` or
      `[Ann]`. Case and emoji in a name do not matter.
    - A time may stand before or after the name, as in `[25/05/2023, 10:01] Ann:`, `25/05/2023, 10:01 - Ann:`
      and `Ann (10:01 AM):`.
    - `User`, `Human`, `You` and `Me` are the user. `Assistant`, `AI`, `AI Assistant`, `Bot` and `ChatGPT` are
      the assistant. `System` and such words in a few other languages are known too. One name beside one role
      is taken for the other side, with a warning.
    - `---`, `===`, `Session 2` or a date on the line before a speaker starts a session, as does another date
      in a label.
    - An unknown label is a speaker if it has a time like the others', stands where the other side would
      speak, or speaks in the first person. These rules are mostly for English. `Note: ...` and a quoted `Bob:
      I ...` stay in their turn, and so does any label that is indented.

    An export of ChatGPT or Claude may be a zip within a zip. Its shards and batches are joined, missing ones
    are counted, and two different exports are refused. Messages are put in order of time, and a chat that was
    taken up again becomes a further session. Conversations without a time count as the oldest. Of several
    branches, the one last shown is read. Chats marked `is_do_not_remember`, hidden messages, the user's
    profile, attached files and citations are left out.

    In any form, tool calls, a model's reasoning, attachments and empty messages are left out, as are a
    transcript's lines before the first speaker. A data set counts these in `Dataset.skipped`.

    A time with a zone keeps its own clock. Unix times and both exports are read in UTC, which can shift the
    day that "yesterday" means. A date that is not certain gives no time, so `03/04/2023` is read only if the
    history's other dates settle the order of day and month.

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
