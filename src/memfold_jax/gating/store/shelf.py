"""Holds one user's entries in memory, with indices for finding the nearest and those on one subject."""

import bisect
from collections.abc import Callable, Sequence
from datetime import datetime

import numpy as np
from jaxtyping import Float

from memfold_jax.gating.store.entries import Entry, Held, Quote
from memfold_jax.gating.store.supersession import subjects
from memfold_jax.text.bm25 import terms

_DECIMALS = 5  # Rounding noise depends on the order of the rows, and should not settle a tie.
_SEARCHED_WHOLE = 512
_SHORTLIST = 64


class Shelf:
    def __init__(self) -> None:
        self.entries: dict[int, Entry] = {}  # Oldest first.
        self.held: list[Held] = []
        self.sessions = 0
        self.old_sessions = 0  # The first so many were taken in under format 1.
        self.latest = datetime.min  # Of all the times that it has been told.
        self.next_id = 0
        self.has_filled = False
        self.touched: set[int] = set()  # Entries that were put or removed, for whoever saves them.
        self._size = 0
        self._rows: dict[int, int] = {}
        self._ids: list[int] = []
        self._matrix = np.zeros((0, 0), np.float32)
        self._by_word: dict[str, list[int]] | None = None  # Built once the shelf is large.
        self._by_subject: dict[object, set[int]] | None = None  # Built when first needed.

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
            self._file_subjects(old, entry)
        if vector is not None:
            self._put_vector(entry.id, vector)

    def remove(self, entry_id: int) -> None:
        self._reindex(self.entries[entry_id], None)
        self._file_subjects(self.entries[entry_id], None)
        self._size -= self.entries.pop(entry_id).size
        self.touched.add(entry_id)
        if (row := self._rows.pop(entry_id, None)) is not None and (last := self._ids.pop()) != entry_id:
            self._matrix[row], self._ids[row], self._rows[last] = self._matrix[len(self._ids)], last, row

    def vector(self, entry_id: int) -> Float[np.ndarray, " D"] | None:
        return self._matrix[self._rows[entry_id]] if entry_id in self._rows else None

    def vectors_of(
        self, entries: Sequence[Entry], embed: Callable[[list[str]], Float[np.ndarray, "texts D"]]
    ) -> Float[np.ndarray, "entries D"]:
        """Returns the entries' vectors, after embedding those that have none."""
        lacking = [entry for entry in entries if entry.id not in self._rows]
        for entry, vector in zip(lacking, embed([entry.text for entry in lacking]), strict=True):
            self._put_vector(entry.id, vector)
        return self._matrix[[self._rows[entry.id] for entry in entries]]

    def on_subject_of(self, quotes: Sequence[Quote]) -> list[Entry]:
        """Returns all that the quotes could repeat, supersede or be superseded by, in the order said."""
        if self._by_subject is None:
            self._by_subject = {}
            for entry in self.entries.values():
                self._file_subjects(None, entry)
        ids = {entry_id for subject in _subjects(quotes) for entry_id in self._by_subject.get(subject, ())}
        return sorted(map(self.entries.__getitem__, ids), key=lambda entry: entry.position)

    def withdraw(self, entry_id: int) -> None:
        """Removes an entry as if it had not been said, so that what only it superseded is current again."""
        successor = self.entries[entry_id].superseded_by
        self.remove(entry_id)
        for entry in list(self.entries.values()):
            if entry.superseded_by == entry_id:
                self.put(entry._replace(superseded_by=successor))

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

    def _put_vector(self, entry_id: int, vector: Float[np.ndarray, " D"]) -> None:
        if entry_id not in self._rows:
            if len(self._ids) == len(self._matrix):
                self._matrix = np.resize(self._matrix, (2 * len(self._ids) + 16, len(vector)))
            self._rows[entry_id] = len(self._ids)
            self._ids.append(entry_id)
        self._matrix[self._rows[entry_id]] = vector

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

    def _file_subjects(self, old: Entry | None, new: Entry | None) -> None:
        if self._by_subject is None:
            return
        if old is not None:
            for subject in _subjects(old.quotes):
                self._by_subject[subject].discard(old.id)
                if not self._by_subject[subject]:
                    del self._by_subject[subject]
        if new is not None:
            for subject in _subjects(new.quotes):
                self._by_subject.setdefault(subject, set()).add(new.id)


def _subjects(quotes: Sequence[Quote]) -> set[object]:
    return {subject for quote in quotes if quote.tie != "prompt" for subject in subjects(quote.text)}
