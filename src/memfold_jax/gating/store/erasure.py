"""Takes a deleted entry out of the gate's notes."""

import base64
from collections.abc import Iterable, Sequence
from typing import Any

import regex

from memfold_jax.gating.gates.base import Note
from memfold_jax.gating.store.entries import Entry
from memfold_jax.text.bm25 import terms

_WORD = regex.compile(r"\w+")


def notes_without(
    notes: Sequence[Note], deleted: Entry, remaining: Iterable[Entry], *, has_own_gate: bool
) -> list[Note]:
    """Erases the words that only this entry had, and what a built-in gate has made of its sessions."""
    words = _terms_of(deleted)
    for entry in remaining:
        words -= _terms_of(entry)
    sessions = {deleted.session, *(session for session, _ in deleted.sources)}
    erased = []
    for note in notes:
        cleaned = {name: _without(value, words) for name, value in note.items()}
        if not has_own_gate:
            is_source = note["session"] in sessions
            if "vector" in note:
                blank = base64.b64encode(bytes(len(base64.b64decode(note["vector"])))).decode()
                cleaned["vector"] = blank if is_source else note["vector"]
            if is_source:
                cleaned.pop("summary", None)  # It may say the same in other words.
        erased.append(cleaned)
    return erased


def _terms_of(entry: Entry) -> set[str]:
    return {*terms(entry.text), *terms(entry.speaker)}


def _without(value: Any, words: set[str]) -> Any:
    if isinstance(value, str):
        return _WORD.sub(lambda word: word[0] if words.isdisjoint(terms(word[0])) else "", value)
    if isinstance(value, list):
        return [_without(item, words) for item in value]
    if not isinstance(value, dict):
        return value
    # The keys of a table of numbers are words. Other keys name fields, which the gate will look for.
    if all(isinstance(item, int | float) for item in value.values()):
        return {key: item for key, item in value.items() if _without(key, words) == key}
    return {key: _without(item, words) for key, item in value.items()}
