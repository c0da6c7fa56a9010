"""LongMemEval (Wu et al., arXiv:2410.10813): open questions, each with dated chat sessions of its own."""

import logging
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Literal

from memfold_jax.data.benchmarks.fields import Fields, file_in, objects_in, read_objects
from memfold_jax.data.grouping import linked_groups
from memfold_jax.data.locations import ReaderOptions
from memfold_jax.data.records import Dataset, Example, Hidden
from memfold_jax.data.sessions import Session, chat_turn, join_sessions

_FILES = {"oracle": "longmemeval_oracle.json", "s": "longmemeval_s_cleaned.json"}
_UNANSWERABLE = "_abs"
_DATE = re.compile(r"\s*(\d{4})[/-](\d\d?)[/-](\d\d?)\D+(\d\d?):(\d\d)(?::\d\d)?\s*")

_log = logging.getLogger(__name__)


class LongMemEvalOptions(ReaderOptions):
    """Sets how LongMemEval is read. The path is a file or its folder.

    Sessions are sorted by date, and those dated after the question stay, since some are evidence. The
    question begins with its own date. The M file must be split to fit the limit of 1 GiB a file.

    Without a judge the score is `word_recall`, which favours long replies: the share of the answer's stemmed
    words in the reply or, for an unanswerable question, whether the reply declines in English. The results
    also give `abstention` and `answerable`.

    Attributes:
      size: Which file to read in a folder or on the hub. Of several, `oracle` is read unless this is set; it
        holds only the sessions with evidence.
    """

    size: Literal["oracle", "s"] | None = None

    def hub_files(self) -> dict[str, list[str]]:
        return {"xiaowu0162/longmemeval-cleaned": [_FILES[self.size or "oracle"]]}


def load_longmemeval(path: Path, options: LongMemEvalOptions) -> Dataset:
    """Reads one size. Items that are twins, or that share a session of evidence, count as one user."""
    counts: Counter[str] = Counter()
    examples: dict[str, Example] = {}
    links: list[list[str]] = []
    has_filler = False
    for item in read_objects(_file(path, options)):
        example = _example(item, counts)
        if example.id in examples:
            raise item.fault(f"the question_id {example.id!r} is used twice")
        examples[example.id] = example
        evidence_ids = item.texts("answer_session_ids")
        links.append([f"question {example.id.removesuffix(_UNANSWERABLE)}", *evidence_ids])
        has_filler |= len(item.items("haystack_sessions")) > len(evidence_ids)
    names = list(examples)
    grouped = tuple(
        replace(example, user=names[first].removesuffix(_UNANSWERABLE))
        for example, first in zip(examples.values(), linked_groups(links), strict=True)
    )
    histories = {example.context: example.history for example in grouped}
    caveats = () if has_filler else ("LongMemEval's oracle items hold only the sessions with evidence.",)
    return Dataset("longmemeval", grouped, histories, counts=dict(counts), caveats=caveats)


def _file(path: Path, options: LongMemEvalOptions) -> Path:
    if options.size is not None:
        return file_in(path, _FILES[options.size])
    oracle = path / _FILES["oracle"]
    if oracle.is_file() and len(list(path.glob("longmemeval*.json"))) > 1:
        _log.warning("%s holds several sizes. Reading %s; name a file to choose another.", path, oracle.name)
        return oracle
    return file_in(path, "longmemeval*.json")


def _example(item: Fields, counts: Counter[str]) -> Example:
    """Builds an example. Its history omits session ids and `has_answer`, which give the evidence away."""
    dates, sessions = item.texts("haystack_dates"), item.items("haystack_sessions")
    if len(dates) != len(sessions) or not any(sessions):
        raise item.fault(f"{len(dates)} haystack_dates, for {sum(map(bool, sessions))} haystack_sessions")
    # Sessions dated after the question stay: they fall on its day, and some are evidence.
    order = sorted(range(len(dates)), key=lambda number: _moment(dates[number], item))
    turns = [objects_in(sessions[number], f"{item.place}, session {number + 1}, turn") for number in order]
    history = join_sessions(
        Session(list(map(chat_turn, session)), dates[number])
        for number, session in zip(order, turns, strict=True)
    )
    marks = (str(turn.values.get("has_answer")).lower() == "true" for session in turns for turn in session)
    evidence = tuple(position for position, marked in enumerate(marks) if marked)
    name, asked = item.text("question_id").strip(), item.text("question_date")
    hidden = Hidden(evidence, unanswerable=name.endswith(_UNANSWERABLE))
    late = sum(_moment(date, item) > _moment(asked, item) for date in dates)
    counts.update(
        {
            "unanswerable questions": int(hidden.unanswerable),
            "messages marked as evidence": len(evidence),
            "histories sorted by date": int(order != sorted(order)),
            "sessions dated after the question": late,
        }
    )
    question, kind = f"[{asked}]\n{item.text('question')}", item.text("question_type").strip()
    return Example(name, name, name, history, question, item.text("answer"), kind=kind, hidden=hidden)


def _moment(date: str, item: Fields) -> tuple[int, ...]:
    match = _DATE.fullmatch(date)
    if match is None:
        raise item.fault(f"the date {date!r} is not like '2023/05/30 (Tue) 23:40'")
    return tuple(map(int, match.groups()))
