"""What a gate's verdict does to a shelf: writes, probation and eviction."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from memfold_jax.gating._gate import Decision
from memfold_jax.gating._sessions import count_tokens
from memfold_jax.gating._settings import AdaptiveSettings, GatingSettings
from memfold_jax.gating._shelf import Candidate, Entry, Held, Shelf
from memfold_jax.gating._styles import Style

_PLAIN = AdaptiveSettings(probation=0, fill_first=False)
_VALUE_HALF_LIFE = 10  # Sessions without a continuation, after which a project is probably finished.
_FINISHED_VALUE = 0.5  # The share that remains, since what a project told about the person still holds.


class Effect(NamedTuple):
    stored: bool
    held: bool
    admitted: tuple[int, ...]
    evicted: int


def take_in(
    shelf: Shelf,
    decision: Decision,
    extract: Callable[[], Sequence[Candidate]],
    style: Style,
    settings: GatingSettings,
) -> Effect:
    """Applies the shelf's next session. `extract` may cost a request, so it is called once at most."""
    rules = settings.adaptive if settings.gate == "adaptive" else _PLAIN
    number, budget = shelf.sessions, settings.budget
    shelf.sessions += 1
    admitted = [held for held in shelf.held if held.session in decision.admit]
    shelf.held = [held for held in shelf.held if held not in admitted]
    for held in admitted:
        _write(shelf, held.candidates, held.session, decision.probability, style, settings)
    if settings.eviction == "value" and budget and decision.admit:
        for entry in [entry for entry in shelf.entries.values() if entry.session in decision.admit]:
            shelf.put(entry._replace(value=max(entry.value, decision.probability), active=number))

    may_fill = rules.fill_first and not shelf.has_filled
    may_hold = rules.probation > 0 and decision.probability >= rules.probation_floor
    candidates = tuple(extract()) if decision.store or may_fill or may_hold else ()
    size = sum(_size(candidate.text, settings) for candidate in candidates)
    stored = decision.store or (may_fill and (budget is None or shelf.used + size <= budget))
    if stored:
        _write(shelf, candidates, number, decision.probability, style, settings)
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
    evicted = _evict(shelf, settings)
    return Effect(stored, held_back, tuple(held.session for held in admitted), evicted)


def _write(
    shelf: Shelf,
    candidates: Sequence[Candidate],
    session: int,
    value: float,
    style: Style,
    settings: GatingSettings,
) -> None:
    operations = style.plan(candidates, shelf) if candidates else []
    texts = [operation.candidate.text for operation in operations]
    vectors = style.vectors.by_sentence(texts) if style.compares else [None] * len(texts)
    for (event, (text, turns, role), target), vector in zip(operations, vectors, strict=True):
        sources = tuple((session, turn) for turn in turns)
        new = Entry(
            shelf.next_id, text, role, session, sources, _size(text, settings), value, shelf.sessions - 1
        )
        if target is None:
            shelf.put(new, vector)
            continue
        old = shelf.entries[target]
        new = new._replace(id=old.id, session=max(old.session, session), value=max(old.value, value))
        if event == "DELETE":
            shelf.remove(target)
        elif event == "NONE":
            shelf.put(new._replace(text=old.text, role=old.role, sources=old.sources, size=old.size))
        else:
            shelf.put(new._replace(sources=old.sources + sources) if event == "MERGE" else new, vector)


def _evict(shelf: Shelf, settings: GatingSettings) -> int:
    if settings.budget is None or shelf.used <= settings.budget:
        return 0
    shelf.has_filled = True

    def worth(entry: Entry) -> float:
        alive = 0.5 ** ((shelf.sessions - entry.active) / _VALUE_HALF_LIFE)
        return entry.value * (_FINISHED_VALUE + (1 - _FINISHED_VALUE) * alive)

    entries = list(shelf.entries.values())
    queue = iter(sorted(entries, key=worth) if settings.eviction == "value" else entries)
    while shelf.used > settings.budget:
        shelf.remove(next(queue).id)
    return len(entries) - len(shelf.entries)


def _size(text: str, settings: GatingSettings) -> int:
    return 1 if settings.unit == "entries" else count_tokens(text)
