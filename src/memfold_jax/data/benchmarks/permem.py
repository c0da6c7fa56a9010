"""PerMem-Bench: a folder for each user, with a labelled session in each file."""

import dataclasses
import itertools
import logging
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from memfold_jax.data.files import excerpt, fields_of, read_json
from memfold_jax.data.histories.reading import parse_history
from memfold_jax.data.records import Dataset, Example, History
from memfold_jax.errors import InputError, require_format

SHIFT_FILE = "shift.json"
SHIFT_FORMAT = 1
UNFINISHED = ".partial"  # Ends the name of a folder that is still being generated.
FACT_KINDS = ("user_profile", "ongoing_state")
MONTHS_AFTER_SHIFT = 12

_SESSION_FILE = re.compile(r"session_(\d+)\.json", re.IGNORECASE)
_LABELS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Fact:
    """Holds something that a session tells, and that a store should keep."""

    kind: str
    text: str
    question: str
    answer: str
    turn: int | None = None  # Its message's place in the session, where the source says.


@dataclass(frozen=True, slots=True)
class LabelledSession:
    """Holds a session and its labels. A gate is shown only `dialogue`, as the rest gives the label away."""

    dialogue: History
    label: bool | None  # Whether it belongs to something long-term; None where the source has no labels.
    domain: str = ""
    project: str | None = None  # Unique only within a domain.
    facts: tuple[Fact, ...] = ()
    month: float | None = None


@dataclass(frozen=True, slots=True)
class LabelledUser:
    """Holds a person's sessions, of which the first `shift` came before their life changed."""

    name: str
    sessions: tuple[LabelledSession, ...]
    shift: int | None = None

    def before_shift(self) -> Self:
        return type(self)(self.name, self.sessions[: self.shift])

    def lifetimes(self) -> list[tuple[Fact, int, int]]:
        """Returns each fact, with the first and last session in which it is needed, counted from 0."""
        ends = {(session.domain, session.project): number for number, session in enumerate(self.sessions)}
        found = []
        for number, session in enumerate(self.sessions):
            project_end = number if session.project is None else ends[session.domain, session.project]
            for fact in session.facts:
                end = project_end if fact.kind == "ongoing_state" else len(self.sessions) - 1
                found.append((fact, number, end))
        return found


def load_permem(path: Path) -> Dataset:
    """Makes a question of each fact, asked after the last session in which the fact is needed."""
    skipped: Counter[str] = Counter()
    examples, histories = [], {}
    for user in read_permem(path, skipped):
        cuts = list(itertools.accumulate(session.dialogue for session in user.sessions))
        histories[user.name] = cuts[-1]
        for number, (fact, _, end) in enumerate(user.lifetimes(), 1):
            if not fact.question or not fact.answer:
                skipped["fact without a question or an answer"] += 1
                continue
            labels = (f"{user.name}-{number}", user.name, user.name)
            examples.append(Example(*labels, cuts[end], fact.question, fact.answer, kind=fact.kind))
    return Dataset("permem", tuple(examples), histories, dict(skipped))


def read_permem(path: Path, skipped: Counter[str]) -> list[LabelledUser]:
    """Returns the users below a folder, or the one user whose folder it is."""
    if not path.is_dir():
        raise InputError(f"{path}: not a folder. Unpack the benchmark, and name the folder of its users.")
    # An archive often unpacks into one more level.
    found = [file for pattern in ("*", "*/*", "*/*/*") for file in path.glob(pattern)]
    folders = sorted(
        {
            file.parent.resolve()
            for file in found
            if _SESSION_FILE.fullmatch(file.name) and not file.parent.name.endswith(UNFINISHED)
        }
    )
    if not folders:
        raise InputError(f"{path}: holds no USER/session_0001.json. Name the folder of the users' folders.")
    name, count = Counter(folder.name for folder in folders).most_common(1)[0]
    if count > 1:
        raise InputError(f"{path}: {count} folders are named {name!r}. Name a folder with one for each user.")
    users = [_user(folder, skipped) for folder in folders]
    if inferred := sum(
        user.shift is not None and not (folder / SHIFT_FILE).exists()
        for user, folder in zip(users, folders, strict=True)
    ):
        _log.warning("%s: %d users have no %s, so their shift was inferred.", path, inferred, SHIFT_FILE)
    return users


def _user(folder: Path, skipped: Counter[str]) -> LabelledUser:
    matches = ((_SESSION_FILE.fullmatch(file.name), file) for file in folder.iterdir())
    files = sorted((int(match[1]), file) for match, file in matches if match)
    for expected, (number, file) in enumerate(files, 1):
        if number != expected:
            raise InputError(f"{file}: session {expected} should come here. Number the files 1, 2, 3, ...")
    sessions = tuple(parse_session(read_json(file), number - 1, str(file), skipped) for number, file in files)
    file = folder / SHIFT_FILE
    shift = _stated_shift(file, len(sessions)) if file.exists() else _inferred_shift(sessions)
    return LabelledUser(folder.name, sessions, shift)


def parse_session(value: Any, number: int, place: str, skipped: Counter[str]) -> LabelledSession:
    """Returns the session in one file's JSON value. `number` counts from 0."""
    fields = fields_of(value, place, "an object with dialogue, memory_required and domain")
    for name in ("dialogue", "memory_required", "domain"):
        if name not in fields:
            raise InputError(f"{place}: {name!r} is missing. Add it.")
    label = _LABELS.get(_text(fields["memory_required"]).lower())
    if label is None:
        raise InputError(
            f"{place}: memory_required is {excerpt(fields['memory_required'])}. Write true or false."
        )
    facts = fields.get("gt_memory", [])
    if not isinstance(facts, list):
        raise InputError(f"{place}: gt_memory is {excerpt(facts)}. Make it a list.")
    messages = parse_history(fields["dialogue"], f"{place}, dialogue", skipped)
    month = _text(fields.get("month", ""))
    return LabelledSession(
        tuple(dataclasses.replace(message, session=number) for message in messages),
        label,
        " ".join(unicodedata.normalize("NFKC", _text(fields["domain"])).casefold().split()),
        _text(fields.get("project_id", "")) or None,
        tuple(_fact(fact, f"{place}, gt_memory item {item}") for item, fact in enumerate(facts, 1)),
        float(month) if month.isdecimal() else None,
    )


def _fact(value: Any, place: str) -> Fact:
    fields = fields_of(value, place, "an object with type, fact, probing_question and answer")
    kind, text, question, answer = (
        _text(fields.get(name, "")) for name in ("type", "fact", "probing_question", "answer")
    )
    if kind.lower() not in FACT_KINDS:
        raise InputError(f"{place}: the type is {kind!r}. Write {' or '.join(FACT_KINDS)}.")
    if not any(map(str.isalnum, text)):
        raise InputError(f"{place}: 'fact' has no words. Write the fact, or remove the item.")
    return Fact(kind.lower(), text, question, answer)


def _text(value: Any) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def _stated_shift(file: Path, sessions: int) -> int | None:
    fields = fields_of(read_json(file), str(file), '{"format": 1, "sessions_before": N}')
    require_format(fields.get("format", SHIFT_FORMAT), SHIFT_FORMAT, file)
    before = _text(fields.get("sessions_before", ""))
    if not before.isdecimal() or not 1 <= float(before) <= sessions:
        raise InputError(
            f"{file}: sessions_before is {excerpt(before)}. Write a number from 1 to {sessions}."
        )
    return int(before) if int(before) < sessions else None


def _inferred_shift(sessions: tuple[LabelledSession, ...]) -> int | None:
    """Puts the shift twelve months before the end, but within the gap in which a domain turns transient."""
    last_long = {session.domain: number for number, session in enumerate(sessions) if session.label}
    for number, session in enumerate(sessions):
        if last_long.get(session.domain, number) < number:
            months = [other.month for other in sessions if other.month is not None]
            if len(months) < len(sessions):
                return number
            by_month = sum(month <= max(months) - MONTHS_AFTER_SHIFT for month in months)
            return min(max(by_month, last_long[session.domain] + 1), number)
    return None
