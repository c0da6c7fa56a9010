"""Keeps many users' entries behind a gate, in one SQLite file."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import regex

from memfold_jax.data.files import excerpt
from memfold_jax.data.histories.reading import HistorySource, read_history
from memfold_jax.data.records import History, Message
from memfold_jax.data.sessions import sessions_of
from memfold_jax.data.yaml_files import differences, merged
from memfold_jax.errors import InputError
from memfold_jax.gating.gates.base import Gate
from memfold_jax.gating.gates.features import forget_vectors
from memfold_jax.gating.parts import Parts
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.database import Database
from memfold_jax.gating.store.entries import Entry, history_of
from memfold_jax.gating.store.erasure import notes_without
from memfold_jax.gating.store.eviction import forget_words
from memfold_jax.gating.store.intake import Outcome, take_in
from memfold_jax.gating.store.loaded import LoadedUsers
from memfold_jax.gating.store.migrations import saved_settings, unify_names
from memfold_jax.gating.store.recognition import (
    Arrival,
    Lookup,
    recognise_history,
    recognise_session,
    session_keys,
)
from memfold_jax.gating.store.search import best_entries
from memfold_jax.gating.store.shelf import Shelf
from memfold_jax.gating.store.styles import Style
from memfold_jax.gating.store.supersession import forget_texts
from memfold_jax.runtime.progress import progress
from memfold_jax.settings import validated
from memfold_jax.text.names import canonical_name

_EMBEDDED_TOGETHER = 50
# Of the invisible characters, these belong to the spelling of Persian, Indic, Mongolian or emoji.
_SPELLING = r"\u200c\u200d\u180e\U000e0020-\U000e007f"
_NAME = regex.compile(
    rf"(?=.*[^\s{_SPELLING}])(?:[{_SPELLING}]|[^\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{Zl}}\p{{Zp}}])+"
)


class GatedStore:
    """Opens or creates a store of many users' entries. Threads may share it, and take turns.

    Several processes may write to one file. A file in format 1 is upgraded by the first write; to date the
    chats that it took in without their times, `forget` the user and ingest them again.

    A user's name may be in any script. Its composed and decomposed spellings are one user, while case and
    accents tell users apart. If two users of an older file thereby become one, all their entries are kept,
    with a warning.

    Without an LLM, only plain English statements supersede an entry: a negation in the styles `mem0` and
    `memory-r1`, and in `mem0` also a new value, such as a rent or a favourite. In every other case both facts
    stay current.

    A full store evicts outdated entries first. In a style other than `verbatim` and without an LLM,
    impersonal side remarks go next. Then go the entries that the gate valued least or whose project has
    lapsed, and of equals the oldest. A reply stays with its question.

    Args:
        path: The SQLite file, or None for a store in memory.
        **settings: Fields of `GatingSettings`. `gate` may also be a `Gate` of your own. The file remembers
            them all but `endpoint`, and only `budget` may change later.

    Attributes:
        settings: Those in force, from the file and the keywords together.
    """

    def __init__(self, path: str | Path | None, /, **settings: Any) -> None:
        custom_gate = settings["gate"] if isinstance(settings.get("gate"), Gate) else None
        if custom_gate is not None:
            settings["gate"] = "universal"
        given = validated(GatingSettings, settings, "The store's settings")
        self._own_gate = custom_gate
        self._database = Database(None if path is None else Path(path).expanduser())
        self._loaded = LoadedUsers(self._database)
        try:
            with self._database.transaction():
                saved = saved_settings(self._database)
            self.settings, self._forms = self._reconciled(saved, given)
            if saved is None:
                # Weights or an embedder that cannot be loaded must not become the file's settings.
                _ = self._workers
                self._parts.embed_ahead([(Message("user", "Hello."),)], self.settings)
            if saved != self._record():
                with self._database.transaction(write=True):
                    # Another process may have just made the store.
                    self.settings, self._forms = self._reconciled(saved_settings(self._database), given)
                    self._database.save_settings(self._record())
            unify_names(self._database, has_own_gate=self._forms["gate"] == "own")
        except BaseException:
            self.close()
            raise

    @classmethod
    def open(cls, path: str | Path, /, **settings: Any) -> Self:
        """Opens a store that must exist already.

        Args:
            path: The SQLite file.
            **settings: As for `GatedStore`.

        Returns:
            The store, to close or to use in a `with` statement.
        """
        file = Path(path).expanduser()
        if not file.is_file() or not file.stat().st_size:
            raise InputError(f"{path}: no such store. Check the path, or make it with `memfold gate ingest`.")
        return cls(file, **settings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Closes the file. Everything has been saved already."""
        self._database.close()

    def ingest(self, user: str, history: HistorySource) -> list[Outcome]:
        """Takes in the sessions of a history, each in one transaction.

        Known sessions change nothing, and of one that has grown only the new messages are taken in. An
        edited chat beside known ones is taken in from the edit on. The same messages at another time are a
        new session. A new chat that stands before known ones is filed before them, if the history reaches
        the user's last session.

        Args:
            user: Whose history it is. A new name adds a user.
            history: A file, a transcript or messages.

        Returns:
            An outcome for each session, in the history's order.
        """
        user = _checked(user)
        sessions = sessions_of(read_history(history, user=user))
        with self._database.transaction():
            arrivals = recognise_history(sessions, self._lookup(user), self._loaded.get(user)[1])
        outcomes = []
        for number in progress(range(len(sessions)), label="Ingesting"):
            if number % _EMBEDDED_TOGETHER == 0:
                ahead = arrivals[number : number + _EMBEDDED_TOGETHER]
                with self._database.lock:
                    self._parts.embed_ahead([arrival.unread for arrival in ahead], self.settings)
            outcomes.append(self._take_in(user, arrivals[number].checked_again))
        return outcomes

    def write(self, user: str, session: HistorySource, *, session_id: str | None = None) -> Outcome:
        """Takes in one session, which has just ended. Of one that has grown, only the new messages are read.

        Args:
            user: Whose session it is. A new name adds a user.
            session: A file, a transcript or messages, all taken as one session.
            session_id: What a replay of it is known by. Without one, only a repeat of the user's last
                session is known.

        Returns:
            What became of the session.
        """
        user = _checked(user)
        messages = read_history(session, user=user)
        if session_id is not None:
            _checked(session_id, "session_id")
        return self._take_in(user, functools.partial(recognise_session, messages, session_id))

    def users(self) -> list[str]:
        """Lists the store's users.

        Returns:
            Their names, sorted, in Unicode's composed form.
        """
        with self._database.transaction():
            return self._database.users()

    def snapshot(self, user: str) -> list[Entry]:
        """Lists what the store holds for a user.

        Args:
            user: One of `users()`.

        Returns:
            Their entries in the order of insertion, the outdated among them.
        """
        with self._database.lock:
            return list(self._shelf(user).entries.values())

    def history(self, user: str) -> History:
        """Gives a user's entries in the form that `MemFold.remember` takes.

        Args:
            user: One of `users()`.

        Returns:
            The messages that the entries quote, with their times and speakers, in the order in which they
            were said. Outdated entries are among them, before what superseded them.
        """
        return history_of(self.snapshot(user))

    def search(self, user: str, query: str, count: int = 10) -> list[Entry]:
        """Finds a user's entries by meaning and by words, in any script.

        Args:
            user: One of `users()`.
            query: The text to look for.
            count: The most entries to return.

        Returns:
            The entries that fit best, the best first.
        """
        if count < 1:
            raise InputError(f"count is {count}. Ask for at least one entry.")
        with self._database.lock:
            return best_entries(self._shelf(user), self._parts.vectors, query, count)

    def delete(self, user: str, entry_id: int) -> None:
        """Erases one entry from the file, the gate's notes and this object's caches.

        Its session stays known, so ingesting it again does not bring the entry back. What the entry had
        superseded is current again. The whole file is rewritten.

        Args:
            user: One of `users()`.
            entry_id: The `id` of an entry from `snapshot` or `search`.
        """
        user = _checked(user)
        with self._database.lock:
            with self._database.transaction(write=True):
                _, shelf, notes = self._loaded.get(user)
                if entry_id not in shelf.entries:
                    raise InputError(
                        f"{self._database.name}: {user!r} has no entry {entry_id}. See `snapshot`."
                    )
                self._loaded.drop(user)
                deleted = shelf.entries[entry_id]
                shelf.withdraw(entry_id)
                has_own_gate = self._forms["gate"] == "own"
                notes = notes_without(notes, deleted, shelf.entries.values(), has_own_gate=has_own_gate)
                self._database.save(user, [], shelf, notes)
            self._erase_traces(user)

    def forget(self, user: str) -> int:
        """Erases a user from the file and from this object's caches.

        Their entries, vectors, waiting sessions, hashes and gate notes are overwritten, and the whole file is
        rewritten. Backups, and the cache of a run that was trained on the user, are out of its reach.

        Args:
            user: One of `users()`.

        Returns:
            How many entries they had.
        """
        user = _checked(user)
        with self._database.lock:
            count = len(self.snapshot(user))
            with self._database.transaction(write=True):
                self._database.delete_user(user)
            self._erase_traces(user)
        return count

    def _erase_traces(self, user: str) -> None:
        self._loaded.drop(user)
        self._parts.vectors.clear()
        forget_texts()
        forget_words()
        forget_vectors()
        if "_workers" in self.__dict__:
            self._workers[0].forget(user)
        self._database.compact()

    def _holds_exactly(self, user: str, sessions: list[History]) -> bool:
        shelf = self._shelf(user)
        lookup = self._lookup(_checked(user))
        with self._database.transaction():
            return list(map(lookup, session_keys(sessions, lookup, shelf))) == list(range(shelf.sessions))

    def _lookup(self, user: str) -> Lookup:
        return functools.partial(self._database.session_number, user)

    def _require_same_forms(self) -> None:
        if (forms := self._forms_of(self.settings)) != self._forms:
            raise InputError(
                f"{self._database.name} was made with {self._forms}, but would now be written with {forms}. "
                "Give the same kind of gate and endpoint as then, or use a new file."
            )

    def _take_in(self, user: str, recognise: Callable[[Lookup, Shelf], Arrival]) -> Outcome:
        with self._database.lock:
            while (outcome := self._try_to_take_in(user, recognise)) is None:
                pass
            return outcome

    def _try_to_take_in(self, user: str, recognise: Callable[[Lookup, Shelf], Arrival]) -> Outcome | None:
        """Returns None if another process has changed this user meanwhile."""
        gate, style = self._workers
        with self._database.transaction():
            revision, shelf, notes = self._loaded.get(user)
            arrival = recognise(self._lookup(user), shelf)
        if arrival.known is not None:
            return Outcome(arrival.known, "known")
        # The slow work leaves the file unlocked. Until it is saved, the shelf in memory is ahead of the file.
        self._loaded.drop(user)
        number = shelf.sessions
        failures = self._parts.failures
        gate.restore(user, notes)
        decision = gate.observe(user, arrival.unread)
        # A late reply is no chat in which the user was silent, so it is not mined for facts about them.
        is_mined = not (style.compares and arrival.adds_only_replies)
        earlier = arrival.earlier(shelf)
        outcome = take_in(
            shelf,
            decision,
            lambda: style.extract(arrival.unread, earlier) if is_mined else (),
            style,
            self.settings,
            fill_first=self.settings.fills_first,
            before=arrival.before,
        )
        notes = gate.state(user)
        with self._database.transaction(write=True):
            if self._database.revision(user) != revision:
                return None
            self._database.save(user, [(key, number) for key in arrival.keys], shelf, notes[-1:])
            self._database.delete_notes(user, before=notes[0]["session"])
            revision = self._database.revision(user)
        self._loaded.put(user, revision, shelf, notes)
        if gate is not self._own_gate:
            gate.forget(user)  # Or it would hold the notes on every user, without a bound.
        self._parts.vectors.trim()
        return outcome._replace(fell_back=self._parts.failures > failures, known_turns=arrival.start)

    def _shelf(self, user: str) -> Shelf:
        with self._database.transaction():
            revision, shelf, _ = self._loaded.get(_checked(user))
            if revision is None:
                known = excerpt(self._database.users())
                raise InputError(f"{self._database.name}: there is no user {user!r}. It has {known}.")
        return shelf

    @functools.cached_property
    def _parts(self) -> Parts:
        return Parts(self.settings)

    @functools.cached_property
    def _workers(self) -> tuple[Gate, Style]:
        """Builds the gate and style at the first write, since reading needs no weights and no endpoint."""
        self._require_same_forms()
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
        settings = validated(GatingSettings, now | {"endpoint": given.endpoint}, self._database.name)
        return settings, saved["forms"]


def _checked(name: str, what: str = "user") -> str:
    """Returns the name in its canonical spelling."""
    if not isinstance(name, str) or not _NAME.fullmatch(canonical := canonical_name(name)):
        raise InputError(f"The {what} is {excerpt(name)}. Give a name of printable characters.")
    return canonical
