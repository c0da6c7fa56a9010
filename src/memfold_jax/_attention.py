"""The attention kernel, run on each device's share of the active mesh."""

from functools import partial
from typing import Literal

import jax
from jax.sharding import PartitionSpec
from jaxtyping import Array, Bool, Float, Int

from memfold_jax._settings import Settings
from memfold_jax._sharding import partition
from memfold_kernels import cross_attention, merge_attention


class KernelSettings(Settings):
    """Which attention kernel runs. `None` chooses by device and shape; `interpret` simulates Pallas."""

    attention: Literal["reference", "blocked", "tpu", "gpu"] | None = None
    interpret: bool = False


def attend(
    q: Float[Array, "B Q H Dh"],
    k: Float[Array, "B L Hkv Dh"],
    v: Float[Array, "B L Hkv Dh"],
    kernels: KernelSettings,
    *,
    mask: Bool[Array, "B L"] | None = None,
    lengths: Int[Array, "B Q"] | None = None,
) -> tuple[Float[Array, "B Q H Dh"], Float[Array, "B Q H"]]:
    """`cross_attention` and its log-sum-exp."""
    kernel = partial(
        cross_attention, return_lse=True, implementation=kernels.attention, interpret=kernels.interpret
    )
    mesh = jax.sharding.get_abstract_mesh()
    if mesh.empty or mesh.size == 1:
        return kernel(q, k, v, kv_mask=mask, kv_lengths=lengths)

    # The compiler cannot partition a Pallas kernel, so each device is handed its part.
    rows, keys, heads = partition(mesh, k.shape, "batch", "keys", "heads")

    def on_device(
        q: Array, k: Array, v: Array, mask: Array | None, lengths: Array | None
    ) -> tuple[Array, Array]:
        if keys is not None and lengths is not None:
            lengths = (lengths - jax.lax.axis_index(keys) * k.shape[1]).clip(0, k.shape[1])
        output, lse = kernel(q, k, v, kv_mask=mask, kv_lengths=lengths)
        return output[None], lse[None]

    queries, key_values = PartitionSpec(rows, None, heads), PartitionSpec(rows, keys, heads)
    outputs, lses = jax.shard_map(
        on_device,
        in_specs=(queries, key_values, key_values, PartitionSpec(rows, keys), PartitionSpec(rows)),
        out_specs=PartitionSpec(keys, rows, None, heads),
        check_vma=False,
    )(q, k, v, mask, lengths)
    return (outputs[0], lses[0]) if keys is None else merge_attention(list(outputs), list(lses))
