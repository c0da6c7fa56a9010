"""Whether ten times the work costs about ten times as much. Run it as `python experiments/bench/growth`."""

import argparse
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

import runs
import stores

sys.path.append(str(Path(__file__).parents[2]))
from common.study import EXPERIMENTS, save

FACTOR = 10


def seconds(work: Callable[[], object]) -> float:
    """Returns the process's own time, which other processes disturb less than they do the clock."""
    started = time.process_time()
    work()
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "growth.json")
    options = parser.parse_args()
    results = {}
    for name, (case, size) in (runs.CASES | stores.CASES).items():
        case(size)()  # The first call pays for imports.
        # The small size is run FACTOR times, since one short run can fall into a quiet moment.
        rounds = [
            (fmean(seconds(case(size)) for _ in range(FACTOR)), seconds(case(FACTOR * size)))
            for _ in range(options.rounds)
        ]
        small, large = map(min, zip(*rounds, strict=True))
        results[name] = {"sizes": [size, FACTOR * size], "seconds": [small, large], "ratio": large / small}
        print(name, json.dumps(results[name]), flush=True)
    save({"cases": results}, options.results)


if __name__ == "__main__":
    main()
