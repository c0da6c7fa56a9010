"""Applies a gate's verdict to a shelf: writes, probation and eviction."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from memfold_jax.gating._gate import Decision
from memfold_jax.gating._sessions import count_tokens
from memfold_jax.gating._settings import AdaptiveSettings, GatingSettings
from memfold_jax.gating._shelf import Candidate, Entry, Held, Shelf
from memfold_jax.gating._statements import side_remarks
from memfold_jax.gating._styles import Operation, Style
from memfold_jax.gating._supersession import wordings
from memfold_jax.text.sentences import split_sentences

_PLAIN = AdaptiveSettings(probation=0, fill_first=False)
# A project's first session looks isolated, so it waits for a second.
_WAITING = AdaptiveSettings(probation=10, probation_floor=0, fill_first=False)
_VALUE_HALF_LIFE = 10  # Sessions without a continuation, after which a project is probably finished.
_FINISHED_VALUE = 0.5  # The share that remains, since what a project told about the person still holds.


class Outcome(NamedTuple):
    """Says what became of one session."""

    session: int  # Counted from 0, among all of this user's.
    status: str  # stored, probation, skipped, or known if it had been taken in before.
    probability: float | None = None
    reason: str = ""
    admitted: tuple[int, ...] = ()  # Sessions that it brought out of probation.
    evicted: int = 0
    fell_back: bool = False  # The endpoint failed, so the session was kept without its help.
    replaced: tuple[str, ...] = ()  # The texts of the entries that it superseded.
    known_turns: int = 0  # Of a chat that has grown: the messages at its start, which were not read again.


def intake_rules(settings: GatingSettings) -> AdaptiveSettings:
    """Returns the settings of probation and filling that hold for this gate."""
    return {"adaptive": settings.adaptive, "structure": _WAITING}.get(settings.gate, _PLAIN)


def take_in(
    shelf: Shelf,
    decision: Decision,
    extract: Callable[[], Sequence[Candidate]],
    style: Style,
    settings: GatingSettings,
    before: int | None = None,
) -> Outcome:
    """Applies the shelf's next session. `extract` may cost a request, so it is called once at most.

    A session that arrives late has `before`, the first session that is newer than it.
    """
    rules = intake_rules(settings)
    number, budget = shelf.sessions, settings.budget
    shelf.sessions += 1
    admitted = [held for held in shelf.held if held.session in decision.admit]
    shelf.held = [held for held in shelf.held if held not in admitted]
    replaced = []
    for held in admitted:
        operations = style.plan(held.candidates, shelf, held.session) if held.candidates else []
        replaced += _write(shelf, operations, held.session, decision.probability, style, settings)
    if settings.eviction == "value" and budget and decision.admit:
        for entry in [entry for entry in shelf.entries.values() if entry.session in decision.admit]:
            shelf.put(entry._replace(value=max(entry.value, decision.probability), active=number))

    may_fill = rules.fill_first and not shelf.has_filled
    may_hold = rules.probation > 0 and decision.probability >= rules.probation_floor
    candidates = tuple(extract()) if decision.store or may_fill or may_hold else ()
    size = sum(_size(candidate.text, settings) for candidate in candidates)
    stored = decision.store or (may_fill and (budget is None or shelf.used + size <= budget))
    if stored:
        as_of = number if before is None else before - 1
        operations = style.plan(candidates, shelf, as_of) if candidates else []
        replaced += _write(shelf, operations, number, decision.probability, style, settings, before)
    else:
        shelf.has_filled = True
    room = rules.probation_share * budget if budget else float("inf")
    held_back = not stored and may_hold and size <= room
    if held_back:
        shelf.held.append(Held(number, candidates, size))
    while shelf.held and (
        number - shelf.held[0].session >= rules.probation or sum(held.size for held in shelf.held) > room
    ):
        del shelf.held[0]
    return Outcome(
        number,
        "stored" if stored else "probation" if held_back else "skipped",
        decision.probability,
        "the store still has room" if stored and not decision.store else decision.reason,
        tuple(held.session for held in admitted),
        _evict(shelf, settings),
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
    replaced, dated = [], session if before is None else before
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
