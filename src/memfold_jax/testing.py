"""Small parts for your own tests. Nothing is downloaded, and equal arguments give equal arrays."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Bool, Float, Int

from memfold_jax.backbone import (
    Adapter,
    Backbone,
    LoraSettings,
    Prompt,
    init_adapter,
    load_backbone,
    load_tokenizer,
    tiny,
)
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.compressor.perceiver_network import Compressor, CompressorSettings
from memfold_jax.method import Params

__all__ = ["Batch", "tiny_adapter", "tiny_backbone", "tiny_batch", "tiny_params", "tiny_tokenizer"]

_LORA = LoraSettings(rank=2, alpha=4, dropout=0)
_BYTES = 256  # The tokens below this are text, and the rest control tokens.


class Batch(NamedTuple):
    """B prompts after K soft vectors, G responses of up to T tokens to each, and N states to compress.

    Attributes:
      prompt: The questions, with their soft vectors.
      responses: The samples' tokens.
      mask: Marks the real tokens of each response.
      rewards: One for each response.
      states: What a Perceiver reads.
      state_mask: Marks the real states.
    """

    prompt: Prompt
    responses: Int[Array, "B G T"]
    mask: Bool[Array, "B G T"]
    rewards: Float[Array, "B G"]
    states: Float[Array, "B N D"]
    state_mask: Bool[Array, "B N"]


def tiny_backbone(dtype: str = "float32") -> Backbone:
    """Makes the random decoder of the recipe `tiny`.

    Args:
      dtype: `float32` or `bfloat16`.

    Returns:
      A backbone of two blocks and width 64.
    """
    return load_backbone(tiny.NAME, dtype)


def tiny_tokenizer() -> ChatTokenizer:
    """Makes the tokenizer of the tiny backbone.

    Returns:
      A tokenizer with a token for each byte, and a chat template.
    """
    return load_tokenizer(tiny.NAME)


def tiny_adapter(backbone: Backbone, seed: int = 0, settings: LoraSettings = _LORA) -> Adapter:
    """Makes an adapter with both factors random. With a new one, half of the gradient would be zero.

    Args:
      backbone: The model that it adapts.
      seed: Of its values.
      settings: Its rank, scale, dropout and projections.

    Returns:
      The adapter.
    """
    shapes = jax.eval_shape(lambda: init_adapter(backbone.config, settings, jax.random.key(0)))
    rng = np.random.default_rng(seed)
    return jax.tree.map(lambda x: jnp.asarray(rng.normal(0, 0.05, x.shape), jnp.float32), shapes)


def tiny_params(backbone: Backbone, seed: int = 0) -> Params:
    """Makes random weights.

    Args:
      backbone: The model that they are for.
      seed: Of their values.

    Returns:
      A policy, another adapter as its teacher, and a Perceiver that gives a batch's four vectors.
    """
    settings = CompressorSettings(vectors=4, width=16, layers=1, heads=2)
    compressor = Compressor(backbone.config.width, settings, rngs=nnx.Rngs(seed))
    return Params(tiny_adapter(backbone, 2 * seed), tiny_adapter(backbone, 2 * seed + 1), compressor)


def tiny_batch(rows: int = 2, samples: int = 4, *, seed: int = 0) -> Batch:
    """Makes a random batch of uneven lengths, so that a forgotten mask shows.

    Args:
      rows: How many prompts it has.
      samples: How many responses each has. One of them is rewarded.
      seed: Of its values.

    Returns:
      The batch.
    """
    rng = np.random.default_rng(seed)
    width = tiny.CONFIG.width
    prompt_tokens = 8
    response_tokens = 5
    vectors = 4
    states = 12
    shorter = np.arange(rows) % 4
    prompt = Prompt(
        jnp.asarray(rng.integers(_BYTES, size=(rows, prompt_tokens)), jnp.int32),
        jnp.asarray(prompt_tokens - shorter, jnp.int32),
        jnp.asarray(rng.normal(0, 0.1, (rows, vectors, width)), jnp.float32),
    )
    arrays = (
        rng.integers(_BYTES, size=(rows, samples, response_tokens), dtype=np.int32),
        np.arange(response_tokens) <= np.arange(rows * samples).reshape(rows, samples, 1) % response_tokens,
        np.eye(samples, dtype=np.float32)[rng.integers(samples, size=rows)],
        rng.normal(size=(rows, states, width)).astype(np.float32),
        np.arange(states) < states - 2 * shorter[:, None],
    )
    return Batch(prompt, *map(jnp.asarray, arrays))
