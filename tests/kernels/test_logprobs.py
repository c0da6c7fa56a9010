"""Holds every form of token_logprobs to float64, values and both gradients."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from tests.kernels import oracle

from memfold_kernels import token_logprobs


def problem(dtype, tokens, width, vocab, gain=1):
    random = np.random.default_rng(0)
    hidden, unembed = (
        random.normal(size=(tokens, width)) * gain / width**0.5,
        random.normal(size=(vocab, width)),
    )
    targets = np.linspace(0, vocab - 1, tokens).astype(np.int32)
    cotangent = random.normal(size=tokens).astype(np.float32)
    return hidden.astype(jnp.dtype(dtype)), unembed.astype(jnp.dtype(dtype)), targets, cotangent


def check(form, arguments):
    @jax.jit
    def evaluate(hidden, unembed, targets, cotangent):
        function = functools.partial(token_logprobs, targets=targets, **form)
        values, pullback = jax.vjp(function, hidden, unembed)
        return function(hidden, unembed), values, *pullback(cotangent)

    dtype = arguments[0].dtype
    plain, values, *gradients = evaluate(*arguments)
    assert [x.dtype for x in (values, *gradients)] == [jnp.float32, dtype, dtype]
    expected, *expected_gradients = oracle.logprobs(*arguments)
    oracle.assert_close(plain, expected, 1e-5, "values")
    oracle.assert_close(values, expected, 1e-5, "values under differentiation")
    for name, ours, theirs in zip(["hidden", "unembed"], gradients, expected_gradients, strict=True):
        oracle.assert_close(ours, theirs, 5e-5 if dtype == jnp.float32 else 2e-2, name)


def test_odd_sizes(form):
    check(form, problem("bfloat16", 37, 128, 301))


def test_large_logits_in_float32(form):
    check(form, problem("float32", 5, 64, 128, gain=10))


@pytest.mark.hardware
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_several_chunks_on_the_chip(dtype):
    if jax.default_backend() == "cpu":
        pytest.skip("needs a TPU or a GPU")
    check({"implementation": jax.default_backend()}, problem(dtype, 300, 576, 20_003, gain=3))


@pytest.mark.parametrize("implementation", ["tpu", "gpu"])
def test_kernels_have_no_races(implementation, simulator, small_tiles, capfd):
    hidden, unembed, targets, _ = problem("bfloat16", 70, 256, 128)
    gradient = jax.grad(lambda *x: token_logprobs(*x, targets, implementation, simulator).sum(), (0, 1))
    _, *expected = oracle.logprobs(hidden, unembed, targets, np.ones(70))
    for ours, theirs in zip(jax.jit(gradient)(hidden, unembed), expected, strict=True):
        oracle.assert_close(ours, theirs, 2e-2)
    assert "RACE DETECTED" not in capfd.readouterr().out


def test_batch_axes_mixed_types_and_unknown_targets():
    hidden, unembed, targets, _ = problem("float32", 6, 8, 11)
    unembed = unembed.astype(jnp.bfloat16)
    expected, d_hidden, _ = oracle.logprobs(hidden, unembed, targets, np.ones(6))
    targets[[1, 4]] = -100, 11
    expected[[1, 4]], d_hidden[[1, 4]] = np.nan, 0
    values, pullback = jax.vjp(
        lambda h: token_logprobs(h.reshape(2, 3, 8), unembed, targets.reshape(2, 3)), hidden
    )
    np.testing.assert_allclose(values, expected.reshape(2, 3), rtol=1e-5)
    oracle.assert_close(pullback(jnp.ones((2, 3)))[0], d_hidden, 1e-5)


def test_a_frozen_unembedding_costs_no_product_and_no_logits_are_held():
    hidden, unembed, targets, _ = problem("float32", 256, 16, 40_000)
    gradient = jax.jit(jax.grad(lambda h, w: token_logprobs(h, w, targets, "blocked").sum()))
    lowered = gradient.lower(hidden, unembed)
    assert lowered.as_text().count("stablehlo.dot_general") == 2
    if jax.default_backend() == "cpu":
        assert lowered.compile().memory_analysis().temp_size_in_bytes < 256 * 40_000 * 4 / 8
