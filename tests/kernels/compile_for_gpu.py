"""Compiles the GPU kernels to machine code for an H100, with no card, and prints what ptxas reports as JSON.

It needs JAX's CUDA plugin and ptxas, but no driver. It is a script so that it can capture their output.
"""

import json
import os
import re
import tempfile
import time
from contextlib import contextmanager

import jax
import jax.numpy as jnp
from jax.experimental import topologies

from memfold_kernels import cross_attention, tile_table, token_logprobs

# The published limits of an H100 SXM, as XLA's description of a target.
H100 = """
platform_name: "CUDA"
device_description_str: "NVIDIA H100 80GB HBM3"
dnn_version_info { major: 9 minor: 15 }
runtime_version { major: 13 }
gpu_device_info {
  cuda_compute_capability { major: 9 }
  core_count: 132 fpus_per_core: 128 clock_rate_ghz: 1.98
  threads_per_warp: 32 threads_per_block_limit: 1024 threads_per_core_limit: 2048
  registers_per_block_limit: 65536 registers_per_core_limit: 65536
  shared_memory_per_block: 49152 shared_memory_per_block_optin: 232448 shared_memory_per_core: 233472
  block_dim_limit_x: 2147483647 block_dim_limit_y: 65535 block_dim_limit_z: 65535
  l2_cache_size: 52428800 device_memory_size: 84929347584 memory_bandwidth: 3352320000000
}
"""
ROWS = {"decode": 64, "compressor": 512, "group": 1024}
PTXAS_REPORT = re.compile(
    r"properties for (\w+?)_mosaic_gpu.*?(\d+) bytes spill stores.*?Used (\d+) registers", re.S
)


def attention(rows, dim, dtype):
    def loss(q, k):
        return jnp.square(cross_attention(q, k, k, implementation="gpu").astype(jnp.float32)).sum()

    return jax.grad(loss, (0, 1)), [((1, rows, 1, dim), dtype), ((1, 4099, 1, dim), dtype)]


def transformed(mesh):
    """Attention under vmap, checkpoint, scan and shard_map."""

    @jax.shard_map(mesh=mesh, in_specs=jax.P("x"), out_specs=jax.P("x"))
    def layers(q, k):
        attend = jax.checkpoint(jax.vmap(lambda q: cross_attention(q, k[0], k[0], implementation="gpu")))
        return jax.lax.scan(lambda q, _: (attend(q), None), q, length=2)[0]

    shapes = [((2, 1, length, 1, 64), "bfloat16") for length in (70, 300)]
    return jax.grad(lambda *x: layers(*x).astype(jnp.float32).sum(), (0, 1)), shapes


def logprobs(dtype):
    def loss(hidden, unembed):
        return token_logprobs(hidden, unembed, jnp.zeros(256, int), "gpu").sum()

    return jax.grad(loss), [((256, 128), dtype), ((20_000, 128), dtype)]


def programs():
    """Returns (function, shapes) by name: a gradient for each tile setting that gives different kernels."""
    distinct = {}
    for entry, tiles in tile_table.table()["H100"].items():
        if entry.startswith("attention/"):
            _, regime, dim = entry.split("/")
            distinct[regime == "decode", dim, str(tiles)] = (
                entry,
                attention(ROWS[regime], int(dim), "bfloat16"),
            )
    # Float32 has one setting of its own.
    return dict(distinct.values()) | {
        "attention/float32/128": attention(64, 128, "float32"),
        "logprobs": logprobs("bfloat16"),
        "logprobs/float32": logprobs("float32"),
    }


@contextmanager
def output_to(file):
    saved = os.dup(1)
    os.dup2(file.fileno(), 1)
    try:
        yield
    finally:
        os.dup2(saved, 1)


def summarise(function, arguments):
    start = time.process_time()
    with tempfile.TemporaryFile("w+") as log:
        with output_to(log):
            jax.jit(function).lower(*arguments).compile()
        log.seek(0)
        text = log.read()
    return {
        "seconds": round(time.process_time() - start, 1),
        "warnings": re.findall(r".*(?:warning|Performance Loss).*", text),
        "kernels": {
            name: {"registers": int(registers), "spilled_bytes": int(spilled)}
            for name, spilled, registers in PTXAS_REPORT.findall(text)
        },
    }


def main():
    os.environ["MOSAIC_GPU_DUMP_PTXAS"] = "1"
    devices = topologies.get_topology_desc(platform="cuda", target_config=H100, topology="1x1x1").devices
    sharding = jax.NamedSharding(jax.sharding.Mesh(devices, "x"), jax.P())
    reports = {
        name: summarise(function, [jax.ShapeDtypeStruct(*shape, sharding=sharding) for shape in shapes])
        for name, (function, shapes) in (
            programs() | {"attention/transformed": transformed(sharding.mesh)}
        ).items()
    }
    print(json.dumps(reports, indent=1))


if __name__ == "__main__":
    main()
