"""Compiles the kernels with the real TPU compiler and prints what it reports, as JSON.

It is a script so that the compiler gets a process, an environment and a network namespace of its own.
"""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import jax
import jax.numpy as jnp
from jax.experimental import topologies

from memfold_kernels import causal_attention, cross_attention, tile_table, token_logprobs

TOPOLOGIES = {"v4": "v4:2x2x1", "v5e": "v5e:2x2", "v5p": "v5p:2x2x1", "v6e": "v6e:2x2"}
# The group's rows are too many for a resident dq, so its separate kernel is compiled too.
ROWS = {"decode": 64, "compressor": 512, "group": 8192}
KERNEL_NAME = re.compile(r"memfold_(?:attention|logprobs)_[a-z_]*[a-z]|splash_mha_[a-z]+")


def attention(queries, keys, heads, dim, dtype="bfloat16", implementation=None):
    def loss(q, k, v, mask, lengths):
        output, lse = cross_attention(q, k, v, mask, lengths, True, implementation)
        return jnp.square(output.astype(jnp.float32)).sum() + lse.sum()

    k = (1, keys, heads, dim), dtype
    shapes = ((1, queries, heads, dim), dtype), k, k, ((1, keys), bool), ((1, queries), "int32")
    return jax.grad(loss, (0, 1, 2)), shapes


def causal(length, heads, dim):
    def loss(q, k, v):
        attend = jax.shard_map(causal_attention, in_specs=jax.P("x"), out_specs=jax.P("x"), check_vma=False)
        q, _ = jax.lax.scan(jax.checkpoint(lambda q, _: (attend(q, k, v), None)), q, length=2)
        return jnp.square(q.astype(jnp.float32)).sum()

    return jax.grad(loss, (0, 1, 2)), [((1, length, n, dim), "bfloat16") for n in (heads, 2, 2)]


def logprobs(wrt, implementation=None, dtype="bfloat16", vocab=151_936):
    shapes = ((4096, 2048), dtype), ((vocab, 2048), dtype), ((4096,), "int32")
    return jax.grad(lambda *x: token_logprobs(*x, implementation).sum(), wrt), shapes


def programs():
    """Yields (name, chip, function, shapes)."""
    for chip in TOPOLOGIES:
        for entry in tile_table.table()[chip]:
            if entry.startswith("attention/"):
                _, regime, dim = entry.split("/")
                assert tile_table.attention_entry(ROWS[regime], int(dim)) == entry
                yield f"{chip} {entry}", chip, *attention(ROWS[regime], 8193, 1, int(dim))
        yield f"{chip} logprobs", chip, *logprobs((0, 1))
        yield f"{chip} splash", chip, *causal(131_072 if chip == "v5e" else 2001, 2, 128)
    # Float32 needs the most VMEM, and v4 has the least.
    yield "v4 attention float32", "v4", *attention(256, 8193, 1, 128, "float32")
    yield "v4 logprobs float32", "v4", *logprobs((0, 1), dtype="float32", vocab=1000)
    yield "v4 interleaved float32", "v4", *attention(128, 8193, 8, 128, "float32")
    yield "decode", "v5e", *attention(64, 131_072, 8, 128)
    yield "compressor", "v5e", *attention(256, 131_072, 12, 64)
    yield "million keys", "v5e", *attention(256, 2**20, 12, 64)
    yield "frozen logprobs", "v5e", *logprobs(0)
    yield "naive logprobs", "v5e", *logprobs(0, "reference")


def summarise(lowered):
    compiled = lowered.compile()
    memory = compiled.memory_analysis()
    return {
        "temporary_mib": memory.temp_size_in_bytes / 2**20,
        "total_mib": (memory.temp_size_in_bytes + memory.argument_size_in_bytes + memory.output_size_in_bytes)
        / 2**20,
        "kernels": sorted(set(KERNEL_NAME.findall(compiled.as_text()))),
    }


def main():
    devices = {
        chip: topologies.get_topology_desc(name, "tpu").devices[0] for chip, name in TOPOLOGIES.items()
    }
    with ThreadPoolExecutor(2) as pool:
        reports = {}
        for name, chip, function, shapes in programs():
            sharding = jax.NamedSharding(jax.sharding.Mesh([devices[chip]], "x"), jax.P())
            arguments = [jax.ShapeDtypeStruct(*shape, sharding=sharding) for shape in shapes]
            with jax.sharding.use_abstract_mesh(sharding.mesh.abstract_mesh):
                reports[name] = pool.submit(summarise, jax.jit(function).lower(*arguments))
        print(
            json.dumps(
                {
                    name: {"error": str(r.exception())} if r.exception() else r.result()
                    for name, r in reports.items()
                }
            )
        )


if __name__ == "__main__":
    main()
