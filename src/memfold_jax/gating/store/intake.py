"""Applies a gate's verdict to a shelf: writes, waiting and eviction."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from memfold_jax.gating.gates.base import Decision
from memfold_jax.gating.sessions import count_tokens
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.shelf import Candidate, Entry, Held, Shelf
from memfold_jax.gating.store.statements import side_remarks
from memfold_jax.gating.store.styles import Operation, Style
from memfold_jax.gating.store.supersession import wordings
from memfold_jax.text.sentences import split_sentences

# To the structure gate a project's first session looks isolated, so it waits for a second.
_LONGEST_WAIT = 10  # In sessions.
_WAITING_SHARE = 0.2  # The most of the budget that waiting sessions may take.
_VALUE_HALF_LIFE = 10  # Sessions without a continuation, after which a project is probably finished.
_FINISHED_VALUE = 0.5  # The share that remains, since what a project told about the person still holds.


class Outcome(NamedTuple):
    """Says what became of one session.

    Attributes:
        session: Its number among all of this user's, from 0.
        status: `stored`, `skipped`, `waiting` if the structure gate holds it until another joins it, or
            `known` if it had been taken in before.
        probability: The gate's, that the user will need it. None for a known session.
        reason: Why it was stored or not, in words.
        admitted: The waiting sessions that were stored with it.
        evicted: How many entries left to make room.
        fell_back: Whether the endpoint failed, so that the session was kept without its help.
        replaced: The texts of the entries that it superseded.
        known_turns: For a chat that has grown, how many of its first messages were not read again.
    """

    session: int
    status: str
    probability: float | None = None
    reason: str = ""
    admitted: tuple[int, ...] = ()
    evicted: int = 0
    fell_back: bool = False
    replaced: tuple[str, ...] = ()
    known_turns: int = 0


def take_in(
    shelf: Shelf,
    decision: Decision,
    extract: Callable[[], Sequence[Candidate]],
    style: Style,
    settings: GatingSettings,
    *,
    fill_first: bool,
    before: int | None = None,
) -> Outcome:
    """Applies the shelf's next session. `extract` may cost a request, so it is called once at most.

    With `fill_first`, nothing is skipped until the shelf has run out of room. A session that arrives late
    has `before`, the first session that is newer than it.
    """
    number = shelf.sessions
    shelf.sessions += 1
    admitted = [held for held in shelf.held if held.session in decision.admit]
    shelf.held = [held for held in shelf.held if held not in admitted]
    replaced = []
    for held in admitted:
        operations = style.plan(held.candidates, shelf, held.session) if held.candidates else []
        replaced += _write(shelf, operations, held.session, decision.probability, style, settings)
    if settings.eviction == "value" and settings.budget and decision.admit:
        for entry in [entry for entry in shelf.entries.values() if entry.session in decision.admit]:
            shelf.put(entry._replace(value=max(entry.value, decision.probability), active=number))

    may_fill = fill_first and not shelf.has_filled
    may_wait = settings.gate == "structure"
    candidates = tuple(extract()) if decision.store or may_fill or may_wait else ()
    size = sum(_size(candidate.text, settings) for candidate in candidates)
    budget = settings.budget or math.inf
    waiting_room = _WAITING_SHARE * budget
    if decision.store or (may_fill and shelf.used + size <= budget):
        status = "stored"
        as_of = number if before is None else before - 1
        operations = style.plan(candidates, shelf, as_of) if candidates else []
        replaced += _write(shelf, operations, number, decision.probability, style, settings, before)
    elif may_wait and size <= waiting_room:
        status = "waiting"
        shelf.held.append(Held(number, candidates, size))
    else:
        status = "skipped"
    if status != "stored":
        shelf.has_filled = True

    shelf.held = [held for held in shelf.held if number - held.session < _LONGEST_WAIT]
    while sum(held.size for held in shelf.held) > waiting_room:
        del shelf.held[0]
    evicted = _evict(shelf, settings)
    return Outcome(
        session=number,
        status=status,
        probability=decision.probability,
        reason="the store still has room" if status == "stored" and not decision.store else decision.reason,
        admitted=tuple(held.session for held in admitted),
        evicted=evicted,
        replaced=tuple(replaced),
    )


def _write(
    shelf: Shelf,
    operations: Sequence[Operation],
    session: int,
    value: float,
    style: Style,
    settings: GatingSettings,
    before: int | None = None,
) -> list[str]:
    """Returns the texts of the entries whose words are gone."""
    replaced = []
    dated = session if before is None else before
    texts = [operation.candidate.text for operation in operations]
    vectors = style.vectors.by_sentence(texts) if style.compares else [None] * len(texts)
    for (event, (text, turns, role), target), vector in zip(operations, vectors, strict=True):
        sources = tuple((session, turn) for turn in turns)
        new = Entry(
            shelf.next_id, text, role, dated, sources, _size(text, settings), value, shelf.sessions - 1
        )
        if target is None:
            shelf.put(new, vector)
            continue
        old = shelf.entries[target]
        new = new._replace(id=old.id, session=max(old.session, dated), value=max(old.value, value))
        if event != "NONE" and not _is_kept(old.text, text, is_merged=event == "MERGE"):
            replaced.append(old.text)
        if event == "DELETE":
            shelf.remove(target)
        elif event == "NONE":
            shelf.put(new._replace(text=old.text, role=old.role, sources=old.sources, size=old.size))
        else:
            shelf.put(new._replace(sources=old.sources + sources) if event == "MERGE" else new, vector)
    return replaced


def _is_kept(old: str, new: str, *, is_merged: bool) -> bool:
    said = set(wordings(new))
    return all(
        said.issuperset(wordings(sentence)) or (is_merged and f" {sentence} " in f" {new} ")
        for sentence in split_sentences(old)
    )


def _evict(shelf: Shelf, settings: GatingSettings) -> int:
    if settings.budget is None or shelf.used <= settings.budget:
        return 0
    shelf.has_filled = True

    def worth(entry: Entry) -> float:
        alive = 0.5 ** ((shelf.sessions - entry.active) / _VALUE_HALF_LIFE)
        return entry.value * (_FINISHED_VALUE + (1 - _FINISHED_VALUE) * alive)

    entries = list(shelf.entries.values())
    if settings.eviction == "value":
        entries.sort(key=worth)
    if settings.style != "verbatim" and not settings.asks_for("store"):
        remarks = side_remarks(entries)
        entries.sort(key=lambda entry: entry.id not in remarks)
    queue = iter(entries)
    while shelf.used > settings.budget:
        shelf.remove(next(queue).id)
    return len(entries) - len(shelf.entries)


def _size(text: str, settings: GatingSettings) -> int:
    return 1 if settings.unit == "entries" else count_tokens(text)
