"""A history that has been read, so that a new session or a question costs only its own tokens."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from jaxtyping import Float

from memfold_jax.backbone.inference.language_model import adapter_identity
from memfold_jax.data.histories.reading import message_record
from memfold_jax.data.records import History, Message
from memfold_jax.errors import InputError
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, questions_of
from memfold_jax.runtime.array_files import ArrayFile, Arrays
from memfold_jax.runtime.cache import Cache, digest

if TYPE_CHECKING:
    from memfold_jax.method import Params
    from memfold_jax.recipes.parts import Parts

DEFAULT_BUDGET = 4 * 2**30
_MESSAGES = "messages"
_FILE = ArrayFile(
    name="history state",
    format_key="memfold_history_state",
    format=1,
    remedy="Give a file that HistoryState.save wrote, or read the history again.",
    guarded=lambda notes: int(notes["cache_budget"]),
)

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class HistoryState:
    """A person's messages, with what the model computed from them. Make one with `MemFold.read`.

    The messages are always kept whole. What was computed is kept from the start of the history, as far as
    `cache_budget` bytes go. The rest is computed again for each question.
    """

    messages: History = field(repr=False)
    cache_budget: int
    _owner: str = field(repr=False)
    _arrays: Arrays = field(repr=False)

    @property
    def cache_bytes(self) -> int:
        return sum(array.nbytes for array in self._arrays.values())

    def save(self, path: str | Path) -> None:
        """Writes one safetensors file, whole or not at all."""
        text = json.dumps([message_record(message) for message in self.messages]).encode()
        notes = {"model": self._owner, "cache_budget": str(self.cache_budget)}
        _FILE.save(path, {**self._arrays, _MESSAGES: np.frombuffer(text, np.uint8)}, notes)


def load_state(path: str | Path, owner: str) -> HistoryState:
    arrays, notes = _FILE.load(path)
    require_owner(notes.get("model", ""), owner, str(path))
    messages = tuple(Message(**record) for record in json.loads(arrays.pop(_MESSAGES).tobytes()))
    return HistoryState(messages, int(notes["cache_budget"]), owner, arrays)


def owner_of(parts: "Parts", params: "Params") -> str:
    """Digests what a state's arrays depend on. They are found by content, so prompts may differ."""
    writer, backbone = parts.recipe.writer, parts.llm_writer.model.backbone
    rotary = backbone.config.rotary
    # Unlike `LanguageModel.identity`, this must outlive new fields of the config.
    scaling = (rotary.base, rotary.factor, rotary.original_window, rotary.slow_turns, rotary.fast_turns)
    model: list[str | float] = [backbone.fingerprint, backbone.dtype.name, rotary.scaling]
    model += [*map(float, scaling), rotary.amplitude]
    if writer.generates:
        return digest(writer.kind, *model, adapter_identity(params.policy))
    return digest(writer.kind, *model, writer.embedder if writer.writes_notes else parts.recipe.encoder.layer)


def require_owner(found: str, expected: str, what: str) -> None:
    if found != expected:
        raise InputError(
            f"{what} was made by a model with another backbone, precision or writer. "
            "Use that model, or read the history again with this one."
        )


def read_state(
    parts: "Parts", params: "Params", owner: str, messages: History, known: Arrays, budget: int
) -> HistoryState:
    """Computes what `known` lacks, as far as the budget goes."""
    writer = parts.writer.bound(params, parts.cache)
    arrays, needed = writer.precompute(messages, known, budget) if _keeps_arrays(parts) else ({}, 0)
    if needed > budget:
        _log.warning(
            "This history needs a cache of %s bytes, and cache_budget is %s. Nothing is lost, but what does "
            "not fit is computed again for each question.",
            f"{needed:,}",
            f"{budget:,}",
        )
    return HistoryState(messages, budget, owner, arrays)


def recall(
    parts: "Parts", params: "Params", state: HistoryState | None, requests: Sequence[Request]
) -> tuple[list[TextMemory], list[Float[np.ndarray, "K D"]]]:
    """Returns the memories and their soft vectors. With a state, all the requests are on its messages."""
    if state is None or not _keeps_arrays(parts):
        memories = parts.write(params, requests)
    else:
        parts = parts.with_cache(Cache(None))  # Nothing outlives the call but what the budget allows.
        memories = parts.writer.bound(params, parts.cache).write_from(state._arrays, requests)
    return memories, parts.fold(params, memories, questions_of(requests))


def _keeps_arrays(parts: "Parts") -> bool:
    """Says whether a state holds more than its messages, as it does where a memory's size is bounded."""
    return parts.most_vectors > 0 and parts.recipe.writer.most_tokens is not None
