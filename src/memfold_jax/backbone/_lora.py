"""Low-rank adapters. A role (writer, reader, teacher) is the frozen backbone plus one of these."""

from dataclasses import dataclass, field
from functools import partial

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, PRNGKeyArray
from pydantic import Field, PositiveFloat, PositiveInt

from memfold_jax.backbone.config import PROJECTIONS, BackboneConfig, Projection
from memfold_jax.settings import Settings

Factors = dict[str, Array]  # "a": [layers, inputs, rank] and "b": [layers, rank, outputs]


class LoraSettings(Settings):
    """`y = Wx + (alpha / rank) B A dropout(x)` in every block. The defaults are the paper's."""

    rank: PositiveInt = 16
    alpha: PositiveFloat = 32
    dropout: float = Field(0.05, ge=0, lt=1)
    targets: tuple[Projection, ...] = Field(PROJECTIONS, min_length=1)


@jax.tree_util.register_dataclass
@dataclass(frozen=True)
class Adapter:
    """Float32 factors by projection name, stacked over the layers. A pytree."""

    factors: dict[str, Factors]
    settings: LoraSettings = field(metadata={"static": True})


def init_adapter(config: BackboneConfig, settings: LoraSettings, key: PRNGKeyArray) -> Adapter:
    """Returns an adapter that changes nothing yet: A is uniform within 1/sqrt(inputs), and B is zero."""
    factors: dict[str, Factors] = {}
    for name in settings.targets:
        inputs, outputs = config.projection_shape(name)
        own_key, bound = jax.random.fold_in(key, PROJECTIONS.index(name)), inputs**-0.5
        factors[name] = {
            "a": jax.random.uniform(
                own_key, (config.layers, inputs, settings.rank), jnp.float32, -bound, bound
            ),
            "b": jnp.zeros((config.layers, settings.rank, outputs), jnp.float32),
        }
    return Adapter(factors, settings)


def low_rank_update(
    x: Float[Array, "B T inputs"], factors: Factors, settings: LoraSettings, dropout_key: PRNGKeyArray | None
) -> Float[Array, "B T outputs"]:
    """Returns one layer's term. Merged into the weights, bfloat16 would round it away."""
    if dropout_key is not None and settings.dropout:
        keep = 1 - settings.dropout
        x = jnp.where(_kept(dropout_key, x.shape, keep), x / keep, 0)
    precision = "highest" if x.dtype == jnp.float32 else None
    low = jnp.matmul(x, factors["a"], precision=precision) * (settings.alpha / settings.rank)
    return _expand(low, factors["b"], precision)


def _kept(key: PRNGKeyArray, shape: tuple[int, ...], share: float) -> Bool[Array, "B T inputs"]:
    """Mixes a random word for each token with one for each feature.

    Drawing a word for every element makes an update take many minutes to compile for a TPU.
    """
    for_tokens, for_features = jax.random.split(key)
    tokens, features = jax.lax.optimization_barrier(
        (jax.random.bits(for_tokens, (*shape[:2], 1)), jax.random.bits(for_features, (1, 1, shape[2])))
    )
    mixed = (tokens ^ features) * jnp.uint32(0x85EBCA6B)
    mixed = (mixed ^ (mixed >> 15)) * jnp.uint32(0xC2B2AE35)
    return mixed < jnp.uint32(min(round(share * 2**32), 2**32 - 1))


@partial(jax.custom_vjp, nondiff_argnums=(2,))
def _expand(
    low: Float[Array, "B T rank"], b: Float[Array, "rank outputs"], precision: str | None
) -> Float[Array, "B T outputs"]:
    """Multiplies, with a gradient that skips transposing the wide operand: a seventh of a CPU's step."""
    return jnp.matmul(low, b, precision=precision)


def _expand_forward(low: Array, b: Array, precision: str | None) -> tuple[Array, tuple[Array, Array]]:
    return _expand(low, b, precision), (low, b)


def _expand_backward(precision: str | None, saved: tuple[Array, Array], grad: Array) -> tuple[Array, Array]:
    low, b = saved
    low_grad = jnp.matmul(grad, b.T, precision=precision)
    return low_grad, jax.lax.dot_general(low, grad, (((0, 1), (0, 1)), ((), ())), precision=precision)


_expand.defvjp(_expand_forward, _expand_backward)
