"""A recipe's parts joined up: writer, encoder, compressor and reader on one backbone."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import jax
import numpy as np
from flax import nnx
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.backbone import Adapter
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.inference.language_model import LanguageModel
from memfold_jax.memory.compressors.base import Features
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.reader import Reader
from memfold_jax.memory.schema import TextMemory, parse_memory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.direct import Unwritten
from memfold_jax.memory.writers.extractive import ExtractiveWriter
from memfold_jax.memory.writers.llm import LLMWriter
from memfold_jax.memory.writers.notes import NotesWriter
from memfold_jax.memory.writers.records import by_session, extracted_records, parse_records
from memfold_jax.memory.writers.retrieval import RetrievalWriter
from memfold_jax.params import (
    Params,
    arrays_of,
    compressor_of,
    finished_weights,
    init_params,
    read_params,
    save_params,
)
from memfold_jax.plugins import WriterPlugin
from memfold_jax.runs.base import Base, load_base
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.recipe import Recipe
from memfold_jax.runtime.attention import KernelSettings
from memfold_jax.runtime.cache import Cache, RecentCache
from memfold_jax.runtime.devices import jit
from memfold_jax.runtime.sharding import MeshSettings, shard, using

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
        finished_weights(folder, recipe)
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

    @property
    def params(self) -> Params:
        return Params(self.adapters["policy"], self.adapters["teacher"], self.compressor)

    @params.setter
    def params(self, params: Params) -> None:
        self.adapters = {"policy": params.policy, "teacher": params.teacher}
        self.compressor = params.compressor

    def new_params(self, key: PRNGKeyArray) -> Params:
        return init_params(self.recipe, self.backbone.config, key)

    def initialize(self) -> None:
        with using(self.mesh):
            params = jit(self.new_params)(jax.random.key(self.recipe.seed))
        self.params = shard(params, self.mesh)

    def save(self, path: Path) -> None:
        save_params(path, self.params, writer=self.writer_state())

    def writer_state(self) -> str | None:
        return self.writer_plugin.state() if self.writer_plugin else None

    def restore_writer(self, state: str | None) -> None:
        if self.writer_plugin and state is not None:
            self.writer_plugin.restore(state)

    def load(self, path: Path) -> None:
        params, notes = read_params(path, self.recipe, self.backbone.config, self.mesh)
        self.restore_writer(notes.get("writer"))
        self.params = params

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
        self.load(finished_weights(folder, recipe))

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


def questions_of(examples: Sequence[Example | Request]) -> list[str]:
    return [example.question for example in examples]


def requests_of(examples: Sequence[Example]) -> list[Request]:
    return [Request(example.history, example.question, example.user) for example in examples]


def _checked_memories(writer: WriterPlugin, requests: Sequence[Request]) -> list[TextMemory]:
    memories = list(writer.write(requests))
    if len(memories) != len(requests) or not all(isinstance(each, TextMemory) for each in memories):
        raise InputError(f"The writer {type(writer).__name__} must give one TextMemory for each request.")
    return memories
