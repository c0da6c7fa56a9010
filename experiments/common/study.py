"""What every study and benchmark records about how it was made."""

import json
import logging
import os
import platform
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

EXPERIMENTS = Path(__file__).parents[1]


def provenance() -> dict[str, Any]:
    import jax

    return {
        "command": shlex.join(["python", *sys.argv]),
        **_commit(),
        "hardware": hardware(),
        "jax": jax.__version__,
        "figures": "measured",
    }


def hardware() -> str:
    import jax

    if jax.default_backend() != "cpu":
        return f"{jax.device_count()} x {jax.devices()[0].device_kind}"
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.is_file() else []
    name = next(
        (line.partition(":")[2].strip() for line in lines if "model name" in line), platform.processor()
    )
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return f"{cores} CPU {'core' if cores == 1 else 'cores'}, {name}"


def trained(recipe: str, out: Path, overrides: list[str]) -> dict[str, Any]:
    """The results of a built-in recipe, or a study's file. It is trained unless it has finished."""
    from memfold_jax.recipes import load_recipe
    from memfold_jax.runs.folder import RunFolder
    from memfold_jax.training import train
    from memfold_jax.training.reuse import stored_results

    settings = load_recipe(
        EXPERIMENTS / "studies" / "recipes" / recipe if recipe.endswith(".yaml") else recipe, overrides
    )
    return stored_results(RunFolder(out), settings) or train(settings, out)


def evaluated(run: str | Path, data: str, out: Path, settings: dict[str, Any]) -> dict[str, Any]:
    """The results of a run on all of `data`. It scores the run, unless `out` holds them already."""
    from memfold_jax import InputError
    from memfold_jax.evaluation import evaluate
    from memfold_jax.evaluation.runs import questions_for
    from memfold_jax.runs.checkpoints import read_notes
    from memfold_jax.runs.folder import RunFolder
    from memfold_jax.runs.published import open_run
    from memfold_jax.runs.saved_models import saved_model

    folder = open_run(run)
    content = questions_for(folder, data, split="all", settings=settings).fingerprints()
    asked = json.dumps([read_notes(saved_model(folder).path).get("checksum"), content])
    scores = RunFolder(out)
    finished = out / "results.json"
    note = out / ".asked.json"
    if not scores.on_lead(finished.is_file):
        scores.write(note.name, asked)  # First, or a preemption could leave scores that nothing vouches for.
        evaluate(run, data, split="all", settings=settings, out=out)
    if scores.on_lead(lambda: note.read_text() if note.is_file() else None) != asked:
        raise InputError(
            f"{out} holds scores for other weights, another data set or setting. Use a new folder."
        )
    return scores.on_lead(lambda: json.loads(finished.read_text()))


def aligned(lines: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def run_main(main: Callable[[], None]) -> None:
    """Exits as `memfold` does, which the launcher relies on: with 2 for bad input, and 143 once saved."""
    from memfold_jax.errors import InputError, Preempted

    logging.basicConfig(format="%(message)s", force=True)
    logging.getLogger("memfold_jax").setLevel(logging.INFO)
    try:
        main()
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except Preempted:
        sys.exit(128 + signal.SIGTERM)


def json_lines(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def save(results: dict[str, Any], path: Path, figures: str = "measured") -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(results | provenance() | {"figures": figures}, indent=2) + "\n")
    print(f"Wrote {path}", file=sys.stderr)


def _commit() -> dict[str, str | None]:
    """Names the commit only if checking it out gives this code. A study's new results do not count."""
    if given := os.environ.get("MEMFOLD_COMMIT"):
        return {"commit": given}

    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", *arguments], cwd=EXPERIMENTS, text=True).strip()

    try:
        changed = git("status", "--porcelain", "--untracked-files=no", "--", ":/", ":!results")
        head = git("rev-parse", "--short", "HEAD")
        if not changed and git("branch", "--all", "--contains", "HEAD", "--list", "main", "*/main"):
            return {"commit": head}
        reason = f"it ran with changes to {head}" if changed else f"{head} is not on main"
    except (OSError, subprocess.CalledProcessError):
        reason = "it ran outside a clone"
    print(f"This result names no commit, because {reason}.", file=sys.stderr)
    return {"commit": None, "no_commit": reason}
