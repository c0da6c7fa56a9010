"""The table of tile sizes for each chip, which `python -m memfold_kernels.tune` rewrites."""

from __future__ import annotations

import functools
import json
from pathlib import Path
from typing import Any

from memfold_kernels.devices import Target

TABLE_PATH = Path(__file__).with_name("tiles.json")
_STAND_INS = {"tpu": "v4", "gpu": "H100"}
"""Whose tiles a chip with no entry borrows. Of the TPUs, v4 has the least VMEM."""

Settings = tuple[tuple[str, Any], ...]
"""An implementation's keyword arguments, in a form that can be hashed."""


@functools.cache
def table() -> dict[str, dict[str, Any]]:
    return json.loads(TABLE_PATH.read_text())


def chip_entries(target: Target) -> dict[str, Any]:
    return table().get(target.chip) or table()[_STAND_INS[target.platform]]


def attention_entry(rows: int, dim: int) -> str:
    """Names the entry for a number of rows, which is the queries times the query heads of one key head."""
    regime = "decode" if rows <= 64 else "compressor" if rows <= 512 else "group"
    return f"attention/{regime}/{64 if dim <= 64 else 128}"


def freeze(tiles: dict[str, Any]) -> Settings:
    return tuple((name, tuple(value) if isinstance(value, list) else value) for name, value in tiles.items())


def write(chips: dict[str, dict[str, Any]], path: Path) -> None:
    """Writes an entry to a line, so that a retuning reads well as a diff."""
    blocks = []
    for chip, entries in chips.items():
        lines = ",\n".join(f"    {json.dumps(name)}: {json.dumps(value)}" for name, value in entries.items())
        blocks.append(f"  {json.dumps(chip)}: {{\n{lines}\n  }}")
    path.write_text("{\n" + ",\n".join(blocks) + "\n}\n")
