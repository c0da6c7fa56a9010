"""Opens what earlier versions stored: settings that no longer exist, and names in any spelling."""

import logging
import sqlite3
from datetime import datetime
from typing import Any

from memfold_jax.errors import InputError
from memfold_jax.gating.gates.base import Note
from memfold_jax.gating.store.database import Database
from memfold_jax.gating.store.entries import Position, Quote
from memfold_jax.text.names import canonical_name

_DELETED_ADAPTIVE_SETTINGS = ("probation", "probation_share", "probation_floor")

_log = logging.getLogger(__name__)


def saved_settings(database: Database) -> dict[str, Any] | None:
    """Returns the file's settings as this version names them, or None if it is still empty.

    Sessions that were on probation need no change. They wait to be admitted as the structure gate's do.
    """
    settings = database.settings()
    if settings is not None:
        for name in _DELETED_ADAPTIVE_SETTINGS:
            settings["adaptive"].pop(name, None)
    return settings


def unify_names(database: Database, *, has_own_gate: bool) -> None:
    """Renames users in one transaction. A file that cannot be written is read through a renamed copy."""
    with database.transaction():
        if all(canonical_name(user) == user for user in database.users()):
            return
    try:
        _rename(database, has_own_gate)
    except InputError as error:
        if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_READONLY:
            raise
        with database.detach():
            _rename(database, has_own_gate)


def _rename(database: Database, has_own_gate: bool) -> None:
    with database.transaction(write=True):
        spellings: dict[str, list[str]] = {}
        for user in sorted(database.users(), key=lambda user: database.revision(user) or ()):
            spellings.setdefault(canonical_name(user), []).append(user)
        for name, (first, *others) in spellings.items():
            for other in others:
                _append(database, first, other, has_own_gate)
            if first != name:
                database.rename_user(first, name)
    for name, users in spellings.items():
        if len(users) > 1:
            _log.warning("%s: %d spellings of %r are now one user.", database.name, len(users), name)


def _append(database: Database, user: str, other: str, has_own_gate: bool) -> None:
    """Numbers the other's sessions and entries after the user's, as the file does not say when they came."""
    (shelf, _), (later, notes) = database.load(user), database.load(other)
    sessions, ids = shelf.sessions, shelf.next_id

    def shifted(quotes: tuple[Quote, ...]) -> tuple[Quote, ...]:
        return tuple(
            quote._replace(position=_later(quote.position, sessions, shelf.latest)) for quote in quotes
        )

    for entry in later.entries.values():
        moved = entry._replace(
            id=entry.id + ids,
            session=entry.session + sessions,
            sources=tuple((session + sessions, turn) for session, turn in entry.sources),
            active=entry.active + sessions,
            quotes=shifted(entry.quotes),
        )
        shelf.put(moved, later.vector(entry.id))
    for held in later.held:
        candidates = tuple(
            candidate._replace(quotes=shifted(candidate.quotes)) for candidate in held.candidates
        )
        shelf.held.append(held._replace(session=held.session + sessions, candidates=candidates))
    shelf.old_sessions = sessions + later.sessions
    shelf.latest = max(shelf.latest, later.latest)
    shelf.sessions, shelf.next_id = sessions + later.sessions, ids + later.next_id
    shelf.has_filled = shelf.has_filled or later.has_filled
    keys = [(key, number + sessions) for key, number in database.keys(other)]
    notes = [note | {"session": note["session"] + sessions} for note in notes]
    if not has_own_gate:
        for note in notes:
            _shift_references(note, sessions)
    database.save(user, keys, shelf, notes)
    database.delete_user(other)


def _later(position: Position, sessions: int, latest: datetime) -> Position:
    time = latest if position.time == datetime.min else position.time
    return position._replace(time=time, filed=position.filed + sessions, session=position.session + sessions)


def _shift_references(note: Note, offset: int) -> None:
    """Renumbers the earlier sessions that a built-in gate names in a note."""
    for link in note.get("links", ()):
        link[0] += offset
    if note.get("joins") is not None:
        note["joins"] += offset
    if outline := note.get("projects"):
        outline["isolated_sessions"] = [number + offset for number in outline["isolated_sessions"]]
        for project in outline["projects"]:
            project["session_ids"] = [number + offset for number in project["session_ids"]]
