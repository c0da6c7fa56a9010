"""Times the tile settings on this machine's chip, and rewrites the table: `python -m memfold_kernels.tune`.

A setting counts only if it compiles and agrees with the blocked form.
"""

from __future__ import annotations

import argparse
import contextlib
import functools
import itertools
import math
import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp

from memfold_kernels import devices, dispatch, tile_table, workloads
from memfold_kernels.attention import blocked
from memfold_kernels.attention import passes as attention
from memfold_kernels.attention.causal import CAUSAL
from memfold_kernels.attention.choice import ATTENTION
from memfold_kernels.dispatch import Plan
from memfold_kernels.logprobs import passes as logprobs
from memfold_kernels.logprobs.choice import LOGPROBS

__all__: list[str] = []

_FEW_CANDIDATES = 3
"""Under a deadline, so many are tried after the present setting."""
_SHARED_MEMORY_BYTES = 227 * 1024
_THREAD_BLOCKS = {1: (264, 396, 792), 2: (132, 264), 4: (132,)}
"""By warpgroups in a block: whole waves over the 132 multiprocessors of an H100."""


Task = tuple[str, str]
"""An entry of the table and, for attention on a GPU, one of its passes."""


class _Search(NamedTuple):
    candidates: list[dict[str, Any]]
    function: Callable[..., Any]
    """Takes a candidate, then the arguments."""
    arguments: tuple
    expected: Any


def _grid(**choices: tuple) -> list[dict[str, Any]]:
    return [dict(zip(choices, values, strict=True)) for values in itertools.product(*choices.values())]


def _whole_operation(operation: dispatch.Operation, kernel: str, inputs: Any, candidates: list) -> _Search:
    def gradients(plan: Plan, inputs: Any) -> Any:
        values, (gradients,) = dispatch.values_and_gradients(operation, plan, inputs)
        return values, {name: x for name, x in gradients.items() if name != "unembed"}

    def function(tiles: dict[str, Any], inputs: Any) -> Any:
        return gradients(Plan(kernel, tile_table.freeze({**tiles, "interpret": False})), inputs)

    target = devices.Target(dispatch.KERNELS[kernel].platform)
    plan = Plan("blocked", tile_table.freeze(operation.block_sizes(target, inputs)))
    return _Search(candidates, function, (inputs,), gradients(plan, inputs))


def _logprobs_search(target: devices.Target) -> _Search:
    tokens, width, vocab = workloads.LOGPROBS_SHAPE.values()
    hidden, unembed = workloads.random_arrays(
        [jax.ShapeDtypeStruct((n, width), jnp.bfloat16) for n in (tokens, vocab)]
    )
    inputs = logprobs.Inputs(hidden * width**-0.5, unembed, jnp.arange(tokens) * 37 % vocab)
    if target.platform == "gpu":
        tiles = (2, 256, 3), (2, 128, 2), (2, 128, 4), (4, 128, 3), (1, 256, 2)
        candidates = [
            {"warpgroups": warpgroups, "block_vocab": block, "stages": stages, "chunk": chunk}
            for (warpgroups, block, stages), chunk in itertools.product(tiles, (4096, 8448))
        ]
    else:
        vmem = tile_table.chip_entries(target)["logprobs"]["vmem_mib"]
        candidates = _grid(block_tokens=(256, 512, 1024), block_vocab=(256, 512, 1024), vmem_mib=(vmem,))
    return _whole_operation(LOGPROBS, target.platform, inputs, candidates)


def _splash_search() -> _Search:
    q, k, v = workloads.random_arrays(workloads.ATTENTION_SHAPES["causal"].arrays(jnp.bfloat16))
    inputs = attention.Inputs(q, k, v, None, None)
    # Smaller blocks would overflow scalar memory at the longest length that splash is given.
    return _whole_operation(CAUSAL, "splash", inputs, _grid(block=(1024, 2048)))


def _gpu_attention_candidates(part: str, rows: int, dim: int) -> list[list[int]]:
    candidates = []
    for warpgroups, block, stages in itertools.product((1, 2, 4), (64, 128), (2, 3)):
        shared = 2 * dim * (2 * stages * block + 64 * warpgroups * (1 if part == "forward" else 2))
        # Each thread holds 1/128 of every 64-row accumulator.
        registers = {"forward": block + dim, "dq": 2 * block + dim, "dkv": 2 * block + 2 * dim}[part] // 2
        if shared > _SHARED_MEMORY_BYTES - 4096 or registers > (96 if warpgroups == 4 else 192):
            continue
        if part == "dkv":
            candidates += [[warpgroups, block, stages]] * (block <= rows)
        elif 64 * warpgroups <= rows:
            candidates += [[warpgroups, block, stages, blocks] for blocks in _THREAD_BLOCKS[warpgroups]]
    return candidates


@functools.partial(jax.jit, static_argnums=0)
def _blocked_passes(
    target: devices.Target, inputs: attention.Inputs
) -> tuple[attention.Cotangents, Any, Any]:
    """Returns what the backward kernels are given, and the results and gradients that they must match."""
    q, sizes = inputs.q, ATTENTION.block_sizes(target, inputs)
    (output, lse), pullback = jax.vjp(
        lambda *qkv: blocked.apply(attention.Inputs._make([*qkv, *inputs[3:]]), **sizes), *inputs[:3]
    )
    cotangents = attention.Cotangents(q, lse, (q.astype(jnp.float32) * output).sum(axis=-1))
    return cotangents, (output, lse), pullback((q, jnp.zeros_like(lse)))


def _attention_search(target: devices.Target, entry: str, part: str) -> _Search:
    _, regime, dim = entry.split("/")
    shape = workloads.ATTENTION_SHAPES[regime]._replace(dim=int(dim))
    rows = shape.queries * shape.heads // shape.kv_heads
    q, k, v = workloads.random_arrays(shape.arrays(jnp.bfloat16))
    inputs = attention.Inputs(q, k, v, jnp.ones(k.shape[:2], bool).at[:, -100:].set(False), None)
    if target.platform == "tpu":
        block_rows = tuple({min(rows, size) for size in (256, 512, 1024)})
        return _whole_operation(
            ATTENTION, "tpu", inputs, _grid(block_rows=block_rows, block_keys=(512, 1024, 2048))
        )

    from memfold_kernels.attention import gpu

    cotangents, (output, lse), (dq, dk, dv) = _blocked_passes(target, inputs)
    function, arguments, expected = {
        "forward": (gpu.forward_pass, (inputs,), (output, lse)),
        "dq": (gpu.dq_pass, (inputs, cotangents), dq),
        "dkv": (gpu.dkv_pass, (inputs, cotangents), [dk, dv]),
    }[part]
    candidates = [{part: tiles} for tiles in _gpu_attention_candidates(part, rows, shape.dim)]
    return _Search(candidates, lambda c, *x: function(gpu.Tiles(*c[part]), False, *x), arguments, expected)  # type: ignore[operator]


def fastest(
    search: _Search, label: str, device_lock: Any, deadline: float = math.inf
) -> dict[str, Any] | None:
    """Returns the quickest candidate that compiles and is right."""
    timings = []
    for candidate in itertools.takewhile(lambda _: time.monotonic() < deadline, search.candidates):
        try:
            compiled = (
                jax.jit(functools.partial(search.function, candidate)).lower(*search.arguments).compile()
            )
            with device_lock:
                error = dispatch.relative_error(compiled(*search.arguments), search.expected)
                seconds = workloads.median_seconds(compiled, search.arguments, repeats=3)
        except Exception as problem:  # Usually a setting that overflows the chip's fast memory.
            print(f"{label} {candidate}: refused, {str(problem)[:200]!r}", file=sys.stderr, flush=True)
            continue
        print(f"{label} {candidate}: {seconds * 1e3:.3f} ms, error {error:.1e}", file=sys.stderr, flush=True)
        if error < dispatch.tolerance(jnp.bfloat16):
            timings.append((seconds, candidate))
    return min(timings, key=lambda timing: timing[0])[1] if timings else None


def _tune(
    target: devices.Target, device_lock: Any, entry: str, part: str, deadline: float = math.inf
) -> dict[str, Any] | None:
    # Preparing a search uses the device too, which would disturb another process's timing.
    with device_lock:
        if entry.startswith("attention/"):
            search = _attention_search(target, entry, part)
        else:
            search = _splash_search() if entry == "splash" else _logprobs_search(target)
        jax.block_until_ready(search.expected)
    if deadline < math.inf:
        present = tile_table.chip_entries(target)[entry]
        few = search.candidates[:: -(-len(search.candidates) // _FEW_CANDIDATES)]
        search = search._replace(candidates=[{part: present[part]} if part else present, *few])
    return fastest(search, entry, device_lock, deadline)


def _tasks(target: devices.Target) -> list[Task]:
    """Lists the searches, beginning with the entries of the benchmark's shapes."""
    entries = {
        name: tiles for name, tiles in tile_table.chip_entries(target).items() if name != "tuned_with_jax"
    }
    timed = [f"attention/{name}/{shape.dim}" for name, shape in workloads.ATTENTION_SHAPES.items()]
    return [
        (name, part)
        for name in sorted(entries, key=lambda name: name not in timed)
        for part in (entries[name] if target.platform == "gpu" and name != "logprobs" else [""])
    ]


def tuned_in_turn(target: devices.Target, deadline: float) -> Iterator[tuple[Task, dict[str, Any] | None]]:
    """Yields each search with its winner, until the monotonic clock reaches the deadline."""
    for task in _tasks(target):
        winner = _tune(target, contextlib.nullcontext(), *task, deadline)
        late = time.monotonic() >= deadline
        if winner or not late:
            yield task, winner
        if late:
            return


def table_with(target: devices.Target, winners: dict[Task, Any]) -> dict[str, dict[str, Any]]:
    """Returns the table with these settings. The chip counts as tuned if every search has a winner."""
    entries = dict(tile_table.chip_entries(target))
    for (name, _), winner in winners.items():
        entries[name] = entries[name] | (winner or {})
    whole = all(map(winners.get, _tasks(target)))
    return tile_table.table() | {
        target.chip: entries | {"tuned_with_jax": jax.__version__ if whole else None}
    }


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m memfold_kernels.tune", description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=tile_table.TABLE_PATH, help="default: the installed table"
    )
    parser.add_argument("--jobs", type=int, default=1, help="processes that compile at once, on a GPU")
    options = parser.parse_args(argv)
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    target = devices.target_of_kind(jax.local_devices()[0].device_kind)
    if target.platform != "tpu" and not target.is_hopper:
        parser.error(f"tuning needs a TPU or a Hopper GPU, and this device is {target.kind!r}")
    if options.jobs < 1 or (options.jobs > 1 and target.platform == "tpu"):
        parser.error("--jobs must be at least 1, and exactly 1 on a TPU, which one process holds")
    if options.out.is_dir() or not os.access(
        options.out if options.out.exists() else options.out.parent, os.W_OK
    ):
        parser.error(f"cannot write the table to {options.out}; name another file with --out")

    tasks = _tasks(target)
    if options.jobs == 1:
        winners = [winner for _, winner in tuned_in_turn(target, math.inf)]
    else:
        context = multiprocessing.get_context("spawn")
        with context.Manager() as manager, context.Pool(options.jobs) as pool:
            winners = pool.starmap(functools.partial(_tune, target, manager.Lock()), tasks, chunksize=1)
    for (name, part), winner in zip(tasks, winners, strict=True):
        if winner is None:
            print(f"No setting works for {name} {part}; the table is unchanged.", file=sys.stderr)
            return 1
    tile_table.write(table_with(target, dict(zip(tasks, winners, strict=True))), options.out)
    print(f"Wrote the tiles for {target.chip} to {options.out}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
