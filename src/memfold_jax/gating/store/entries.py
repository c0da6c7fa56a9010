"""Defines what a store holds, and how that is read back as a history."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Literal, NamedTuple

from memfold_jax.data.records import History, Message, Role

# How a quote depends on its neighbours:
#   alone   It does not.
#   head    The next one leans on it.
#   prompt  It is another's question, quoted only for the sake of the reply that follows.
#   leans   It cannot be understood without the one before, as "Yes." or "She is two."
#   framed  It leans, and may not be the speaker's own claim, as a line that is to be translated.
Tie = Literal["alone", "head", "prompt", "leans", "framed"]


class Position(NamedTuple):
    """Sorts quotes into the order in which they were said. A store fills in the first four fields."""

    time: datetime = datetime.min  # For an undated quote, the latest that the store knew when it came.
    filed: int = 0  # Its session or, if that arrived late, the one that followed it.
    is_on_time: bool = True
    session: int = 0
    turn: int = 0
    sentence: int = 0
    word: int = 0


class Quote(NamedTuple):
    """Holds a message or a part of one, as its `content`."""

    message: Message
    position: Position
    tie: Tie = "alone"
    separator: str = " "  # Between it and the part of its message that comes before.

    @property
    def text(self) -> str:
        return self.message.content

    @property
    def leans(self) -> bool:
        return self.tie in ("leans", "framed")


class Entry(NamedTuple):
    """Holds one item of a store. Sessions and turns count from 0, in the order in which they were taken in.

    Attributes:
        id: Its number in the order of insertion.
        text: A message, a fact or a summary, by the store's style. A reply may begin with its question.
        role: Who said it.
        session: The last one that said it or, if that arrived late, the one that followed it.
        sources: The session and turn of each message that the text comes from.
        size: How much of the budget it takes.
        value: The gate's probability for its session.
        active: The last session of its project so far.
        time: When it was said, or None if that is not known.
        speaker: The name of who said it, where several people share the role.
        superseded_by: The id of the entry that has made it outdated, or None if it is current.
        quotes: The parts of the text, each with its place in the history.
    """

    id: int
    text: str
    role: Role
    session: int
    sources: tuple[tuple[int, int], ...]
    size: int
    value: float
    active: int
    time: datetime | None = None
    speaker: str = ""
    superseded_by: int | None = None
    quotes: tuple[Quote, ...] = ()

    @property
    def outdated(self) -> bool:
        """Tells whether something said later supersedes it."""
        return self.superseded_by is not None

    @property
    def position(self) -> Position:
        return self.quotes[-1].position


class Candidate(NamedTuple):
    """Holds what a session offers to a store, and the turns that it comes from."""

    quotes: tuple[Quote, ...]
    turns: tuple[int, ...]

    @property
    def text(self) -> str:
        return " ".join(quote.text for quote in self.quotes)

    @property
    def message(self) -> Message:
        return self.quotes[-1].message

    @property
    def position(self) -> Position:
        return self.quotes[-1].position

    def is_by_speaker_of(self, entry: Entry) -> bool:
        return (self.message.role, self.message.speaker) == (entry.role, entry.speaker)


class Held(NamedTuple):
    """Holds a session that waits for another to join it. It takes up budget, but cannot be read yet."""

    session: int
    candidates: tuple[Candidate, ...]
    size: int


def in_order(quotes: Iterable[Quote]) -> tuple[Quote, ...]:
    return tuple(sorted(quotes, key=lambda quote: quote.position))


def history_of(entries: Sequence[Entry]) -> History:
    """Puts the entries' quotes together into the messages that they came from, in the order of their time."""
    quotes = in_order(quote for entry in entries for quote in entry.quotes)
    sessions = [list(group) for _, group in itertools.groupby(quotes, lambda quote: quote.position.session)]
    # Sessions may have come in any order, so their numbers are dealt out again.
    numbers = sorted(session[0].position.filed for session in sessions)
    history: list[Message] = []
    for session, number in zip(sessions, numbers, strict=True):
        history += _messages(session, max(number, history[-1].session + 1) if history else number)
    return tuple(history)


def _messages(session: Sequence[Quote], number: int) -> list[Message]:
    messages = []
    is_headed = False
    for _, (first, *others) in itertools.groupby(session, _message_key):
        content = first.text + "".join(quote.separator + quote.text for quote in others)
        is_headed = is_headed or bool(first.message.heading)
        # Where the message that had the heading is gone, the others show their own day.
        heading = first.message.heading if is_headed else None
        messages.append(replace(first.message, content=content, session=number, heading=heading))
    return messages


def _message_key(quote: Quote) -> tuple[object, ...]:
    return quote.position.turn, quote.message.role, quote.message.speaker, quote.message.time
