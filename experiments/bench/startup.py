"""The time from starting `memfold ask` on a trained run, and `memfold --help`, until each has ended."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from _side_by_side import provenance, seconds

from memfold_jax.data import load_dataset


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", default="runs/synthetic", help="a run of the recipe synthetic-perceiver")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    examples = list({each.user: each for each in load_dataset("synthetic").examples}.values())
    with tempfile.TemporaryDirectory() as folder:
        # The first start fills both XLA's cache and Python's, of bytecode.
        caches = {"JAX_COMPILATION_CACHE_DIR": f"{folder}/xla", "PYTHONPYCACHEPREFIX": f"{folder}/python"}
        environment = os.environ | caches | {"PYTHONDONTWRITEBYTECODE": ""}

        def memfold(*arguments: str) -> None:
            command = [sys.executable, "-m", "memfold_jax", *arguments]
            done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
            if done.returncode or not done.stdout.strip():
                raise SystemExit(f"memfold {arguments[0]} failed: {done.stderr[-1000:]}")

        def ask(number: int) -> float:
            """Each time about another user, so that only compilations can be reused."""
            example, history = examples[number], Path(folder) / "history.json"
            history.write_text(json.dumps([{"role": m.role, "content": m.content} for m in example.history]))
            return seconds(memfold, "ask", options.run, "--history", str(history), example.question)

        cold = ask(0)
        times = {
            "ask": [ask(number) for number in range(1, options.repeats + 1)],
            "help": [seconds(memfold, "--help") for _ in range(options.repeats)],
        }
    results = {name: statistics.median(each) for name, each in times.items()} | {"ask_cold": cold}
    if options.json:
        print(json.dumps(results | {"unit": "seconds", "times": times} | provenance(), indent=2))
    else:
        print(", ".join(f"{name} {value:.2f} s" for name, value in results.items()))


if __name__ == "__main__":
    main()
