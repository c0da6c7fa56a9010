"""One stage at a time, for studies that train it many times from one start and never look at the test."""

import json
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import jax
from filelock import FileLock, Timeout

from memfold_jax.method import Params
from memfold_jax.training.run import build_stage
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stepper import Stepper

Job = Callable[[], dict[str, Any]]


def after_stage(name: str, data: StageData) -> tuple[Params, list[dict[str, float]]]:
    """Returns the weights after the stage, and each update's metrics with its processor `seconds`."""
    parts, stage, log = data.parts, build_stage(name, data), []
    stepper = Stepper(name, stage, parts.recipe, parts.mesh)
    with jax.set_mesh(parts.mesh):
        state = stepper.start()
        for number, (draws, batch) in enumerate(stepper.batches(0), 1):
            began = time.process_time()
            state, metrics = stepper.step(state, number, draws, batch)
            log.append(metrics | {"seconds": time.process_time() - began})
    return stage.applied(data.params, state.trainable), log


def finished(folder: Path, jobs: Mapping[str, Job]) -> dict[str, dict[str, Any]]:
    """Returns each job's result, which is kept in the folder. Processes that share it share the work."""
    folder.mkdir(parents=True, exist_ok=True)
    for timeout in (0, -1):  # First the jobs that nobody has taken, and then wait for the rest.
        for name, job in jobs.items():
            file = folder / f"{name}.json"
            try:
                with FileLock(folder / f".{name}.lock", timeout):
                    if not file.is_file():
                        print(f"Running {name}", flush=True)
                        (partial := folder / f".{name}.partial").write_text(json.dumps(job()))
                        partial.replace(file)
            except Timeout:
                continue
    return {name: json.loads((folder / f"{name}.json").read_text()) for name in jobs}


def require_same(folder: Path, name: str, value: Any) -> None:
    """Keeps a setting with the results, so that `finished` never returns those of another study."""
    if finished(folder, {name: lambda: {name: value}})[name][name] != value:
        raise SystemExit(f"{folder} holds a study with other {name}. Use a new --runs.")
