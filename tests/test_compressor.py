import math

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from flax import nnx

from memfold_jax import InputError
from memfold_jax.compressor.arrays import arrays_of, with_arrays
from memfold_jax.compressor.perceiver_network import Compressor, CompressorSettings, slice_means

SMALL = CompressorSettings(vectors=5, width=8, heads=2, context_residual=True)
apply = jax.jit(lambda compressor, *inputs: compressor(*inputs))


def randomised(settings):
    shapes = jax.eval_shape(lambda: Compressor(6, settings, rngs=nnx.Rngs(0)))
    rng = np.random.default_rng(0)
    return with_arrays(
        shapes,
        {name: rng.normal(0, 0.5, x.shape).astype(np.float32) for name, x in arrays_of(shapes).items()},
    )


def by_hand(weights, states):
    """The published architecture for one unpadded row, in float64."""

    def linear(name, x):
        return x @ weights[f"{name}.kernel"] + weights[f"{name}.bias"]

    def norm(name, x):
        centred = x - x.mean(-1, keepdims=True)
        return (
            centred / np.sqrt(x.var(-1, keepdims=True) + 1e-5) * weights[f"{name}.scale"]
            + weights[f"{name}.bias"]
        )

    def attention(name, x, context):
        parts = (linear(f"{name}.query", x), linear(f"{name}.key", context), linear(f"{name}.value", context))
        heads = []
        for q, k, v in zip(*(np.split(part, 2, axis=-1) for part in parts), strict=True):
            scores = np.exp(q @ k.T / 2)
            heads.append(scores / scores.sum(-1, keepdims=True) @ v)
        return linear(f"{name}.output", np.concatenate(heads, axis=-1))

    context = linear("context_projection", states.astype(np.float64))
    z = weights["queries"] + weights["context_gate"] * context.mean(axis=0)
    for layer in ("layers.0", "layers.1"):
        normed = norm(f"{layer}.self_norm", z)
        z = z + attention(f"{layer}.self_attention", normed, normed)
        z = z + attention(f"{layer}.cross_attention", norm(f"{layer}.cross_norm", z), context)
        hidden = linear(f"{layer}.up", norm(f"{layer}.mlp_norm", z))
        z = z + linear(f"{layer}.down", hidden * (1 + np.vectorize(math.erf)(hidden / 2**0.5)) / 2)
    return np.exp(weights["log_scale"]) * norm(
        "projection_norm", linear("projection", norm("output_norm", z))
    )


def padded_states():
    states = np.random.default_rng(1).normal(size=(2, 7, 6)).astype(np.float32)
    states[1, 3:] = np.nan
    return states, np.arange(7) < np.array([[7], [3]])


def test_it_computes_the_published_architecture_and_ignores_padding():
    compressor, (states, mask) = randomised(SMALL), padded_states()
    expected = [by_hand(arrays_of(compressor), row[real]) for row, real in zip(states, mask, strict=True)]
    np.testing.assert_allclose(apply(compressor, states, mask), expected, atol=2e-5)


def test_it_has_the_published_number_of_parameters():
    shapes = jax.eval_shape(lambda: Compressor(2560, rngs=nnx.Rngs(0), dtype=jnp.bfloat16))
    assert sum(array.size for array in arrays_of(shapes).values()) == 23_042_305
    assert {array.dtype for array in arrays_of(shapes).values()} == {np.dtype("float32")}


def test_initial_values():
    compressor = jax.jit(lambda: Compressor(6, SMALL, rngs=nnx.Rngs(0)))()
    weights = arrays_of(compressor)
    np.testing.assert_array_equal(weights["layers.0.up.kernel"], weights["layers.1.up.kernel"])
    assert not np.any(weights["layers.0.cross_attention.key.bias"])
    assert np.sqrt(np.mean(np.square(apply(compressor, *padded_states())))) == pytest.approx(0.02, rel=1e-2)


def test_the_slice_residual_sees_order_and_ignores_padding():
    compressor = randomised(SMALL.model_copy(update={"slice_residual": True, "standardize": True}))
    states, mask = padded_states()
    vectors = apply(compressor, states, mask)
    np.testing.assert_allclose(vectors[1:], apply(compressor, states[1:, :3]), atol=1e-5)
    assert np.abs(apply(compressor, states[:, ::-1], mask)[0] - vectors[0]).max() > 0.01


def test_slice_means():
    values = np.float32([[[1], [2], [4], [99]]])
    np.testing.assert_allclose(
        slice_means(values, np.float32([[1, 1, 3, 0]]), 2)[0, :, 0], [4 / 3, 26 / 7], rtol=1e-6
    )


def test_the_perceiver_refuses_settings_of_another_kind():
    with pytest.raises(InputError, match="A recipe builds the anchored compressor"):
        Compressor(6, CompressorSettings(kind="anchored"), rngs=nnx.Rngs(0))
