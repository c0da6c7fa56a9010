"""Low-rank adapters. A role (writer, reader, teacher) is the frozen backbone plus one of these."""

from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray, UInt32
from pydantic import Field, PositiveFloat, PositiveInt

from memfold_jax.backbone.config import PROJECTIONS, BackboneConfig, Projection
from memfold_jax.settings import Settings

Factors = dict[str, Array]  # "a": [layers, inputs, rank] and "b": [layers, rank, outputs]


class LoraSettings(Settings):
    """`y = Wx + (alpha / rank) B A dropout(x)` in every block. The defaults are the paper's.

    Attributes:
      rank: The inner size of the two factors.
      alpha: The update is scaled by `alpha / rank`.
      dropout: The share of the adapter's inputs that is dropped in training.
      targets: The projections that are adapted, such as "q_proj"; by default all seven.
    """

    rank: PositiveInt = 16
    alpha: PositiveFloat = 32
    dropout: float = Field(0.05, ge=0, lt=1)
    targets: tuple[Projection, ...] = Field(PROJECTIONS, min_length=1)


@jax.tree_util.register_dataclass
@dataclass(frozen=True)
class Adapter:
    """A low-rank update of the backbone. A pytree, whose leaves are the factors.

    Attributes:
      factors: For each projection, the float32 arrays "a" `[layers, inputs, rank]` and "b"
        `[layers, rank, outputs]`.
      settings: The rank, scale and dropout, which are static under `jit`.
    """

    factors: dict[str, Factors]
    settings: LoraSettings = field(metadata={"static": True})


def init_adapter(config: BackboneConfig, settings: LoraSettings, key: PRNGKeyArray) -> Adapter:
    """Makes a new adapter.

    Args:
      config: The `config` of the backbone that it will adapt.
      settings: Its rank, scale, dropout and targets.
      key: Draws the factor A.

    Returns:
      An adapter that changes nothing yet: A is uniform within 1/sqrt(inputs), and B is zero.
    """
    factors: dict[str, Factors] = {}
    for name in settings.targets:
        inputs, outputs = config.projection_shape(name)
        own_key = jax.random.fold_in(key, PROJECTIONS.index(name))
        bound = inputs**-0.5
        factors[name] = {
            "a": jax.random.uniform(
                own_key, (config.layers, inputs, settings.rank), jnp.float32, -bound, bound
            ),
            "b": jnp.zeros((config.layers, settings.rank, outputs), jnp.float32),
        }
    return Adapter(factors, settings)


class Noise(NamedTuple):
    """A random word for each token and each feature, which dropout mixes.

    Drawing a word for every element makes an update take many minutes to compile for a TPU.
    """

    tokens: UInt32[Array, "B T 1"]
    features: UInt32[Array, "1 1 widest"]

    def kept(self, inputs: int, share: float) -> Bool[Array, "B T inputs"]:
        mixed = (self.tokens ^ self.features[..., :inputs]) * jnp.uint32(0x85EBCA6B)
        mixed = (mixed ^ (mixed >> 15)) * jnp.uint32(0xC2B2AE35)
        return mixed < jnp.uint32(min(round(share * 2**32), 2**32 - 1))


class Origins(NamedTuple):
    """The tokens for which dropout is drawn. Packed ones give their indices there, to keep their masks."""

    shape: tuple[int, ...]
    indices: Int[Array, "R N"] | None = None  # Within each of R equal parts of the rows.


def layer_noise(
    config: BackboneConfig, key: PRNGKeyArray, layer: Int[Array, ""], origins: Origins
) -> dict[str, Noise]:
    """Draws for all of a layer's projections at once, since each draw is a loop for the compiler."""
    widest = max(config.projection_shape(name)[0] for name in PROJECTIONS)

    def draw(use: Array) -> Noise:
        for_tokens, for_features = jax.random.split(jax.random.fold_in(key, use))
        tokens = jax.random.bits(for_tokens, origins.shape)
        if origins.indices is not None:
            by_device = tokens.reshape(len(origins.indices), -1)
            tokens = jnp.take_along_axis(by_device, origins.indices, axis=1, mode="clip")
        return Noise(tokens[..., None], jax.random.bits(for_features, (1, 1, widest)))

    uses = layer * len(PROJECTIONS) + jnp.arange(len(PROJECTIONS))
    drawn = jax.lax.optimization_barrier(jax.vmap(draw)(uses))
    return {name: Noise(drawn.tokens[n], drawn.features[n]) for n, name in enumerate(PROJECTIONS)}


def low_rank_update(
    x: Float[Array, "B T inputs"], factors: Factors, settings: LoraSettings, noise: Noise | None
) -> Float[Array, "B T outputs"]:
    """Returns one layer's term. Merged into the weights, bfloat16 would round it away."""
    if noise is not None:
        keep = 1 - settings.dropout
        x = jnp.where(noise.kept(x.shape[-1], keep), x / keep, 0)
    precision = "highest" if x.dtype == jnp.float32 else None
    low = _product(x, factors["a"], precision) * (settings.alpha / settings.rank)
    return _product(low, factors["b"], precision)


@partial(jax.custom_vjp, nondiff_argnums=(2,))
def _product(
    x: Float[Array, "B T inputs"], factor: Float[Array, "inputs outputs"], precision: str | None
) -> Float[Array, "B T outputs"]:
    """Multiplies, with a gradient that skips transposing the wide operand: a fifth of a CPU's step."""
    return jnp.matmul(x, factor, precision=precision)


def _forward(x: Array, factor: Array, precision: str | None) -> tuple[Array, tuple[Array, Array]]:
    return _product(x, factor, precision), (x, factor)


def _backward(precision: str | None, saved: tuple[Array, Array], grad: Array) -> tuple[Array, Array]:
    x, factor = saved
    over_tokens = partial(
        jax.lax.dot_general, dimension_numbers=(((0, 1), (0, 1)), ((), ())), precision=precision
    )
    x_grad = jnp.matmul(grad, factor.T, precision=precision).astype(x.dtype)
    x = x.astype(grad.dtype)
    if x.shape[-1] <= grad.shape[-1]:
        return x_grad, over_tokens(x, grad)
    # The barrier keeps the compiler from swapping the operands back.
    return x_grad, jax.lax.optimization_barrier(over_tokens(grad, x)).T


_product.defvjp(_forward, _backward)
