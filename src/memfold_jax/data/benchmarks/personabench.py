"""PersonaBench (Tan et al., arXiv:2502.20616): open questions about a person's chats and purchases."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import NonNegativeFloat

from memfold_jax.data.benchmarks.fields import Fields, read_objects
from memfold_jax.data.locations import ReaderOptions
from memfold_jax.data.records import Dataset, Example, Hidden, History
from memfold_jax.data.sessions import Session, Turn, chat_turn, join_sessions
from memfold_jax.errors import InputError

_QUESTIONS = "eval_info/eval_info_all.json"
_SOURCES = {
    "conversation": "conversations",
    "user_ai_interaction": "AI chats",
    "purchase_history": "purchases",
}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(rf"(\d{{4}})/({'|'.join(_MONTHS)})/(\d\d?)/(\d\d?):(\d\d) ?([ap])m")


class PersonaBenchOptions(ReaderOptions):
    """Sets how PersonaBench is read. The path holds the folders `community_*`, or is one of them.

    A history is all of a person's conversations, AI chats and purchases in order of time, where the official
    pipeline retrieves five. Subjective questions are read, but not scored.

    The score `personabench_f1` compares sets of words. It comes with `precision`, `recall` and
    `outdated_recall`, the share of a superseded answer that the reply repeats. An answer that is a number is
    scored against itself, where the official script scores it against the previous question's answer.

    Attributes:
      noise: The level of noise in the documents. It names their folder, as in `noise_0.5`.
    """

    noise: NonNegativeFloat = 0.0


class _Segment(NamedTuple):
    moment: tuple[int, ...]
    id: str
    session: Session


def load_personabench(path: Path, options: PersonaBenchOptions) -> Dataset:
    """Reads a community's folder, or a folder of them. People without documents are left out."""
    communities = [path] if (path / _QUESTIONS).is_file() else sorted(path.glob("community_*"))
    if not communities:
        raise InputError(f"{path}: no {_QUESTIONS} here. Name the folder that holds community_0.")
    skipped: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    histories: dict[str, History] = {}
    examples: dict[str, Example] = {}
    for community in communities:
        segments = _segments(community / "private_data" / f"noise_{options.noise}", counts)
        sources = read_objects(community / "eval_info" / f"qa_gt_context_all_noise_{options.noise}.json")
        evidence = {row.text("q_id"): row for row in sources}
        for person in read_objects(community / _QUESTIONS):
            name, items = person.text("name"), person.child("eval_info").children("qa")
            if name in histories and name in segments:
                raise person.fault(f"the name {name!r} is used twice")
            if name not in segments:
                skipped["question about a person without documents"] += len(items)
                continue
            ordered = sorted(segments.pop(name), key=lambda segment: segment.moment)
            histories[name] = join_sessions(segment.session for segment in ordered)
            sessions = {segment.id: number for number, segment in enumerate(ordered)}
            for item in items:
                parts = _evidence_sessions(evidence.get(item.text("q_id")), sessions, skipped)
                example = _example(item, name, histories[name], parts)
                if examples.setdefault(example.id, example) is not example:
                    raise item.fault(f"the q_id {example.id!r} is used twice")
        if unasked := sum(map(len, segments.values())):
            skipped["segment of a person without questions"] += unasked
    if not examples:
        raise InputError(f"{path}: nobody has both questions and documents. Download the files again.")
    counts["scored questions"] = sum(example.hidden.scored for example in examples.values())
    counts["questions with an outdated value"] = sum(
        bool(example.hidden.decoys) for example in examples.values()
    )
    return Dataset("personabench", tuple(examples.values()), histories, dict(skipped), dict(counts))


def _segments(folder: Path, counts: Counter[str]) -> dict[str, list[_Segment]]:
    segments = defaultdict(list)
    for source, plural in _SOURCES.items():
        for person in read_objects(folder / f"{source}_data_all.json"):
            name, rows = person.text("name"), person.children("data")
            if source == "conversation":
                rows = [row for partner in rows for row in partner.children("conversations")]
            for row in rows:
                session = _session(row, source, name)
                if session.turns:
                    segments[name].append(_Segment(_moment(row), row.text("segment_id"), session))
                    counts[plural] += 1
    return segments


def _session(row: Fields, source: str, name: str) -> Session:
    entries, time = row.children(source), row.text("time")
    if source == "user_ai_interaction":
        return Session(list(map(chat_turn, entries)), time)
    if source == "purchase_history":
        return Session(list(_purchases(entries)), time)
    # The questions say "I", so the heading says which of the two speakers that is.
    remark = f"the user, {name}, talks with {row.text('target_name')}"
    turns: list[Turn] = [("user", entry.text("content", may_be_empty=True)) for entry in entries]
    return Session(turns, time, [entry.text("role") for entry in entries], remark)


def _purchases(products: list[Fields]) -> Iterator[Turn]:
    for product in products:
        about = ", ".join([product.text("brand", may_be_empty=True), *product.texts("categories")])
        description = product.text("description", may_be_empty=True)
        yield "user", f"Bought {product.text('title')} ({about}). {description}"


def _moment(row: Fields) -> tuple[int, ...]:
    match = _TIME.fullmatch(row.text("time").strip().lower())
    if match is None:
        raise row.fault(f"the time {row.text('time')!r} is not like '2024/Oct/14/09:14 AM'")
    year, month, day, hour, minute, half = match.groups()
    return int(year), _MONTHS.index(month), int(day), int(hour) % 12 + 12 * (half == "p"), int(minute)


def _evidence_sessions(
    row: Fields | None, sessions: dict[str, int], skipped: Counter[str]
) -> tuple[tuple[int, ...], ...]:
    if row is None or "segment_id" not in row:
        return ()
    # The keys are answers, not field names, so two may differ only in case.
    by_answer = row.values["segment_id"]
    if not isinstance(by_answer, dict):
        raise row.fault("'segment_id' does not map answers to segments")
    parts = [Fields({"segment_id": ids}, row.place).texts("segment_id") for ids in by_answer.values()]
    skipped.update("evidence id that names no segment" for ids in parts for i in ids if i not in sessions)
    found = (tuple(sessions[i] for i in ids if i in sessions) for ids in parts)
    return tuple(sorted(filter(None, found)))


def _example(item: Fields, name: str, history: History, parts: tuple[tuple[int, ...], ...]) -> Example:
    kind, sessions = item.text("type").strip(), {session for part in parts for session in part}
    hidden = Hidden(
        evidence=tuple(position for position, message in enumerate(history) if message.session in sessions),
        evidence_sessions=parts,
        decoys=tuple(_parts(item.values.get("outdated_value"))),
        scored=kind.lower() != "subjective",
    )
    answer = ", ".join(_parts(item.values.get("answer")))
    if not answer.strip():
        raise item.fault("no 'answer'")
    return Example(
        item.text("q_id"), name, name, history, item.text("question"), answer, kind=kind, hidden=hidden
    )


def _parts(answer: Any) -> list[str]:
    """Flattens an answer: text, a number, or a list of these and of objects like `{"Height": "170 cm"}`."""
    if isinstance(answer, list):
        return [part for item in answer for part in _parts(item)]
    if isinstance(answer, dict):
        return [f"{name}: {', '.join(_parts(value))}" for name, value in answer.items()]
    return [] if answer is None else [str(answer)]
