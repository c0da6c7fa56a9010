"""A history that has been read, so that a new session or a question costs only its own tokens."""

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from memfold_jax.data.histories.prefixes import without_prefixes
from memfold_jax.data.histories.reading import message_record, recorded_message
from memfold_jax.data.records import History
from memfold_jax.errors import InputError
from memfold_jax.runtime.array_files import ArrayFile, Arrays

DEFAULT_BUDGET = 4 * 2**30
_MESSAGES = "messages"
_FILE = ArrayFile(
    name="history state",
    format_key="memfold_history_state",
    format=2,
    remedy="Give a file that HistoryState.save wrote, or read the history again.",
    guarded=lambda notes: int(notes["cache_budget"]),
)


@dataclass(frozen=True, eq=False)
class HistoryState:
    """A person's messages, with what the model computed from them. Make one with `MemFold.read`.

    The messages are always kept whole. What was computed is kept from the start of the history, as far as
    `cache_budget` bytes go. The rest is computed again for each question.

    Attributes:
      messages: All that has been read.
      cache_budget: The most bytes that are kept beside them.
    """

    messages: History = field(repr=False)
    cache_budget: int
    _owner: str = field(repr=False)
    _arrays: Arrays = field(repr=False)

    @property
    def cache_bytes(self) -> int:
        """Counts the bytes that are kept beside the messages."""
        return sum(array.nbytes for array in self._arrays.values())

    def save(self, path: str | Path) -> None:
        """Writes one safetensors file, whole or not at all.

        Args:
          path: The file, which `MemFold.load_state` opens.
        """
        text = json.dumps([message_record(message) for message in self.messages]).encode()
        notes = {"model": self._owner, "cache_budget": str(self.cache_budget)}
        _FILE.save(path, {**self._arrays, _MESSAGES: np.frombuffer(text, np.uint8)}, notes)


def load_state(path: str | Path, owner: str) -> HistoryState:
    arrays, notes = _FILE.load(path)
    messages = tuple(map(recorded_message, json.loads(arrays.pop(_MESSAGES).tobytes())))
    if notes[_FILE.format_key] == "1":  # It held dates and names in the text.
        messages = without_prefixes(messages, Counter())
    state = HistoryState(messages, int(notes["cache_budget"]), notes.get("model", ""), arrays)
    require_owner(state, owner, str(path))
    return state


def require_owner(state: HistoryState, owner: str, what: str) -> None:
    """Refuses arrays that another model computed. Messages alone serve any model."""
    if state._arrays and state._owner != owner:
        raise InputError(
            f"{what} was made by a model with another backbone, precision or writer. "
            "Use that model, or read the history again with this one."
        )
