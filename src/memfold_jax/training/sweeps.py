"""Several runs, side by side in one folder."""

import logging
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from memfold_jax.errors import InputError
from memfold_jax.recipes.combinations import check_stages
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.changes import checked_change
from memfold_jax.runs.folder import RunFolder
from memfold_jax.training.reuse import require_same_data, stored_results
from memfold_jax.training.run import train

_log = logging.getLogger(__name__)


def sweep(recipes: Mapping[str, Recipe], out: str | Path) -> dict[str, dict[str, Any]]:
    """Trains each recipe in order. Stages that runs have in common are trained once, and all share one cache.

    Args:
      recipes: By the names of their runs.
      out: The folder that holds the runs. Given again, the sweep resumes, unless a run's data has changed.

    Returns:
      Each run's results, by name.
    """
    root = RunFolder(out)
    if bad := [name for name in recipes if not name or name.startswith(".") or "/" in name or "\\" in name]:
        raise InputError(
            f"{bad[0]!r} cannot name a run's folder. Use a name without slashes or a leading dot."
        )
    folders = {name: RunFolder(root.path / name) for name in recipes}
    for name, folder in folders.items():
        check_stages(recipes[name])
        folder.on_lead(partial(checked_change, folder, recipes[name]))
        if folder.on_lead(folder.recipe_file.is_file):
            require_same_data(folder, recipes[name])
    with root.locked():
        return _train_each(recipes, root, folders)


def _train_each(
    recipes: Mapping[str, Recipe], root: RunFolder, folders: Mapping[str, RunFolder]
) -> dict[str, dict[str, Any]]:
    results = {}
    for number, (name, recipe) in enumerate(recipes.items(), 1):
        results[name] = stored_results(folders[name], recipe)
        if not results[name]:
            _log.info("Run %d of %d: %s", number, len(recipes), name)
            others = root.on_lead(
                lambda: sorted(str(file.parent) for file in root.path.glob("*/recipe.yaml"))
            )
            shared = recipe.model_copy(update={"cache": recipe.cache or str(root.cache_file)})
            results[name] = train(shared, folders[name].path, share_with=others)
    return results
