"""Moves a date or a name that opens a message's text into the message's fields."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime

from memfold_jax.data.dates import HEADING
from memfold_jax.data.histories.stamps import date_in
from memfold_jax.data.histories.timestamps import UNCLEAR
from memfold_jax.data.languages import in_english
from memfold_jax.data.records import History, Message
from memfold_jax.data.sessions import sessions_of
from memfold_jax.data.times import settled_times

_NAME = re.compile(r"([^\W\d_][\w.' -]{0,30}): (?=\s*\S)")
_LETTER = re.compile(
    r"\s*(?:(?:Dear|Sehr geehrter?|Chère|Cher|Estimad[oa]|Prezad[oa]|Gentile|Geachte) (?![Dd]iary)"
    r"|To [Ww]hom|(?:Subject|Re|From|To):)"
)


def without_prefixes(history: History, skipped: Counter[str]) -> History:
    """Reads a first line such as `[25 May 2023]`, and `Name: `. Each message's `full_text` stays the same."""
    times = settled_times(heading["date"] for message in history if (heading := _heading(message)))
    dated = (message for session in sessions_of(history) for message in _dated(session, times, skipped))
    return _with_speakers(tuple(dated))


def _dated(session: History, times: Mapping[str, datetime], skipped: Counter[str]) -> Iterator[Message]:
    """A heading dates the rest of its session, or leaves it undated if it is unclear."""
    time = None
    for turn, message in enumerate(session):
        heading = _heading(message)
        stated = times.get(heading["date"]) if heading else None
        is_date = heading and (stated or _is_unclear_date(heading["date"]))
        if heading and is_date and (turn == 0 or _goes_on(message, stated, time)):
            time = stated
            skipped.update([] if time else [UNCLEAR])
            yield replace(
                message, content=message.content[heading.end() :], time=time, heading=heading["whole"]
            )
        elif time and message.time is None:
            yield replace(message, time=time, heading="")
        else:
            yield message


def _heading(message: Message) -> re.Match[str] | None:
    """Returns the line that may date a message. That of a letter is the letter's."""
    heading = HEADING.match(message.content)
    if heading is None or message.time or message.speaker or message.heading is not None:
        return None
    body = message.content[heading.end() :]
    return heading if body.strip() and not _LETTER.match(body) else None


def _is_unclear_date(text: str) -> bool:
    english = in_english(text)
    return bool(date_in(english)) and english.startswith(date_in(english))


def _goes_on(message: Message, stated: datetime | None, time: datetime | None) -> bool:
    """Tells a session's next date from that of something pasted or drafted in it."""
    if stated is None or time is None:
        return message.role != "assistant"
    days = (stated.date() - time.date()).days
    return days == 0 if message.role == "assistant" else days >= 0


def _with_speakers(history: History) -> History:
    """Names count only if all messages are the user's and each has one, since "Note: " is none."""
    named = []
    for message in history:
        name = _NAME.match(message.content)
        if name is None or message.role != "user" or message.speaker:
            return history
        named.append(replace(message, content=message.content[name.end() :], speaker=name[1]))
    return tuple(named) if len(named) > 1 else history
