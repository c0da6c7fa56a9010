"""A recipe's parts joined up: writer, encoder, compressor and reader on one backbone."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import jax
import numpy as np
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax._attention import KernelSettings
from memfold_jax._cache import Cache
from memfold_jax._devices import program
from memfold_jax._errors import InputError
from memfold_jax._flax import nnx
from memfold_jax._sharding import MeshSettings, place, using
from memfold_jax.backbone import Adapter, init_adapter
from memfold_jax.backbone._tokenizer import Turn
from memfold_jax.compressor import Compressor
from memfold_jax.data._records import Example
from memfold_jax.memory._direct import Unwritten, direct_states
from memfold_jax.memory._encoder import Encoder
from memfold_jax.memory._extractive import ExtractiveWriter
from memfold_jax.memory._fold import Fold
from memfold_jax.memory._folding import Source, folded_vectors, soft_vectors
from memfold_jax.memory._inference import LanguageModel, Query
from memfold_jax.memory._llm_writer import LLMWriter
from memfold_jax.memory._prompts import option_label
from memfold_jax.memory._records import by_session, extracted_records, parse_records
from memfold_jax.memory._retrieval import RetrievalWriter, within_budget
from memfold_jax.memory._schema import TextMemory, parse_memory
from memfold_jax.memory._writer import Request, format_history
from memfold_jax.plugins import WriterPlugin
from memfold_jax.runs._base import Base, load_base
from memfold_jax.runs._checkpoints import load_checkpoint, save_checkpoint
from memfold_jax.runs._folder import RunFolder
from memfold_jax.runs._recipe import Recipe

Module = TypeVar("Module", bound=nnx.Module)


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
        self.extractive_writer = ExtractiveWriter(recipe.writer.extractive)
        self.retrieval_writer = RetrievalWriter(recipe.writer.retrieval)
        self.other_fold = recipe.fold.build(Fold) if recipe.fold else None
        # With the comma that follows it. Question-blind memories repeat their items for every question.
        self._item_tokens = functools.lru_cache(2**16)(lambda item: len(tokenizer.encode(item)) + 1)
        self.use_cache(Cache(None))
        self.adapters: dict[str, Adapter]
        self.writer_plugin = recipe.writer.plugin.build(WriterPlugin) if recipe.writer.plugin else None
        if self.writer_plugin:
            self.writer_plugin.attach(self)
        self.compressor: Any  # The Perceiver, or the module of `other_fold`.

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
        if kind == "extractive":
            return self.extract(requests)
        writer = self.llm_writer()
        if not self.recipe.writer.sessions:
            return writer.write(requests)
        histories = [request.history for request in requests]
        return by_session(histories, lambda sessions: writer.write([Request(each, "") for each in sessions]))

    def extract(self, requests: Sequence[Request]) -> list[TextMemory]:
        """By the extractive writer, in the recipe's form of memory."""
        settings = self.recipe.writer
        if not settings.sessions:
            return self.extractive_writer.write(requests)
        histories = [request.history for request in requests]
        return by_session(
            histories, lambda own: [extracted_records(each, settings.extractive) for each in own]
        )

    def states(self, memories: Sequence[TextMemory]) -> Sequence[Source]:
        """What the compressor reads for each memory."""
        if self.other_fold:
            distinct = list(dict.fromkeys(memories))
            inputs = dict(zip(distinct, self.other_fold.inputs(self.encoder, distinct), strict=True))
            return [inputs[memory] for memory in memories]
        if self.recipe.writer.kind == "direct":
            return self.history_states([memory.request for memory in cast(Sequence[Unwritten], memories)])
        return self.encoder.encode([memory.to_json() for memory in memories])

    def history_states(self, requests: Sequence[Request]) -> Sequence[Source]:
        """What the compressor reads for each raw history."""
        if self.other_fold:
            return self.states([Unwritten(request=request) for request in requests])
        if self.recipe.writer.kind == "direct":
            return direct_states(self.encoder, requests)
        return self.encoder.encode_histories([request.history for request in requests])

    def fold(self, memories: Sequence[TextMemory]) -> list[Float[np.ndarray, "K D"]]:
        """The soft vectors of each memory. A reader of text alone has none."""
        if not self.reads_vectors:
            return [np.zeros((0, self.backbone.config.width), np.float32)] * len(memories)
        return self.compress(self.states(memories), self.compressor, self.adapters["policy"])

    def compress(
        self, sources: Sequence[Any], compressor: Any, adapter: Adapter
    ) -> list[Float[np.ndarray, "K D"]]:
        """The second half of `fold`, with weights that may be in training."""
        if self.other_fold:
            return folded_vectors(self.model, compressor, adapter, sources)
        return soft_vectors(self.model, compressor, sources)

    def learning_arrays(self) -> dict[str, Array]:
        """The compressor's weights, but for those that its fold keeps frozen."""
        frozen = self.other_fold.frozen if self.other_fold else ()
        arrays = arrays_of(self.compressor, nnx.Param)
        return {name: array for name, array in arrays.items() if not name.startswith(frozen)}

    def shown_text(self, memory: TextMemory, question: str) -> str:
        """What the reader is given as text, if anything."""
        if self.recipe.reader.reads == "vectors":
            return ""
        if isinstance(memory, Unwritten):
            return format_history(memory.request.history)
        return self._notes(memory, question)

    @property
    def reads_vectors(self) -> bool:
        return self.recipe.reader.reads != "text"

    @property
    def reads_whole_history(self) -> bool:
        return self.recipe.writer.kind == "direct" and not self.reads_vectors

    @property
    def fixed_vectors(self) -> int:
        """How many the reader gets of every memory. It is 0 if that is none, or varies."""
        return self.recipe.compressor.vectors if self.reads_vectors and not self.other_fold else 0

    @property
    def shows_options(self) -> bool:
        """Whether the reader sees the options and names a label. Otherwise it writes the answer out."""
        return self.recipe.reader.answer == "label"

    def shown_options(self, example: Example) -> tuple[str, ...]:
        return example.options if self.shows_options else ()

    def answer_tokens(self, labelled: bool) -> int:
        return self.recipe.reader.label_tokens if labelled else self.recipe.reader.text_tokens

    def reader_query(
        self,
        question: str,
        options: Sequence[str],
        vectors: Float[np.ndarray, "K D"] | None = None,
        text: str = "",
    ) -> Query:
        """`text` is from `shown_text`."""
        prompts, reads = self.recipe.prompts, self.recipe.reader.reads
        if reads != "text":
            turns = prompts.for_reader(question, options, text if reads == "both" else None)
            return Query(self._answer_prompt(turns, options), vectors)
        if self.recipe.writer.quotes_history:
            return Query(self._answer_prompt(prompts.for_full_text(text, question, options), options))
        return Query(self._answer_prompt(prompts.for_teacher(question, options, text), options))

    def teacher_query(self, question: str, options: Sequence[str], memory: TextMemory) -> Query:
        turns = self.recipe.prompts.for_teacher(question, options, self._notes(memory, question))
        return Query(self._answer_prompt(turns, options))

    def gold_reply(self, example: Example) -> str:
        if self.shown_options(example):
            return option_label(example.answer_index or 0)
        return self.recipe.prompts.open_reply(example.answer)

    def can_answer(self, example: Example) -> bool:
        """Whether the right reply fits the tokens that the reader may write."""
        needed = len(self.tokenizer.encode(self.gold_reply(example)))
        return needed <= self.answer_tokens(bool(self.shown_options(example)))

    def possible_replies(self, options: Sequence[str]) -> list[str]:
        """How the reader would give each option as its answer."""
        if self.shows_options:
            return [option_label(index) for index in range(len(options))]
        return [self.recipe.prompts.open_reply(option) for option in options]

    def answer_lead(self, options: Sequence[str]) -> list[int]:
        return self.tokenizer.encode("" if options else self.recipe.prompts.answer_lead.format())

    def _notes(self, memory: TextMemory, question: str) -> str:
        if budget := self.recipe.reader.text_budget:
            memory = within_budget(memory, question, budget, self._item_tokens)
        return memory.to_json()

    def _answer_prompt(self, turns: Sequence[Turn], options: Sequence[str]) -> list[int]:
        return self.tokenizer.encode_chat(turns) + self.answer_lead(options)

    def _new_weights(self, key: PRNGKeyArray) -> tuple[Adapter, nnx.Module]:
        recipe, config = self.recipe, self.backbone.config
        adapter_key, compressor_key = jax.random.split(key)
        adapter = init_adapter(config, recipe.lora, adapter_key)
        if self.other_fold:
            return adapter, self.other_fold.module(config, compressor_key)
        return adapter, Compressor(
            config.width,
            recipe.compressor,
            rngs=nnx.Rngs(compressor_key),
            dtype=recipe.dtype,
            kernels=recipe.kernels,
            direct=recipe.writer.kind == "direct",
        )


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
