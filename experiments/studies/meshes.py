"""Trains every stage on each axis of the mesh, on their combinations and on two hosts, beside one device.

python experiments/studies/meshes.py
"""

import argparse
import math
import sys
from pathlib import Path

from _study import EXPERIMENTS, save
from common.trainers import Process, differences, hosts

# Three rows and two microbatches divide among no mesh, so the padding is tested too.
SETTINGS = [
    "synthetic.train_users=8",
    "stages.align={updates: 2}",
    "stages.reader={updates: 12, batch_size: 6, microbatches: 2}",
    "stages.on_policy={updates: 3, batch_size: 3}",
    "evaluation={controls: [], browse: 0}",
]
# Devices along data, fsdp, tensor and sequence. Four axes of two take 16.
MESHES = ("8x1x1x1", "1x8x1x1", "1x1x8x1", "1x1x1x8", "1x2x2x2", "2x2x2x2")
TOLERANCE = 1e-3


def train(run: Path, mesh: str, host_count: int = 1) -> Path:
    sizes = dict(zip(("data", "fsdp", "tensor", "sequence"), map(int, mesh.split("x")), strict=True))
    arguments = ["train", "tiny", "--out", run, *SETTINGS, *(f"mesh.{axis}={n}" for axis, n in sizes.items())]
    devices = math.prod(sizes.values()) // host_count
    if not (run / "results.json").exists():
        print(f"Training {run}", file=sys.stderr)
        for each in (
            hosts(arguments, host_count, devices) if host_count > 1 else [Process(arguments, devices=devices)]
        ):
            each.succeed()
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path("runs/meshes"))
    parser.add_argument("--out", type=Path, default=EXPERIMENTS / "results" / "meshes.json")
    options = parser.parse_args()
    single = train(options.work / "single", "1x1x1x1")
    found = {"two hosts, 1x2x1x2": differences(train(options.work / "hosts", "1x2x1x2", 2), single)}
    found |= {mesh: differences(train(options.work / mesh, mesh), single) for mesh in MESHES}
    largest = {
        name: max(stage[name] for each in found.values() for stage in each.values())
        for name in ("loss", "weights")
    }
    save({"settings": SETTINGS, "largest": largest, "meshes": found}, options.out)
    sys.exit(max(largest.values()) > TOLERANCE)


if __name__ == "__main__":
    main()
