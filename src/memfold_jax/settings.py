"""The base of every section of a recipe, and the section that names a plug-in."""

import importlib.util
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from memfold_jax.errors import InputError

Part = TypeVar("Part", bound="Settings")
Record = TypeVar("Record", bound=BaseModel)
Fault = Mapping[str, Any]  # An item of `ValidationError.errors()`.


class Settings(BaseModel):
    """Holds immutable settings, usable as a static argument of `jax.jit`. An unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Plugin(Settings):
    """Names a plug-in. Only a subclass of the expected part is ever called.

    Attributes:
      use: The plug-in's class, as `module:Class`.
      options: The values of that class's fields.
    """

    use: str = Field(pattern=r"^\w+(\.\w+)*:\w+$")
    options: dict[str, Any] = Field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.use)

    def build(self, kind: type[Part]) -> Part:
        module, _, name = self.use.partition(":")
        return validated(subclass_named(module, name, kind), self.options, f"The options of {self.use}")


class WeightedPlugin(Plugin):
    """Names a reward or a loss term that is added to others.

    Attributes:
      weight: Multiplies the plug-in's value in the sum.
    """

    weight: float = 1.0


def describe_fault(fault: Fault, whole: str = "", *, show_value: bool = False) -> str:
    """Returns a sentence that names the faulty field, or `whole` if the fault is in no one field."""
    field = ".".join(map(str, fault["loc"])) or whole
    if show_value and not isinstance(fault["input"], Mapping):
        field += f" is {str(fault['input'])[:60]!r}"
    return f"{field}: {fault['msg'].removeprefix('Value error, ')}.".removeprefix(": ")


def validated(
    kind: type[Record],
    values: Any,
    source: str,
    describe: Callable[[Fault], str] = describe_fault,
    remedy: str = "",
) -> Record:
    """Returns the values as a `kind`, or raises an `InputError` that describes the first five faults."""
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        faults = dict.fromkeys(map(describe, error.errors()[:5]))
        raise InputError(f"{source}: {' '.join(faults)} {remedy}".rstrip()) from None


def parsed_record(kind: type[Record], value: Any, source: str, whole: str, remedy: str) -> Record:
    """Validates a stored record. `whole` is what an error calls the record itself."""
    return validated(kind, value, source, lambda fault: describe_fault(fault, whole), remedy)


def subclass_named(module: str, name: str, kind: type[Part]) -> type[Part]:
    try:
        # The installed command, unlike `python`, does not look in the working directory.
        package = module.partition(".")[0]
        here = str(Path.cwd())
        if package not in sys.modules and not importlib.util.find_spec(package) and here not in sys.path:
            sys.path.append(here)
        found = getattr(importlib.import_module(module), name)
    except (ImportError, AttributeError) as error:
        raise InputError(
            f"{module}:{name}: {error}. Install it, put it in the working directory or on PYTHONPATH, or "
            "correct its name."
        ) from None
    if not (isinstance(found, type) and issubclass(found, kind)):
        raise InputError(f"{module}:{name} is not a subclass of {kind.__name__}. Name one that is.")
    return found
