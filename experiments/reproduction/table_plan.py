"""The hours and the price of cells of the paper's main table, with no chip, data or weights."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from common.study import aligned
from reproduction.scale import MEMFOLD
from reproduction.table_cells import Cell

from memfold_jax.planning import plan
from memfold_jax.planning.overheads import Overhead
from memfold_jax.planning.stages import EVALUATION
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runtime.chips import GIB


class Work(NamedTuple):
    """Describes one run, or one transfer, as `plan` takes it."""

    cell: Cell
    recipe: Recipe
    stages: tuple[str, ...] = ()  # By default, all.


def work_of(cells: Sequence[Cell]) -> dict[Path, Work]:
    """Returns the work by the folder that it fills, so that a run which two cells share counts once."""
    work = {}
    for cell in cells:
        work[cell.run] = Work(cell, cell.recipe)
        if cell.transfer_data:
            work[cell.out] = Work(cell, cell.transfer_recipe(), (EVALUATION,))
    return work


def estimate(
    cells: Sequence[Cell], topology: str, price: float | None, measured: Mapping[str, Overhead] | None
) -> dict[str, Any]:
    """Lowers every program. A total is given only if all of them fit."""
    plans = {}
    for folder, work in work_of(cells).items():
        # A baseline's stage has the name of one of MemFold's, but other work.
        alike = work.cell.method == MEMFOLD and not work.recipe.writer.sessions
        plans[f"{folder.parent.name}/{folder.name}"] = plan(
            work.recipe,
            topology,
            stages=work.stages,
            suggest=False,
            price=price,
            measured=measured if alike else None,
            lower_only=True,
        )
    rows = {name: _row(planned) for name, planned in plans.items()}
    fits = all(row["fits"] for row in rows.values())
    return {
        "topology": topology,
        "fits": fits,
        "hours": sum(row["hours"] for row in rows.values()) if fits else None,
        "cost": sum(row["cost"] for row in rows.values()) if fits and price is not None else None,
        "runs": rows,
    }


def _row(planned: Mapping[str, Any]) -> dict[str, Any]:
    row = {key: planned[key] for key in ("fits", "overrides", "bytes_per_device", "hours", "cost")}
    row["compilations"] = sum(stage["compilations"] for stage in planned["stages"].values())
    row["too_large"] = [name for name, stage in planned["stages"].items() if not stage["fits"]]
    return row


def estimate_text(found: Mapping[str, Any]) -> str:
    lines = [["run", "mesh", "GiB a chip", "compilations", "hours", "cost"]]
    for name, row in found["runs"].items():
        memory = f"{row['bytes_per_device'] / GIB:.1f}"
        lines.append([name, row["overrides"], memory, str(row["compilations"]), *_hours_and_cost(row)])
    lines.append(["all", "", "", "", *_hours_and_cost(found)])
    misfits = [
        f"{name} does not fit in: {', '.join(row['too_large'])}."
        for name, row in found["runs"].items()
        if not row["fits"]
    ]
    return "\n".join([f"Estimates for {found['topology']}, lowered only.", aligned(lines), *misfits])


def _hours_and_cost(row: Mapping[str, Any]) -> list[str]:
    return ["-" if row[key] is None else f"{row[key]:,.1f}" for key in ("hours", "cost")]
