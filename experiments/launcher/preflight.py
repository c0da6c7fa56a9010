"""Finds what would stop a job, while nothing has been rented for it."""

import os
import re
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from launcher.jobs import Job, Load

from memfold_jax import InputError
from memfold_jax.data import load_dataset
from memfold_jax.planning.planner import require_fit
from memfold_jax.planning.shapes import config_of
from memfold_jax.recipes.combinations import has_bounded_sizes
from memfold_jax.runs.changes import checked_change
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.published import is_published
from memfold_jax.runtime.paths import as_path, is_remote, require_writable
from memfold_jax.training.preparation import checked_data

_CHECKOUT = Path(__file__).resolve().parents[2]
_PATHS = ("data", "file", "init", "teacher_run")


class Hosts(NamedTuple):
    """Describes what the job will find. With no `copies`, the hosts share this machine's files."""

    copies: Sequence[Path] | None
    variables: Sequence[str]
    installs: bool = False  # Whether further packages are installed there.


def check_variables(job: Job, hosts: Hosts) -> None:
    keys = [value for name, value in _named_values(job.settings) if name == "api_key_env"]
    for name in (*hosts.variables, *keys):
        if not os.environ.get(name):
            raise InputError(f"The environment variable {name} is not set here. Set it, and launch again.")
        if hosts.copies is not None and name not in hosts.variables:
            raise InputError(f"The job needs {name}, which the hosts would not have. Add --env {name}.")


def check(job: Job, hosts: Hosts, words: Sequence[str]) -> None:
    """Raises an `InputError` for the first fault. The working directory must be laid out as the hosts' is."""
    settings = list(_named_values(job.settings))
    if hosts.copies is not None:
        _require_relative_paths(words, settings)
        sent = [path.resolve() for path in hosts.copies]
        for folder in (Path(recipe.backbone) for recipe in job.recipes.values()):
            if folder.is_absolute() and not any(map(folder.is_relative_to, sent)):
                raise InputError(f"The backbone {folder} is on this machine alone. Send it with --copy.")
    for name, value in settings:
        # A study trains the run that teaches, and a run in an object store is for the hosts to reach.
        if (
            name in ("init", "teacher_run")
            and not (is_remote(value) or is_published(value))
            and not (job.out and value.startswith(f"{job.out}/"))
        ):
            RunFolder(value).read()
    _check_recipes(job)
    named = {value.partition(":")[0] for name, value in settings if name == "use"}
    named |= {
        value.split(":")[0].split(",")[0].rpartition(".")[0] for name, value in settings if name == "data"
    }
    for module in sorted(named & set(sys.modules)) if hosts.copies is not None else ():
        _require_on_hosts(module, hosts)


def check_fit(job: Job, topology: str | None) -> None:
    """Holds the plan's estimate of memory against the chips, and says what it cannot check."""
    if job.loads and topology is None:
        print("Whether the job fits is not checked. Name the chips with --topology.", file=sys.stderr)
        return
    for load in {_shapes_of(load): load for load in job.loads}.values():
        if has_bounded_sizes(load.recipe):
            require_fit(load.recipe, topology, load.stages)
        else:
            print("Whether the job fits is not checked, since a plug-in sets its sizes.", file=sys.stderr)


def _shapes_of(load: Load) -> str:
    """Returns the same for runs that differ only in seeds and learning rates, as a sweep's often do."""
    return re.sub(r'"(seed|\w*learning_rate)":[^,}]+', "", load.recipe.model_dump_json()) + str(load.stages)


def _check_recipes(job: Job) -> None:
    for data in dict.fromkeys(job.scored_data):
        load_dataset(data)
    for recipe in job.recipes.values():
        config_of(recipe.backbone)
        checked_data(recipe)
    if any(recipe.writer.targets.endpoint for recipe in job.recipes.values()):
        print(
            "The chips will wait while the targets are bought. `memfold prepare` does that ahead.",
            file=sys.stderr,
        )
    if job.out and not is_remote(out := as_path(job.out)):
        require_writable(out / "results.json")
        for folder, recipe in job.recipes.items():
            checked_change(RunFolder(folder), recipe)


def _named_values(values: Any, name: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(values, dict):
        for key, value in values.items():
            yield from _named_values(value, key)
    elif isinstance(values, list | tuple):
        for value in values:
            yield from _named_values(value, name)
    elif isinstance(values, str):
        yield name, values


def _require_relative_paths(words: Sequence[str], settings: Sequence[tuple[str, str]]) -> None:
    paths = [
        value.partition(":")[2] if name == "data" else value for name, value in settings if name in _PATHS
    ]
    paths += [word.removeprefix("backbone=") for word in words]
    for path in paths:
        if path.startswith(("/", "~", "..")) and Path(path).expanduser().exists():
            raise InputError(
                f"{path} is on this machine alone. Send it with --copy, and name it as the copy is."
            )


def _require_on_hosts(module: str, hosts: Hosts) -> None:
    file = Path(sys.modules[module].__file__ or "").resolve()
    places = [_CHECKOUT / "src", *(path.resolve() for path in hosts.copies or ())]
    places += [Path(sysconfig.get_path("purelib")).resolve()] * hosts.installs
    if module.partition(".")[0] != "memfold_jax" and not any(map(file.is_relative_to, places)):
        raise InputError(f"The hosts would lack the plug-in {module} ({file}). Add --copy, or --install.")
