"""Reads the entries of a store in format 1, where a date and a speaker were part of the text."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from memfold_jax.data.histories.prefixes import without_prefixes
from memfold_jax.data.records import Message, Role
from memfold_jax.data.times import certain_time
from memfold_jax.gating.store.entries import Candidate, Entry, Position, Quote

# The styles that keep sentences took a heading for one, and might join it to others.
_HEADING_AS_SENTENCE = re.compile(r"\[([^\[\]\n;]{6,60})(?:; [^\]\n]*)?\](?: |\Z)")


def upgraded_entries(entries: Sequence[Entry]) -> list[Entry]:
    """Gives each entry its time, speaker and quote. One that was only a date is left out."""
    headings: dict[int, str] = {}
    said = []
    for entry in sorted(entries, key=_order):
        text = entry.text
        sessions = list(dict.fromkeys(session for session, _ in entry.sources))
        while (heading := _HEADING_AS_SENTENCE.match(text)) and certain_time(heading[1]):
            headings[sessions.pop(0) if sessions else entry.session] = heading[0].strip()
            text = text[heading.end() :]
        if text:
            said.append(entry._replace(text=text))
    messages = []
    for entry in said:
        line = headings.pop(_last_source(entry), "")
        messages.append(Message(entry.role, f"{line}\n{entry.text}" if line else entry.text, entry.session))
    upgraded = []
    latest = datetime.min
    read = without_prefixes(tuple(messages), Counter())
    for turn, (entry, message) in enumerate(zip(said, read, strict=True)):
        latest = message.time or latest
        if len({session for session, _ in entry.sources}) > 1:
            message = replace(message, time=None, heading=None)  # Its parts were said on several days.
        filed, is_on_time, _ = _order(entry)
        quote = Quote(message, Position(latest, filed, is_on_time, _last_source(entry), turn))
        upgraded.append(
            entry._replace(text=message.content, time=message.time, speaker=message.speaker, quotes=(quote,))
        )
    return sorted(upgraded, key=lambda entry: entry.id)


def upgraded_candidates(
    session: int, candidates: Sequence[tuple[str, Sequence[int], Role]]
) -> tuple[Candidate, ...]:
    """Does the same for what a waiting session offers."""
    entries = [
        Entry(number, text, role, session, tuple((session, turn) for turn in turns), 0, 0, 0)
        for number, (text, turns, role) in enumerate(candidates)
    ]
    return tuple(
        Candidate(entry.quotes, tuple(turn for _, turn in entry.sources))
        for entry in upgraded_entries(entries)
    )


def _order(entry: Entry) -> tuple[int, bool, int]:
    is_on_time = all(session <= entry.session for session, _ in entry.sources)
    return entry.session, is_on_time, entry.id


def _last_source(entry: Entry) -> int:
    return max([entry.session, *(session for session, _ in entry.sources)])
