"""Applies a gate's verdict to a shelf: writes, waiting and eviction."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from memfold_jax.gating.gates.base import Decision
from memfold_jax.gating.sessions import count_tokens
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.entries import Candidate, Entry, Held, Quote, in_order
from memfold_jax.gating.store.eviction import evict
from memfold_jax.gating.store.shelf import Shelf
from memfold_jax.gating.store.styles import Style
from memfold_jax.gating.store.supersession import includes

# To the structure gate a project's first session looks isolated, so it waits for a second.
_LONGEST_WAIT = 10  # In sessions.
_WAITING_SHARE = 0.2  # The most of the budget that waiting sessions may take.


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
        replaced: The texts of the entries that it superseded. They are kept as outdated while there is room.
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
    """Applies the shelf's next session. `extract` is called once at most.

    With `fill_first`, nothing is skipped until the shelf has run out of room. A session that arrives late
    has `before`, the first session that is newer than it.
    """
    extract = functools.cache(extract)
    number = shelf.sessions
    shelf.sessions += 1
    admitted = [held for held in shelf.held if held.session in decision.admit]
    shelf.held = [held for held in shelf.held if held not in admitted]
    replaced = []
    for held in admitted:
        replaced += _write(shelf, held.candidates, held.session, decision.probability, style, settings)
    if settings.eviction == "value" and settings.budget and decision.admit:
        for entry in [entry for entry in shelf.entries.values() if entry.session in decision.admit]:
            shelf.put(entry._replace(value=max(entry.value, decision.probability), active=number))

    may_fill = fill_first and not shelf.has_filled
    may_wait = settings.gate == "structure"
    offered = extract() if decision.store or may_fill or may_wait else ()
    candidates = _positioned(offered, shelf, number, before)
    size = sum(_size(candidate.text, settings) for candidate in candidates)
    budget = settings.budget or math.inf
    waiting_room = _WAITING_SHARE * budget
    if decision.store or (may_fill and _has_room(shelf, size, budget)):
        status = "stored"
        replaced += _write(shelf, candidates, number, decision.probability, style, settings)
    elif may_wait and size <= waiting_room:
        status = "waiting"
        shelf.held.append(Held(number, candidates, size))
    else:
        status = "skipped"
        updates = _positioned(style.updates(extract, shelf), shelf, number, before)
        replaced += _write(shelf, updates, number, decision.probability, style, settings)
    if status != "stored":
        shelf.has_filled = True

    shelf.held = [held for held in shelf.held if number - held.session < _LONGEST_WAIT]
    while sum(held.size for held in shelf.held) > waiting_room:
        del shelf.held[0]
    evicted = evict(shelf, settings)
    return Outcome(
        session=number,
        status=status,
        probability=decision.probability,
        reason="the store still has room" if status == "stored" and not decision.store else decision.reason,
        admitted=tuple(held.session for held in admitted),
        evicted=evicted,
        replaced=tuple(replaced),
    )


def _has_room(shelf: Shelf, size: int, budget: float) -> bool:
    """Counts the room of outdated entries as free."""
    excess = shelf.used + size - budget
    return excess <= 0 or excess <= sum(entry.size for entry in shelf.entries.values() if entry.outdated)


def _positioned(
    candidates: Sequence[Candidate], shelf: Shelf, session: int, before: int | None
) -> tuple[Candidate, ...]:
    """Gives each quote its position among all that the user has said."""
    quotes = in_order(quote for candidate in candidates for quote in candidate.quotes)
    time = next((quote.message.time for quote in quotes if quote.message.time), None)
    if time is None:
        newer = (
            [] if before is None else [entry for entry in shelf.entries.values() if entry.session >= before]
        )
        time = min((entry.position.time for entry in newer), default=shelf.latest)
    times = {}  # By turn.
    for quote in quotes:
        time = max(time, quote.message.time or time)
        times[quote.position.turn] = time
        if quote.leans and quote.message.role == "user" and quote.position.sentence == 0:
            times[quote.position.turn - 1] = time  # No other chat may come between a question and its reply.
    shelf.latest = max(shelf.latest, time)
    filed = session if before is None else before

    def positioned(quote: Quote) -> Quote:
        position = quote.position._replace(
            time=times[quote.position.turn], filed=filed, is_on_time=before is None, session=session
        )
        return quote._replace(position=position)

    return tuple(
        candidate._replace(quotes=tuple(map(positioned, candidate.quotes))) for candidate in candidates
    )


def _write(
    shelf: Shelf,
    candidates: Sequence[Candidate],
    session: int,
    value: float,
    style: Style,
    settings: GatingSettings,
) -> list[str]:
    """Returns the texts of the entries that have become outdated, unless they were only said again."""
    if not candidates:
        return []
    if style.compares:
        style.vectors.by_sentence([candidate.text for candidate in candidates])  # In one batch.
    active = _last_active(shelf, candidates)
    replaced = []
    for operation in style.plan(candidates, shelf):
        candidate = operation.candidate
        superseded = [shelf.entries[entry_id] for entry_id in operation.supersedes]
        joined = [] if operation.joins is None else [shelf.entries[operation.joins]]
        absorbed = joined or (superseded if operation.rewords else [])
        sources = [source for old in absorbed for source in old.sources]
        sources += [(session, turn) for turn in candidate.turns]
        new = Entry(
            id=shelf.next_id if operation.joins is None else operation.joins,
            text=candidate.text,
            role=candidate.message.role,
            session=candidate.position.filed,
            sources=tuple(dict.fromkeys(sources)),
            size=_size(candidate.text, settings),
            value=max([value, *(old.value for old in (*joined, *superseded))]),
            active=max([active, *(old.active for old in joined)]),
            time=candidate.message.time,
            speaker=candidate.message.speaker,
            superseded_by=operation.superseded_by,
            quotes=candidate.quotes,
        )
        shelf.put(new, style.vectors.by_sentence([new.text])[0] if style.compares else None)
        for old in superseded:
            if not old.outdated:
                shelf.put(old._replace(superseded_by=new.id))
                if not includes(new.text, old.text):
                    replaced.append(old.text)
    return replaced


def _last_active(shelf: Shelf, candidates: Sequence[Candidate]) -> int:
    """Returns the present session, but an old chat that arrives now is no fresher than what followed it."""
    time = max(candidate.position.time for candidate in candidates)
    later = (
        [entry for entry in shelf.entries.values() if entry.position.time > time]
        if time < shelf.latest
        else []
    )
    return min((entry.active for entry in later), default=shelf.sessions - 1)


def _size(text: str, settings: GatingSettings) -> int:
    return 1 if settings.unit == "entries" else count_tokens(text)
