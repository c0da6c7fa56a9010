"""Scoring all of a run's checkpoints, for a curve."""

import json
import logging
from functools import partial
from pathlib import Path
from typing import Any

from memfold_jax.data.files import read_json
from memfold_jax.errors import InputError
from memfold_jax.evaluation.reporting.run_report import store_series
from memfold_jax.evaluation.runs import evaluate
from memfold_jax.runs.checkpoints import holds_model, read_notes
from memfold_jax.runs.folder import RESULTS, RunFolder
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import saved_model, saved_models
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.paths import remove_tree

_ASKED = ".asked.json"  # A digest of the arguments, and the checksum of each checkpoint that was scored.

_log = logging.getLogger(__name__)


def evaluate_checkpoints(
    run: str | Path, data: str | None = None, *, out: str | Path, **options: Any
) -> dict[str, dict[str, Any]]:
    """Scores each checkpoint of a run, and draws the curve.

    Args:
      run: Its folder, or `hf://OWNER/NAME`. It may still be training.
      data: The data set. By default it is the run's own.
      out: Gets a folder for each checkpoint, and `report.html`. Given again, only new checkpoints are scored.
      **options: Those of `evaluate`.

    Returns:
      Each `results.json`, by the checkpoint's name.
    """
    folder, root = open_run(run, allow_plugins=options.get("allow_plugins", False)), RunFolder(out)
    models = saved_models(folder) or [saved_model(folder)]  # Which says why there is none.
    arguments = digest(json.dumps([str(run), data, options], sort_keys=True, default=str))
    scored = root.on_lead(lambda: _scored_before(root, arguments))
    for number, model in enumerate(models, 1):
        place = _place(root, model.name)
        try:
            if not holds_model(notes := read_notes(model.path)):
                _log.warning("%s holds only what training resumes from, and is left out.", model.name)
                continue
            # A stage that was made longer has other weights under the same name.
            if scored.get(model.name, checksum := notes.get("checksum")) != checksum:
                root.on_lead(partial(_remove, place))
            scored[model.name] = checksum
            if not root.on_lead((place / RESULTS).is_file):
                _log.info("Checkpoint %d of %d: %s", number, len(models), model.name)
                root.write(_ASKED, json.dumps({"arguments": arguments, "scored": scored}))
                evaluate(run, data, checkpoint=model.name, out=place, **options)
        except InputError:
            if model in saved_models(folder):
                raise
            _log.warning("Training deleted %s before its turn. Set keep_checkpoints=all.", model.name)
    if not (series := root.on_lead(lambda: _results(root, list(scored)))):
        raise InputError(f"{folder.path}: none of its checkpoints could be scored.")
    store_series(root, [_place(root, name) for name in series])
    return series


def _place(root: RunFolder, name: str) -> Path:
    return root.path / name.replace("/", "-")


def _remove(place: Path) -> None:
    if place.exists():
        remove_tree(place)


def _results(root: RunFolder, names: list[str]) -> dict[str, dict[str, Any]]:
    """Returns them in the order of training, with those of checkpoints that have since been deleted."""
    found = {name: read_json(file) for name in names if (file := _place(root, name) / RESULTS).is_file()}
    order = sorted(found, key=lambda name: (found[name]["checkpoint"]["updates"], "/" not in name))
    return {name: found[name] for name in order}


def _scored_before(root: RunFolder, arguments: str) -> dict[str, Any]:
    asked = read_json(file) if (file := root.path / _ASKED).is_file() else {}
    if isinstance(asked, dict) and asked.get("arguments") == arguments:
        return dict(asked["scored"])
    if root.path.is_file() or any(not entry.name.startswith(".") for entry in root.path.glob("*")):
        raise InputError(
            f"{root.path} holds something other than these evaluations. Use a new folder as --out."
        )
    return {}
