"""The command `memfold report`."""

from typing import Annotated

import typer

from memfold_jax.cli._output import AsJson, show


def report(
    runs: Annotated[list[str], typer.Argument(help="Run folders, or the --out of `memfold eval`.")],
    out: Annotated[str, typer.Option(help="The file to write: a page or, for .md and .csv, its tables.")],
    as_json: AsJson = False,
) -> None:
    """Write one self-contained page of scores, controls, curves, cost and examples."""
    from memfold_jax import evaluation

    evaluation.report(runs, out)
    show({"report": out}, f"Saved in {out}", as_json)
