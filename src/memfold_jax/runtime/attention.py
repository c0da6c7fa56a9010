"""The attention kernels, run on each device's share of the active mesh.

The compiler cannot partition a Pallas kernel, so each device is handed its part. Rows and heads split freely.
Along the sequence axis, many queries are split and see all keys, while few queries see a part of the keys.
Causal attention trades its tokens for heads instead, so that each device runs an ordinary causal kernel.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

import jax
import jax.numpy as jnp
from jax.sharding import AbstractMesh, PartitionSpec
from jaxtyping import Array, Bool, Float, Int

from memfold_jax.runtime.sharding import active_mesh, axis_size, padded_to, partition, splits_tokens
from memfold_jax.settings import Settings
from memfold_kernels import causal_attention, cross_attention

Attended = tuple[Float[Array, "B Q H Dh"], Float[Array, "B Q H"]]
Kernel = Callable[..., Attended]


class KernelSettings(Settings):
    """Chooses the form of the attention kernels.

    Attributes:
      attention: The implementation of `cross_attention` and `causal_attention`. If unset, it is chosen by
        device and shape.
      interpret: Whether Pallas kernels are simulated, so that they run without their chip.
    """

    attention: Literal["reference", "blocked", "tpu", "gpu", "cudnn"] | None = None
    interpret: bool = False


def attend(
    q: Float[Array, "B Q H Dh"],
    k: Float[Array, "B L Hkv Dh"],
    v: Float[Array, "B L Hkv Dh"],
    kernels: KernelSettings,
    *,
    mask: Bool[Array, "B L"] | None = None,
    lengths: Int[Array, "B #Q"] | None = None,
) -> Attended:
    """Runs `cross_attention` over the active mesh, and returns its output and its log-sum-exp."""
    kernel = partial(
        cross_attention, return_lse=True, implementation=kernels.attention, interpret=kernels.interpret
    )
    mesh = active_mesh(q)
    if mesh.empty or mesh.size == 1:
        return kernel(q, k, v, mask, lengths)
    k, v = _with_enough_heads(k, v, q.shape[2], axis_size(mesh, "heads"))
    # Split queries need the keys gathered, and split keys need the outputs summed: move the smaller.
    if splits_tokens(mesh, q.shape[1]) and q.size >= k.size:
        return _split_queries(kernel, mesh, q, k, v, mask, lengths)
    return _split_keys(kernel, mesh, q, k, v, mask, lengths)


def attend_causally(
    q: Float[Array, "B T H Dh"],
    k: Float[Array, "B T Hkv Dh"],
    v: Float[Array, "B T Hkv Dh"],
    kernels: KernelSettings,
) -> Float[Array, "B T H Dh"]:
    """Runs causal attention over the active mesh. Padding on the right needs no mask."""
    kernel = partial(causal_attention, implementation=kernels.attention, interpret=kernels.interpret)
    mesh = active_mesh(q)
    if mesh.empty or mesh.size == 1:
        return kernel(q, k, v)
    if splits_tokens(mesh, q.shape[1]):
        if q.shape[2] % (axis_size(mesh, "heads") * axis_size(mesh, "tokens")) == 0:
            return _split_heads(kernel, mesh, q, k, v)
        lengths = jnp.broadcast_to(jnp.arange(1, q.shape[1] + 1), q.shape[:2])
        return attend(q, k, v, kernels, lengths=lengths)[0]
    k, v = _with_enough_heads(k, v, q.shape[2], axis_size(mesh, "heads"))
    layout = partition(mesh, k.shape, "batch", None, "heads")
    return jax.shard_map(kernel, in_specs=layout, out_specs=layout, check_vma=False)(q, k, v)


def _with_enough_heads(
    k: Float[Array, "B L Hkv Dh"], v: Float[Array, "B L Hkv Dh"], query_heads: int, ways: int
) -> tuple[Float[Array, "B L _ Dh"], Float[Array, "B L _ Dh"]]:
    """Repeats key-value heads that are too few to divide, so that the query heads still can."""
    needed = math.lcm(k.shape[2], ways)
    repeats = needed // k.shape[2]
    if repeats == 1 or query_heads % needed:
        return k, v
    return jnp.repeat(k, repeats, axis=2), jnp.repeat(v, repeats, axis=2)


def _split_heads(kernel: Callable[..., Array], mesh: AbstractMesh, q: Array, k: Array, v: Array) -> Array:
    ways = axis_size(mesh, "tokens")
    count = q.shape[1]
    k, v = _with_enough_heads(k, v, q.shape[2], ways * axis_size(mesh, "heads"))
    layout = partition(mesh, (len(q), ways, q.shape[2]), "batch", "tokens", "heads")
    _, tokens, _ = layout

    def on_device(*arrays: Array) -> Array:
        whole = (jax.lax.all_to_all(x, tokens, split_axis=2, concat_axis=1, tiled=True) for x in arrays)
        return jax.lax.all_to_all(kernel(*whole), tokens, split_axis=1, concat_axis=2, tiled=True)

    on_mesh = jax.shard_map(on_device, in_specs=layout, out_specs=layout, check_vma=False)
    return on_mesh(padded_to(q, ways), padded_to(k, ways), padded_to(v, ways))[:, :count]


def _split_queries(
    kernel: Kernel,
    mesh: AbstractMesh,
    q: Array,
    k: Array,
    v: Array,
    mask: Array | None,
    lengths: Array | None,
) -> Attended:
    ways = axis_size(mesh, "tokens")
    count = q.shape[1]
    rows, tokens, heads = partition(mesh, (len(k), ways, k.shape[2]), "batch", "tokens", "heads")
    by_query = lengths is not None and lengths.shape[1] > 1

    def traded(x: Array) -> Array:
        # Late queries see more keys, so each device trades half of its own with the one opposite.
        kept, given = jnp.split(x, 2, axis=1)
        opposite = [(device, ways - 1 - device) for device in range(ways)]
        return jnp.concatenate([kept, jax.lax.ppermute(given, tokens, opposite)], axis=1)

    def on_device(q: Array, k: Array, v: Array, mask: Array | None, lengths: Array | None) -> Attended:
        if lengths is None or not by_query:
            return kernel(q, k, v, mask, lengths)
        return jax.tree.map(traded, kernel(traded(q), k, v, mask, traded(lengths)))

    q = padded_to(q, 2 * ways)
    if lengths is not None and by_query:
        lengths = padded_to(lengths, 2 * ways)
    queries = PartitionSpec(rows, tokens, heads)
    key_values = PartitionSpec(rows, None, heads)
    output, lse = jax.shard_map(
        on_device,
        in_specs=(
            queries,
            key_values,
            key_values,
            PartitionSpec(rows),
            PartitionSpec(rows, tokens if by_query else None),
        ),
        out_specs=queries,
        check_vma=False,
    )(q, k, v, mask, lengths)
    return output[:, :count], lse[:, :count]


def _split_keys(
    kernel: Kernel,
    mesh: AbstractMesh,
    q: Array,
    k: Array,
    v: Array,
    mask: Array | None,
    lengths: Array | None,
) -> Attended:
    ways = axis_size(mesh, "keys")
    count = k.shape[1]
    if count % ways and splits_tokens(mesh, count):
        lengths = jnp.full((len(q), 1), count) if lengths is None else jnp.minimum(lengths, count)
        k, v, mask = jax.tree.map(lambda x: padded_to(x, ways), (k, v, mask))
    rows, keys, heads = partition(mesh, k.shape, "batch", "keys", "heads")

    def on_device(q: Array, k: Array, v: Array, mask: Array | None, lengths: Array | None) -> Attended:
        if keys is None:
            return kernel(q, k, v, mask, lengths)
        if lengths is not None:
            lengths = (lengths - jax.lax.axis_index(keys) * k.shape[1]).clip(0, k.shape[1])
        return _merged_across(keys, *kernel(q, k, v, mask, lengths))

    queries = PartitionSpec(rows, None, heads)
    key_values = PartitionSpec(rows, keys, heads)
    return jax.shard_map(
        on_device,
        in_specs=(queries, key_values, key_values, PartitionSpec(rows, keys), PartitionSpec(rows)),
        out_specs=queries,
        check_vma=False,
    )(q, k, v, mask, lengths)


def _merged_across(axis: str, output: Float[Array, "B Q H Dh"], lse: Float[Array, "B Q H"]) -> Attended:
    """Merges partial attention over an axis's devices by sums, so that none holds the others' parts."""
    largest = jax.lax.pmax(jax.lax.stop_gradient(lse), axis)
    seen = jnp.isfinite(largest)
    weight = jnp.exp(lse - jnp.where(seen, largest, 0))
    total = jnp.where(seen, jax.lax.psum(weight, axis), 1)
    merged = jax.lax.psum((weight / total)[..., None] * output, axis)
    return merged.astype(output.dtype), largest + jnp.log(total)
