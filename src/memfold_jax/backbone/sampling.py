"""Generation: one prefill for each prompt, then G responses decoded together against its cache."""

import math
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray
from pydantic import Field, PositiveInt

from memfold_jax.backbone.config import PROJECTIONS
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
    """`samples` responses to each prompt. Temperature 0 is greedy."""

    max_tokens: PositiveInt
    samples: PositiveInt = 1
    temperature: float = Field(0.0, ge=0)
    top_p: float = Field(1.0, gt=0, le=1)
    top_k: PositiveInt | None = None  # Applied before top_p.


class Samples(NamedTuple):
    """Responses, with their log-probabilities under the untempered, untruncated softmax."""

    tokens: Int[Array, "B G T"]
    logp: Float[Array, "B G T"]
    mask: Bool[Array, "B G T"]  # Through the first stop token.


class _Decoding(NamedTuple):
    step: Int[Array, ""]
    fed: Float[Array, "B G D"]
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

    `key` is one for the batch, or one for each prompt, whose responses then do not depend on its place or its
    neighbours. Only ids that the tokenizer has are drawn. With `shared`, each prompt continues its own cut of
    that one prefix.
    """
    return decode_after(
        backbone, adapter, prefill(backbone, adapter, prompt, shared), key, settings, stop_ids
    )


def decode_after(
    backbone: Backbone,
    adapter: Adapter | None,
    read: Prefilled,
    key: PRNGKeyArray,
    settings: SamplingSettings,
    stop_ids: tuple[int, ...],
) -> Samples:
    """Does the second half of `sample`, for prompts that have been read already."""
    return recorded_decode(backbone, adapter, read, key, settings, stop_ids, record=False)[0]


def recorded_decode(
    backbone: Backbone,
    adapter: Adapter | None,
    read: Prefilled,
    key: PRNGKeyArray,
    settings: SamplingSettings,
    stop_ids: tuple[int, ...],
    record: bool,
) -> tuple[Samples, SavedActivations]:
    """Decodes, and if `record` also returns the matrix products, laid out for `continued_states`."""
    shape = (len(read.lengths), settings.samples, settings.max_tokens)
    rows, group, length = shape
    config, stops = backbone.config, jnp.array(stop_ids, jnp.int32)

    def decode(state: _Decoding) -> _Decoding:
        def attention(
            q: Array, k: Array, v: Array, layer: Array, cache: KeyValues
        ) -> tuple[Array, KeyValues]:
            apart = (rows * group, 1, *k.shape[2:])
            cache = cache.write(layer, state.step, k.reshape(apart), v.reshape(apart))
            causal = attend_own(q, *cache.read(layer), state.step, backbone.kernels)
            return merged([*read.attended_by(q, layer, backbone.kernels), causal]), cache

        positions = jnp.broadcast_to(read.last_position[:, None] + state.step, (rows, group))
        x, cache, products = recorded_layers(backbone, adapter, state.fed, positions, attention, state.cache)
        logp = jax.nn.log_softmax(unembed(backbone, final_norm(backbone, x)))
        chosen = _choose_at(state.step, without_spare_rows(logp, backbone, stop_ids), key, settings)
        chosen_logp = jnp.take_along_axis(logp, chosen[..., None], axis=-1)[..., 0]
        return _Decoding(
            state.step + 1,
            backbone.embed(chosen),
            state.tokens.at[:, :, state.step].set(jnp.where(state.ended, 0, chosen)),
            state.logp.at[:, :, state.step].set(jnp.where(state.ended, 0, chosen_logp)),
            state.ended | jnp.isin(chosen, stops),
            cache,
            {name: saved.at[state.step].set(products[name]) for name, saved in state.products.items()},
        )

    start = _Decoding(
        jnp.int32(0),
        read.last.repeat(group, axis=1),
        jnp.zeros(shape, jnp.int32),
        jnp.zeros(shape, jnp.float32),
        jnp.zeros((rows, group), bool),
        KeyValues.empty(backbone, rows * group, length),
        {
            name: jnp.zeros(
                (length, rows, config.layers, group, config.projection_shape(name)[1]),
                backbone.activation_dtype,
            )
            for name in (PROJECTIONS if record else ())
        },
    )
    with at_most(length):
        final = jax.lax.while_loop(lambda state: (state.step < length) & ~state.ended.all(), decode, start)
    return Samples(final.tokens, final.logp, response_mask(final.tokens, stops)), {
        name: jnp.moveaxis(saved, 0, 3).reshape(rows, config.layers, group * length, -1)
        for name, saved in final.products.items()
    }


def sound_tokens(samples: Samples) -> Int[Array, "B G T"]:
    """Returns the tokens, with -1 for each that was picked from scores that are not finite."""
    return jnp.where(jnp.isfinite(samples.logp), samples.tokens, -1)


def without_spare_rows(
    logp: Float[Array, "B G V"], backbone: Backbone, stop_ids: tuple[int, ...]
) -> Float[Array, "B G V"]:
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
    return jax.vmap(lambda row, row_key: _choose_at(step, row[None], row_key, settings)[0])(logp, key)


def _choose(logp: Float[Array, "B G V"], key: PRNGKeyArray, settings: SamplingSettings) -> Int[Array, "B G"]:
    if settings.temperature == 0:
        return logp.argmax(axis=-1)
    if settings.top_k is not None and settings.top_k < logp.shape[-1]:
        logp = jnp.where(logp >= jax.lax.top_k(logp, settings.top_k)[0][..., -1:], logp, -jnp.inf)
    weights = jax.nn.softmax(logp / settings.temperature)
    if settings.top_p < 1:
        weights = jnp.where(nucleus(weights, settings.top_p), weights, 0)
    # A block of words and then a word in it: far fewer random numbers than one for every word.
    size = math.isqrt(weights.shape[-1])
    blocks = jnp.pad(weights, [(0, 0), (0, 0), (0, -weights.shape[-1] % size)]).reshape(
        *weights.shape[:2], -1, size
    )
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
