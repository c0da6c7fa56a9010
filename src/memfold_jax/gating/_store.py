"""A store of entries for many users, behind a gate, in one SQLite file."""

import functools
import itertools
from pathlib import Path
from typing import Any, NamedTuple, Self

from memfold_jax._errors import InputError
from memfold_jax._progress import progress
from memfold_jax._settings import validated
from memfold_jax.data._files import excerpt
from memfold_jax.data._history import HistorySource, read_history
from memfold_jax.data._records import History, Message
from memfold_jax.data._sessions import sessions_of
from memfold_jax.gating._database import Database, Revision
from memfold_jax.gating._gate import Gate
from memfold_jax.gating._intake import take_in
from memfold_jax.gating._parts import Parts
from memfold_jax.gating._sessions import session_keys
from memfold_jax.gating._settings import GatingSettings
from memfold_jax.gating._shelf import Entry, Shelf, history_of
from memfold_jax.gating._styles import Style
from memfold_jax.runs._yaml import differences, merged

_EMBEDDED_TOGETHER = 50


class Outcome(NamedTuple):
    """What became of one session."""

    session: int  # Counted from 0, among all of this user's.
    status: str  # stored, probation, skipped, or known if it had been taken in before.
    probability: float | None = None
    reason: str = ""
    admitted: tuple[int, ...] = ()  # Sessions that it brought out of probation.
    evicted: int = 0
    fell_back: bool = False  # The endpoint failed, so the session was kept without its help.


class GatedStore:
    """Opens or creates a store; in memory if `path` is None. The keywords are `GatingSettings`.

    The file remembers its settings, but for `endpoint`. Of the others, only `budget` may change later.
    `gate` is a gate's name, or a `Gate` of your own.
    """

    def __init__(self, path: str | Path | None, /, **settings: Any) -> None:
        own = settings["gate"] if isinstance(settings.get("gate"), Gate) else None
        if own is not None:
            settings["gate"] = "universal"
        given = validated(GatingSettings, settings, "The store's settings")
        self._own_gate = own
        self._loaded: tuple[str, Revision, Shelf] | None = None
        self._database = Database(None if path is None else Path(path).expanduser())
        try:
            with self._database.transaction():
                saved = self._database.settings()
            self.settings, self._forms = self._reconciled(saved, given)
            if saved is None:
                # Weights or an embedder that cannot be loaded must not become the file's settings.
                _ = self._workers
                self._parts.embed_ahead([(Message("user", "Hello."),)], self.settings)
            if saved != self._record():
                with self._database.transaction(write=True):
                    # Another process may have just made the store.
                    self.settings, self._forms = self._reconciled(self._database.settings(), given)
                    self._database.save_settings(self._record())
        except BaseException:
            self.close()
            raise

    @classmethod
    def open(cls, path: str | Path, /, **settings: Any) -> Self:
        """A store that must exist already."""
        file = Path(path).expanduser()
        if not file.is_file() or not file.stat().st_size:
            raise InputError(f"{path}: no such store. Check the path, or make it with `memfold gate ingest`.")
        return cls(file, **settings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def ingest(self, user: str, history: HistorySource) -> list[Outcome]:
        """Takes in the finished sessions of a history, each in one transaction. Known ones change nothing."""
        sessions = sessions_of(read_history(history))
        keys, outcomes = session_keys(sessions), []
        with self._database.transaction():
            is_new = [self._database.session_number(_checked(user), key) is None for key in keys]
        for number in progress(range(len(sessions)), label="Ingesting"):
            if number % _EMBEDDED_TOGETHER == 0:
                ahead = slice(number, number + _EMBEDDED_TOGETHER)
                self._parts.embed_ahead(
                    list(itertools.compress(sessions[ahead], is_new[ahead])), self.settings
                )
            outcomes.append(self._take_in(user, sessions[number], keys[number]))
        return outcomes

    def write(self, user: str, session: HistorySource, *, session_id: str | None = None) -> Outcome:
        """Takes in messages as one session, which is known by `session_id` or else by its content."""
        messages = read_history(session)
        key = (
            session_keys([messages])[0] if session_id is None else f"id:{_checked(session_id, 'session_id')}"
        )
        return self._take_in(_checked(user), messages, key)

    def users(self) -> list[str]:
        with self._database.transaction():
            return self._database.users()

    def snapshot(self, user: str) -> list[Entry]:
        """The user's entries, oldest first."""
        return list(self._shelf(user).entries.values())

    def history(self, user: str) -> History:
        """The user's entries as messages, for `MemFold.remember`."""
        return history_of(self.snapshot(user))

    def search(self, user: str, query: str, count: int = 10) -> list[Entry]:
        """The user's entries that are nearest in meaning, the nearest first."""
        if count < 1:
            raise InputError(f"count is {count}. Ask for at least one entry.")
        shelf, vectors = self._shelf(user), self._parts.vectors
        if lacking := [entry for entry in shelf.entries.values() if shelf.vector(entry.id) is None]:
            for entry, vector in zip(
                lacking, vectors.by_sentence([entry.text for entry in lacking]), strict=True
            ):
                shelf.put(entry, vector)
        return [entry for entry, _ in shelf.nearest(vectors([query]), count)[0]]

    def delete(self, user: str, entry_id: int) -> None:
        with self._database.transaction(write=True):
            if not self._database.delete_entry(_checked(user), entry_id):
                raise InputError(f"{self._database.name}: {user!r} has no entry {entry_id}. See `snapshot`.")

    def forget(self, user: str) -> int:
        """Erases the user from the file and from this object's caches. Returns how many entries they had."""
        count = len(self.snapshot(user))
        with self._database.transaction(write=True):
            self._database.delete_user(user)
        self._loaded = None
        self._parts.vectors.clear()
        if "_workers" in self.__dict__:
            self._workers[0].forget(user)
        self._database.compact()
        return count

    def _holds_exactly(self, user: str, keys: list[str]) -> bool:
        count = self._shelf(user).sessions
        with self._database.transaction():
            return [self._database.session_number(user, key) for key in keys] == list(range(count))

    def _require_same_forms(self) -> None:
        if (forms := self._forms_of(self.settings)) != self._forms:
            raise InputError(
                f"{self._database.name} was made with {self._forms}, but would now be written with {forms}. "
                "Give the same kind of gate and endpoint as then, or use a new file."
            )

    def _take_in(self, user: str, session: History, key: str) -> Outcome:
        gate, style = self._workers
        while True:
            with self._database.transaction():
                if (known := self._database.session_number(user, key)) is not None:
                    return Outcome(known, "known")
                revision, shelf = self._current(user)
            # The slow work locks nothing. Until it is saved, the shelf in memory is ahead of the file.
            self._loaded, failures = None, self._parts.failures
            decision = gate.observe(user, session)
            effect = take_in(shelf, decision, lambda: style.extract(session), style, self.settings)
            with self._database.transaction(write=True):
                if self._database.revision(user) != revision:
                    continue  # Another process has changed this user meanwhile.
                self._database.save_session(user, key, shelf, gate.state(user))
                revision = self._database.revision(user)
            self._loaded = (user, revision, shelf)
            self._parts.vectors.trim()
            return Outcome(
                shelf.sessions - 1,
                "stored" if effect.stored else "probation" if effect.held else "skipped",
                decision.probability,
                decision.reason if decision.store or not effect.stored else "the store still has room",
                effect.admitted,
                effect.evicted,
                self._parts.failures > failures,
            )

    def _current(self, user: str) -> tuple[Revision, Shelf]:
        """The last user's shelf stays in memory, so that a session costs no more than what it changes."""
        revision = self._database.revision(user)
        if self._loaded is None or self._loaded[:2] != (user, revision):
            shelf, notes = self._database.load(user)
            if "_workers" in self.__dict__:
                self._workers[0].restore(user, notes)
            self._loaded = (user, revision, shelf)
        return self._loaded[1:]

    def _shelf(self, user: str) -> Shelf:
        with self._database.transaction():
            revision, shelf = self._current(_checked(user))
            if revision is None:
                known = excerpt(self._database.users())
                raise InputError(f"{self._database.name}: there is no user {user!r}. It has {known}.")
        return shelf

    @functools.cached_property
    def _parts(self) -> Parts:
        return Parts(self.settings)

    @functools.cached_property
    def _workers(self) -> tuple[Gate, Style]:
        """Made for the first write, since reading needs no weights and no endpoint."""
        self._require_same_forms()
        self._loaded = None  # So that the gate is given its notes.
        return self._own_gate or self._parts.gate(self.settings), self._parts.style(self.settings)

    def _forms_of(self, settings: GatingSettings) -> dict[str, str]:
        gate = "own" if self._own_gate else "llm" if settings.asks_for("gate") else "embedded"
        return {"gate": gate, "store": "llm" if settings.asks_for("store") else "embedded"}

    def _record(self) -> dict[str, Any]:
        # No address is saved: a file from someone else must not decide where sessions are sent.
        return self.settings.model_dump(mode="json", exclude={"endpoint"}) | {"forms": self._forms}

    def _reconciled(
        self, saved: dict[str, Any] | None, given: GatingSettings
    ) -> tuple[GatingSettings, dict[str, str]]:
        if saved is None:
            return given, self._forms_of(given)
        before = {name: value for name, value in saved.items() if name != "forms"}
        now = merged(before, given.model_dump(mode="json", exclude_unset=True, exclude={"endpoint"}))
        if changed := differences(before, now | {"budget": before["budget"]}):
            raise InputError(
                f"{self._database.name}: {'; '.join(changed)}. Keep the settings, or use a new file."
            )
        return validated(GatingSettings, now | {"endpoint": given.endpoint}, self._database.name), saved[
            "forms"
        ]


def _checked(name: str, what: str = "user") -> str:
    if not isinstance(name, str) or not name.strip() or not name.isprintable():
        raise InputError(f"The {what} is {excerpt(name)}. Give a name of printable characters.")
    return name
