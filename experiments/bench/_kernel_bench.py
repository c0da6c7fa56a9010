"""What the kernel benchmarks share: options, timing in turn, the TPU compiler's report and the roofline.

Importing this puts the checkout's `kernels/` on the path, so the benchmarks need only JAX installed.
"""

from __future__ import annotations

import argparse
import json
import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import jax

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "kernels"))

from memfold_kernels import devices as devices_module  # noqa: E402
from memfold_kernels import dispatch, workloads  # noqa: E402

# Published peaks: dense bfloat16 FLOP/s and memory bytes/s. The H100 is the SXM card.
PEAKS = {
    "H100": (989e12, 3.35e12),
    "H200": (989e12, 4.8e12),
    "v4": (275e12, 1.2e12),
    "v5e": (197e12, 0.819e12),
    "v5p": (459e12, 2.765e12),
    "v6e": (918e12, 1.64e12),
}
random_arrays = workloads.random_arrays
ATTENTION_SHAPES, LOGPROBS_SHAPE = workloads.ATTENTION_SHAPES, workloads.LOGPROBS_SHAPE


class Case(NamedTuple):
    name: str
    shapes: list[jax.ShapeDtypeStruct]
    arguments: Callable[[], list[jax.Array]]
    contenders: dict[str, Callable[..., Any]]
    """The first is "ours". Others whose names start with "ours" are shown, but are not peers."""
    flops: float
    least_bytes: float


def parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--topology", help="compile for a TPU such as v5e:2x2, and report memory instead of time"
    )
    parser.add_argument(
        "--dtype", choices=["bfloat16", "float32"], help="default: float32 on a CPU, else bfloat16"
    )
    parser.add_argument(
        "--passes", nargs="+", choices=["forward", "gradient"], default=["gradient", "forward"]
    )
    parser.add_argument("--only", nargs="+", metavar="NAME", help="the contenders to run beside ours")
    parser.add_argument("--repeats", type=int, default=7)
    return parser


def device_for(options: argparse.Namespace) -> Any:
    if options.topology is None:
        return jax.local_devices()[0]
    # The TPU compiler would otherwise ask a cloud metadata server about this machine.
    os.environ.update(TPU_SKIP_MDS_QUERY="1", TPU_WORKER_HOSTNAMES="localhost", TPU_WORKER_ID="0")
    os.environ.setdefault("TPU_ACCELERATOR_TYPE", "v5litepod-4")
    jax.config.update("jax_platforms", "cpu")
    from jax.experimental import topologies

    return topologies.get_topology_desc(options.topology, "tpu").devices[0]


def measure(case: Case, device: Any, options: argparse.Namespace) -> dict[str, Any]:
    sharding = jax.NamedSharding(jax.sharding.Mesh([device], "device"), jax.P())
    shapes = [jax.ShapeDtypeStruct(x.shape, x.dtype, sharding=sharding) for x in case.shapes]
    arguments = None if options.topology else jax.device_put(case.arguments(), sharding)
    rows: dict[str, Any] = {}
    programs, ours = {}, None
    for name, function in case.contenders.items():
        if options.only and name not in ("ours", *options.only):
            continue
        start = time.perf_counter()
        try:
            program = jax.jit(function).lower(*shapes).compile()
            row = {"compile_seconds": round(time.perf_counter() - start, 2)}
            result = None if arguments is None else jax.block_until_ready(program(*arguments))
        except Exception as problem:  # A peer may be absent, refuse the shape or run out of memory.
            if name == "ours":
                raise
            rows[name] = {"unavailable": f"{type(problem).__name__}: {str(problem)[:120]}"}
            continue
        rows[name] = row | {"temporary_mib": round(program.memory_analysis().temp_size_in_bytes / 2**20, 2)}
        if arguments is None:
            rows[name]["traffic_mib"] = round(program.cost_analysis()["bytes accessed"] / 2**20, 1)
            continue
        ours = result if name == "ours" else ours
        rows[name]["difference"] = difference = dispatch.relative_error(result, ours)
        if not difference < dispatch.tolerance(case.shapes[0].dtype):
            raise SystemExit(f"{case.name}: {name} differs from ours by {difference:.2g}.")
        programs[name] = program

    samples = [
        {name: workloads.seconds_per_call(program, arguments) * 1e3 for name, program in programs.items()}
        for _ in range(options.repeats)
    ]
    peaks = PEAKS.get(devices_module.target_of_kind(device.device_kind).chip)
    for name in programs:
        times = [sample[name] for sample in samples]
        rows[name] |= {
            "ms": round(statistics.median(times), 4),
            "ms_range": [round(f(times), 4) for f in (min, max)],
        }
        if peaks and case.shapes[0].dtype == "bfloat16":
            floor_ms = 1e3 * max(case.flops / peaks[0], case.least_bytes / peaks[1])
            rows[name]["roofline_share"] = round(floor_ms / rows[name]["ms"], 3)

    unit = "temporary_mib" if options.topology else "ms"
    peers = {name: row[unit] for name, row in rows.items() if unit in row and not name.startswith("ours")}
    best = min(peers, key=peers.__getitem__, default=None)
    return {
        "case": case.name,
        "ours": rows["ours"][unit],
        "peer": peers.get(best),
        "peer_name": best,
        "unit": unit,
        "ratio": round(peers[best] / rows["ours"][unit], 2) if best and rows["ours"][unit] else None,
        "least_traffic_mib": round(case.least_bytes / 2**20, 1),
        "contenders": rows,
    }


def commit() -> str | None:
    """Returns the commit, with `-dirty` if a tracked file has changed. New results do not count."""

    def git(*arguments: str) -> str:
        return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, text=True).stdout.strip()

    if not (ROOT / ".git").exists():
        return None
    changed = git("status", "--porcelain", "--untracked-files=no", "--", ".", ":!experiments/results")
    return git("rev-parse", "HEAD") + ("-dirty" if changed else "")


def report(cases: list[Case], device: Any, options: argparse.Namespace) -> None:
    """Measures the cases. The first gives the headline, against the best peer that ran."""
    results = []
    for case in cases:
        results.append(result := measure(case, device, options))
        lines = [f"{case.name}: ratio {result['ratio']} to {result['peer_name']}"]
        for name, row in result["contenders"].items():
            lines.append(f"  {name:14}" + "  ".join(f"{key} {value}" for key, value in row.items()))
        print("\n".join(lines), file=sys.stderr if options.json else sys.stdout, flush=True)
    if options.json:
        host = f"{platform.machine()}, {os.cpu_count()} cores"
        summary = {key: results[0][key] for key in ("ours", "peer", "unit", "ratio")} | {
            "compile_seconds": results[0]["contenders"]["ours"]["compile_seconds"],
            "kind": "compiled only" if options.topology else "measured",
            "hardware": host if device.platform == "cpu" else device.device_kind,
            "jax": jax.__version__,
            "commit": commit(),
            "command": " ".join(["python", *sys.argv]),
            "cases": results,
        }
        print(json.dumps(summary, indent=1))
