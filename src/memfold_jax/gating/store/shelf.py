"""Holds one user's entries in memory, with an index for finding the nearest."""

import bisect
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from memfold_jax.data.records import History, Message, Role
from memfold_jax.text.bm25 import terms

_DECIMALS = 5  # Rounding noise depends on the order of the rows, and should not settle a tie.
_SEARCHED_WHOLE = 512
_SHORTLIST = 64


class Entry(NamedTuple):
    """Holds one item of a store. Sessions and turns count from 0.

    Attributes:
        id: Its number in the order of insertion, which an update leaves as it is.
        text: A message, a fact or a summary, by the store's style.
        role: Who said it.
        session: The last one that said it or, if that arrived late, the one that followed it.
        sources: The session and turn of each message that the text comes from.
        size: How much of the budget it takes.
        value: The gate's probability for its session.
        active: The last session of its project so far.
    """

    id: int
    text: str
    role: Role
    session: int
    sources: tuple[tuple[int, int], ...]
    size: int
    value: float
    active: int


class Candidate(NamedTuple):
    """Holds what a session offers to a store."""

    text: str
    turns: tuple[int, ...]
    role: Role = "user"


class Held(NamedTuple):
    """Holds a session that waits for another to join it. It takes up budget, but cannot be read yet."""

    session: int
    candidates: tuple[Candidate, ...]
    size: int


class Shelf:
    def __init__(self) -> None:
        self.entries: dict[int, Entry] = {}  # Oldest first.
        self.held: list[Held] = []
        self.sessions = 0
        self.next_id = 0
        self.has_filled = False
        self.touched: set[int] = set()  # Entries that were put or removed, for whoever saves them.
        self._size = 0
        self._rows: dict[int, int] = {}
        self._ids: list[int] = []
        self._matrix = np.zeros((0, 0), np.float32)
        self._by_word: dict[str, list[int]] | None = None  # Built once the shelf is large.

    @property
    def used(self) -> int:
        return self._size + sum(held.size for held in self.held)

    def put(self, entry: Entry, vector: Float[np.ndarray, " D"] | None = None) -> None:
        """Adds an entry or repositions it. Without `vector`, it keeps any that it has."""
        old = self.entries.get(entry.id)
        self._size += entry.size - (old.size if old else 0)
        self.entries[entry.id] = entry
        self.next_id = max(self.next_id, entry.id + 1)
        self.touched.add(entry.id)
        if old is None or old.text != entry.text:
            self._reindex(old, entry)
        if vector is None:
            return
        if entry.id not in self._rows:
            if len(self._ids) == len(self._matrix):
                self._matrix = np.resize(self._matrix, (2 * len(self._ids) + 16, len(vector)))
            self._rows[entry.id] = len(self._ids)
            self._ids.append(entry.id)
        self._matrix[self._rows[entry.id]] = vector

    def remove(self, entry_id: int) -> None:
        self._reindex(self.entries[entry_id], None)
        self._size -= self.entries.pop(entry_id).size
        self.touched.add(entry_id)
        if (row := self._rows.pop(entry_id, None)) is not None and (last := self._ids.pop()) != entry_id:
            self._matrix[row], self._ids[row], self._rows[last] = self._matrix[len(self._ids)], last, row

    def vector(self, entry_id: int) -> Float[np.ndarray, " D"] | None:
        return self._matrix[self._rows[entry_id]] if entry_id in self._rows else None

    def nearest(
        self, queries: Float[np.ndarray, "Q D"], count: int, among: list[int] | None = None
    ) -> list[list[tuple[Entry, float]]]:
        """Returns each query's nearest entries and their cosines, best first, the newer among equals."""
        ids = self._ids if among is None else among
        if not ids:
            return [[] for _ in queries]
        rows = (
            self._matrix[: len(ids)]
            if among is None
            else self._matrix[[self._rows[entry_id] for entry_id in ids]]
        )
        # A matrix product would wake BLAS's threads, which then spin for longer than a whole write takes.
        scores, kth = np.vecdot(rows[None], queries[:, None]).round(_DECIMALS), max(len(ids) - count, 0)
        found = []
        for row, least in zip(scores, np.partition(scores, kth, axis=1)[:, kth], strict=True):
            positions = np.flatnonzero(row >= least)
            best = sorted(zip(row[positions].tolist(), map(ids.__getitem__, positions.tolist()), strict=True))
            found.append([(self.entries[entry_id], score) for score, entry_id in best[: -count - 1 : -1]])
        return found

    def shortlist(self, texts: Sequence[str]) -> list[int] | None:
        """Returns the entries that share a text's rarest words, so that a search of many stays fast.

        None while the shelf is small enough to search whole.
        """
        if len(self.entries) <= _SEARCHED_WHOLE:
            return None
        if self._by_word is None:
            self._by_word = {}
            for entry in self.entries.values():
                self._reindex(None, entry)
        chosen: set[int] = set()
        for text in texts:
            room = _SHORTLIST
            for ids in sorted((self._by_word.get(word, []) for word in dict.fromkeys(terms(text))), key=len):
                chosen.update(ids[-room:])
                if (room := room - len(ids)) <= 0:
                    break
        return sorted(chosen)

    def _reindex(self, old: Entry | None, new: Entry | None) -> None:
        if self._by_word is None:
            return
        if old is not None:
            for word in set(terms(old.text)):
                ids = self._by_word[word]
                del ids[bisect.bisect_left(ids, old.id)]
                if not ids:
                    del self._by_word[word]
        if new is not None:
            for word in set(terms(new.text)):
                bisect.insort(self._by_word.setdefault(word, []), new.id)


def history_of(entries: Sequence[Entry]) -> History:
    """Returns the entries as messages for a writer, in the order in which they were last said."""

    def order(entry: Entry) -> tuple[int, bool, int]:
        arrived_in_time = all(session <= entry.session for session, _ in entry.sources)
        return entry.session, arrived_in_time, entry.id

    ordered = sorted(entries, key=order)
    return tuple(Message(entry.role, entry.text, entry.session) for entry in ordered)
