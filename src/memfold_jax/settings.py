"""The base of every section of a recipe, and the section that names a plug-in."""

import importlib.util
import sys
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from memfold_jax.errors import InputError

Part = TypeVar("Part", bound="Settings")
Record = TypeVar("Record", bound=BaseModel)


class Settings(BaseModel):
    """Immutable, and so usable as a static argument of `jax.jit`. An unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Plugin(Settings):
    """`use` is `module:Class`. Only a subclass of the expected part is ever called."""

    use: str = Field(pattern=r"^\w+(\.\w+)*:\w+$")
    options: dict[str, Any] = Field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.use)

    def build(self, kind: type[Part]) -> Part:
        module, _, name = self.use.partition(":")
        return validated(subclass_named(module, name, kind), self.options, f"The options of {self.use}")


class WeightedPlugin(Plugin):
    weight: float = 1.0


def validated(kind: type[Record], values: Any, source: str) -> Record:
    """For settings that someone typed. The error names the first few faulty ones."""
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, each['loc']))}: {each['msg'].removeprefix('Value error, ')}".lstrip(": ")
            for each in error.errors()[:5]
        )
        raise InputError(f"{source}: {'; '.join(faults)}.") from None


def parsed_record(kind: type[Record], value: Any, place: str, whole: str, remedy: str) -> Record:
    """The error names the first faulty field, or `whole` if the fault is in none."""
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"])) or whole
        raise InputError(f"{place}: {field}: {fault['msg']}. {remedy}") from None


def subclass_named(module: str, name: str, kind: type[Part]) -> type[Part]:
    try:
        # The installed command, unlike `python`, does not look in the working directory.
        package, here = module.partition(".")[0], str(Path.cwd())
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
