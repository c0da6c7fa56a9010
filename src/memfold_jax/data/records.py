"""The records that every data format is read into."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

Role = Literal["system", "user", "assistant"]
SplitName = Literal["train", "validation", "test"]

UNKNOWN = "I don't know"  # The answer to a question that the history leaves open.


@dataclass(frozen=True, slots=True)
class Message:
    """Holds one turn of a history.

    Attributes:
      role: "system", "user" or "assistant".
      content: The text.
      session: The number of its session. Sessions count from 0 and never decrease.
      time: When it was said, without a time zone, or None. Midnight stands for a day with no hour.
      speaker: Who said it, where several people share the role. Otherwise it is empty.
      heading: The source's own line above it, such as "8 May, 2023", for a model that reads the history
        whole. It is empty further down under such a line. With None, that model is shown the day of `time`.
    """

    role: Role
    content: str
    session: int = 0
    time: datetime | None = None
    speaker: str = ""
    heading: str | None = None

    @property
    def named_text(self) -> str:
        """Gives the content, after its speaker's name if it has one."""
        return f"{self.speaker}: {self.content}" if self.speaker else self.content

    @property
    def full_text(self) -> str:
        """Gives the content, with its speaker's name and below its heading, where it has them."""
        return f"[{self.heading}]\n{self.named_text}" if self.heading else self.named_text


History = tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class Hidden:
    """Holds a benchmark's annotations of one question. No student's prompt has them."""

    evidence: tuple[int, ...] = ()  # Positions in the history of the messages that support the answer.
    evidence_sessions: tuple[tuple[int, ...], ...] = ()  # For each part of the answer, any of these will do.
    rubric: str = ""  # What a judge holds the reply to, where that is not the answer.
    decoys: tuple[str, ...] = ()  # Answers known to be wrong, such as a superseded value.
    unanswerable: bool = False  # The history does not hold the answer, so declining is right.
    scored: bool = True  # False for a question that the official scoring skips.


@dataclass(frozen=True, slots=True)
class Example:
    """Holds a question about a person, and the part of their history that came before it.

    Attributes:
      id: The question's name in its data set.
      user: The person whom it is about.
      context: Examples with one context see leading parts of one history.
      history: The messages before the question.
      question: Its text, without the options.
      answer: The right answer's text, without a letter.
      options: The choices, without letters; empty for an open question.
      answer_index: Which option is right. It is kept beside `answer`, because two options can share a text.
      kind: The source's category of question.
      split: Set only where the source itself assigns one.
      hidden: Annotations for scoring and teaching, which no student's prompt has.
    """

    id: str
    user: str
    context: str
    history: History
    question: str
    answer: str
    options: tuple[str, ...] = ()
    answer_index: int | None = None
    kind: str = "question"
    split: SplitName | None = None
    hidden: Hidden = field(default=Hidden(), repr=False)


@dataclass(frozen=True, slots=True)
class Dataset:
    """Holds all examples of one source.

    Attributes:
      format: The name of the format that was read.
      examples: The questions.
      histories: Whole histories, by context.
      skipped: How many items were left out, by reason.
      counts: Counts that only this format has.
      caveats: Where these examples depart from the benchmark's official ones.
    """

    format: str
    examples: tuple[Example, ...]
    histories: dict[str, History]
    skipped: dict[str, int] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    caveats: tuple[str, ...] = ()
