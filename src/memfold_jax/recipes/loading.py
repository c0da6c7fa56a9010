"""From a name or a YAML file, and overrides, to a checked recipe."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memfold_jax.data.yaml_files import MAX_DEPTH, merged, parse_yaml, read_settings
from memfold_jax.errors import InputError
from memfold_jax.recipes.schema import OWN_FOLDER, Recipe, parse_recipe
from memfold_jax.runs.migrations import migrated_recipe

_BUILT_IN = Path(__file__).parent
_METHODS = _BUILT_IN / "methods"
_NAMES_AND_PATHS = ("backbone", "data", "init", "init_checkpoint", "cache", "monitor.wandb", "monitor.mlflow")


def recipe_names() -> list[str]:
    """Lists the built-in recipes."""
    return sorted(path.stem for path in _BUILT_IN.glob("[!_]*.yaml"))


def method_names() -> list[str]:
    """Lists the built-in baselines and ablations."""
    return sorted(path.stem for path in _METHODS.glob("*.yaml"))


def load_recipe(name_or_file: str | Path, overrides: Sequence[str] = ()) -> Recipe:
    """Reads and checks a recipe.

    Args:
      name_or_file: A built-in recipe or a YAML file. `RECIPE+METHOD` lays a baseline or ablation over it.
      overrides: Such as `stages.reader.updates=100`. They are applied in order.

    Returns:
      Every setting of a run.
    """
    values = overridden(_read(str(name_or_file), Path(), ()), overrides)
    if isinstance(values.get("backbone"), str):
        values["backbone"] = findable_backbone(values["backbone"])
    return parse_recipe(values, str(name_or_file))


def findable_backbone(name: str) -> str:
    """Makes a folder's path absolute, since a run must find its backbone from any working directory."""
    folder = Path(name).expanduser()
    return str(folder.resolve()) if name not in ("", "tiny") and folder.is_dir() else name


def overridden(values: dict[str, Any], overrides: Sequence[str]) -> dict[str, Any]:
    return functools.reduce(_changed, map(_parse_override, overrides), values)


def _read(name: str, base: Path, extended_by: tuple[Path, ...]) -> dict[str, Any]:
    path = _BUILT_IN / f"{name}.yaml" if name in recipe_names() else base / Path(name).expanduser()
    recipe, plus, method = name.rpartition("+")
    if plus and not path.is_file():
        if method not in method_names():
            raise InputError(
                f"{name}: no such file, and no method {method!r}. Add one of {', '.join(method_names())}."
            )
        values = _read(recipe, base, extended_by)
        for layer in _method_layers(method):
            values = _changed(values, layer)
        return values
    if not path.is_file():
        raise InputError(f"{name}: no such recipe. Give a YAML file, or one of {', '.join(recipe_names())}.")
    if path.resolve() in extended_by or len(extended_by) > MAX_DEPTH:
        raise InputError(
            f"{path}: `extends` leads in a circle, or more than {MAX_DEPTH} files deep. Shorten the chain."
        )
    values = migrated_recipe(read_settings(path))
    versions = values.pop("versions", None)  # So that a run's own recipe.yaml can be trained again.
    if versions and values.get("init") == OWN_FOLDER:
        values["init"] = str(path.parent.resolve())
    parent = values.pop("extends", None)
    if parent is None:
        return _changed({}, values)
    return _changed(_read(str(parent), path.parent, (*extended_by, path.resolve())), values)


def _method_layers(method: str) -> list[dict[str, Any]]:
    values = read_settings(_METHODS / f"{method}.yaml")
    parent = values.pop("extends", None)
    return [*(_method_layers(parent) if parent else ()), values]


def _changed(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Merges changes in. `updates` outranks `epochs`, so giving only `epochs` clears an earlier `updates`."""
    stages = changes.get("stages")
    for stage in stages.values() if isinstance(stages, dict) else ():
        if isinstance(stage, dict) and "epochs" in stage:
            stage.setdefault("updates", None)
    return merged(base, changes)


def _parse_override(override: str) -> dict[str, Any]:
    key, equals, text = override.partition("=")
    names = key.strip().split(".")
    if not equals or not all(names) or len(names) > MAX_DEPTH:
        raise InputError(f"{override!r} is not an override. Write KEY=VALUE, such as seed=1 or mesh.data=2.")
    # Prompts and paths are text as typed, though YAML might read them as something else.
    verbatim = names[0] == "prompts" or (key in _NAMES_AND_PATHS and text != "null")
    value: Any = text if verbatim else parse_yaml(text, f"The override of {key}")
    for name in reversed(names):
        value = {name: value}
    return value
