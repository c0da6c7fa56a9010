"""Reads a job with its command's own parser, to learn what it would train and score."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import paper
import transfer
import typer

from memfold_jax import InputError
from memfold_jax.cli import app, parse_overrides
from memfold_jax.cli.training_commands import swept_recipes
from memfold_jax.evaluation.runs import evaluation_recipe
from memfold_jax.planning.stages import EVALUATION
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.published import is_published
from memfold_jax.runtime.paths import is_remote

SCRIPTS = ("paper", "transfer")
_CHECKED = ("train", "sweep", "eval", "doctor")


class Load(NamedTuple):
    """Names something that must fit the chips."""

    recipe: Recipe
    stages: tuple[str, ...] = ()  # By default, all.


class Job(NamedTuple):
    out: str = ""  # Where it keeps its work, if anywhere.
    recipes: Mapping[str, Recipe] = {}  # What it trains, by folder.
    scored_data: Sequence[str] = ()  # The data sets that it only scores on.
    loads: Sequence[Load] = ()
    settings: Any = None  # All that it was told, as plain values.


def parsed_job(words: Sequence[str], checked: bool = True) -> Job:
    """Unless `checked`, it opens no recipe of the user's and no run, which only the hosts may have."""
    name, *rest = words
    if name == "paper":
        return _studies(rest)
    if name == "transfer":
        options, runs, overrides = transfer.parse(rest)
        data = [transfer.data_of(benchmark, options.data) for benchmark in options.on]
        return _scoring(str(options.out), [str(run) for run in runs if checked], data, overrides)
    commands = typer.main.get_command(app).commands
    if name not in commands:
        raise InputError(f"{name!r} is no command. Start one of {', '.join((*_CHECKED, *SCRIPTS))}.")
    if name not in _CHECKED and checked:
        raise InputError(f"memfold {name} cannot be checked ahead. To start it all the same, add --no-check.")
    if name not in _CHECKED:
        return Job()
    try:
        given = commands[name].make_context(name, list(rest)).params
    except Exception as error:  # Typer keeps the classes of its parser's errors private.
        raise InputError(f"memfold {name}: {getattr(error, 'format_message', error.__str__)()}") from None
    out = given.get("out") or ""
    if name == "doctor" or not checked:
        return Job(out)
    if name == "eval":
        return _scoring(out, [given["run"]], [given["data"]] if given["data"] else [], given["overrides"])
    if name == "sweep":
        runs = swept_recipes(given["recipe"], given["vary"], given["overrides"])
        return _training(out, {f"{out}/{run}": recipe for run, recipe in runs.items()})
    return _training(out, {out: load_recipe(given["recipe"], given["overrides"] or ())})


def _training(out: str, recipes: Mapping[str, Recipe]) -> Job:
    loads = [Load(recipe) for recipe in recipes.values()]
    return Job(out, recipes, (), loads, [recipe.model_dump() for recipe in recipes.values()])


def _scoring(out: str, runs: Sequence[str], data: Sequence[str], overrides: list[str] | None) -> Job:
    """Leaves a run in a bucket or on the hub to the hosts, which may have rights that this machine lacks."""
    settings = parse_overrides(overrides)
    local = [RunFolder(run) for run in runs if not (is_remote(run) or is_published(run))]
    loads = [Load(evaluation_recipe(run.read()[0], settings, {}), (EVALUATION,)) for run in local]
    return Job(out, {}, data, loads, {"init": runs, "data": data, **settings})


def _studies(words: Sequence[str]) -> Job:
    options, chosen, scale = paper.parse(words)
    if options.dry_run:
        raise InputError("The table's --dry-run needs no chips. Run it on this machine.")
    studies = paper.Studies(scale, options.runs)
    cells = paper.chosen_cells(options, scale) if paper.TABLE in chosen else []
    recipes = {str(cell.run): cell.recipe for cell in cells}
    for study in chosen:
        if study != paper.TABLE:
            recipes |= {str(options.runs / name): each for name, each in studies.recipes_of(study).items()}
    job = _training(str(options.runs), recipes)
    transfers = [Load(cell.transfer_recipe(), (EVALUATION,)) for cell in cells if cell.transfer_data]
    data = [cell.transfer_data for cell in cells if cell.transfer_data]
    return job._replace(
        scored_data=data, loads=[*job.loads, *transfers], settings=[job.settings, {"data": data}]
    )
