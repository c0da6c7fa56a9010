"""Defines rules with their evidence, and the JSON file that holds them."""

import functools
import json
from collections import Counter
from pathlib import Path
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, field_validator, model_validator

from memfold_jax.data.files import read_json
from memfold_jax.errors import require_format
from memfold_jax.rules.matching import plain
from memfold_jax.rules.notes import Kind
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.paths import as_path, write_whole
from memfold_jax.settings import Settings, parsed_record
from memfold_jax.text.names import canonical_name

FORMAT = 1
FILE = "rules.json"
Level = Literal["tentative", "supported", "established"]
LEVELS: tuple[Level, ...] = get_args(Level)
_MOST_CHARACTERS = 1000


@functools.lru_cache(maxsize=2**17)  # Every look-up in a book compares all its names.
def user_key(name: str) -> str:
    """Returns what all spellings of a user's name share. A rule keeps no spaces around the name."""
    return canonical_name(name).strip()


def same_user(first: str | None, second: str | None) -> bool:
    """Tells whether two names are one user's. None stands for everyone, and equals only itself."""
    return first is second if first is None or second is None else user_key(first) == user_key(second)


class Check(Settings):
    """States what a rule asks, in a form that can be run.

    The kinds `preference`, `dislike`, `limit`, `change`, `reason`, `plan`, `past`, `routine`, `others`,
    `feeling`, `event` and `pleasantry` are found by meaning. `number`, `dated`, `named`, `detailed`, `novel`,
    `question`, `impersonal`, `assistant`, `outdated` and `repeated` go by form. A rule to drop `others` drops
    "My sister drinks rum", but not "I moved in with my sister".

    Attributes:
        keep: Whether the sentences are to be kept, or dropped.
        kinds: The kinds of sentence that it means. They are recognised in English only.
        words: Words or phrases. It also means the sentences that have one as whole words, whatever the case
            or Unicode form. In scripts without spaces they match anywhere, and in Korean at the start of a
            word. The vowel points of Arabic and Hebrew are ignored.
    """

    keep: bool
    kinds: tuple[Kind, ...] = ()
    words: tuple[str, ...] = Field((), max_length=64)

    @model_validator(mode="after")
    def _names_sentences(self) -> Self:
        if not (self.kinds or self.words) or not all(word.strip() for word in self.words):
            raise ValueError("a check needs kinds, or words that are not empty")
        return self

    @property
    def key(self) -> str:
        return " ".join(["keep" if self.keep else "drop", *self.kinds, *map(json.dumps, self.words)])

    def opposes(self, other: "Check | None") -> bool:
        if other is None or self.keep == other.keep:
            return False
        return bool({*self.kinds, *map(plain, self.words)} & {*other.kinds, *map(plain, other.words)})


class Rule(BaseModel):
    """Tells a writer an `action` for a `condition`.

    Attributes:
        id: Unique within a book. By default it is made from the words, the user and `created`.
        label: A short name for reports. By default the start of the action.
        condition: When it applies, in the words of the prompt.
        action: What the writer should then do.
        check: The same in a form that can be run. Without one, the rule is prompted but never measured.
        user: Whose rule it is, or None for a shared one.
        level: How well evidence supports it.
        validations: The rounds of good gain that count toward its next level.
        strikes: The rounds of poor gain in a row.
        gain: The reward where it was followed, less that where it was not. None while unknown.
        followed: How many memories followed it, among those that the gain rests on.
        not_followed: How many of them did not.
        parent: The id of the rule that it came from.
        created: The step at which it was made.
    """

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)

    id: str = ""
    label: str = Field("", max_length=_MOST_CHARACTERS)
    condition: str = Field(min_length=1, max_length=_MOST_CHARACTERS)
    action: str = Field(min_length=1, max_length=_MOST_CHARACTERS)
    check: Check | None = None
    user: str | None = None
    level: Level = "supported"
    validations: NonNegativeInt = 0
    strikes: NonNegativeInt = 0
    gain: float | None = None
    followed: NonNegativeInt = 0
    not_followed: NonNegativeInt = 0
    parent: str | None = None
    created: NonNegativeInt = 0

    @field_validator("level", mode="before")
    @classmethod
    def _in_any_case(cls, level: Any) -> Any:
        return level.strip().lower() if isinstance(level, str) else level

    @model_validator(mode="after")
    def _is_named(self) -> Self:
        self.id = self.id or digest(self.text, self.user, self.created)[:8]
        self.label = self.label or self.action[:40]
        return self

    @property
    def text(self) -> str:
        """Returns the rule as one line of the writer's prompt."""
        return " ".join(f"- When {self.condition.rstrip('.')}: {self.action}".split())

    def opposes(self, other: "Rule") -> bool:
        return self.check is not None and self.check.opposes(other.check)

    def renewed(
        self, step: int, user: str | None, level: Level = "tentative", parent: str | None = None
    ) -> "Rule":
        """Returns a rule of the same words, with no evidence yet."""
        wording = self.model_dump(include={"label", "condition", "action", "check"})
        return Rule(**wording, user=user, level=level, parent=parent, created=step)


class Event(Settings):
    """Records a turn in a rule's life. `level` is None once it is retired."""

    step: int
    rule: str
    label: str
    user: str | None
    level: Level | None
    why: str


class Book(BaseModel):
    """Holds shared and personal rules, and how they came to be.

    Attributes:
        format: The version of the file's format.
        rules: Each a `Rule`, or a dict of its fields.
        events: Every turn in the rules' lives, in order.
    """

    model_config = ConfigDict(extra="forbid")

    format: int = FORMAT
    rules: list[Rule] = Field(max_length=100_000)
    events: list[Event] = Field(default_factory=list)

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        if repeated := [name for name, count in Counter(rule.id for rule in self.rules).items() if count > 1]:
            raise ValueError(f"two rules have the id {repeated[0]}; remove one, or leave its id out")
        return self

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Reads rules.

        Args:
            path: A JSON file with a book or a list of rules, or a folder that has `rules.json`.

        Returns:
            The book.
        """
        file = as_path(path)
        file = file / FILE if file.is_dir() else file
        values = read_json(file)
        values = {"rules": values} if isinstance(values, list) else values
        if isinstance(values, dict):
            require_format(values.get("format", FORMAT), FORMAT, file)
        return parsed_record(cls, values, str(file), "the file", "Mend it.")

    def save(self, path: str | Path) -> None:
        """Writes the book as JSON, for `load`.

        Args:
            path: The file to write or replace.
        """
        write_whole(as_path(path), self.to_json().encode())

    def to_json(self) -> str:
        return self.model_dump_json(indent=2) + "\n"

    def of(self, user: str | None) -> list[Rule]:
        """Returns a user's own rules or, for None, the shared ones."""
        return [rule for rule in self.rules if same_user(rule.user, user)]

    def written_by_hand(self, user: str | None) -> list[Rule]:
        """Returns the shared rules and the user's that were never measured, and are not on trial."""
        rules = self.of(None) + ([] if user is None else self.of(user))
        return [rule for rule in rules if rule.gain is None and rule.level != "tentative"]

    def add(self, rule: Rule, step: int, why: str) -> None:
        self.rules.append(rule)
        self.note(rule, step, why)

    def retire(self, rule: Rule, step: int, why: str) -> None:
        self.rules = [other for other in self.rules if other.id != rule.id]
        self.events.append(
            Event(step=step, rule=rule.id, label=rule.label, user=rule.user, level=None, why=why)
        )

    def note(self, rule: Rule, step: int, why: str) -> None:
        self.events.append(
            Event(step=step, rule=rule.id, label=rule.label, user=rule.user, level=rule.level, why=why)
        )
