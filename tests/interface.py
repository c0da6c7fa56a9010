"""Lists the public interface of the installed version. `python tests/interface.py` prints it as JSON."""

import importlib
import inspect
import json
from typing import get_args

import typer
from pydantic import BaseModel

from memfold_jax.cli._commands import app
from memfold_jax.recipes import Recipe, method_names, recipe_names

PACKAGES = "backbone baselines bundles cli compressor data evaluation gating losses memory planning plugins"
PACKAGES += " recipes reward rules testing training"
MODULES = ["memfold_jax", "memfold_kernels", *(f"memfold_jax.{name}" for name in PACKAGES.split())]


def arguments(function):
    """Spells `name` if it is required, `name=` if not, and `*name` if it must be given by keyword."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [
        "*" * (one.kind is one.KEYWORD_ONLY) + one.name + "=" * (one.default is not one.empty)
        for one in parameters
        if one.kind not in (one.VAR_KEYWORD, one.VAR_POSITIONAL) and not one.name.startswith("_")
    ]


def python_names():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path, arguments(value)
            owners = [kind for kind in getattr(value, "__mro__", ()) if kind.__module__.startswith("memfold")]
            for member in sorted({member for kind in owners for member in vars(kind)}):
                if not member.startswith(("_", "model_")) and member not in vars(BaseModel):
                    yield f"{path}.{member}", arguments(getattr(value, member, None))


def flags(command, path="memfold"):
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{path} {name}")
    yield path
    for parameter in command.params:
        yield from (f"{path} {flag}" for flag in parameter.opts if flag.startswith("-"))


def keys(kind, path=""):
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        for name, field in kind.model_fields.items():
            yield path + name
            yield from keys(field.annotation, f"{path}{name}.")
    for inner in get_args(kind):
        yield from [f"{path[:-1]}={inner}"] if isinstance(inner, str) else keys(inner, path)


def interface():
    return {
        "python": {name: " ".join(found) for name, found in python_names()},
        "commands": sorted(flags(typer.main.get_command(app))),
        "keys": sorted(set(keys(Recipe))),
        "recipes": sorted([*recipe_names(), *(f"+{name}" for name in method_names())]),
    }


if __name__ == "__main__":
    print(json.dumps(interface(), indent=1))
