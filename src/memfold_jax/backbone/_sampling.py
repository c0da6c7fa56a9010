"""Generation: one prefill for each prompt, then G responses decoded together against its cache."""

from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray
from pydantic import Field, PositiveInt

from memfold_jax._settings import Settings
from memfold_jax._sharding import constrain
from memfold_jax.backbone._decoder import (
    Backbone,
    causal_attention,
    final_norm,
    run_layers,
    token_positions,
    unembed,
)
from memfold_jax.backbone._lora import Adapter
from memfold_jax.backbone._prefix import Prompt, attend_after_prefix, embed_prompt, last_real
from memfold_jax.losses import response_mask


class SamplingSettings(Settings):
    """`samples` responses to each prompt. Temperature 0 is greedy."""

    max_tokens: PositiveInt
    samples: PositiveInt = 1
    temperature: float = Field(0.0, ge=0)
    top_p: float = Field(1.0, gt=0, le=1)


class Samples(NamedTuple):
    """Responses, with their log-probabilities under the untempered, untruncated softmax."""

    tokens: Int[Array, "B G T"]
    logp: Float[Array, "B G T"]
    mask: Bool[Array, "B G T"]  # Through the first stop token.


class _Cache(NamedTuple):
    keys: Float[Array, "layers rows length Hkv Dh"]
    values: Float[Array, "layers rows length Hkv Dh"]

    @classmethod
    def empty(cls, backbone: Backbone, rows: int, length: int) -> "_Cache":
        config = backbone.config
        zeros = jnp.zeros((config.layers, rows, length, config.kv_heads, config.head_size), backbone.dtype)
        zeros = constrain(zeros, None, "batch", "keys", "heads")
        return cls(zeros, zeros)

    def write(self, layer: Array, start: Array | int, k: Array, v: Array) -> "_Cache":
        put = partial(jax.lax.dynamic_update_slice, start_indices=(layer, 0, start, 0, 0))
        return _Cache(put(self.keys, k[None]), put(self.values, v[None]))

    def read(self, layer: Array) -> tuple[Array, Array]:
        return self.keys[layer], self.values[layer]


class _Decoding(NamedTuple):
    step: Int[Array, ""]
    tokens: Int[Array, "B G T"]
    logp: Float[Array, "B G T"]
    ended: Bool[Array, "B G"]
    cache: _Cache


@partial(jax.jit, static_argnames=("settings", "stop_ids"))
def sample(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    key: PRNGKeyArray,
    settings: SamplingSettings,
    stop_ids: tuple[int, ...],
) -> Samples:
    """Decodes until every response has reached a stop token or `max_tokens`."""
    shape = (len(prompt.ids), settings.samples, settings.max_tokens)
    rows, group, length = shape
    stops = jnp.array(stop_ids, jnp.int32)
    embeddings, lengths = embed_prompt(backbone, prompt)

    def prefill(q: Array, k: Array, v: Array, layer: Array, cache: _Cache) -> tuple[Array, _Cache]:
        return causal_attention(q, k, v, backbone.kernels)[0], cache.write(layer, 0, k, v)

    empty = _Cache.empty(backbone, rows, embeddings.shape[1])
    x, prefix = run_layers(backbone, adapter, embeddings, token_positions(embeddings), prefill, empty)

    def emit(state: _Decoding, x: Float[Array, "B #G D"]) -> _Decoding:
        logp = jax.nn.log_softmax(unembed(backbone, final_norm(backbone, x)))
        logp = jnp.broadcast_to(logp, (rows, group, logp.shape[-1]))
        chosen = _choose(logp, jax.random.fold_in(key, state.step), settings)
        chosen_logp = jnp.take_along_axis(logp, chosen[..., None], axis=-1)[..., 0]
        return state._replace(
            step=state.step + 1,
            tokens=state.tokens.at[:, :, state.step].set(jnp.where(state.ended, 0, chosen)),
            logp=state.logp.at[:, :, state.step].set(jnp.where(state.ended, 0, chosen_logp)),
            ended=state.ended | jnp.isin(chosen, stops),
        )

    def decode(state: _Decoding) -> _Decoding:
        at = state.step - 1

        def mix(q: Array, k: Array, v: Array, layer: Array, cache: _Cache) -> tuple[Array, _Cache]:
            apart = (rows * group, 1, *k.shape[2:])
            cache = cache.write(layer, at, k.reshape(apart), v.reshape(apart))
            own = cache.read(layer)
            return attend_after_prefix(q, prefix.read(layer), lengths, own, at, backbone.kernels), cache

        positions = jnp.broadcast_to(lengths[:, None] + at, (rows, group))
        fed = backbone.embed(state.tokens[:, :, at])
        x, cache = run_layers(backbone, adapter, fed, positions, mix, state.cache)
        return emit(state._replace(cache=cache), x)

    start = _Decoding(
        jnp.int32(0),
        jnp.zeros(shape, jnp.int32),
        jnp.zeros(shape, jnp.float32),
        jnp.zeros((rows, group), bool),
        _Cache.empty(backbone, rows * group, length),
    )
    final = jax.lax.while_loop(
        lambda state: (state.step < length) & ~state.ended.all(), decode, emit(start, last_real(x, lengths))
    )
    return Samples(final.tokens, final.logp, response_mask(final.tokens, stops))


def _choose(logp: Float[Array, "B G V"], key: PRNGKeyArray, settings: SamplingSettings) -> Int[Array, "B G"]:
    if settings.temperature == 0:
        return logp.argmax(axis=-1)
    tempered = logp / settings.temperature
    if settings.top_p < 1:
        tempered = jnp.where(nucleus(jax.nn.softmax(tempered), settings.top_p), tempered, -jnp.inf)
    return jax.random.categorical(key, tempered)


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
