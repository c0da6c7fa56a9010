"""Holds every form of cross_attention to float64: output, log-sum-exp and all three gradients."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from tests.kernels import oracle

from memfold_kernels import cross_attention
from memfold_kernels.attention import blocked, tpu
from memfold_kernels.attention.passes import Inputs

TOLERANCE = {"float32": 2e-5, "bfloat16": 2e-2}


def problem(dtype, queries, keys, heads, kv_heads, dim, kv_mask=None, kv_lengths=None, batch=1, gain=1):
    """Random inputs and cotangents, with NaN wherever the contract allows it."""
    random = np.random.default_rng(0)
    q, d_output = random.normal(size=(2, batch, queries, heads, dim))
    k, v = random.normal(size=(2, batch, keys, kv_heads, dim))
    padding = np.zeros((batch, keys), bool) if kv_mask is None else ~kv_mask
    if kv_lengths is not None:
        padding = padding | (np.arange(keys) >= kv_lengths.max(axis=1, keepdims=True))
        q[kv_lengths <= 0] = np.nan
    k[padding] = v[padding] = np.nan
    q, k, v, d_output = (x.astype(jnp.dtype(dtype)) for x in (q * gain, k, v, d_output))
    return q, k, v, kv_mask, kv_lengths, d_output, random.normal(size=q.shape[:3]).astype(np.float32)


def evaluate(form, q, k, v, kv_mask, kv_lengths, d_output, d_lse):
    results, pullback = jax.vjp(
        lambda *qkv: cross_attention(*qkv, kv_mask, kv_lengths, True, **form), q, k, v
    )
    return *results, *pullback((d_output, d_lse))


def check(form, arguments, tolerance=None):
    dtype = arguments[0].dtype
    ours = jax.jit(functools.partial(evaluate, form))(*arguments)
    assert [x.dtype for x in ours] == [dtype, jnp.float32, dtype, dtype, dtype]
    for name, x, expected in zip(
        ["output", "lse", "dq", "dk", "dv"], ours, oracle.attention(*arguments), strict=True
    ):
        oracle.assert_close(x, expected, tolerance or TOLERANCE[dtype.name], name)


def awkward(dtype, dim, keys=261):
    """Row 0 has hidden first blocks, then holes; row 1 no keys; row 2 lengths around block edges."""
    mask = np.ones((3, keys), bool)
    mask[0] = (np.arange(keys) > 130) & (np.arange(keys) % 7 != 0)
    mask[1] = False
    lengths = np.full((3, 11), keys + 5)
    lengths[0, :3] = 100, 133, 200
    lengths[2] = -1, 0, 1, 63, 64, 65, 127, 128, 129, 150, 150
    return problem(dtype, 11, keys, 3, 1, dim, mask, lengths, batch=3)


@pytest.mark.parametrize(("dtype", "dim"), [("float32", 64), ("bfloat16", 128)])
def test_masks_lengths_empty_rows_and_nan_padding(form, dtype, dim):
    check(form, awkward(dtype, dim))


def test_causal_with_grouped_heads(form):
    check(form, problem("bfloat16", 67, 67, 4, 2, 64, kv_lengths=np.arange(1, 68)[None]))


def test_few_queries_on_many_keys_without_masks(form):
    check(form, problem("bfloat16", 1, 512, 2, 1, 64))


def test_more_queries_than_keys_with_large_scores(form):
    mask = np.array([[True, False, True], [True, True, False]])
    check(form, problem("float32", 9, 3, 1, 1, 128, mask, batch=2, gain=30), tolerance=1e-4)


@pytest.mark.hardware
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize("dim", [64, 128])
@pytest.mark.parametrize("queries", [5, 70, 300])
def test_every_table_entry_on_the_chip(dtype, dim, queries):
    if jax.default_backend() == "cpu":
        pytest.skip("needs a TPU or a GPU")
    random = np.random.default_rng(1)
    mask = (random.random((2, 2312)) < 0.8) | (np.arange(2312) < 1500)
    lengths = np.sort(random.integers(0, 2400, (2, queries)))
    check(
        {"implementation": jax.default_backend()}, problem(dtype, queries, 2312, 4, 2, dim, mask, lengths, 2)
    )


def test_tpu_kernel_on_interleaved_heads(small_tiles):
    # The keys are halved. The first block is hidden, the next has holes, and each half's last is cut short.
    mask, lengths = (np.arange(528) % 7 != 0) & (np.arange(528) > 128), np.array([[0, 257, 265, 527]])
    arguments = problem("bfloat16", 4, 528, 4, 2, 128, mask[None], lengths)
    form = {"implementation": "tpu", "interpret": True}
    assert "[2,1,528,128]" in str(jax.make_jaxpr(functools.partial(evaluate, form))(*arguments))
    check(form, arguments)


def test_tpu_kernel_with_a_separate_dq_pass(small_tiles, monkeypatch):
    monkeypatch.setattr(tpu, "_RESIDENT_DQ_BYTES", 0)
    arguments = problem("float32", 70, 140, 2, 1, 16, kv_lengths=2 * np.arange(70)[None])
    form = {"implementation": "tpu", "interpret": True}
    assert "memfold_attention_dq" in str(jax.make_jaxpr(functools.partial(evaluate, form))(*arguments))
    check(form, arguments)


@pytest.mark.parametrize("implementation", ["tpu", "gpu"])
def test_kernels_have_no_races_and_read_nothing_unwritten(implementation, simulator, small_tiles, capfd):
    # Enough keys that a buffer is used twice.
    keys = {"tpu": 140, "gpu": 200}[implementation]
    lengths = np.linspace(0, keys, 35).astype(int)[None]
    arguments = problem("bfloat16", 35, keys, 2, 1, 64, np.arange(keys)[None] != 70, lengths)
    check({"implementation": implementation, "interpret": simulator}, arguments)
    assert "RACE DETECTED" not in capfd.readouterr().out


@pytest.mark.parametrize(("first", "visited"), [(0, [1, 1, 2, 2]), (192, [4, 4, 5, 5])])
def test_blocked_form_visits_only_blocks_with_a_visible_key(first, visited, monkeypatch):
    """128 causal queries from position `first`, 32 at a time, in a cache of 16 blocks of 64 keys."""
    steps, add_block = [], blocked._add_block

    def counted(*arguments):
        jax.debug.callback(lambda: steps.append(1))
        return add_block(*arguments)

    monkeypatch.setattr(blocked, "_add_block", counted)
    inputs = Inputs(*problem("float32", 128, 1024, 3, 1, 8, None, first + np.arange(1, 129)[None])[:5])
    jax.block_until_ready(jax.jit(functools.partial(blocked.apply, block_rows=96, block_keys=64))(inputs))
    jax.effects_barrier()
    assert len(steps) == sum(visited)


@pytest.mark.parametrize("keys_inner", [True, False])
def test_tpu_grid_fetches_each_visible_key_block_once(keys_inner):
    """Pallas fetches a block when its index changes. Keys 128 to 639 of 1,024 are visible."""
    k = jnp.zeros((1, 1024, 1, 64))
    inputs = Inputs(jnp.zeros((1, 16, 1, 64)), k, k, jnp.arange(1024)[None] >= 128, jnp.full((1, 16), 640))
    plan = tpu._Plan(16, 128, row_blocks=1, key_blocks=8, dim=64, dense=False, interpret=False)
    tables, _ = jax.jit(tpu._operands, static_argnums=0)(plan, inputs)
    index_map = tpu._Specs(plan, keys_inner).keys().index_map
    steps = [(0, j) if keys_inner else (j, 0) for j in range(8)]
    indices = [int(index_map(0, 0, *step, jax.device_get(tables))[-1]) for step in steps]
    # The backward pass also visits the hidden blocks, to write their zero gradients.
    assert indices == ([1, 1, 2, 3, 4, 4, 4, 4] if keys_inner else list(range(8)))
