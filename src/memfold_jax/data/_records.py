"""The records that every data format is read into."""

from dataclasses import dataclass, field
from typing import Literal

Role = Literal["system", "user", "assistant"]
SplitName = Literal["train", "validation", "test"]


@dataclass(frozen=True, slots=True)
class Message:
    """One turn of a history. Sessions count from 0 and never decrease."""

    role: Role
    content: str
    session: int = 0


History = tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class Example:
    """A question about a person, and the part of their history that came before it."""

    id: str
    user: str
    context: str  # Examples with one context see leading parts of one history.
    history: History
    question: str
    answer: str  # The right answer's text, without a letter.
    options: tuple[str, ...] = ()  # Without letters; empty for an open question.
    answer_index: int | None = None  # Kept beside `answer`, because two options can share a text.
    kind: str = "question"
    split: SplitName | None = None  # Set only where the source itself assigns one.


@dataclass(frozen=True, slots=True)
class Dataset:
    """All examples of one source."""

    format: str
    examples: tuple[Example, ...]
    histories: dict[str, History]  # Whole histories, by context.
    skipped: dict[str, int] = field(default_factory=dict)  # How many items were left out, by reason.
