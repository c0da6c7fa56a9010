"""A recipe's parts joined up: writer, encoder, compressor and reader on one backbone."""

import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import jax
import numpy as np
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax._attention import KernelSettings
from memfold_jax._cache import Cache, RecentCache
from memfold_jax._devices import program
from memfold_jax._errors import InputError
from memfold_jax._flax import nnx
from memfold_jax._sharding import MeshSettings, place, using
from memfold_jax.backbone import Adapter, init_adapter
from memfold_jax.data._records import Example
from memfold_jax.memory._anchored import Anchored
from memfold_jax.memory._direct import Unwritten
from memfold_jax.memory._encoder import Encoder
from memfold_jax.memory._extractive import ExtractiveWriter
from memfold_jax.memory._inference import LanguageModel
from memfold_jax.memory._llm_writer import LLMWriter
from memfold_jax.memory._notes import NotesWriter
from memfold_jax.memory._perceiver import Perceiver
from memfold_jax.memory._records import by_session, extracted_records, parse_records
from memfold_jax.memory._retrieval import RetrievalWriter
from memfold_jax.memory._schema import TextMemory, parse_memory
from memfold_jax.memory._writer import Request
from memfold_jax.memory.compressor import Features, MemoryCompressor
from memfold_jax.memory.reader import Reader
from memfold_jax.plugins import WriterPlugin
from memfold_jax.runs._base import Base, load_base
from memfold_jax.runs._checkpoints import load_checkpoint, save_checkpoint
from memfold_jax.runs._folder import RunFolder
from memfold_jax.runs._recipe import Recipe

Module = TypeVar("Module", bound=nnx.Module)

CACHE_BYTES = 64 * 2**20  # Of written memories and encoder states, where no run's file keeps them.


class System:
    """Training replaces `adapters` and `compressor` after each stage; all else is fixed.

    The adapter `policy` writes and reads. `teacher` is that adapter as it was before on-policy training.
    """

    def __init__(self, recipe: Recipe, base: Base | None = None) -> None:
        self.recipe = recipe
        self.mesh, backbone, tokenizer = base or load_base(recipe)
        self.backbone = dataclasses.replace(backbone, kernels=recipe.kernels, remat=recipe.remat)
        self.tokenizer = tokenizer
        self.model = LanguageModel(self.backbone, tokenizer, self.mesh, recipe.inference_batch_size)
        self.model.require_fit(recipe.writer.window or 0, "writer.window")
        self.quoting_writer: NotesWriter | ExtractiveWriter = (
            NotesWriter(recipe.writer.notes, tokenizer)
            if recipe.writer.kind == "notes"
            else ExtractiveWriter(recipe.writer.extractive)
        )
        self.retrieval_writer = RetrievalWriter(recipe.writer.retrieval)
        self.memory_compressor = compressor_of(recipe)
        self.reader = Reader(recipe.reader, recipe.prompts, tokenizer, recipe.writer.quotes_history)
        self.use_cache(RecentCache(CACHE_BYTES))
        self.adapters: dict[str, Adapter]
        self.writer_plugin = recipe.writer.plugin.build(WriterPlugin) if recipe.writer.plugin else None
        if self.writer_plugin:
            self.writer_plugin.attach(self)
        self.compressor: Any  # The weights of `memory_compressor`.

    @classmethod
    def of_run(cls, run: str | Path, **changes: Any) -> Self:
        """A finished run, on whatever devices are here."""
        folder = RunFolder(run)
        recipe, _ = folder.read()
        _final_weights(folder, recipe)
        here = {"mesh": MeshSettings(), "kernels": KernelSettings()}
        system = cls(recipe.model_copy(update=here | changes))
        system.load_run(folder)
        return system

    def beside(self, recipe: Recipe) -> "System":
        """Another recipe's system, with no weights of its own yet, on this one's backbone and cache."""
        other = System(recipe, Base(self.mesh, self.backbone, self.tokenizer))
        other.use_cache(self.cache)
        return other

    def use_cache(self, cache: Cache) -> None:
        self.cache = cache
        self.encoder = Encoder(self.model, self.recipe.encoder, cache)

    def initialize(self) -> None:
        with using(self.mesh):
            weights = program(self._new_weights)(jax.random.key(self.recipe.seed))
        adapter, self.compressor = place(weights, self.mesh)
        self.adapters = {"policy": adapter, "teacher": adapter}

    def save(self, path: Path) -> None:
        save_checkpoint(path, _arrays(self.adapters, self.compressor), writer=self.writer_state())

    def writer_state(self) -> str | None:
        return self.writer_plugin.state() if self.writer_plugin else None

    def restore_writer(self, state: str | None) -> None:
        if self.writer_plugin and state is not None:
            self.writer_plugin.restore(state)

    def load(self, path: Path) -> None:
        everywhere = jax.NamedSharding(self.mesh, jax.P())
        adapter, compressor = jax.tree.map(
            lambda leaf: jax.ShapeDtypeStruct(leaf.shape, leaf.dtype, sharding=everywhere),
            jax.eval_shape(self._new_weights, jax.random.key(0)),
        )
        arrays, notes = load_checkpoint(path, _arrays({"policy": adapter, "teacher": adapter}, compressor))
        self.restore_writer(notes.get("writer"))
        self.adapters = {name: Adapter(each, self.recipe.lora) for name, each in arrays["adapters"].items()}
        self.compressor = with_arrays(compressor, arrays["compressor"])

    def load_run(self, folder: RunFolder) -> None:
        """Takes a run's final weights, if they were made for this backbone and these settings."""
        recipe, versions = folder.read()
        if versions.get("backbone") != self.backbone.fingerprint:
            revision = f", revision {known}" if (known := versions.get("backbone_revision")) else ""
            raise InputError(
                f"{folder.path} was trained on other weights than those of {self.recipe.backbone}. "
                f"Use the copy of {recipe.backbone} that it was trained on{revision}."
            )
        scales = [(lora.rank, lora.alpha, set(lora.targets)) for lora in (recipe.lora, self.recipe.lora)]
        parts = [(each.compressor, each.encoder, each.fold) for each in (recipe, self.recipe)]
        if scales[0] != scales[1] or parts[0] != parts[1]:
            raise InputError(
                f"{folder.path} has other lora, encoder, compressor or fold settings. Use the same here."
            )
        if (recipe.writer.kind == "direct") != (self.recipe.writer.kind == "direct"):
            raise InputError(
                f"{folder.path} has writer.kind={recipe.writer.kind}, unlike this run. "
                "The direct route has its own compressor, so start from a run of the same route."
            )
        self.load(_final_weights(folder, recipe))

    def llm_writer(self) -> LLMWriter:
        settings = self.recipe.writer
        window = settings.window or self.backbone.config.window
        parse = parse_records if settings.sessions else parse_memory
        return LLMWriter(
            self.model,
            self.adapters["policy"],
            self.recipe.prompts,
            settings.max_tokens,
            window,
            self.cache,
            parse,
        )

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        kind = self.recipe.writer.kind
        if self.writer_plugin:
            return _checked_memories(self.writer_plugin, requests)
        if kind == "direct":
            return [Unwritten(request=request) for request in requests]
        if kind == "retrieval":
            return self.retrieval_writer.write(requests)
        if kind in ("extractive", "notes"):
            return self.extract(requests)
        writer = self.llm_writer()
        if not self.recipe.writer.sessions:
            return writer.write(requests)
        histories = [request.history for request in requests]
        return by_session(histories, lambda sessions: writer.write([Request(each, "") for each in sessions]))

    def extract(self, requests: Sequence[Request]) -> list[TextMemory]:
        """By a writer that quotes, in the recipe's form of memory."""
        settings = self.recipe.writer
        if not settings.sessions:
            return self.quoting_writer.write(requests)
        histories = [request.history for request in requests]
        return by_session(
            histories, lambda own: [extracted_records(each, settings.extractive) for each in own]
        )

    def features(self, memories: Sequence[TextMemory], questions: Sequence[str]) -> list[Features]:
        """Returns what the compressor reads of each memory, which was written for that question."""
        asked = questions if self.memory_compressor.reads_question else [""] * len(questions)
        pairs = list(zip(memories, asked, strict=True))
        distinct = list(dict.fromkeys(pairs))
        prepared = self.memory_compressor.prepare(
            self.encoder, [memory for memory, _ in distinct], [question for _, question in distinct]
        )
        by_pair = dict(zip(distinct, prepared, strict=True))
        return [by_pair[pair] for pair in pairs]

    def history_features(self, requests: Sequence[Request]) -> list[Features]:
        """Returns what the compressor reads of each raw history."""
        return self.features([Unwritten(request=request) for request in requests], questions_of(requests))

    def fold(
        self, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Float[np.ndarray, "K D"]]:
        """The soft vectors of each memory. A reader of text alone has none."""
        if not self.reads_vectors:
            return [np.zeros((0, self.backbone.config.width), np.float32)] * len(memories)
        features = self.features(memories, questions)
        return self.memory_compressor.compress(self.model, self.compressor, self.adapters["policy"], features)

    def learning_arrays(self) -> dict[str, Array]:
        """The compressor's weights, but for those that it keeps frozen."""
        arrays, frozen = arrays_of(self.compressor, nnx.Param), self.memory_compressor.frozen
        return {name: array for name, array in arrays.items() if not name.startswith(frozen)}

    @property
    def reads_vectors(self) -> bool:
        return self.recipe.reader.reads != "text"

    @property
    def reads_whole_history(self) -> bool:
        return self.recipe.writer.kind == "direct" and not self.reads_vectors

    @property
    def most_vectors(self) -> int:
        """K. It is 0 if the reader gets no vectors, or if their number grows with the history."""
        return self.memory_compressor.most_vectors if self.reads_vectors else 0

    def _new_weights(self, key: PRNGKeyArray) -> tuple[Adapter, nnx.Module]:
        config, (adapter_key, compressor_key) = self.backbone.config, jax.random.split(key)
        adapter = init_adapter(config, self.recipe.lora, adapter_key)
        return adapter, self.memory_compressor.init(compressor_key, config)


def compressor_of(recipe: Recipe) -> MemoryCompressor:
    if recipe.fold:
        return recipe.fold.build(MemoryCompressor)
    if recipe.compressor.kind == "anchored":
        return Anchored(settings=recipe.compressor, kernels=recipe.kernels)
    direct = recipe.writer.kind == "direct"
    return Perceiver(settings=recipe.compressor, kernels=recipe.kernels, dtype=recipe.dtype, direct=direct)


def questions_of(examples: Sequence[Example | Request]) -> list[str]:
    return [example.question for example in examples]


def requests_of(examples: Sequence[Example]) -> list[Request]:
    return [Request(example.history, example.question, example.user) for example in examples]


def arrays_of(compressor: nnx.Module, kind: Any = nnx.Variable) -> dict[str, Array]:
    """The compressor's arrays by dotted name, such as `layers.0.up.kernel`."""
    flat = nnx.to_flat_state(nnx.state(compressor, kind))
    return {_dotted(path): variable.get_value() for path, variable in flat}


def with_arrays(compressor: Module, arrays: Mapping[str, Array]) -> Module:
    """A copy in which the named arrays are replaced."""
    graph, state = nnx.split(compressor)
    flat = {
        path: variable.replace(arrays.get(_dotted(path), variable.get_value()))
        for path, variable in nnx.to_flat_state(state)
    }
    return nnx.merge(graph, nnx.from_flat_state(flat))


def _checked_memories(writer: WriterPlugin, requests: Sequence[Request]) -> list[TextMemory]:
    memories = list(writer.write(requests))
    if len(memories) != len(requests) or not all(isinstance(each, TextMemory) for each in memories):
        raise InputError(f"The writer {type(writer).__name__} must give one TextMemory for each request.")
    return memories


def _dotted(path: Sequence[Any]) -> str:
    return ".".join(map(str, path))


def _arrays(adapters: Mapping[str, Adapter], compressor: nnx.Module) -> dict[str, Any]:
    factors = {name: adapter.factors for name, adapter in adapters.items()}
    return {"adapters": factors, "compressor": arrays_of(compressor)}


def _final_weights(folder: RunFolder, recipe: Recipe) -> Path:
    last = recipe.last_stage
    if not folder.has_finished(last):
        raise InputError(
            f"{folder.path}: training has not finished the stage {last}. Run `memfold train` again."
        )
    return folder.weights(last)
