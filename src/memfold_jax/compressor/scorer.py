"""The learned scorer: from the attention that a token gets, how likely it is to be part of the answer.

Axes: B rows, N tokens of notes, F features of the attention, S the scorer's width.
"""

from collections.abc import Mapping
from functools import partial

import jax
import jax.numpy as jnp
from flax import nnx
from jaxtyping import Array, Bool, Float, Int

from memfold_jax.compressor.salience import Hints

_WINDOW = 7  # Tokens. The encoder often looks at the word before an answer, or at its last token.
_LAYERS = 2


class Scorer(nnx.Module):
    """Reads each token beside its neighbours and its line. What it adds to a score starts at zero."""

    def __init__(self, features: int, width: int, rngs: nnx.Rngs) -> None:
        linear = partial(nnx.Linear, use_bias=False, precision="highest", rngs=rngs)
        self.attention = linear(features, width, use_bias=True)
        self.hints = linear(len(Hints._fields), width)
        self.windows = nnx.List([linear(_WINDOW * width, width) for _ in range(_LAYERS)])
        self.lines = nnx.List([linear(width, width) for _ in range(_LAYERS)])
        self.score = linear(width, 1, kernel_init=nnx.initializers.zeros)

    def __call__(self, features: Mapping[str, Array], real: Bool[Array, "B N"]) -> Float[Array, "B N"]:
        hidden = self.attention(features["attention"].astype(jnp.float32)) + self.hints(features["hints"])
        hidden = jax.nn.gelu(hidden)
        for window, line in zip(self.windows, self.lines, strict=True):
            hidden = jnp.where(real[..., None], hidden, 0)
            context = window(_windows(hidden)) + line(group_means(hidden, features["lines"], real))
            hidden += jax.nn.gelu(context)
        return self.score(hidden)[..., 0]


def group_means(
    values: Float[Array, "B N S"], groups: Int[Array, "B N"], real: Bool[Array, "B N"]
) -> Float[Array, "B N S"]:
    """Gives each token the mean over the real ones of its group, such as a word or a line."""
    same = (groups[:, :, None] == groups[:, None]) & real[:, None]
    sums = jnp.matmul(same.astype(values.dtype), values, precision="highest")
    return sums / jnp.maximum(same.sum(axis=-1, keepdims=True), 1)


def _windows(hidden: Float[Array, "B N S"]) -> Float[Array, "B N window*S"]:
    padded = jnp.pad(hidden, ((0, 0), (_WINDOW // 2, _WINDOW // 2), (0, 0)))
    return jnp.concatenate([padded[:, start : start + hidden.shape[1]] for start in range(_WINDOW)], axis=-1)
