"""Kills a run at random moments, fills its disk and damages its files. It must end on the same bits.

python experiments/bench/faults.py --json
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

from common.study import provenance
from common.trainers import Ended, Process, differences, updates

SETTINGS = [
    "checkpoint_every=2",
    "synthetic.train_users=8",
    "stages.reader={updates: 10, select: validation}",
    "evaluation={controls: [], browse: 0}",
]
_UNFINISHED_SAVES = "checkpoints/*/*orbax-checkpoint-tmp*"


class Trial:
    """Runs of one recipe, each compared with an unbroken one."""

    def __init__(self, work: Path, overrides: Sequence[str]) -> None:
        self.work, self._overrides, self.reference = work, [*SETTINGS, *overrides], work / "unbroken"
        self.start(self.reference).succeed()
        self.stages = [line["stage"] for line in updates(self.reference)]  # That of each update.

    def start(self, run: Path, before: Sequence[str] = ()) -> Process:
        return Process(["train", "tiny", "--out", run, *self._overrides], before=before)

    def resumes_exactly(self, run: Path) -> tuple[bool, Ended]:
        """Every loss and every stage's weights must be equal, with each update logged once."""
        ended = self.start(run).succeed()
        return not any(any(each.values()) for each in differences(run, self.reference).values()), ended

    def stopped_at(self, run: Path, update: int) -> None:
        """Leaves a new run whose newest checkpoint is whole."""
        process = self.start(run)
        process.wait_until(lambda: len(updates(run)) >= update)
        process.popen.terminate()
        if (ended := process.finish()).code != 143:
            raise RuntimeError(f"SIGTERM gave exit code {ended.code}:\n{ended.errors[-2000:]}")


def killed_run(trial: Trial, number: int, kills: int, seed: int) -> dict[str, Any]:
    """One run that is killed several times, each further on, and then finishes."""
    run, chance, moments = trial.work / f"killed_{number}", random.Random(f"{seed} {number}"), []
    shutil.rmtree(run, ignore_errors=True)
    for update in sorted(chance.choices(range(1, len(trial.stages) + 1), k=kills)):
        process = trial.start(run)
        aim = (
            chance.choice(("update", "save", "stage"))
            if kills > 3
            else ("save", "stage", "update")[len(moments)]
        )
        if process.wait_until(_trigger(trial, run, update, aim)):
            time.sleep(chance.uniform(0, 0.6 if aim == "stage" else 0.03))
        process.popen.kill()
        code = process.finish().code
        if code not in (0, -9):
            raise RuntimeError(f"{run} did not resume after a kill: exit code {code}.")
        moments.append(_moment(trial, run) if code else "missed")
    return {"moments": moments, "identical": trial.resumes_exactly(run)[0]}


def _trigger(trial: Trial, run: Path, update: int, aim: str) -> Callable[[], bool]:
    began, left_over = time.time(), set(run.glob(_UNFINISHED_SAVES))

    def reached() -> bool:
        try:
            # The lines and saves of the attempt before do not count.
            if (run / "recipe.yaml").stat().st_mtime < began:
                return False
            if (run / "checkpoints" / trial.stages[-1] / "weights").exists():
                return True
            if aim == "stage":
                return (run / "checkpoints" / trial.stages[update - 1] / "weights").exists()
            if (run / "metrics.jsonl").stat().st_mtime < began or len(updates(run)) < update:
                return False
            return aim == "update" or bool(set(run.glob(_UNFINISHED_SAVES)) - left_over)
        except FileNotFoundError:
            return False

    return reached


def _moment(trial: Trial, run: Path) -> str:
    """Where a kill really fell, from what it left."""
    stage = trial.stages[max(len(updates(run)) - 1, 0)]
    folder = run / "checkpoints" / stage
    if any(folder.glob("*orbax-checkpoint-tmp*")):
        return "in a save"
    if (folder / "weights").exists():
        return "in the evaluation" if stage == trial.stages[-1] else "between stages"
    return "in an update"


def other_faults(trial: Trial) -> dict[str, dict[str, Any]]:
    stopped, found = trial.work / "stopped", {}
    shutil.rmtree(stopped, ignore_errors=True)
    trial.stopped_at(stopped, trial.stages.index("reader") + 5)
    for name, fault in {"full_disk": _full_disk, "checkpoint": _bad_checkpoint, "cache": _bad_cache}.items():
        run = trial.work / name
        shutil.rmtree(run, ignore_errors=True)
        found[name] = fault(trial, shutil.copytree(stopped, run))
        found[name]["message"] = found[name]["message"].replace(str(run), "RUN")
    return found


def _full_disk(trial: Trial, run: Path) -> dict[str, Any]:
    """A real, small file system where one can be mounted, and otherwise a limit on the size of files."""
    mounts = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    probe = [*mounts, 'mount -t tmpfs none "$0"', str(run)]
    if real := bool(shutil.which("unshare")) and not subprocess.run(probe, capture_output=True).returncode:
        script = (
            'cp -a "$0" "$0.copy" && mount -t tmpfs -o size=64m none "$0" && cp -a "$0.copy/." "$0" && '
            'head -c $(($(df -k --output=avail "$0" | tail -1) - 100))K /dev/zero > "$0/.ballast" && '
            '"$@"; code=$?; rm "$0/.ballast"; '
            'rm -r "$0.copy"; cp -a "$0" "$0.copy"; umount "$0"; rm -r "$0"; mv "$0.copy" "$0"; exit $code'
        )
        before = [*mounts, script, str(run)]
    else:
        before = ["env", "JAX_ENABLE_COMPILATION_CACHE=false", "sh", "-c", 'ulimit -f 64; "$@"', "sh"]
    refusal = _refusal(trial.start(run, before).finish(), "free disk space")
    return refusal | {"real_disk": real, "identical": trial.resumes_exactly(run)[0]}


def _bad_checkpoint(trial: Trial, run: Path) -> dict[str, Any]:
    newest = max((run / "checkpoints" / "reader").glob("step_*"), key=lambda path: int(path.name[5:]))
    _flip_middle(max((each for each in newest.rglob("*") if each.is_file()), key=lambda f: f.stat().st_size))
    identical, ended = trial.resumes_exactly(run)
    message = next((line for line in ended.errors.splitlines() if "It is kept as" in line), "")
    return {
        "message": message,
        "clear": newest.name in message and "Traceback" not in ended.errors,
        "identical": identical,
    }


def _bad_cache(trial: Trial, run: Path) -> dict[str, Any]:
    cache = run / "cache.sqlite"
    cache.write_bytes(cache.read_bytes()[: cache.stat().st_size // 2])
    refusal = _refusal(trial.start(run).finish(), "delete it")
    cache.unlink()
    return refusal | {"identical": trial.resumes_exactly(run)[0]}


def _flip_middle(file: Path) -> None:
    data = bytearray(file.read_bytes())
    for place in range(len(data) // 2, len(data) // 2 + 64):
        data[place] ^= 1
    file.write_bytes(data)


def _refusal(ended: Ended, remedy: str) -> dict[str, Any]:
    message = next(
        (line for line in ended.errors.splitlines() if line.startswith("memfold:")), ended.errors[-500:]
    )
    return {
        "message": message,
        "clear": ended.code == 2 and remedy in message and "Traceback" not in ended.errors,
    }


def measure(work: Path, kills: int, per_run: int, seed: int, overrides: Sequence[str]) -> dict[str, Any]:
    trial, runs = Trial(work, overrides), []
    while (done := sum(moment != "missed" for run in runs for moment in run["moments"])) < kills:
        kept = work / f"killed_{len(runs)}.json"  # So that this script can be stopped and resumed too.
        if not kept.exists():
            kept.write_text(json.dumps(killed_run(trial, len(runs), min(per_run, kills - done), seed)))
        runs.append(json.loads(kept.read_text()))
        print(f"Run {len(runs)}: {runs[-1]}", file=sys.stderr)
    faults = other_faults(trial)
    return {
        "kills": done,
        "runs": len(runs),
        "identical_runs": sum(run["identical"] for run in runs),
        "moments": dict(Counter(moment for run in runs for moment in run["moments"])),
        "faults": faults,
        "passed": all(each["identical"] and each.get("clear", True) for each in [*runs, *faults.values()]),
        "seed": seed,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--per-run", type=int, default=5, help="kills before a run is left to finish")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--work", type=Path, help="a folder to keep the runs in, and to resume from")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("overrides", nargs="*", help="KEY=VALUE, for the recipe tiny")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = (options.work or Path(scratch)).absolute()
        results = measure(work, options.kills, options.per_run, options.seed, options.overrides)
    print(json.dumps(results | provenance(), indent=None if options.json else 2))
    sys.exit(not results["passed"])


if __name__ == "__main__":
    main()
