"""The session variant's memory: each session is noted alone, without the question, as a list of records."""

import dataclasses
import itertools
import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.data.dates import format_date
from memfold_jax.data.files import excerpt, parse_json
from memfold_jax.data.records import Example, History
from memfold_jax.data.sessions import sessions_of
from memfold_jax.errors import InputError
from memfold_jax.memory.keywords import keywords
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, Writer
from memfold_jax.memory.writers.extractive import ExtractiveSettings
from memfold_jax.memory.writers.index import sentences_of
from memfold_jax.runtime.cache import Cache

if TYPE_CHECKING:
    from memfold_jax.method import Params


@dataclasses.dataclass(frozen=True, slots=True)
class Records(TextMemory):
    """Holds a memory in which each item of `evidence` is one record, as compact JSON."""

    sizes: tuple[int, ...] = ()  # How many each session has. Without them, all are of one.

    def to_json(self) -> str:
        return f'{{"memories":[{",".join(self.evidence)}]}}'

    def with_lists(self, *lists: tuple[str, ...]) -> "Records":
        return Records(lists[0])

    def sessions(self) -> list["Records"]:
        """Returns the records of each session that has any."""
        records = iter(self.evidence)
        sizes = self.sizes or (len(self.evidence),)
        return [Records(tuple(itertools.islice(records, size))) for size in sizes if size]


@dataclasses.dataclass(frozen=True)
class SessionWriter(Writer):
    """Has another writer note each distinct session once, and joins each history's records."""

    inner: Writer

    def bound(self, params: "Params", cache: Cache) -> "SessionWriter":
        return SessionWriter(self.inner.bound(params, cache))

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        return by_session(
            [request.history for request in requests],
            lambda sessions: self.inner.write([Request(session, "") for session in sessions]),
        )

    def planned(self, longest: Writer) -> Writer:
        return SessionWriter(self.inner.planned(longest))

    def empty_memory(self) -> TextMemory:
        return Records()

    def write_everything(self, requests: Sequence[Request]) -> list[TextMemory]:
        return self.write(requests)

    def require_plain_notes(self, user: str) -> None:
        raise InputError(f"{user} need a run whose reader takes a written memory, not a session's records.")

    def tokens_read(self, tokenizer: ChatTokenizer, requests: Sequence[Request]) -> int:
        sessions = [Request(session, "") for request in requests for session in sessions_of(request.history)]
        return self.inner.tokens_read(tokenizer, sessions)


@dataclasses.dataclass(frozen=True)
class RecordExtractor(Writer):
    """Quotes the sentences of a single session as records."""

    settings: ExtractiveSettings

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        return [extracted_records(request.history, self.settings) for request in requests]


def strict_records(value: Any, source: str) -> Records:
    records = value.get("memories") if isinstance(value, dict) else None
    if not isinstance(records, list) or not all(map(_is_record, records)):
        raise InputError(
            f'{source}: found {excerpt(value)}. A session\'s memory is an object whose "memories" are '
            'a list of objects, each with a "statement".'
        )
    return Records(tuple(json.dumps(record, ensure_ascii=False, separators=(",", ":")) for record in records))


def parse_records(text: str) -> tuple[Records, bool]:
    """Returns the usable records in a writer's output, and whether all of it was valid."""
    try:
        value = parse_json(text, "written memory")
    except InputError:
        return Records(), False
    records = value.get("memories") if isinstance(value, dict) else None
    if not isinstance(records, list):
        return Records(), False
    usable = list(filter(_is_record, records))
    return strict_records({"memories": usable}, ""), len(usable) == len(records)


def _is_record(value: Any) -> bool:
    statement = value.get("statement") if isinstance(value, dict) else None
    return isinstance(statement, str) and bool(statement.strip())


def extracted_records(session: History, settings: ExtractiveSettings) -> Records:
    """Returns the sentences with the most keywords, in the order they were said, with speaker and date."""
    records = []
    for message in (message for message in session if message.role in settings.roles):
        time = format_date(message.time) if message.time else ""
        if message.time == session[0].time:
            time = session[0].heading or time
        for sentence in sentences_of(message.content):
            record = {"subject": message.speaker or message.role}
            record |= {"attribute": " ".join(keywords(sentence)[:1]), "statement": sentence}
            if time:
                record["time"] = time
            records.append(record)
    ranked = sorted(range(len(records)), key=lambda number: -len(keywords(records[number]["statement"])))
    kept = [records[number] for number in sorted(ranked[: settings.evidence])]
    return strict_records({"memories": kept}, "")


def by_session(
    histories: Sequence[History], write: Callable[[list[History]], Sequence[TextMemory]]
) -> list[TextMemory]:
    """Returns each history's records. `write` gets every distinct session once."""
    divided = {history: sessions_of(history) for history in dict.fromkeys(histories)}
    sessions = list(dict.fromkeys(itertools.chain(*divided.values())))
    written = {session: memory.evidence for session, memory in zip(sessions, write(sessions), strict=True)}
    joined = {
        history: Records(
            tuple(itertools.chain(*(written[session] for session in parts))),
            sizes=tuple(len(written[session]) for session in parts),
        )
        for history, parts in divided.items()
    }
    return [joined[history] for history in histories]


def session_examples(examples: Sequence[Example]) -> list[Example]:
    """Returns an example with no question for each distinct session. Its id is `CONTEXT/END`, in messages."""
    found: dict[History, Example] = {}
    by_cut = {(example.context, len(example.history)): example for example in examples}
    for example in by_cut.values():
        sessions = sessions_of(example.history)
        for session, end in zip(sessions, itertools.accumulate(map(len, sessions)), strict=True):
            name = f"{example.context}/{end}"
            found.setdefault(session, Example(name, example.user, example.context, session, "", ""))
    return list(found.values())
