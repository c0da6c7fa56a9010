"""Parts with shapes for weights, and examples as large as the recipe's `sizes` say."""

import dataclasses
import json
import math
from collections.abc import Sequence

import jax
import jax.numpy as jnp
from jax.sharding import Mesh
from tokenizers import Tokenizer, models, pre_tokenizers

from memfold_jax.backbone import tiny
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.backbone.weights import backbone_of_shapes
from memfold_jax.data.records import Example, History, Message
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, Writer
from memfold_jax.recipes.base import Base
from memfold_jax.recipes.parts import build_parts
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.weights import init_params
from memfold_jax.runtime.sharding import shard
from memfold_jax.training.stage_data import StageData

_OPTIONS = 4
_MESSAGE_TOKENS = 256
_MEMORY_FRAME_TOKENS = 28  # Its keys and brackets, those of its record, and the token that ends it.


def planned_data(recipe: Recipe, config: BackboneConfig, mesh: Mesh) -> StageData:
    # With no limit to the window, each history is read in one pass unless `writer.window` says otherwise.
    backbone = backbone_of_shapes(dataclasses.replace(config, window=2**31), jnp.dtype(recipe.dtype), mesh)
    parts = build_parts(recipe, Base(mesh, backbone, _word_tokenizer()))
    tokens = recipe.sizes.memory_tokens or parts.writer.longest_memory(recipe.writer.max_tokens)
    # Each question gets its own copy of its sessions' states, which for every history would fill the host.
    long_ones = recipe.sizes.sessions_per_history if recipe.sizes.sessions_per_history > 1 else math.inf
    longest = _LongestWriter(tokens, recipe.inference_batch_size + 1, long_ones)
    parts = dataclasses.replace(parts, writer=parts.writer.planned(longest), extractor=longest)
    shapes = jax.eval_shape(lambda key: init_params(recipe, backbone.config, key), jax.random.key(0))
    return StageData(parts, shard(shapes, mesh), planned_examples(recipe), ())


@dataclasses.dataclass(frozen=True)
class _LongestWriter(Writer):
    """Gives memories of the largest size, with enough distinct ones to fill a batch."""

    tokens: int
    distinct: int
    long_ones: float  # The later memories are short, and padded to the first in a batch.

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        return [self._memory(number) for number in range(len(requests))]

    def _memory(self, number: int) -> TextMemory:
        size = self.tokens - _MEMORY_FRAME_TOKENS if number < self.long_ones else 1
        # The session variant asks about a record's fields. To the others this is text like any.
        record = {"subject": "w", "statement": _text(size, number % self.distinct)}
        return TextMemory((json.dumps(record),))


def planned_examples(recipe: Recipe) -> list[Example]:
    """Returns enough examples to fill every batch.

    Batches are padded, so only the first history is long, unless each session is work of its own.
    """
    sizes = recipe.sizes
    examples = list[Example]()
    batch_sizes = [stage.batch_size for stage in recipe.stages.chosen().values()]
    rows = max([recipe.inference_batch_size + 1, *batch_sizes])
    options = tuple(_text(sizes.option_tokens - 1, number) for number in range(_OPTIONS))
    for context in range(rows):
        is_long = context == 0 or recipe.sizes.sessions_per_history > 1
        tokens = sizes.history_tokens if is_long else min(sizes.history_tokens, _MESSAGE_TOKENS)
        history = _history(tokens, sizes.sessions_per_history, context)
        has_long_records = context == 0 and recipe.sizes.sessions_per_history > 1
        for number in range(1 if has_long_records else sizes.questions_per_history):
            name = f"{context} {number}"
            question = _text(sizes.question_tokens, len(examples))
            answer = options[0] if recipe.reader.answer == "label" else _text(recipe.reader.text_tokens, 0)
            examples.append(Example(name, str(context), str(context), history, question, answer, options, 0))
    return examples


def _history(tokens: int, sessions: int, context: int) -> History:
    messages = []
    for start in range(0, tokens, _MESSAGE_TOKENS):
        session = start * sessions // tokens
        size = min(_MESSAGE_TOKENS, tokens - start) - 2  # Less the role.
        messages.append(Message("user", _text(size, context * sessions + session), session))
    return tuple(messages)


def _text(tokens: int, number: int) -> str:
    """Returns that many tokens, which begin with the number's digits so that no two texts are alike."""
    digits = list(str(number)[::-1])
    return " ".join(digits + ["w"] * (tokens - len(digits)))


def _word_tokenizer() -> ChatTokenizer:
    """Returns a tokenizer of words and runs of marks, whose counts are close to real ones on English."""
    words = Tokenizer(models.WordLevel({word: number for number, word in enumerate("w0123456789")}, "w"))
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    words.add_special_tokens(["<|im_start|>", "<|im_end|>"])
    return ChatTokenizer(words, tiny.CHAT_TEMPLATE, {}, (words.get_vocab()["<|im_end|>"],))
