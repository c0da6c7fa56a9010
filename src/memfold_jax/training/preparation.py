"""What a run needs before any model is loaded. This can be done ahead, on a machine with no accelerator."""

import json
import logging
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from memfold_jax.data.mixing import mixed_in
from memfold_jax.data.records import Dataset, Example, SplitName
from memfold_jax.data.sources import fetch_missing, load_dataset
from memfold_jax.data.splits import split_examples
from memfold_jax.errors import InputError
from memfold_jax.memory.schema import strict_memory
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.memory.writers.records import strict_records
from memfold_jax.memory.writers.targets import EndpointWriter
from memfold_jax.plugins import filtered
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runtime.paths import is_remote, write_whole
from memfold_jax.text.endpoint import Endpoint
from memfold_jax.training.checks import check_plugins, check_splits, check_stages, targeted_examples

_TARGETS, _RECIPE = "targets.jsonl", "prepared.yaml"

_log = logging.getLogger(__name__)


class RunData(NamedTuple):
    dataset: Dataset
    splits: dict[SplitName, tuple[Example, ...]]  # With the mixed-in examples among those for training.
    examples: tuple[Example, ...]


def checked_data(recipe: Recipe, folder: RunFolder | None = None) -> RunData:
    """Reads and splits the data, and makes every check that needs no model. A `folder` must have the same."""
    check_stages(recipe)
    dataset, *mixed = (
        filtered(load_dataset(spec, recipe.synthetic), recipe.history_filter) for spec in recipe.data_sets
    )
    splits = split_examples(dataset, recipe.split)
    added = mixed_in(recipe.mix, mixed, [*splits["validation"], *splits["test"]], recipe.split.seed)
    splits["train"] += added
    if folder:
        folder.require_same_examples(dataset.examples + added)
    check_splits(recipe, splits)
    check_plugins(recipe, splits["train"])
    return RunData(dataset, splits, dataset.examples + added)


def prepare(recipe: Recipe, out: str | Path) -> dict[str, Any]:
    """Fetches missing data, and has the recipe's endpoint write its targets into the folder `out`.

    Returns the number of `targets`, and the file of a `recipe` that reads them and so needs no endpoint.
    Run again, it pays only for the replies that it lacks.
    """
    if is_remote(out):
        raise InputError(
            f"{out}: targets are read from a disk. Give a local folder, and copy it to the hosts."
        )
    for spec in recipe.data_sets:
        fetch_missing(spec)
    splits, settings, folder = checked_data(recipe).splits, recipe.writer.targets, RunFolder(out)
    values, lines = recipe.model_dump(mode="json"), {}
    if settings.endpoint is None:
        _log.info("The recipe names no endpoint, so there are no targets to buy.")
    else:
        examples, cache = targeted_examples(recipe, splits), folder.open_cache()
        strict = strict_records if recipe.writer.sessions else strict_memory
        writer = EndpointWriter(Endpoint(settings.endpoint, cache), settings.prompt, strict)
        for example, memory in zip(examples, writer.write(requests_of(examples)), strict=True):
            lines[example.id] = json.dumps({"id": example.id, "memory": json.loads(memory.to_json())}) + "\n"
        write_whole(folder.path / _TARGETS, "".join(lines.values()).encode())
        values["writer"]["targets"] = {"file": str(folder.path / _TARGETS)}
    write_whole(folder.path / _RECIPE, yaml.safe_dump(values, sort_keys=False, allow_unicode=True).encode())
    return {"recipe": str(folder.path / _RECIPE), "targets": len(lines)}
