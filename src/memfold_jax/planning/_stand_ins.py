"""A system with shapes for weights, and examples as large as the recipe's `sizes` say."""

import dataclasses
from collections.abc import Sequence

import jax
import jax.numpy as jnp
from jax.sharding import Mesh
from tokenizers import Tokenizer, models, pre_tokenizers

from memfold_jax.backbone import tiny
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.backbone.weights import backbone_of_shapes
from memfold_jax.data.records import Example, Message
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.llm import LLMWriter
from memfold_jax.parts import System
from memfold_jax.runs.base import Base
from memfold_jax.runs.recipe import Recipe
from memfold_jax.runtime.sharding import shard
from memfold_jax.training.stage import StageData

_OPTIONS = 4
_MESSAGE_TOKENS = 256
_MEMORY_FRAME_TOKENS = 16  # Its keys and brackets, and the token that ends it.


class PlannedSystem(System):
    def __init__(self, recipe: Recipe, config: BackboneConfig, mesh: Mesh) -> None:
        # With no limit to the window, each history is read in one pass unless `writer.window` says otherwise.
        backbone = backbone_of_shapes(
            dataclasses.replace(config, window=2**31), jnp.dtype(recipe.dtype), mesh
        )
        super().__init__(recipe, Base(mesh, backbone, _word_tokenizer()))
        self.params = shard(jax.eval_shape(self.new_params, jax.random.key(0)), mesh)

    def llm_writer(self) -> LLMWriter:
        """Its output is zeros here, which is no fault of the schema."""
        return dataclasses.replace(super().llm_writer(), parse=lambda text: (TextMemory(), True))

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        if self.recipe.writer.kind == "direct":
            return super().write(requests)
        if self.recipe.writer.kind == "llm":  # Enough to fill a batch, for the sake of its programs.
            super().write(requests[: (self.model.batch_size + 1) * self.recipe.sizes.questions_per_history])
        return _memories(self.recipe, len(requests))


class PlannedData(StageData):
    def targets_of(self, examples: Sequence[Example]) -> list[TextMemory]:
        return _memories(self.system.recipe, len(examples))


def planned_examples(recipe: Recipe) -> list[Example]:
    """Enough to fill every batch. A batch is padded to its longest row, so only the first history is long."""
    sizes, examples = recipe.sizes, list[Example]()
    rows = max(
        recipe.inference_batch_size + 1, 0, *(each.batch_size for each in recipe.stages.chosen().values())
    )
    options = tuple(_text(sizes.option_tokens - 1, number) for number in range(_OPTIONS))
    for context in range(max(rows, 2)):
        tokens = min(sizes.history_tokens, _MESSAGE_TOKENS) if context else sizes.history_tokens
        history = tuple(
            Message("user", _text(min(_MESSAGE_TOKENS, tokens - start) - 2, context))  # Less the role.
            for start in range(0, tokens, _MESSAGE_TOKENS)
        )
        for number in range(sizes.questions_per_history):
            name, question = f"{context} {number}", _text(sizes.question_tokens, len(examples))
            answer = options[0] if recipe.reader.answer == "label" else _text(recipe.reader.text_tokens, 0)
            examples.append(Example(name, str(context), str(context), history, question, answer, options, 0))
    return examples


def _memories(recipe: Recipe, count: int) -> list[TextMemory]:
    most = recipe.writer.notes.tokens if recipe.writer.kind == "notes" else recipe.writer.max_tokens
    tokens = (recipe.sizes.memory_tokens or most) - _MEMORY_FRAME_TOKENS
    distinct = [TextMemory((_text(tokens, number),)) for number in range(recipe.inference_batch_size + 1)]
    return [distinct[number % len(distinct)] for number in range(count)]


def _text(tokens: int, number: int) -> str:
    """That many tokens, which begin with the number's digits so that no two texts are computed as one."""
    digits = list(str(number)[::-1])
    return " ".join(digits + ["w"] * (tokens - len(digits)))


def _word_tokenizer() -> ChatTokenizer:
    """A token for each word and each run of marks, which is close to what real tokenizers give English."""
    words = Tokenizer(models.WordLevel({word: number for number, word in enumerate("w0123456789")}, "w"))
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    words.add_special_tokens(["<|im_start|>", "<|im_end|>"])
    return ChatTokenizer(words, tiny.CHAT_TEMPLATE, {}, (words.get_vocab()["<|im_end|>"],))
