import re

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from tests.models import random_prompt, trained_adapter

from memfold_jax.backbone import SamplingSettings, load_backbone, response_logprobs, sample, weights
from memfold_jax.backbone.decoder import causal_states
from memfold_jax.backbone.linear import times_transpose
from memfold_jax.runtime.sharding import MeshSettings, make_mesh


def test_the_product_for_few_tokens_equals_the_plain_one_in_values_and_gradients():
    rng = np.random.default_rng(0)
    x, weights = (rng.normal(0, 0.3, shape).astype(np.float32) for shape in [(2, 3, 200), (400, 200)])
    assert "optimization_barrier" in jax.jit(times_transpose).lower(x, weights).as_text()
    fast, slow = (
        jax.jit(jax.value_and_grad(lambda x, w, f=f: jnp.sin(f(x, w)).sum(), (0, 1)))(x, weights)
        for f in (times_transpose, lambda x, w: x @ w.T)
    )
    chex.assert_trees_all_close(fast, slow, atol=1e-3)


STACKED = load_backbone("tiny")
ADAPTER, PROMPT = trained_adapter(STACKED), random_prompt([9, 5])
RESPONSES = np.random.default_rng(0).integers(256, size=(2, 2, 3))


@pytest.fixture
def load_apart(monkeypatch):
    monkeypatch.setattr(weights, "SMALL_WEIGHTS", 0)
    return lambda *given, **named: load_backbone("tiny", *given, **named)


def value_and_gradients(backbone):
    """The gradient of weights that are held apart is stacked again."""
    step = jax.value_and_grad(lambda *both: response_logprobs(*both, PROMPT, RESPONSES).mean(), (0, 1))
    value, (found, of_adapter) = jax.device_get(jax.jit(step)(backbone, ADAPTER))
    stacked = {name: np.stack(matrices).swapaxes(1, 2) for name, matrices in found.apart.items()}
    return value, found.weights, found.layers | stacked, of_adapter


@pytest.mark.parametrize("mesh", [None, MeshSettings(fsdp=2, tensor=2, data=1)])
def test_layers_held_apart_equal_the_stack_in_values_and_gradients(load_apart, mesh):
    expected, mesh = value_and_gradients(STACKED), mesh and make_mesh(mesh)
    backbone = load_apart(mesh=mesh)
    assert len(backbone.apart["up_proj"]) == 2 and "up_proj" not in backbone.layers
    assert backbone.fingerprint == STACKED.fingerprint and not STACKED.apart
    with jax.set_mesh(mesh):
        chex.assert_trees_all_close(value_and_gradients(backbone), expected, atol=2e-5, rtol=1e-4)


def test_the_first_layers_alone_can_be_read_when_they_are_held_apart(load_apart):
    first = jax.jit(lambda backbone: causal_states(backbone, ADAPTER, PROMPT.soft, depth=1))
    chex.assert_trees_all_close(first(load_apart()), first(STACKED), atol=1e-5)


def test_bfloat16_is_near_float32_in_either_layout(load_apart, monkeypatch):
    apart = load_apart("bfloat16")
    monkeypatch.undo()
    stacked = load_backbone("tiny", "bfloat16")
    expected = jax.tree.leaves(value_and_gradients(jax.tree.map(np.float32, stacked)))
    for backbone in (apart, stacked):
        for found, wanted in zip(jax.tree.leaves(value_and_gradients(backbone)), expected, strict=True):
            assert np.linalg.norm(np.float32(found) - wanted) < 0.06 * np.linalg.norm(wanted)


def test_decoding_one_row_copies_no_matrix_that_is_held_apart(load_apart):
    def decoded(backbone):
        given = backbone, None, random_prompt([4]), jax.random.key(0)
        program = sample.trace(*given, SamplingSettings(max_tokens=3), ()).lower().compile()
        copies = re.findall(r"= f32\[(?:1,)?(?:128,64|64,128)\]\S* (?:fusion|copy)\(", program.as_text())
        return program(*given).tokens, len(copies)

    (tokens, copies), (expected, from_the_stack) = decoded(load_apart()), decoded(STACKED)
    np.testing.assert_array_equal(tokens, expected)
    assert copies == 0 < from_the_stack
