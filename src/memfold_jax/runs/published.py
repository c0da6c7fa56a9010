"""Runs in the package, and runs on the hub, which come from strangers and may not choose what is imported."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memfold_jax.data.sources import names_code
from memfold_jax.errors import InputError
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.folder import BUILT_IN, RunFolder
from memfold_jax.runtime.hub import download

HUB = "hf://"
PACKAGED = Path(__file__).parent / "built_in"
_FILES = ("recipe.yaml", "trained_on.txt", "checkpoints/*")


def open_run(run: str | Path, *, allow_plugins: bool = False) -> RunFolder:
    """Returns a run's folder. One that is named `hf://OWNER/NAME[@REVISION]` is downloaded and checked."""
    if not is_published(run):
        return RunFolder(run)
    if str(run).startswith(BUILT_IN):
        return _packaged_run(str(run))
    name, revision = hub_name(str(run))
    failure = f"{run}: the hub did not supply this run"
    remedy = "Check the name and, if it is private, log in with `hf auth login`."
    folder = RunFolder(download(name, _FILES, failure, remedy, revision=revision))
    recipe = folder.read()[0]
    if not allow_plugins and (named := sorted(set(outside_parts(recipe)))):
        raise InputError(
            f"{run} names {', '.join(named)}. That would run code or send text elsewhere, so it was not "
            "loaded. If you trust it, give --allow-plugins or allow_plugins=True or, where there is no such "
            f"option, its folder: {folder.path}"
        )
    return folder


def is_published(run: str | Path) -> bool:
    return str(run).startswith((HUB, BUILT_IN))


def _packaged_run(name: str) -> RunFolder:
    folders = {BUILT_IN + recipe.parent.name: recipe.parent for recipe in PACKAGED.glob("*/recipe.yaml")}
    if name not in folders:
        raise InputError(f"{name}: the package has no such run. It has {', '.join(sorted(folders))}.")
    return RunFolder(folders[name])


def hub_name(address: str) -> tuple[str, str | None]:
    """Returns the repository, and the revision if one is named."""
    if not (match := re.fullmatch(r"([\w.-]+/[\w.-]+)(?:@(\S+))?", address.removeprefix(HUB), re.ASCII)):
        raise InputError(f"{address!r} does not name a run on the hub. Write {HUB}OWNER/NAME.")
    return match[1], match[2]


def outside_parts(recipe: Recipe) -> Iterator[str]:
    """Names the plug-ins and endpoints that a loaded model could use. Its stages are never built."""
    yield from (f"the data source {spec[:80]!r}" for spec in recipe.data_sets if names_code(spec))
    yield from _named(recipe.model_dump(exclude={"stages"}))


def _named(values: Any) -> Iterator[str]:
    if isinstance(values, dict):
        for key, kind in (("use", "plug-in"), ("url", "endpoint")):
            if values.get(key):
                yield f"the {kind} {str(values[key])[:80]!r}"
        values = list(values.values())
    for value in values if isinstance(values, list | tuple) else ():
        yield from _named(value)
