"""Reads features from the authors' released table, in place of a scorer."""

import functools
import math
from collections.abc import Sequence
from pathlib import Path

from memfold_jax.data.files import excerpt, read_table
from memfold_jax.errors import InputError
from memfold_jax.reward.features import FEATURES, Columns, Comparison, Identity, Scorer, columns_of
from memfold_jax.reward.pairs import Pair, name_field

RELEASED: Identity = {"kind": "released table"}
_MISSING = ("", "na", "n/a", "nan", "null", "none")


class FeatureTable(Scorer):
    """Reads features that are on the scales of the authors' judges.

    Attributes:
        path: A CSV file with `pair_id` and the twelve features.
    """

    path: Path

    @property
    def identity(self) -> Identity:
        return RELEASED

    @functools.cached_property
    def rows(self) -> dict[str, dict[str, float]]:
        rows: dict[str, dict[str, float]] = {}
        for location, cells in read_table(self.path, ["pair_id", *map(str.lower, FEATURES)]):
            pair_id = name_field(cells, "pair_id", location)
            if pair_id in rows or pair_id.lower() in ("total", "totals", "sum"):
                raise InputError(
                    f"{location}: the pair_id {pair_id!r} is taken, or no pair's. Remove the row."
                )
            rows[pair_id] = {name: _number(cells[name.lower()], name, location) for name in FEATURES}
        if not rows:
            raise InputError(f"{self.path}: no rows under the header. Add one for each pair.")
        return rows

    def pairs(self) -> list[Pair]:
        """Returns the rows as pairs without texts. A released id begins with its participant's."""
        return [Pair(name.partition("_")[0], Comparison("", (), "", "", name)) for name in self.rows]

    def features(self, comparisons: Sequence[Comparison]) -> Columns:
        if not any(pair.id in self.rows for pair in comparisons):
            raise InputError(f"{self.path}: no pair_id here is among the pairs. Use the table made for them.")
        missing = dict.fromkeys(FEATURES, math.nan)
        return columns_of([self.rows.get(pair.id, missing) for pair in comparisons], FEATURES)


def _number(cell: str, name: str, location: str) -> float:
    if cell.lower() in _MISSING:
        return math.nan
    try:
        value = float(cell.replace("\u2212", "-"))
    except ValueError:
        value = math.inf
    if not math.isfinite(value):
        raise InputError(
            f"{location}: {name} is {excerpt(cell)}. Write a number such as -0.5, or leave it empty."
        )
    return value
