"""Implements the command `memfold probe`."""

from typing import Annotated, Any

import typer

from memfold_jax.cli.options import AsJson
from memfold_jax.cli.output import show


def probe(
    runs: Annotated[list[str], typer.Argument(help="A run folder, or several with different K.")],
    users: Annotated[int, typer.Option(min=2, help="Synthetic users for each figure.")] = 24,
    data: Annotated[str | None, typer.Option(help="FORMAT:PATH, whose test histories are edited.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure which facts survive compression, and whether answers follow an edited history."""
    from memfold_jax import evaluation
    from memfold_jax.runs.published import open_run

    for run in runs:
        open_run(run).read()
    found = {run: evaluation.probe(run, users=users, data=data) for run in runs}
    lines = [line for run, results in found.items() for line in _lines(run, results)]
    show(found[runs[0]] | ({"runs": found} if len(runs) > 1 else {}), lines, as_json)


def _lines(run: str, results: dict[str, Any]) -> list[str]:
    rows = {"recall": results | {"accuracy": results["recall"]}, "with another's memory": results["shuffled"]}
    for key, name in (
        ("by_count", "among {} facts"),
        ("by_position", "at position {}"),
        ("by_age", "at age {}"),
    ):
        rows |= {name.format(value): figures for value, figures in results[key].items()}
    rows |= {
        name.replace("_", " "): row
        for name, row in results["counterfactual"].items()
        if isinstance(row, dict)
    }
    return [
        f"{run}: K = {results['vectors'] or 'varied'}, synthetic facts, chance {results['chance']:g}",
        *(
            f"  {name:24}{row['accuracy']:6.3f}  {row['ci95'][0]:.3f} to {row['ci95'][1]:.3f}, n = {row['n']}"
            for name, row in rows.items()
        ),
    ]
