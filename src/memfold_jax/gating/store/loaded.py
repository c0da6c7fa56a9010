"""Keeps recent users' entries in memory, so that a session costs no more than what it changes."""

from memfold_jax.gating.gates.base import Note
from memfold_jax.gating.store.database import Database, Revision
from memfold_jax.gating.store.shelf import Shelf

_MOST_ENTRIES = 50_000  # With their vectors, about 150 MB.
_ENTRIES_PER_NOTE = 3  # A gate's note takes up as much room as this many entries.
_ALWAYS_KEPT = 4


class LoadedUsers:
    """Caches users, and drops the least recently used beyond a bound on their entries."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._users: dict[str, tuple[Revision, Shelf, list[Note]]] = {}
        self._sizes: dict[str, int] = {}
        self._total = 0

    def get(self, user: str) -> tuple[Revision, Shelf, list[Note]]:
        """Returns the user as the file has them now. It must be called within a transaction."""
        revision = self._database.revision(user)
        if user not in self._users or self._users[user][0] != revision:
            self.put(user, revision, *self._database.load(user))
        else:
            self._users[user] = self._users.pop(user)
        return self._users[user]

    def put(self, user: str, revision: Revision, shelf: Shelf, notes: list[Note]) -> None:
        self.drop(user)
        self._users[user] = (revision, shelf, notes)
        self._sizes[user] = 1 + len(shelf.entries) + _ENTRIES_PER_NOTE * len(notes)
        self._total += self._sizes[user]
        while self._total > _MOST_ENTRIES and len(self._users) > _ALWAYS_KEPT:
            self.drop(next(iter(self._users)))

    def drop(self, user: str) -> None:
        self._users.pop(user, None)
        self._total -= self._sizes.pop(user, 0)
