"""What a stage spends that no chip speeds up: compiling, and the hosts' own work."""

import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, NonNegativeFloat, NonNegativeInt

from memfold_jax.data.files import read_json
from memfold_jax.errors import InputError
from memfold_jax.runs.folder import RunFolder
from memfold_jax.settings import parsed_record

_SECONDS_TO_COMPILE = 30.0  # For one program. Assumed, and not measured on any chip.


class Overhead(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    compilations: NonNegativeInt
    compile_seconds: NonNegativeFloat
    setup_host_seconds: NonNegativeFloat = 0.0  # Before the first update.
    host_seconds: NonNegativeFloat = 0.0  # In each update.

    @classmethod
    def assumed(cls, programs: int) -> "Overhead":
        return cls(compilations=programs, compile_seconds=programs * _SECONDS_TO_COMPILE)


class _Measured(BaseModel):
    stages: dict[str, Overhead]


def logged_overheads(metrics: Sequence[Mapping[str, Any]]) -> dict[str, Overhead]:
    """Sums up each stage of a run's log, but for those that an earlier version began."""
    names = [line["stage"] for line in metrics if "setup_compilations" in line]
    return {name: _overhead([line for line in metrics if line["stage"] == name]) for name in names}


def read_overheads(path: str | Path) -> dict[str, Overhead]:
    """Reads what each stage spent on compiling and on the hosts' own work.

    Args:
      path: A run's folder, or a JSON file with `stages`, such as a rehearsal's.

    Returns:
      The overheads by stage, which `plan` takes as `measured`.
    """
    folder = RunFolder(path)
    if folder.path.is_file():
        values = read_json(folder.path)
        return parsed_record(_Measured, values, str(path), "the file", "Give a run or a rehearsal.").stages
    if not (found := logged_overheads(folder.metrics())):
        raise InputError(f"{path}: no stage has logged its host's seconds here. Give a newer run's folder.")
    return found


def compilations_so_far(line: Mapping[str, Any]) -> int:
    return line["compilations"] + line["other_compilations"]


def _overhead(lines: Sequence[Mapping[str, Any]]) -> Overhead:
    first = lines[0]
    # The counts begin again when a run resumes, so the largest are those of an unbroken stretch.
    return Overhead(
        compilations=first["setup_compilations"] + max(map(compilations_so_far, lines)),
        compile_seconds=first["setup_compile_seconds"] + max(line["compile_seconds"] for line in lines),
        setup_host_seconds=first["setup_host_seconds"],
        # The first update also waits for the pipeline to start.
        host_seconds=statistics.median(line["host_seconds"] for line in lines[1:] or lines),
    )
