"""`memfold train tiny` from start to exit with empty caches, beside an earlier commit's."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from _side_by_side import provenance, seconds, take_turns

ROOT = Path(__file__).parents[2]
_LOSSES_WITHIN = 1e-3


def train(source: Path, folder: Path) -> float:
    caches = {"JAX_COMPILATION_CACHE_DIR": str(folder / "compiled"), "XDG_CACHE_HOME": str(folder / "cache")}
    setting = {"PYTHONPATH": os.pathsep.join(str(source / part) for part in ("src", "kernels"))}
    setting["XLA_FLAGS"] = ""  # This process has our own, which would help the peer.
    command = [sys.executable, "-m", "memfold_jax", "train", "tiny", "--out", str(folder / "run")]
    return seconds(lambda: subprocess.run(command, env=os.environ | caches | setting, stdout=2, check=True))


def losses(folder: Path) -> list[float]:
    return [json.loads(line)["loss"] for line in (folder / "run" / "metrics.jsonl").read_text().splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default="15a9a37", help="the earlier commit")
    parser.add_argument("--repeats", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        archive = subprocess.check_output(["git", "archive", options.against, "src", "kernels"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", work], input=archive, check=True)
        sides = {
            "ours": lambda number: train(ROOT, work / f"ours-{number}"),
            "peer": lambda number: train(work, work / f"peer-{number}"),
        }
        results = take_turns(sides, options.repeats)
        gaps = [abs(a - b) for a, b in zip(losses(work / "ours-1"), losses(work / "peer-1"), strict=True)]
    if max(gaps) > _LOSSES_WITHIN:
        raise SystemExit(f"The logged losses differ by {max(gaps):.2g}, so the times would mean nothing.")
    results |= {"against": options.against, "losses": len(gaps), "loss_max_difference": max(gaps)}
    if options.json:
        print(json.dumps(results | {"unit": "seconds"} | provenance(), indent=2))
    else:
        print(f"{results['ours']:.0f} s, against {results['peer']:.0f} s at {options.against}.")


if __name__ == "__main__":
    main()
