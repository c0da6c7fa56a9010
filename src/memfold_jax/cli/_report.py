"""The command `memfold report`."""

from typing import Annotated

import typer


def report(
    runs: Annotated[list[str], typer.Argument(help="Run folders, or the --out of `memfold eval`.")],
    out: Annotated[str, typer.Option(help="The file to write: a page or, for .md and .csv, its tables.")],
) -> None:
    """Write one self-contained page of scores, controls, curves, cost and examples."""
    from memfold_jax import evaluation

    evaluation.report(runs, out)
    print(f"Saved in {out}")
