"""Finds what would stop a job, while nothing has been rented for it."""

import os
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import typer

from memfold_jax import InputError
from memfold_jax.cli import app, parse_overrides
from memfold_jax.data import load_dataset
from memfold_jax.planning.shapes import config_of
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.changes import checked_change
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.published import is_published
from memfold_jax.runtime.paths import as_path, is_remote, require_writable
from memfold_jax.training.preparation import checked_data

_CHECKOUT = Path(__file__).resolve().parents[1]
_PATHS = ("data", "file", "init", "teacher_run")


class Job(NamedTuple):
    out: str  # Where it keeps its work, if anywhere.
    recipes: list[Recipe]  # What it trains.
    settings: Any  # All that it was told, as plain values.


class Hosts(NamedTuple):
    """Describes what the job will find. With no `copies`, the hosts share this machine's files."""

    copies: Sequence[Path] | None
    variables: Sequence[str]
    installs: bool = False  # Whether further packages are installed there.


def parsed_job(words: Sequence[str], read_recipe: bool = True) -> Job:
    """Reads the job with its command's own parser. Only `train`, `eval` and `paper` are looked into."""
    name, *rest = words
    if name == "paper":
        import paper

        options, _, scale = paper.parse(rest)
        recipes = [scale.recipe(method, options.runs) for method in scale.methods]
        return Job(str(options.runs), recipes, [recipe.model_dump() for recipe in recipes])
    commands = typer.main.get_command(app).commands
    if name not in commands:
        raise InputError(f"{name!r} is no command. Start paper, or one of {', '.join(commands)}.")
    if name not in ("train", "eval"):
        return Job("", [], {"data": None})
    try:
        given = commands[name].make_context(name, list(rest)).params
    except Exception as error:  # Typer keeps the classes of its parser's errors private.
        raise InputError(f"memfold {name}: {getattr(error, 'format_message', error.__str__)()}") from None
    if name == "eval":
        settings = parse_overrides(given["overrides"])
        return Job(given["out"] or "", [], {"init": given["run"], "data": given["data"], **settings})
    if not read_recipe:
        return Job(given["out"], [], {})
    recipe = load_recipe(given["recipe"], given["overrides"] or ())
    return Job(given["out"], [recipe], recipe.model_dump())


def check(job: Job, hosts: Hosts, words: Sequence[str]) -> None:
    """Raises an `InputError` for the first fault. The working directory must be laid out as the hosts' is."""
    settings = list(_named_values(job.settings))
    keys = [value for name, value in settings if name == "api_key_env"]
    for name in (*hosts.variables, *keys):
        if not os.environ.get(name):
            raise InputError(f"The environment variable {name} is not set here. Set it, and launch again.")
        if hosts.copies is not None and name not in hosts.variables:
            raise InputError(f"The job needs {name}, which the hosts would not have. Add --env {name}.")
    if hosts.copies is not None:
        _require_relative_paths(words, settings)
        sent = [path.resolve() for path in hosts.copies]
        for folder in (Path(recipe.backbone) for recipe in job.recipes):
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


def _check_recipes(job: Job) -> None:
    if not job.recipes and job.settings["data"]:
        load_dataset(job.settings["data"])
    for recipe in job.recipes:
        config_of(recipe.backbone)
        checked_data(recipe)
    if any(recipe.writer.targets.endpoint for recipe in job.recipes):
        print(
            "The chips will wait while the targets are bought. `memfold prepare` does that ahead.",
            file=sys.stderr,
        )
    if job.out and not is_remote(out := as_path(job.out)):
        require_writable(out / "results.json")
        if len(job.recipes) == 1:
            checked_change(RunFolder(out), job.recipes[0])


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
