"""What a run needs before any model is loaded. This can be done ahead, on a machine with no accelerator."""

import logging
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from memfold_jax.data.mixing import mixed_in
from memfold_jax.data.records import Dataset, Example, SplitName
from memfold_jax.data.sources import fetch_missing, load_dataset
from memfold_jax.data.splits import split_examples
from memfold_jax.errors import InputError
from memfold_jax.memory.writers.target_files import target_line
from memfold_jax.plugins import filtered
from memfold_jax.recipes.combinations import check_stages
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.sharing import require_shared_data
from memfold_jax.runtime.paths import is_remote
from memfold_jax.training.checks import check_plugins, check_splits, targeted_examples

_TARGETS = "targets.jsonl"
_RECIPE = "prepared.yaml"

_log = logging.getLogger(__name__)


class RunData(NamedTuple):
    dataset: Dataset
    splits: dict[SplitName, tuple[Example, ...]]  # With the mixed-in examples among those for training.
    examples: tuple[Example, ...]


def split_data(recipe: Recipe) -> RunData:
    for spec in recipe.data_sets:
        require_shared_data(spec)
    dataset, *mixed = (
        filtered(load_dataset(spec, recipe.synthetic), recipe.history_filter) for spec in recipe.data_sets
    )
    splits = split_examples(dataset, recipe.split)
    added = mixed_in(recipe.mix, mixed, [*splits["validation"], *splits["test"]], recipe.split.seed)
    splits["train"] += added
    return RunData(dataset, splits, dataset.examples + added)


def checked_data(recipe: Recipe, folder: RunFolder | None = None) -> RunData:
    """Reads and splits the data, and makes every check that needs no model. A `folder` must have the same."""
    check_stages(recipe)
    data = split_data(recipe)
    if folder:
        folder.require_same_examples(data.examples)
    check_splits(recipe, data.splits)
    check_plugins(recipe, data.splits["train"])
    return data


def prepare(recipe: Recipe, out: str | Path) -> dict[str, Any]:
    """Fetches missing data, and has the recipe's endpoint write its targets into a folder.

    Args:
      recipe: What is to be trained.
      out: A local folder. Given again, only the replies that it lacks are requested.

    Returns:
      The number of `targets`, and the file of a `recipe` that reads them and so needs no endpoint. Each
      target is tied to the text of its example, so the data's rows may later be sorted or renamed.
    """
    if is_remote(out):
        raise InputError(
            f"{out}: targets are read from a disk. Give a local folder, and copy it to the hosts."
        )
    for spec in recipe.data_sets:
        fetch_missing(spec)
    splits = checked_data(recipe).splits
    folder = RunFolder(out)
    values = recipe.model_dump(mode="json")
    lines = []
    with folder.locked():
        if recipe.writer.targets.endpoint is None:
            _log.info("The recipe names no endpoint, so there are no targets to request.")
        else:
            if (folder.path / _TARGETS).exists() and not folder.cache_file.exists():
                raise InputError(
                    f"{folder.path / _TARGETS} exists, and no cache beside it could restore it. Move it, or "
                    "use a new --out."
                )
            examples = targeted_examples(recipe, splits)
            memories = recipe.writer.target_source().request(examples, folder.open_cache())
            lines = [target_line(example, memory) for example, memory in zip(examples, memories, strict=True)]
            folder.write(_TARGETS, "".join(lines))
            values["writer"]["targets"] = {"file": str(folder.path / _TARGETS)}
        folder.write(_RECIPE, yaml.safe_dump(values, sort_keys=False, allow_unicode=True))
    return {"recipe": str(folder.path / _RECIPE), "targets": len(lines)}
