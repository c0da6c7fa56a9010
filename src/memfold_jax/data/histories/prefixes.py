"""Moves a date or a name that opens a message's text into the message's fields."""

import re
from dataclasses import replace

from memfold_jax.data.dates import HEADING
from memfold_jax.data.records import History, Message
from memfold_jax.data.sessions import sessions_of
from memfold_jax.data.times import settled_times

_NAME = re.compile(r"([^\W\d_][\w.' -]{0,30}): (?=\s*\S)")


def without_prefixes(history: History) -> History:
    """Reads a first line such as `[25 May 2023]`, and `Name: `. Each message's `full_text` stays the same."""
    return _with_speakers(_with_times(history))


def _with_times(history: History) -> History:
    """A heading dates the rest of its session."""
    sessions = sessions_of(history)
    headings = [
        [_heading(message, opens_session=turn == 0) for turn, message in enumerate(session)]
        for session in sessions
    ]
    times = settled_times(heading["date"] for session in headings for heading in session if heading)
    messages = []
    for session, its_headings in zip(sessions, headings, strict=True):
        time = None
        for message, heading in zip(session, its_headings, strict=True):
            stated = times.get(heading["date"]) if heading else None
            # A session does not go back in time, so an earlier date heads something pasted.
            if heading and stated and (time is None or stated.date() >= time.date()):
                time = stated
                content = message.content[heading.end() :]
                messages.append(replace(message, content=content, time=time, heading=heading["whole"]))
            elif time and message.time is None:
                messages.append(replace(message, time=time, heading=""))
            else:
                messages.append(message)
    return tuple(messages)


def _heading(message: Message, opens_session: bool) -> re.Match[str] | None:
    """Returns the line that may date a message. In a reply, it would head a letter or the like."""
    if message.time or message.speaker or (message.role == "assistant" and not opens_session):
        return None
    heading = HEADING.match(message.content)
    return heading if heading and message.content[heading.end() :].strip() else None


def _with_speakers(history: History) -> History:
    """Names count only if all messages are the user's and each has one, since "Note: " is none."""
    named = []
    for message in history:
        name = _NAME.match(message.content)
        if name is None or message.role != "user" or message.speaker:
            return history
        named.append(replace(message, content=message.content[name.end() :], speaker=name[1]))
    return tuple(named) if len(named) > 1 else history
