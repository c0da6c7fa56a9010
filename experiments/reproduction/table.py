"""Trains and scores cells of the paper's main table, and sets them beside the published figures."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from common.study import aligned, evaluated
from reproduction.scale import MEMFOLD
from reproduction.table_cells import Cell

from memfold_jax.data import load_dataset
from memfold_jax.data.yaml_files import read_settings
from memfold_jax.evaluation import compare
from memfold_jax.runtime.preemption import watching
from memfold_jax.training import sweep
from memfold_jax.training.preparation import checked_data

_KEPT = ("n", "measure", "conditions", "best_trial", "memory_gain", "history_free", "cost")
_CONTROLS = ("shuffled", "null", "text", "no_history")

Row = dict[str, Any]


def scored_rows(cells: Sequence[Cell]) -> list[Row]:
    """Does whatever the folders lack. A missing file is reported before the first run begins."""
    for recipe in {cell.run: cell.recipe for cell in cells}.values():
        checked_data(recipe)
    for data in dict.fromkeys(cell.transfer_data for cell in cells if cell.transfer_data):
        load_dataset(data)
    columns = itertools.groupby(cells, lambda cell: (cell.model, cell.benchmark))
    return [row for _, column in columns for row in _column(list(column))]


def _column(cells: Sequence[Cell]) -> list[Row]:
    """Scores the methods of one model on one benchmark."""
    trained = sweep({cell.method: cell.recipe for cell in cells}, cells[0].run.parent)
    memfold = next((cell.out for cell in cells if cell.method == MEMFOLD), None)
    rows = []
    for cell in cells:
        results = trained[cell.method]
        if cell.transfer_data:
            with watching():
                results = evaluated(cell.run, cell.transfer_data, cell.out, cell.transfer_settings())
        row = {"model": cell.model, "benchmark": cell.benchmark, "method": cell.method}
        row["published_percent"] = published(cell)
        row |= {key: results[key] for key in _KEPT if key in results}
        row["warnings"] = [*results["warnings"], *results["caveats"]]
        if memfold and cell.method != MEMFOLD:
            row["minus_memfold"] = compare(cell.out, memfold)
        rows.append(row)
    return rows


def published(cell: Cell) -> float | None:
    table = read_settings(Path(__file__).with_name("published.yaml"))
    return table["models"][cell.model][cell.method][table["benchmarks"].index(cell.benchmark)]


def scores_text(rows: Sequence[Row]) -> str:
    lines = [
        ["model", "benchmark", "method", "published", "ours", "95% interval", *_CONTROLS, "n", "measure"]
    ]
    for row in rows:
        conditions = row["conditions"]
        ours = conditions["matched"]
        lines.append(
            [
                row["model"],
                row["benchmark"],
                row["method"],
                "-" if row["published_percent"] is None else f"{row['published_percent']:.1f}",
                _percent(ours["accuracy"]),
                " to ".join(map(_percent, ours["ci95"])) if ours["ci95"] else "-",
                *(
                    _percent(conditions[name]["accuracy"]) if name in conditions else "-"
                    for name in _CONTROLS
                ),
                str(row["n"]),
                row["measure"],
            ]
        )
    warnings = dict.fromkeys(f"{row['benchmark']}: {warning}" for row in rows for warning in row["warnings"])
    return "\n".join([aligned(lines), *warnings])


def _percent(share: float) -> str:
    return f"{100 * share:.1f}"
