"""A history that has been read, so that a new session or a question costs only its own tokens."""

import dataclasses
import itertools
import json
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from jaxtyping import Float

from memfold_jax.data.history import message_record
from memfold_jax.data.records import History, Message
from memfold_jax.errors import InputError
from memfold_jax.inference.language_model import adapter_identity
from memfold_jax.inference.tree_reader import Segment, TreeReader
from memfold_jax.memory.compressors.perceiver import soft_vectors
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.direct import direct_states, history_chunks
from memfold_jax.parts import System, questions_of
from memfold_jax.runs.array_files import ArrayFile, Arrays
from memfold_jax.runtime.cache import Cache, digest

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


def owner_of(system: System) -> str:
    """What a state's arrays depend on. They are looked up by content, so prompts and chunking may differ."""
    writer = system.recipe.writer
    if writer.kind == "llm":
        return digest(writer.kind, *_backbone_of(system), adapter_identity(system.adapters["policy"]))
    setting = (
        system.recipe.encoder.layer if writer.kind == "direct" else system.quoting_writer.settings.embedder
    )
    return digest(writer.kind, *_backbone_of(system), setting)


def require_owner(found: str, expected: str, what: str) -> None:
    if found != expected:
        raise InputError(
            f"{what} was made by a model with another backbone, precision or writer. "
            "Use that model, or read the history again with this one."
        )


def read_state(system: System, owner: str, messages: History, known: Arrays, budget: int) -> HistoryState:
    """Computes what `known` lacks, as far as the budget goes."""
    if not _keeps_arrays(system):
        return HistoryState(messages, budget, owner, {})
    compute = {"llm": _keys_and_values, "direct": _pooled_states}.get(
        system.recipe.writer.kind, _sentence_vectors
    )
    arrays, needed = compute(system, messages, known, budget)
    if needed > budget:
        _log.warning(
            "This history needs a cache of %s bytes, and cache_budget is %s. Nothing is lost, but what does "
            "not fit is computed again for each question.",
            f"{needed:,}",
            f"{budget:,}",
        )
    return HistoryState(messages, budget, owner, arrays)


def recall(
    system: System, state: HistoryState | None, requests: Sequence[Request]
) -> tuple[list[TextMemory], list[Float[np.ndarray, "K D"]]]:
    """The memories and their soft vectors. With a state, all the requests are on its messages."""
    questions = questions_of(requests)
    if state is None or not _keeps_arrays(system):
        memories = system.write(requests)
        return memories, system.fold(memories, questions)
    encoder, kind = _encoder(system), system.recipe.writer.kind
    if kind == "direct":
        states = direct_states(encoder, requests, state._arrays)
        return system.write(requests), soft_vectors(system.model, system.compressor, states)
    if kind == "llm":
        writer = dataclasses.replace(system.llm_writer(), cache=Cache(None))
        memories = writer.write(requests, _segments(state._arrays))
    else:
        _restore_vectors(system, state.messages, state._arrays)
        memories = system.write(requests)
    compressor = system.memory_compressor
    features = compressor.prepare(encoder, memories, questions)
    return memories, compressor.compress(system.model, system.compressor, system.adapters["policy"], features)


def _keeps_arrays(system: System) -> bool:
    """On the baselines' and the session route, a state holds only its messages."""
    writer = system.recipe.writer
    return system.most_vectors > 0 and writer.kind not in ("retrieval", "plugin") and not writer.sessions


def _keys_and_values(system: System, messages: History, known: Arrays, budget: int) -> tuple[Arrays, int]:
    """Of the writer's prompt for each piece of the history."""
    writer, per_token = system.llm_writer(), system.backbone.cache_bytes_per_token + 4  # With its id.
    forest, (pieces,) = writer.pieces([Request(messages, "")])
    prompts = [forest.prompt(piece.place) for piece in pieces]
    reader, room = TreeReader(system.model, writer.adapter, _segments(known)), budget // per_token
    arrays: dict[str, np.ndarray] = {}
    for number, ids in enumerate(prompts):
        if room > 0:
            arrays |= {
                f"{number}.{name}": each for name, each in reader.segment(ids[:room])._asdict().items()
            }
        room -= len(ids)
    return arrays, per_token * sum(map(len, prompts))


def _segments(arrays: Arrays) -> list[Segment]:
    count = len(arrays) // len(Segment._fields)
    return [Segment(*(arrays[f"{number}.{name}"] for name in Segment._fields)) for number in range(count)]


def _pooled_states(system: System, messages: History, known: Arrays, budget: int) -> tuple[Arrays, int]:
    encoder = _encoder(system)
    chunks = {encoder.key(chunk): chunk for chunk in history_chunks(encoder, messages)[0]}
    sizes = {key: len(chunk.runs) * system.backbone.config.width * 2 for key, chunk in chunks.items()}
    keys = list(_within(budget, chunks, sizes.__getitem__))
    encoded = encoder.encode_chunks([[chunks[key]] for key in keys], known)
    arrays = {key: states.array() for key, states in zip(keys, encoded, strict=True)}
    sizes |= {key: array.nbytes for key, array in arrays.items()}  # A few are too large for float16.
    return {key: arrays[key] for key in _within(budget, keys, sizes.__getitem__)}, sum(sizes.values())


def _sentence_vectors(system: System, messages: History, known: Arrays, budget: int) -> tuple[Arrays, int]:
    sentences, embedder = _restore_vectors(system, messages, known), system.quoting_writer.embedder
    if embedder is None:
        return {}, 0
    vectors = dict(zip(map(digest, sentences), embedder.embed(sentences), strict=True))
    kept = {key: vectors[key].copy() for key in _within(budget, vectors, lambda key: vectors[key].nbytes)}
    return kept, sum(vector.nbytes for vector in vectors.values())


def _restore_vectors(system: System, messages: History, known: Arrays) -> list[str]:
    """Hands the embedder the known vectors of the history's sentences, and returns all the sentences."""
    writer = system.quoting_writer
    sentences = writer.sentences(messages)
    if writer.embedder is not None:
        writer.embedder.vectors.update(
            (text, known[key]) for text in sentences if (key := digest(text)) in known
        )
    return sentences


def _within(budget: int, keys: Iterable[str], size: Callable[[str], int]) -> Iterator[str]:
    listed = list(keys)
    totals = itertools.accumulate(map(size, listed))
    return (key for key, total in zip(listed, totals, strict=True) if total <= budget)


def _encoder(system: System) -> Encoder:
    """With a cache of its own, so that nothing outlives the call but what the budget allows."""
    return Encoder(system.model, system.recipe.encoder, Cache(None))


def _backbone_of(system: System) -> tuple[str | float, ...]:
    """Unlike `LanguageModel.identity`, this must outlive new fields of the config."""
    backbone, rotary = system.backbone, system.backbone.config.rotary
    scaling = (rotary.base, rotary.factor, rotary.original_window, rotary.slow_turns, rotary.fast_turns)
    return backbone.fingerprint, backbone.dtype.name, rotary.scaling, *map(float, scaling), rotary.amplitude
