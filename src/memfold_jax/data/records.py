"""The records that every data format is read into."""

from dataclasses import dataclass, field
from typing import Literal

Role = Literal["system", "user", "assistant"]
SplitName = Literal["train", "validation", "test"]

UNKNOWN = "I don't know"  # The answer to a question that the history leaves open.


@dataclass(frozen=True, slots=True)
class Message:
    """Holds one turn of a history. Sessions count from 0 and never decrease."""

    role: Role
    content: str
    session: int = 0


History = tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class Hidden:
    """Holds a benchmark's annotations of one question. They serve scoring and analysis, never a prompt."""

    evidence: tuple[int, ...] = ()  # Positions in the history of the messages that support the answer.
    evidence_sessions: tuple[tuple[int, ...], ...] = ()  # For each part of the answer, any of these will do.
    rubric: str = ""  # What a judge holds the reply to, where that is not the answer.
    decoys: tuple[str, ...] = ()  # Answers known to be wrong, such as a superseded value.
    unanswerable: bool = False  # The history does not hold the answer, so declining is right.
    scored: bool = True  # False for a question that the official scoring skips.


@dataclass(frozen=True, slots=True)
class Example:
    """Holds a question about a person, and the part of their history that came before it."""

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
    hidden: Hidden = field(default=Hidden(), repr=False)


@dataclass(frozen=True, slots=True)
class Dataset:
    """Holds all examples of one source."""

    format: str
    examples: tuple[Example, ...]
    histories: dict[str, History]  # Whole histories, by context.
    skipped: dict[str, int] = field(default_factory=dict)  # How many items were left out, by reason.
    counts: dict[str, int] = field(default_factory=dict)  # Counts that only this format has.
    caveats: tuple[str, ...] = ()  # Where these examples depart from the benchmark's official ones.
