"""Entropy and divergence of whole next-token distributions, with no logits.

For a state h and unembedding W, `log p(t) = h . W[t] - lse(h)`, and its gradient in h is the slope
`W[t] - E_p[W]`. The log-probability kernel gathers that slope as it sweeps the vocabulary. Both quantities
are linear in `E_p[W]`, so they follow from the slope of any one token.
"""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float, Int

from memfold_jax.backbone.decoder import Backbone
from memfold_jax.runtime.logprobs import score_tokens


class Distribution(NamedTuple):
    """Stands for the softmax at each position, in float32. Only `states` and `logp` have gradients."""

    states: Float[Array, "B *T D"]
    logp: Float[Array, "B *T"]
    slope: Float[Array, "B *T D"]

    def entropy(self) -> Float[Array, "B *T"]:
        """Returns the entropy in nats, with no gradient."""
        return jax.lax.stop_gradient((self.states * self.slope).sum(axis=-1) - self.logp)

    def divergence_from(self, teacher: "Distribution") -> Float[Array, "B *T"]:
        """Returns KL(teacher, self), if both scored the same tokens. The teacher gets no gradient."""
        teacher = jax.lax.stop_gradient(teacher)
        return teacher.logp - self.logp + ((self.states - teacher.states) * teacher.slope).sum(axis=-1)


def distribution(
    backbone: Backbone, states: Float[Array, "B *T D"], tokens: Int[Array, "B *T"]
) -> Distribution:
    """Scores the tokens in one sweep of the vocabulary, which serves the backward pass too."""
    fixed_states = jax.lax.stop_gradient(states)
    unembedding = jax.lax.stop_gradient(backbone.unembedding)
    logp, pull_back = jax.vjp(lambda hidden: score_tokens(hidden, unembedding, tokens), fixed_states)
    (slope,) = pull_back(jnp.ones_like(logp))
    slope = slope.astype(jnp.float32)
    states = states.astype(jnp.float32)
    # This is zero, and its gradient in the states is the slope.
    first_order = ((states - jax.lax.stop_gradient(states)) * slope).sum(axis=-1)
    return Distribution(states, logp + first_order, slope)
