"""Tables, and their plain, Markdown and CSV forms."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

Cell = str | int | float | None

_NUMBER = re.compile(r"[<+\-]?\d[\d,.]*%?(?: .*)?")
_MARKDOWN_SIGN = re.compile(r"[\\`*\[\]|~$]|(?<!\w)_|_(?!\w)")


class Table(NamedTuple):
    """Holds cells. A float is shown with three decimals, and None as a dash; CSV keeps every digit."""

    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    caption: str = ""


def cell_text(cell: Cell) -> str:
    if cell is None:
        return "-"
    if isinstance(cell, float):
        return f"{cell:.3f}"
    return f"{cell:,}" if type(cell) is int else str(cell)


def is_numeric(table: Table, column: int) -> bool:
    return all(row[column] is None or _NUMBER.fullmatch(cell_text(row[column])) for row in table.rows)


def to_lines(table: Table) -> list[str]:
    """Returns lines aligned for a terminal, with any caption below. A table without rows gives none."""
    if not table.rows:
        return []
    cells = [list(map(cell_text, row)) for row in (table.columns, *table.rows)]
    layout = [
        f"{'>' if is_numeric(table, column) else '<'}{max(len(row[column]) for row in cells)}"
        for column in range(len(table.columns))
    ]
    lines = ["  ".join(map(format, row, layout)).rstrip() for row in cells]
    return [*lines, table.caption] if table.caption else lines


def to_markdown(table: Table) -> str:
    rule = ["--:" if is_numeric(table, column) else "---" for column in range(len(table.columns))]
    header, *rows = ([markdown_text(cell_text(cell)) for cell in row] for row in (table.columns, *table.rows))
    lines = [f"| {' | '.join(cells)} |" for cells in (header, rule, *rows)]
    return "\n".join([*lines, *(["", markdown_text(table.caption)] if table.caption else [])]) + "\n"


def markdown_text(text: str) -> str:
    """Escapes text into one line that Markdown shows as it is."""
    line = " ".join(text.split()).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", line)


def to_csv(table: Table) -> str:
    text = io.StringIO()
    # Quoting all text keeps a cell whole even where a spreadsheet splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_inert, row) for row in (table.columns, *table.rows))
    return text.getvalue()


def _inert(cell: Cell) -> Cell:
    """Puts an apostrophe before text that a spreadsheet would run as a formula. Numbers keep their sign."""
    if isinstance(cell, str) and (cell.startswith(("\t", "\r")) or cell.lstrip().startswith(tuple("=+-@"))):
        return f"'{cell}"
    return cell
