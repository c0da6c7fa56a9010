"""Builds a history from a benchmark's dated sessions."""

import itertools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from memfold_jax.data.benchmarks.fields import Fields
from memfold_jax.data.records import History, Message, Role

Turn = tuple[Role, str]


class Session(NamedTuple):
    turns: Sequence[Turn]
    heading: str = ""  # Such as the date.


def join_sessions(sessions: Iterable[Session]) -> History:
    """Makes a message of each turn. A heading goes in brackets above its session's first message."""
    return tuple(
        Message(role, f"[{heading}]\n{text}" if heading and position == 0 else text, number)
        for number, (turns, heading) in enumerate(session for session in sessions if session.turns)
        for position, (role, text) in enumerate(turns)
    )


def sessions_of(history: History) -> list[History]:
    return [tuple(messages) for _, messages in itertools.groupby(history, lambda message: message.session)]


def chat_turn(turn: Fields) -> Turn:
    """Reads a turn from `{role, content}`."""
    roles: dict[str, Role] = {"user": "user", "assistant": "assistant", "system": "system"}
    role = roles.get(turn.text("role").strip().lower())
    if role is None:
        raise turn.fault(f"the role is {turn.text('role')!r}, not user, assistant or system")
    return role, turn.text("content", may_be_empty=True)
