"""The frozen parts of a recipe, on one backbone. The trained weights are passed in, as `Params`."""

import dataclasses
from collections.abc import Sequence

import numpy as np
from flax import nnx
from jax.sharding import Mesh
from jaxtyping import Array, Float

from memfold_jax.backbone import Backbone
from memfold_jax.backbone.config import with_yarn
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.compressor.anchored import Anchored
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.compressor.base import Features, MemoryCompressor
from memfold_jax.compressor.perceiver import Perceiver
from memfold_jax.errors import InputError
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.reader import Reader
from memfold_jax.memory.schema import TextMemory, parse_memory
from memfold_jax.memory.writers.base import Request, Writer, questions_of
from memfold_jax.memory.writers.direct import DirectWriter, Unwritten
from memfold_jax.memory.writers.extractive import ExtractiveWriter
from memfold_jax.memory.writers.llm import LLMWriter
from memfold_jax.memory.writers.notes import NotesWriter
from memfold_jax.memory.writers.records import RecordExtractor, SessionWriter, parse_records
from memfold_jax.memory.writers.retrieval import RetrievalWriter
from memfold_jax.method import Params
from memfold_jax.plugins import WriterPlugin
from memfold_jax.recipes.base import Base, load_base
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runtime.cache import Cache, RecentCache

CACHE_BYTES = 64 * 2**20  # Of written memories and encoder states, where no run's file keeps them.


@dataclasses.dataclass(frozen=True, eq=False)
class Parts:
    """Holds what a recipe fixes. Make one with `build_parts`."""

    recipe: Recipe
    model: LanguageModel
    encoder: Encoder
    writer: Writer
    llm_writer: LLMWriter  # The one that the stage `writer` trains.
    extractor: Writer  # Writes the extractive targets.
    compressor: MemoryCompressor
    reader: Reader
    base: Base

    @property
    def backbone(self) -> Backbone:
        return self.model.backbone

    @property
    def tokenizer(self) -> ChatTokenizer:
        return self.model.tokenizer

    @property
    def cache(self) -> Cache:
        return self.encoder.cache

    @property
    def mesh(self) -> Mesh:
        return self.model.mesh

    @property
    def reads_vectors(self) -> bool:
        return self.recipe.reader.reads != "text"

    @property
    def reads_whole_history(self) -> bool:
        return not self.recipe.writer.writes_notes and not self.reads_vectors

    @property
    def most_vectors(self) -> int:
        """Returns K, or 0 if the reader gets no vectors or their number grows with the history."""
        return self.compressor.most_vectors if self.reads_vectors else 0

    def with_cache(self, cache: Cache) -> "Parts":
        return dataclasses.replace(self, encoder=Encoder(self.model, self.recipe.encoder, cache))

    def beside(self, recipe: Recipe) -> "Parts":
        """Builds another recipe's parts on the same backbone and cache."""
        return build_parts(recipe, self.base).with_cache(self.cache)

    def write(self, params: Params, requests: Sequence[Request]) -> list[TextMemory]:
        memories = list(self.writer.bound(params, self.cache).write(requests))
        if len(memories) != len(requests) or not all(isinstance(memory, TextMemory) for memory in memories):
            name = type(self.writer).__name__
            raise InputError(f"The writer {name} must give one TextMemory for each request.")
        return memories

    def features(self, memories: Sequence[TextMemory], questions: Sequence[str]) -> list[Features]:
        """Returns what the compressor reads of each memory, which was written for that question."""
        asked = questions if self.compressor.reads_question else [""] * len(questions)
        pairs = list(zip(memories, asked, strict=True))
        distinct = list(dict.fromkeys(pairs))
        prepared = self.compressor.prepare(
            self.encoder, [memory for memory, _ in distinct], [question for _, question in distinct]
        )
        by_pair = dict(zip(distinct, prepared, strict=True))
        return [by_pair[pair] for pair in pairs]

    def history_features(self, requests: Sequence[Request]) -> list[Features]:
        """Returns what the compressor reads of each raw history."""
        return self.features([Unwritten(request=request) for request in requests], questions_of(requests))

    def fold(
        self, params: Params, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Float[np.ndarray, "K D"]]:
        """Returns the soft vectors of each memory. A reader of text alone has none."""
        if not self.reads_vectors:
            return [np.zeros((0, self.backbone.config.width), np.float32)] * len(memories)
        features = self.features(memories, questions)
        return self.compressor.compress(self.model, params.compressor, params.policy, features)

    def learning_arrays(self, params: Params) -> dict[str, Array]:
        """Returns the compressor's weights, but for those that it keeps frozen."""
        arrays = arrays_of(params.compressor, nnx.Param)
        return {name: array for name, array in arrays.items() if not name.startswith(self.compressor.frozen)}


def build_parts(recipe: Recipe, base: Base | None = None) -> Parts:
    """Chooses the writer and the compressor, and loads the backbone unless `base` has it."""
    compressor, settings, cache = compressor_of(recipe), recipe.writer, RecentCache(CACHE_BYTES)
    mesh, backbone, tokenizer = base = base or load_base(recipe)
    backbone = dataclasses.replace(backbone, kernels=recipe.kernels, remat=recipe.remat)
    shared, stretched = (with_yarn(backbone.config, yarn) for yarn in (recipe.shared_yarn, recipe.yarn))
    model = LanguageModel(
        dataclasses.replace(backbone, config=shared), tokenizer, mesh, recipe.inference_batch_size
    )
    writing = model.with_config(stretched)
    writing.require_fit(settings.window or 0, "writer.window")
    window = settings.window or stretched.window
    parse = parse_records if settings.sessions else parse_memory
    llm_writer = LLMWriter(writing, None, recipe.prompts, settings.max_tokens, window, cache, parse)
    extractor: Writer = ExtractiveWriter(settings.extractive)
    if settings.kind == "notes":
        extractor = NotesWriter(settings.notes, tokenizer)
    elif settings.sessions:
        extractor = SessionWriter(RecordExtractor(settings.extractive))
    plugin = settings.plugin.build(WriterPlugin) if settings.plugin else None
    writers: dict[str, Writer] = {
        "llm": SessionWriter(llm_writer) if settings.sessions else llm_writer,
        "extractive": extractor,
        "notes": extractor,
        "retrieval": RetrievalWriter(settings.retrieval),
        "direct": DirectWriter(model, recipe.encoder),
    }
    reader = Reader(recipe.reader, recipe.prompts, tokenizer, settings.quotes_history)
    writer = plugin or writers[settings.kind]
    encoder = Encoder(model, recipe.encoder, cache)
    parts = Parts(recipe, model, encoder, writer, llm_writer, extractor, compressor, reader, base)
    if plugin:
        plugin.attach(parts)
    return parts


def compressor_of(recipe: Recipe) -> MemoryCompressor:
    if recipe.fold:
        return recipe.fold.build(MemoryCompressor)
    settings, direct = recipe.compressor, not recipe.writer.writes_notes
    if settings.kind == "perceiver":
        return Perceiver(settings=settings, kernels=recipe.kernels, dtype=recipe.dtype, direct=direct)
    if direct and recipe.reader.reads != "text":
        raise InputError("The anchored compressor reads notes, so it needs a writer. Change writer.kind.")
    for name in ("context_residual", "standardize", "slice_residual"):
        if getattr(settings, name):
            raise InputError(f"compressor.{name} is a setting of the Perceiver. Turn it off for this kind.")
    return Anchored(settings=settings, kernels=recipe.kernels)
