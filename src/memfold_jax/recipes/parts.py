"""The frozen parts of a recipe, on one backbone. The trained weights are passed in, as `Params`."""

import dataclasses
from collections.abc import Sequence

import numpy as np
from flax import nnx
from jax.sharding import Mesh
from jaxtyping import Array, Float

from memfold_jax.backbone import Backbone
from memfold_jax.backbone.config import YarnSettings, with_yarn
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.compressor.anchored import Anchored
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.compressor.base import Features, MemoryCompressor
from memfold_jax.compressor.perceiver import Perceiver
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.reader import FullTextReader, HistoryReader, Reader
from memfold_jax.memory.schema import TextMemory, parse_memory
from memfold_jax.memory.writers.base import Request, Writer
from memfold_jax.memory.writers.direct import DirectWriter
from memfold_jax.memory.writers.extractive import ExtractiveWriter
from memfold_jax.memory.writers.llm import LLMWriter
from memfold_jax.memory.writers.notes import NotesWriter
from memfold_jax.memory.writers.records import RecordExtractor, SessionWriter, parse_records
from memfold_jax.memory.writers.retrieval import RetrievalWriter
from memfold_jax.memory.writers.settings import WriterSettings
from memfold_jax.method import Params
from memfold_jax.plugins import WriterPlugin
from memfold_jax.recipes.base import Base, load_base
from memfold_jax.recipes.schema import Recipe
from memfold_jax.recipes.stage_settings import CompressorPart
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
    yarn: YarnSettings | None  # The stretch of the window for every role. The LLM writer may have its own.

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

    def targets(self, examples: Sequence[Example]) -> list[TextMemory]:
        """Returns the memories that the writer and the compressor first learn on."""
        return self.recipe.writer.target_source().of(examples, self.extractor, self.cache)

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
        return self.compressor.prepare_histories(self.encoder, requests)

    def fold(
        self, params: Params, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Float[np.ndarray, "K D"]]:
        """Returns the soft vectors of each memory. A reader of text alone has none."""
        if not self.reads_vectors:
            return [np.zeros((0, self.backbone.config.width), np.float32)] * len(memories)
        features = self.features(memories, questions)
        return self.compressor.compress(self.model, params.compressor, params.policy, features)

    def learning_arrays(self, params: Params, part: CompressorPart = "all") -> dict[str, Array]:
        """Returns that part of the compressor's weights, but for those that it keeps frozen."""
        prefixes = {"all": ("",), "top": self.compressor.top, "none": ()}[part]
        return {
            name: array
            for name, array in arrays_of(params.compressor, nnx.Param).items()
            if name.startswith(prefixes) and not name.startswith(self.compressor.frozen)
        }


def build_parts(recipe: Recipe, base: Base | None = None) -> Parts:
    """Chooses a recipe's writer, compressor and reader.

    Args:
      recipe: Every setting.
      base: A backbone that is loaded already. By default the recipe's is loaded.

    Returns:
      All that the recipe fixes.
    """
    compressor = compressor_of(recipe)
    base = base or load_base(recipe)
    cache = RecentCache(CACHE_BYTES)
    yarn = _shared_yarn(recipe)
    backbone = dataclasses.replace(
        base.backbone,
        config=with_yarn(base.backbone.config, yarn),
        kernels=recipe.kernels,
        remat=recipe.remat,
    )
    tokenizer = base.tokenizer.with_date(recipe.template_date)
    model = LanguageModel(backbone, tokenizer, base.mesh, recipe.inference_batch_size)
    llm_writer = _llm_writer(recipe, model.with_config(with_yarn(base.backbone.config, recipe.yarn)), cache)
    extractor = _extractor(recipe.writer, tokenizer)
    plugin = recipe.writer.plugin.build(WriterPlugin) if recipe.writer.plugin else None
    parts = Parts(
        recipe=recipe,
        model=model,
        encoder=Encoder(model, recipe.encoder, cache),
        writer=plugin or _built_in_writer(recipe, model, llm_writer, extractor),
        llm_writer=llm_writer,
        extractor=extractor,
        compressor=compressor,
        reader=_reader_class(recipe)(recipe.reader, recipe.prompts, tokenizer),
        base=base,
        yarn=yarn,
    )
    if plugin:
        plugin.attach(parts)
    return parts


def compressor_of(recipe: Recipe) -> MemoryCompressor:
    if recipe.fold:
        return recipe.fold.build(MemoryCompressor)
    settings = recipe.compressor
    direct = recipe.writer.kind == "direct"
    if settings.kind == "perceiver":
        return Perceiver(settings=settings, kernels=recipe.kernels, dtype=recipe.dtype, direct=direct)
    if direct and recipe.reader.reads != "text":
        raise InputError("The anchored compressor reads notes, so it needs a writer. Change writer.kind.")
    for name in ("context_residual", "standardize", "slice_residual"):
        if getattr(settings, name):
            raise InputError(f"compressor.{name} is a setting of the Perceiver. Turn it off for this kind.")
    return Anchored(settings=settings, encoder=recipe.encoder, kernels=recipe.kernels)


def _shared_yarn(recipe: Recipe) -> YarnSettings | None:
    """With no LLM writer, it is the other roles that read the long history, so they are stretched."""
    only_for_the_writer = recipe.yarn and recipe.yarn.writer_only and recipe.writer.kind == "llm"
    return None if only_for_the_writer else recipe.yarn


def _llm_writer(recipe: Recipe, model: LanguageModel, cache: Cache) -> LLMWriter:
    settings = recipe.writer
    model.require_fit(settings.window or 0, "writer.window")
    window = settings.window or model.backbone.config.window
    parse = parse_records if settings.sessions else parse_memory
    return LLMWriter(model, None, recipe.prompts, settings.max_tokens, window, cache, parse)


def _extractor(settings: WriterSettings, tokenizer: ChatTokenizer) -> Writer:
    if settings.kind == "notes":
        return NotesWriter(settings.notes, tokenizer)
    if settings.sessions:
        return SessionWriter(RecordExtractor(settings.extractive))
    return ExtractiveWriter(settings.extractive)


def _built_in_writer(
    recipe: Recipe, model: LanguageModel, llm_writer: LLMWriter, extractor: Writer
) -> Writer:
    settings = recipe.writer
    if settings.kind == "llm":
        return SessionWriter(llm_writer) if settings.sessions else llm_writer
    if settings.kind == "retrieval":
        return RetrievalWriter(settings.retrieval)
    if settings.kind == "direct":
        return DirectWriter(model, recipe.encoder)
    return extractor


def _reader_class(recipe: Recipe) -> type[Reader]:
    if recipe.writer.kind == "direct" and recipe.reader.reads == "text":
        return FullTextReader
    return HistoryReader if recipe.writer.kind in ("direct", "retrieval") else Reader
