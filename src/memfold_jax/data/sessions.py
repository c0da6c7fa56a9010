"""Builds a history from a benchmark's dated sessions."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from memfold_jax.data.benchmarks.fields import Fields
from memfold_jax.data.records import History, Message, Role
from memfold_jax.data.times import certain_time

Turn = tuple[Role, str]

_OVERNIGHT = timedelta(hours=18)


class Session(NamedTuple):
    turns: Sequence[Turn]
    date: str = ""  # As the source writes it.
    speakers: Sequence[str] = ()  # Of each turn, in a conversation between people.
    remark: str = ""  # It follows the date in the heading.


def join_sessions(sessions: Iterable[Session]) -> History:
    """Makes a message of each turn."""
    messages: list[Message] = []
    for number, session in enumerate(session for session in sessions if session.turns):
        speakers = session.speakers or [""] * len(session.turns)
        said = [
            Message(role, text, number, speaker=speaker)
            for (role, text), speaker in zip(session.turns, speakers, strict=True)
        ]
        messages += headed(said, session.date, session.remark) if session.date else said
    return tuple(messages)


def headed(session: Sequence[Message], date: str, remark: str = "") -> list[Message]:
    """Gives a session's messages the time that `date` states, and the first of them its heading."""
    time = certain_time(date)
    heading = f"{date}; {remark}" if remark else date
    return [
        replace(message, time=time, heading="" if turn else heading) for turn, message in enumerate(session)
    ]


def sessions_of(history: History) -> list[History]:
    return [tuple(messages) for _, messages in itertools.groupby(history, lambda message: message.session)]


def chat_turn(turn: Fields) -> Turn:
    """Reads a turn from `{role, content}`."""
    roles: dict[str, Role] = {"user": "user", "assistant": "assistant", "system": "system"}
    role = roles.get(turn.text("role").strip().lower())
    if role is None:
        raise turn.fault(f"the role is {turn.text('role')!r}, not user, assistant or system")
    return role, turn.text("content", may_be_empty=True)


def follows_overnight(earlier: Message, later: Message) -> bool:
    """Says whether only midnight parts two messages that were written close together."""
    if earlier.time is None or later.time is None:
        return False
    return earlier.time.date() < later.time.date() and later.time - earlier.time < _OVERNIGHT


def wording_of(history: History) -> tuple[tuple[str, str, int], ...]:
    """Leaves out the times and speakers, which a longer history may settle where its start does not."""
    return tuple((message.role, message.full_text, message.session) for message in history)
