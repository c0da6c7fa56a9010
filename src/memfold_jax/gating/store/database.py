"""Reads and writes the SQLite file of a gated store, in format 2. A write upgrades one in format 1."""

import contextlib
import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np

from memfold_jax.data.histories.reading import message_record, recorded_message
from memfold_jax.data.records import Message
from memfold_jax.errors import InputError, require_format
from memfold_jax.gating.gates.base import Note
from memfold_jax.gating.store.entries import Candidate, Entry, Held, Position, Quote
from memfold_jax.gating.store.format_1 import upgraded_candidates, upgraded_entries
from memfold_jax.gating.store.shelf import Shelf

FORMAT = 2

# A user's row, which is never reused, and a count of the changes to it.
Revision = tuple[int, int] | None

_APPLICATION = int.from_bytes(b"MFgs")
_OWNER = "user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE"
_TABLES = (
    "settings (json TEXT NOT NULL)",
    """users (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, sessions INTEGER,
        next_entry INTEGER, has_filled INTEGER, held TEXT, changes INTEGER NOT NULL DEFAULT 0,
        old_sessions INTEGER, latest TEXT)""",
    f"sessions ({_OWNER}, key TEXT NOT NULL, number INTEGER NOT NULL, PRIMARY KEY (user, key))",
    f"notes ({_OWNER}, session INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (user, session))",
    f"""entries ({_OWNER}, id INTEGER NOT NULL, text TEXT NOT NULL, role TEXT, session INTEGER, sources TEXT,
        size INTEGER, value REAL, active INTEGER, vector BLOB, superseded_by INTEGER, quotes TEXT,
        PRIMARY KEY (user, id))""",
)
# These are NULL for a user who has not been saved since format 1.
_NEW_COLUMNS = (
    "users ADD old_sessions INTEGER",
    "users ADD latest TEXT",
    "entries ADD superseded_by INTEGER",
    "entries ADD quotes TEXT",
)


class Database:
    """Holds a store's tables, in memory if `path` is None. Any thread may use it.

    Every method but `close`, `compact` and `detach` must be called within `transaction`.
    """

    def __init__(self, path: Path | None) -> None:
        self.name = str(path or "the store")
        self.lock = threading.RLock()
        self._is_closed = False
        with self._explained():
            if path is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._connect(path.absolute() if path else ":memory:")

    def close(self) -> None:
        with self.lock:
            self._is_closed = True
            self._connection.close()

    @contextlib.contextmanager
    def detach(self) -> Iterator[None]:
        """Switches to a copy in memory, which can be changed within this context and only read after it."""
        with self._explained(), contextlib.closing(self._connection) as file:
            self._connect(":memory:")
            file.backup(self._connection)
        yield
        self._run("PRAGMA query_only = ON")

    @contextlib.contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[None]:
        with self._explained():
            self._run("BEGIN IMMEDIATE" if write else "BEGIN")
            with self._connection:
                if write and self._is_in_format_1():
                    for column in _NEW_COLUMNS:
                        self._run(f"ALTER TABLE {column}")
                    self._run(f"PRAGMA user_version = {FORMAT}")
                yield

    def settings(self) -> dict[str, Any] | None:
        """Returns the saved settings, or None if the file is still empty."""
        if not self._run("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            return None
        if self._run("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise InputError(f"{self.name}: this database is not a gated store. Name another file.")
        require_format(self._run("PRAGMA user_version").fetchone()[0], FORMAT, self.name, oldest=1)
        return json.loads(self._run("SELECT json FROM settings").fetchone()[0])

    def save_settings(self, settings: dict[str, Any]) -> None:
        self._run(f"PRAGMA application_id = {_APPLICATION}")
        self._run(f"PRAGMA user_version = {FORMAT}")
        for table in _TABLES:
            self._run(f"CREATE TABLE IF NOT EXISTS {table}")
        self._run("DELETE FROM settings")
        self._run("INSERT INTO settings VALUES (?)", [json.dumps(settings)])

    def users(self) -> list[str]:
        return [name for (name,) in self._run("SELECT name FROM users ORDER BY name")]

    def revision(self, user: str) -> Revision:
        return self._run("SELECT id, changes FROM users WHERE name = ?", [user]).fetchone()

    def session_number(self, user: str, key: str) -> int | None:
        query = "SELECT number FROM sessions JOIN users ON user = id WHERE name = ? AND key = ?"
        return next((number for (number,) in self._run(query, [user, key])), None)

    def load(self, user: str) -> tuple[Shelf, list[Note]]:
        shelf = Shelf()
        found = self._rows("SELECT * FROM users WHERE name = ?", user)
        if not found:
            return shelf, []
        (owner,) = found
        shelf.sessions = owner["sessions"]
        shelf.next_id = owner["next_entry"]
        shelf.has_filled = owner["has_filled"]
        held = json.loads(owner["held"])
        rows = self._rows("SELECT * FROM entries WHERE user = ? ORDER BY id", owner["id"])
        entries = list(map(_entry, rows))
        is_old = owner.get("latest") is None
        if is_old:
            entries = upgraded_entries(entries)
            shelf.old_sessions = shelf.sessions
            shelf.latest = max((entry.position.time for entry in entries), default=datetime.min)
            shelf.held = [
                Held(number, upgraded_candidates(number, offer), size) for number, offer, size in held
            ]
        else:
            shelf.old_sessions = owner["old_sessions"]
            shelf.latest = datetime.fromisoformat(owner["latest"])
            shelf.held = [Held(number, tuple(map(_candidate, offer)), size) for number, offer, size in held]
        vectors = {row["id"]: np.frombuffer(row["vector"], "<f4") for row in rows if row["vector"]}
        for entry in entries:
            shelf.put(entry, vectors.get(entry.id))
        shelf.touched = {row["id"] for row in rows} if is_old else set()
        notes = self._run("SELECT json FROM notes WHERE user = ? ORDER BY session", [owner["id"]])
        return shelf, [json.loads(note) for (note,) in notes]

    def keys(self, user: str) -> list[tuple[str, int]]:
        """Returns all that the user's sessions are known by, each with its session's number."""
        query = "SELECT key, number FROM sessions JOIN users ON user = id WHERE name = ?"
        return self._run(query, [user]).fetchall()

    def save(self, user: str, keys: Iterable[tuple[str, int]], shelf: Shelf, notes: list[Note]) -> None:
        """Saves what changed on the shelf, and the keys and notes. A key keeps its session."""
        if self.revision(user) is None:
            self._run("INSERT INTO users (name) VALUES (?)", [user])
        self._run(
            "UPDATE users SET (sessions, next_entry, has_filled, held, old_sessions, latest) "
            "= (?, ?, ?, ?, ?, ?) WHERE name = ?",
            [
                shelf.sessions,
                shelf.next_id,
                shelf.has_filled,
                _to_json(shelf.held),
                shelf.old_sessions,
                shelf.latest.isoformat(),
                user,
            ],
        )
        self._count_change(user)
        (owner,) = self._run("SELECT id FROM users WHERE name = ?", [user]).fetchone()
        for key, number in keys:
            self._run("INSERT OR IGNORE INTO sessions VALUES (?, ?, ?)", [owner, key, number])
        for note in notes:
            self._run("REPLACE INTO notes VALUES (?, ?, ?)", [owner, note["session"], json.dumps(note)])
        for entry_id in sorted(shelf.touched):
            self._run("DELETE FROM entries WHERE user = ? AND id = ?", [owner, entry_id])
            if (entry := shelf.entries.get(entry_id)) is not None:
                vector = shelf.vector(entry_id)
                data = None if vector is None else vector.astype("<f4").tobytes()
                row = entry._asdict() | {
                    "sources": json.dumps(entry.sources),
                    "quotes": _to_json(entry.quotes),
                }
                self._run(
                    "INSERT INTO entries VALUES (:user, :id, :text, :role, :session, :sources, :size, "
                    ":value, :active, :vector, :superseded_by, :quotes)",
                    row | {"user": owner, "vector": data},
                )
        shelf.touched.clear()

    def delete_notes(self, user: str, before: int) -> None:
        query = "DELETE FROM notes WHERE session < ? AND user = (SELECT id FROM users WHERE name = ?)"
        self._run(query, [before, user])

    def rename_user(self, user: str, name: str) -> None:
        self._run("UPDATE users SET name = ? WHERE name = ?", [name, user])

    def delete_user(self, user: str) -> None:
        self._run("DELETE FROM users WHERE name = ?", [user])

    def compact(self) -> None:
        """Rewrites the file, since pages that were once split may still hold copies of deleted rows."""
        with self._explained():
            self._run("VACUUM")
            self._run("PRAGMA wal_checkpoint(TRUNCATE)")  # In case somebody has given the file a log.

    def _connect(self, target: Path | str) -> None:
        self._connection = sqlite3.connect(target, timeout=120, isolation_level=None, check_same_thread=False)
        self._run = self._connection.execute
        self._run("PRAGMA foreign_keys = ON")
        self._run("PRAGMA secure_delete = ON")  # Deleted text is overwritten in the file.

    def _is_in_format_1(self) -> bool:
        is_store = self._run("PRAGMA application_id").fetchone()[0] == _APPLICATION
        return is_store and self._run("PRAGMA user_version").fetchone()[0] == 1

    def _rows(self, query: str, key: object) -> list[dict[str, Any]]:
        cursor = self._run(query, [key])
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor]

    def _count_change(self, user: str) -> None:
        self._run("UPDATE users SET changes = changes + 1 WHERE name = ?", [user])

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with self.lock:
                if self._is_closed:
                    raise InputError(f"{self.name} has been closed. Open it again.")
                yield
        except (OSError, sqlite3.DatabaseError, json.JSONDecodeError) as error:
            raise InputError(
                f"{self.name}: cannot use this as a gated store ({error}). Check the path, its permissions "
                "and the free disk space."
            ) from error


def _to_json(value: object) -> str:
    return json.dumps(
        value, default=lambda item: message_record(item) if isinstance(item, Message) else str(item)
    )


def _entry(row: dict[str, Any]) -> Entry:
    fields = {name: row[name] for name in Entry._fields if name in row}
    fields["sources"] = tuple(map(tuple, json.loads(row["sources"])))
    fields["quotes"] = tuple(map(_quote, json.loads(row.get("quotes") or "[]")))
    if fields["quotes"]:
        message = fields["quotes"][-1].message
        fields |= {"time": message.time, "speaker": message.speaker}
    return Entry(**fields)


def _candidate(record: list[Any]) -> Candidate:
    quotes, turns = record
    return Candidate(tuple(map(_quote, quotes)), tuple(turns))


def _quote(record: list[Any]) -> Quote:
    message, (time, *numbers), tie, separator = record
    return Quote(recorded_message(message), Position(datetime.fromisoformat(time), *numbers), tie, separator)
