"""Typed access to the JSON objects of a benchmark, with errors that point into the file."""

import math
from pathlib import Path
from typing import Any

from memfold_jax.data.files import excerpt, fields_of, read_json_lines
from memfold_jax.errors import InputError

_REMEDY = "Restore it, or download the file again."


class Fields:
    """Wraps one JSON object. A null field counts as absent, and unknown fields are ignored."""

    def __init__(self, value: Any, place: str) -> None:
        self.place = place
        self.values = fields_of(value, place, "an object in braces, as the benchmark's own files do")

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def text(self, name: str, *, may_be_empty: bool = False) -> str:
        """Returns a field that is a string or a number, as a string."""
        return self._text(self._required(name), name, may_be_empty)

    def texts(self, name: str) -> list[str]:
        """Returns a field that is a list of strings, or a single string, as a list."""
        value = self._required(name)
        return [self._text(item, name, False) for item in (value if isinstance(value, list) else [value])]

    def items(self, name: str) -> list[Any]:
        value = self._required(name)
        if not isinstance(value, list):
            raise self.fault(f"{name!r} is {excerpt(value)}, where a list belongs")
        return value

    def child(self, name: str) -> "Fields":
        return Fields(self._required(name), f"{self.place}, {name}")

    def children(self, name: str) -> list["Fields"]:
        return objects_in(self.items(name), f"{self.place}, {name}")

    def fault(self, what: str) -> InputError:
        return InputError(f"{self.place}: {what}. {_REMEDY}")

    def _required(self, name: str) -> Any:
        if name not in self.values:
            raise self.fault(f"no {name!r} among {excerpt(list(self.values))}")
        return self.values[name]

    def _text(self, value: Any, name: str, may_be_empty: bool) -> str:
        if isinstance(value, float) and math.isfinite(value):
            return str(value).removesuffix(".0")
        if type(value) not in (str, int) or not (may_be_empty or str(value).strip()):
            raise self.fault(f"{name!r} has {excerpt(value)}, where text belongs")
        return str(value)


def objects_in(values: Any, place: str) -> list[Fields]:
    if not isinstance(values, list):
        raise InputError(f"{place}: found {excerpt(values)}, where a list belongs. {_REMEDY}")
    return [Fields(value, f"{place} {number}") for number, value in enumerate(values, 1)]


def read_objects(path: Path) -> list[Fields]:
    """Returns the objects of a file that holds a JSON list of them, or one on each line."""
    objects = [Fields(value, place) for place, value in read_json_lines(path)]
    if not objects:
        raise InputError(f"{path}: holds no records. Download the file again.")
    return objects


def files_in(path: Path, *patterns: str) -> list[Path]:
    """Returns the path itself or, if it is a folder, the files in it that match a pattern."""
    if not path.is_dir():
        return [path]
    found = sorted(file for pattern in patterns for file in path.glob(pattern))
    if not found:
        raise InputError(
            f"{path}: no {' or '.join(patterns)} here. Name the benchmark's folder, or the file."
        )
    return found


def file_in(path: Path, *patterns: str) -> Path:
    """Returns the path itself or, if it is a folder, the one file in it that matches a pattern."""
    found = files_in(path, *patterns)
    if len(found) > 1:
        raise InputError(
            f"{path}: holds {', '.join(file.name for file in found)}. Name one, such as {found[0]}."
        )
    return found[0]
