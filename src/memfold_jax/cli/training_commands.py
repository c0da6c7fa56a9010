"""The commands that prepare, train and list runs."""

import itertools
import json
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer

from memfold_jax.cli.options import AsJson, Run
from memfold_jax.cli.output import show
from memfold_jax.cli.summary import summarize, summarize_series
from memfold_jax.errors import InputError
from memfold_jax.runtime.process import join_hosts, skip_optimising

if TYPE_CHECKING:
    from memfold_jax.recipes.schema import Recipe

_MOST_RUNS = 1000

RecipeName = Annotated[
    str, typer.Argument(help="A built-in recipe or a YAML file, such as chat. Add +METHOD for a baseline.")
]
Overrides = Annotated[list[str] | None, typer.Argument(help="KEY=VALUE, such as seed=1.")]


def train(
    recipe: RecipeName,
    out: Annotated[str, typer.Option(help="The run folder. If it holds this run, training resumes.")],
    overrides: Overrides = None,
    share_with: Annotated[
        list[str] | None, typer.Option(help="A run whose leading stages, if the same, are not trained again.")
    ] = None,
    checkpoint: Annotated[
        str | None, typer.Option(help="With init=RUN: the STAGE or STAGE/STEP to start from.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Train a recipe, then evaluate it on the test split."""
    leads = join_hosts()
    from memfold_jax import recipes, training
    from memfold_jax.backbone import tiny
    from memfold_jax.runs.folder import RunFolder

    for other in share_with or ():
        RunFolder(other).read()  # A mistyped name would cost the training that it was to save.
    changes = [*(overrides or ()), *([f"init_checkpoint={checkpoint}"] if checkpoint else ())]
    chosen = recipes.load_recipe(recipe, changes)
    if chosen.backbone == tiny.NAME:
        skip_optimising()
    results = training.train(chosen, out, share_with=share_with or ())
    if leads:
        show(results, f"{summarize(results)}\nSaved in {out}", as_json)


def sweep(
    recipe: RecipeName,
    out: Annotated[str, typer.Option(help="A folder for the runs. Run again, the sweep resumes.")],
    vary: Annotated[
        list[str], typer.Option(help="KEY=[A,B,...]. Repeat it for more keys, up to 1,000 runs.")
    ],
    overrides: Overrides = None,
    as_json: AsJson = False,
) -> None:
    """Train a recipe with several settings. Stages that the runs have in common are trained once."""
    leads = join_hosts()
    from memfold_jax import training

    results = training.sweep(swept_recipes(recipe, vary, overrides), out)
    if leads:
        show(results, f"{summarize_series(results)}\nSaved in {out}", as_json)


def swept_recipes(recipe: str, vary: list[str], overrides: list[str] | None) -> dict[str, "Recipe"]:
    """Returns every combination, by the name of its run."""
    from memfold_jax import recipes

    grid = list(itertools.islice(itertools.product(*map(_alternatives, vary)), _MOST_RUNS + 1))
    if len(grid) > _MOST_RUNS:
        raise InputError(f"That is more than {_MOST_RUNS:,} runs. Vary less.")
    runs = {
        quote(",".join(changes).replace("stages.", ""), safe="=,+"): recipes.load_recipe(
            recipe, [*(overrides or ()), *changes]
        )
        for changes in grid
    }
    if long := [name for name in runs if len(name) > 255]:
        raise InputError(f"{long[0][:60]}... is too long for a folder's name. Vary shorter values.")
    return runs


def prepare(
    recipe: RecipeName,
    out: Annotated[str, typer.Option(help="A folder for the targets, and a recipe that reads them.")],
    overrides: Overrides = None,
    as_json: AsJson = False,
) -> None:
    """Fetch a recipe's data and request its writer's targets, before any chip is rented."""
    from memfold_jax import recipes, training

    made = training.prepare(recipes.load_recipe(recipe, overrides or ()), out)
    show(made, f"Wrote {made['targets']:,} targets. Train the recipe {made['recipe']}.", as_json)


def checkpoints(run: Run, as_json: AsJson = False) -> None:
    """List what --checkpoint can name. The run may still be training."""
    from memfold_jax.runs.published import open_run
    from memfold_jax.runs.saved_models import described

    found = described(open_run(run, allow_plugins=True))  # Nothing is built.
    lines = [
        f"{one['name']:24}{one['updates']:>8,}  {'weights' if one['step'] is None else 'weights, optimiser'}"
        for one in found
    ]
    show({"checkpoints": found}, [f"{'Checkpoint':24}{'Updates':>8}  Holds", *lines], as_json)


def _alternatives(varied: str) -> list[str]:
    from memfold_jax.data.yaml_files import parse_yaml

    key, _, text = varied.partition("=")
    values = parse_yaml(text, f"--vary {key}")
    if not isinstance(values, list) or not values:
        raise InputError(f"--vary {varied} lists no values. Write KEY=[A,B], such as 'seed=[1,2,3]'.")
    return [
        f"{key}={value if isinstance(value, str) else json.dumps(value, default=str)}" for value in values
    ]
