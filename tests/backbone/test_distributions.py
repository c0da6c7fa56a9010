import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest

from memfold_jax.backbone import load_backbone
from memfold_jax.backbone.distributions import distribution
from memfold_jax.runtime.sharding import MeshSettings, make_mesh, shard

RNG = np.random.default_rng(0)
STUDENT, TEACHER = np.float32(RNG.normal(0, 2, (2, 4, 2, 3, 64)))
TOKENS, WEIGHTS = RNG.integers(256, size=(4, 2, 3)), np.float32(RNG.normal(size=(4, 2, 3)))


def without_logits(backbone, student, teacher):
    ours, theirs = (distribution(backbone, states, TOKENS) for states in (student, teacher))
    return ours.logp, ours.entropy(), ours.divergence_from(theirs)


def with_logits(backbone, student, teacher):
    logp, logq = (jax.nn.log_softmax(states @ backbone.unembedding.T) for states in (student, teacher))
    entropy, logq = jax.lax.stop_gradient((-(jnp.exp(logp) * logp).sum(axis=-1), logq))
    chosen = jnp.take_along_axis(logp, TOKENS[..., None], axis=-1)[..., 0]
    return chosen, entropy, (jnp.exp(logq) * (logq - logp)).sum(axis=-1)


def values_and_gradients(function, backbone):
    def total(*states):
        values = function(backbone, *states)
        return sum(n * (WEIGHTS * part).sum() for n, part in enumerate(values, 1)), values

    return jax.jit(jax.grad(total, (0, 1), has_aux=True))(STUDENT, TEACHER)


@pytest.mark.parametrize("mesh", [MeshSettings(data=1), MeshSettings(data=2, sequence=2, tensor=2)])
def test_entropy_and_divergence_equal_those_of_the_logits_in_values_and_gradients(mesh):
    backbone, mesh = load_backbone("tiny"), make_mesh(mesh)
    slow = values_and_gradients(with_logits, backbone)
    with jax.set_mesh(mesh):
        fast = values_and_gradients(without_logits, shard(backbone, mesh))
    chex.assert_trees_all_close(fast, slow, atol=2e-4)
    assert slow[1][2].min() > 0.1 and not np.any(fast[0][1])


def test_a_distribution_does_not_diverge_from_itself_in_bfloat16():
    states = STUDENT.astype(jnp.bfloat16)
    same = jax.jit(without_logits)(load_backbone("tiny", "bfloat16"), states, states)[2]
    assert same.dtype == np.float32 and not same.any()
