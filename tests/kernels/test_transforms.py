"""The kernels under JAX's transformations, and attention merged from parts."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from memfold_kernels import cross_attention, merge_attention, token_logprobs

REFERENCE = {"implementation": "reference"}
# The GPU interpreter works through callbacks, which `jax.checkpoint` refuses; "chip" covers that kernel.
fast_forms = pytest.mark.parametrize(
    "form", ["blocked", "tpu", pytest.param("chip", marks=pytest.mark.hardware)], indirect=True
)


def normal(*shapes):
    random = np.random.default_rng(0)
    return [random.normal(size=shape).astype(np.float32) for shape in shapes]


def assert_trees_close(ours, expected):
    jax.tree.map(functools.partial(np.testing.assert_allclose, rtol=2e-4, atol=2e-5), ours, expected)


def mesh_of(size):
    devices = jax.devices()[:size]
    return jax.sharding.Mesh(devices, "x")


@fast_forms
def test_gradient_through_scan_checkpoint_and_shard_map(form):
    x, keys, unembed = normal((2, 3, 2, 64), (2, 2, 20, 1, 64), (30, 128))

    def loss(form, x, keys):
        def layer(x, k):
            return x + cross_attention(
                x, k, k, kv_lengths=jnp.tile(jnp.array([0, 7, 20]), (len(x), 1)), **form
            ), None

        x, _ = jax.lax.scan(jax.checkpoint(layer), x, keys)
        return token_logprobs(x.reshape(-1, 3, 128) / 8, unembed, jnp.ones(x.shape[:2], int), **form)

    specs = {"in_specs": (jax.P("x"), jax.P(None, "x")), "out_specs": jax.P("x")}
    sharded = jax.shard_map(functools.partial(loss, form), mesh=mesh_of(2), check_vma=False, **specs)
    ours, expected = (
        jax.jit(jax.value_and_grad(lambda *a, f=f: f(*a).sum(), (0, 1)))(x, keys)
        for f in (sharded, functools.partial(loss, REFERENCE))
    )
    assert_trees_close(ours, expected)


@fast_forms
def test_vmap_over_queries_and_lengths_with_shared_keys(form):
    q, k, v = normal((2, 1, 3, 2, 64), (1, 70, 1, 64), (1, 70, 1, 64))
    lengths = np.array([[[1, 5, 70]], [[0, 66, 9]]])

    def gradients(form, q, lengths):
        return jax.grad(lambda *x: jnp.sin(cross_attention(*x, None, lengths, **form)).sum(), (0, 1, 2))(
            q, k, v
        )

    one = jax.jit(functools.partial(gradients, REFERENCE))
    expected = jax.tree.map(lambda *x: np.stack(x), *map(one, q, lengths))
    assert_trees_close(jax.jit(jax.vmap(functools.partial(gradients, form)))(q, lengths), expected)


@fast_forms
def test_keys_sharded_over_devices_merge_to_the_whole(form):
    q, k, v = normal((1, 3, 2, 64), (1, 32, 1, 64), (1, 32, 1, 64))
    mask = np.arange(32)[None] < 19  # The last of four shards has no keys.
    keys = jax.P(None, "x")

    # Pallas's interpreter does not track which values vary over the mesh.
    @jax.shard_map(
        mesh=mesh_of(4),
        in_specs=(jax.P(), keys, keys, keys),
        out_specs=jax.P("x"),
        check_vma=not form.get("interpret"),
    )
    def sharded(q, k, v, mask):
        parts = cross_attention(q, k, v, mask, return_lse=True, **form)
        return merge_attention(*jax.lax.all_gather(parts, "x"))[0]

    ours, expected = (
        jax.jit(jax.value_and_grad(lambda *x, f=f: jnp.sin(f(*x, mask)[0]).sum(), (0, 1, 2)))(q, k, v)
        for f in (sharded, functools.partial(cross_attention, **REFERENCE))
    )
    assert_trees_close(ours, expected)


@fast_forms
def test_shared_prefix_plus_suffix_and_decoding_equal_one_causal_pass(form):
    q, k, v = normal((1, 12, 2, 64), (1, 12, 1, 64), (1, 12, 1, 64))
    causal = np.arange(1, 13)[None]

    def whole(q, k, v):
        output = cross_attention(q, k, v, None, causal, **REFERENCE)
        return output[:, 8:], output[:, 11:]

    def in_parts(q, k, v):
        prefix = cross_attention(q[:, 8:], k[:, :8], v[:, :8], None, None, True, **form)
        suffix = cross_attention(q[:, 8:], k[:, 8:], v[:, 8:], None, causal[:, :4], True, **REFERENCE)
        return merge_attention(*zip(prefix, suffix, strict=True))[0], cross_attention(q[:, 11:], k, v, **form)

    ours, expected = (
        jax.jit(jax.value_and_grad(lambda *x, f=f: sum(jnp.sin(y).sum() for y in f(*x)), (0, 1, 2)))(q, k, v)
        for f in (in_parts, whole)
    )
    assert_trees_close(ours, expected)


def test_merging_parts_with_no_keys():
    outputs = [jnp.array([[[[2.0], [0.0]]]]), jnp.zeros((1, 1, 2, 1))]
    lses = [jnp.array([[[3.0, -jnp.inf]]]), jnp.full((1, 1, 2), -jnp.inf)]
    (output, lse), pullback = jax.vjp(merge_attention, outputs, lses)
    d_outputs, d_lses = pullback((jnp.ones_like(output), jnp.ones_like(lse)))
    assert (output.ravel().tolist(), lse.ravel().tolist()) == ([2, 0], [3, -np.inf])
    assert np.ravel(d_outputs).tolist() == np.ravel(d_lses).tolist() == [1, 0, 0, 0]
