"""Generation: one prefill for each prompt, then G responses decoded together against its cache."""

import math
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray
from pydantic import Field, PositiveInt

from memfold_jax.backbone.config import PROJECTIONS, Projection
from memfold_jax.backbone.decoder import (
    Backbone,
    SavedActivations,
    final_norm,
    recorded_layers,
    unembed,
)
from memfold_jax.backbone.lora import Adapter
from memfold_jax.backbone.prefix import (
    KeyValues,
    Prefilled,
    Prompt,
    SharedPrefix,
    attend_own,
    merged,
    prefill,
)
from memfold_jax.losses import response_mask
from memfold_jax.runtime.devices import at_most, jit
from memfold_jax.settings import Settings


class SamplingSettings(Settings):
    """How responses are drawn.

    Attributes:
      max_tokens: The most tokens in a response, its stop token included.
      samples: The number of responses to each prompt.
      temperature: Divides the logits. 0 is greedy.
      top_p: Only the likeliest tokens that hold this share of the probability are drawn.
      top_k: Only so many of the likeliest tokens are drawn. It is applied before `top_p`.
    """

    max_tokens: PositiveInt
    samples: PositiveInt = 1
    temperature: float = Field(0.0, ge=0)
    top_p: float = Field(1.0, gt=0, le=1)
    top_k: PositiveInt | None = None


class Samples(NamedTuple):
    """G responses to each of B prompts.

    Attributes:
      tokens: The ids, with 0 after a response's stop token.
      logp: Their log-probabilities under the untempered, untruncated softmax.
      mask: True through the first stop token.
    """

    tokens: Int[Array, "B G T"]
    logp: Float[Array, "B G T"]
    mask: Bool[Array, "B G T"]


class _Decoding(NamedTuple):
    step: Int[Array, ""]
    inputs: Float[Array, "B G D"]
    tokens: Int[Array, "B G T"]
    logp: Float[Array, "B G T"]
    ended: Bool[Array, "B G"]
    cache: KeyValues
    products: dict[str, Float[Array, "T B layers G outputs"]]


@partial(jit, static_argnames=("settings", "stop_ids"))
def sample(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    key: PRNGKeyArray,
    settings: SamplingSettings,
    stop_ids: tuple[int, ...],
    shared: SharedPrefix | None = None,
) -> Samples:
    """Decodes until every response has reached a stop token or `max_tokens`.

    Only ids that the tokenizer has are drawn.

    Args:
      backbone: The frozen model.
      adapter: Its low-rank adapter, or None for the model as it is.
      prompt: B prompts, with their soft vectors if any.
      key: One for the batch, or one for each prompt, whose responses then do not depend on its row or its
        neighbours.
      settings: The number and length of the responses, and how they are drawn.
      stop_ids: The tokens that end a response, usually the tokenizer's `stop_ids`.
      shared: A prefix that has been read already. Each prompt continues its own cut of it.

    Returns:
      The responses' tokens, log-probabilities and mask, each `[B, samples, max_tokens]`.
    """
    prefilled = prefill(backbone, adapter, prompt, shared)
    return decode_after(backbone, adapter, prefilled, key, settings, stop_ids)


def decode_after(
    backbone: Backbone,
    adapter: Adapter | None,
    prefilled: Prefilled,
    key: PRNGKeyArray,
    settings: SamplingSettings,
    stop_ids: tuple[int, ...],
) -> Samples:
    """Does the second half of `sample`, for prompts that have been read already."""
    samples, _ = recorded_decode(backbone, adapter, prefilled, key, settings, stop_ids, record=False)
    return samples


def recorded_decode(
    backbone: Backbone,
    adapter: Adapter | None,
    prefilled: Prefilled,
    key: PRNGKeyArray,
    settings: SamplingSettings,
    stop_ids: tuple[int, ...],
    record: bool,
) -> tuple[Samples, SavedActivations]:
    """Decodes, and if `record` also returns the matrix products, laid out for `continued_states`."""
    shape = (len(prefilled.lengths), settings.samples, settings.max_tokens)
    rows, group, length = shape
    config = backbone.config
    stops = jnp.array(stop_ids, jnp.int32)

    def decode(state: _Decoding) -> _Decoding:
        def attention(
            q: Array, k: Array, v: Array, layer: Array, cache: KeyValues
        ) -> tuple[Array, KeyValues]:
            by_response = (rows * group, 1, *k.shape[2:])
            cache = cache.write(layer, state.step, k.reshape(by_response), v.reshape(by_response))
            causal = attend_own(q, *cache.read(layer), state.step, backbone.kernels)
            return merged([*prefilled.attended_by(q, layer, backbone.kernels), causal]), cache

        positions = jnp.broadcast_to(prefilled.last_position[:, None] + state.step, (rows, group))
        x, cache, products = recorded_layers(
            backbone, adapter, state.inputs, positions, attention, state.cache
        )
        logp = jax.nn.log_softmax(unembed(backbone, final_norm(backbone, x)))
        chosen = _choose_at(state.step, without_spare_rows(logp, backbone, stop_ids), key, settings)
        chosen_logp = jnp.take_along_axis(logp, chosen[..., None], axis=-1)[..., 0]
        return _Decoding(
            step=state.step + 1,
            inputs=backbone.embed(chosen),
            tokens=state.tokens.at[:, :, state.step].set(jnp.where(state.ended, 0, chosen)),
            logp=state.logp.at[:, :, state.step].set(jnp.where(state.ended, 0, chosen_logp)),
            ended=state.ended | jnp.isin(chosen, stops),
            cache=cache,
            products={
                name: saved.at[state.step].set(products[name]) for name, saved in state.products.items()
            },
        )

    def unfinished(state: _Decoding) -> Bool[Array, ""]:
        return (state.step < length) & ~state.ended.all()

    def empty_products(name: Projection) -> Array:
        _, outputs = config.projection_shape(name)
        return jnp.zeros((length, rows, config.layers, group, outputs), backbone.activation_dtype)

    start = _Decoding(
        step=jnp.int32(0),
        inputs=prefilled.last.repeat(group, axis=1),
        tokens=jnp.zeros(shape, jnp.int32),
        logp=jnp.zeros(shape, jnp.float32),
        ended=jnp.zeros((rows, group), bool),
        cache=KeyValues.empty(backbone, rows * group, length),
        products={name: empty_products(name) for name in PROJECTIONS} if record else {},
    )
    with at_most(length):
        final = jax.lax.while_loop(unfinished, decode, start)
    samples = Samples(final.tokens, final.logp, response_mask(final.tokens, stops))
    activations = {
        name: jnp.moveaxis(saved, 0, 3).reshape(rows, config.layers, group * length, -1)
        for name, saved in final.products.items()
    }
    return samples, activations


def sound_tokens(samples: Samples) -> Int[Array, "B G T"]:
    """Returns the tokens, with -1 for each that was picked from scores that are not finite."""
    return jnp.where(jnp.isfinite(samples.logp), samples.tokens, -1)


def without_spare_rows(
    logp: Float[Array, "B G V"], backbone: Backbone, stop_ids: tuple[int, ...]
) -> Float[Array, "B G V"]:
    """Rules out the rows of a padded vocabulary that spell nothing."""
    rows = logp.shape[-1]
    if backbone.token_count is None or backbone.token_count >= rows:
        return logp
    ids = jnp.arange(rows)
    usable = (ids < backbone.token_count) | jnp.isin(ids, jnp.array(stop_ids, jnp.int32))
    return jnp.where(usable[None, None], logp, -jnp.inf)


def _choose_at(
    step: Int[Array, ""], logp: Float[Array, "B G V"], key: PRNGKeyArray, settings: SamplingSettings
) -> Int[Array, "B G"]:
    if jax.random.key_data(key).ndim == 1:
        return _choose(logp, jax.random.fold_in(key, step), settings)

    def choose_in_row(row: Float[Array, "G V"], row_key: PRNGKeyArray) -> Int[Array, " G"]:
        return _choose_at(step, row[None], row_key, settings)[0]

    return jax.vmap(choose_in_row)(logp, key)


def _choose(logp: Float[Array, "B G V"], key: PRNGKeyArray, settings: SamplingSettings) -> Int[Array, "B G"]:
    if settings.temperature == 0:
        return logp.argmax(axis=-1)
    if settings.top_k is not None and settings.top_k < logp.shape[-1]:
        largest, _ = jax.lax.top_k(logp, settings.top_k)
        logp = jnp.where(logp >= largest[..., -1:], logp, -jnp.inf)
    weights = jax.nn.softmax(logp / settings.temperature)
    if settings.top_p < 1:
        weights = jnp.where(nucleus(weights, settings.top_p), weights, 0)
    # A block of words and then a word in it: far fewer random numbers than one for every word.
    size = math.isqrt(weights.shape[-1])
    padded = jnp.pad(weights, [(0, 0), (0, 0), (0, -weights.shape[-1] % size)])
    blocks = padded.reshape(*weights.shape[:2], -1, size)
    block_key, word_key = jax.random.split(key)
    block = jax.random.categorical(block_key, jnp.log(blocks.sum(axis=-1)))
    words = jnp.take_along_axis(blocks, block[..., None, None], axis=2)[:, :, 0]
    return block * size + jax.random.categorical(word_key, jnp.log(words))


def nucleus(probabilities: Float[Array, "... V"], top_p: float) -> Bool[Array, "... V"]:
    """Keeps a token while the mass of the likelier ones is at most `top_p`.

    Sorting the vocabulary is slow on every device. Non-negative floats are ordered like their bit patterns,
    so 31 sums find the exact threshold, a bit at a time.
    """
    bits = jax.lax.bitcast_convert_type(probabilities.astype(jnp.float32), jnp.int32)

    def refine(index: Array, threshold: Array) -> Array:
        trial = threshold | (1 << (30 - index))
        mass = jnp.where(bits >= trial, probabilities, 0).sum(axis=-1, keepdims=True)
        return jnp.where(mass > top_p, trial, threshold)

    return bits >= jax.lax.fori_loop(0, 31, refine, jnp.zeros((*bits.shape[:-1], 1), jnp.int32))
