"""Scoring all of a run's checkpoints, for a curve."""

import json
import logging
from functools import partial
from pathlib import Path
from typing import Any

from memfold_jax.data.files import read_json
from memfold_jax.errors import InputError, require_format
from memfold_jax.evaluation.reporting.run_report import store_series
from memfold_jax.evaluation.runs import questions_for, score
from memfold_jax.runs.checkpoints import holds_model, read_notes
from memfold_jax.runs.folder import RESULTS, RunFolder
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import saved_model, saved_models, updates_of
from memfold_jax.runtime.cache import digest

# Holds digests of the arguments, the data and the settings, and what tells each scored model from others.
_ASKED = ".asked.json"
_FORMAT = 2  # Format 1, which states no number, has only the arguments and each model's checksum.

_log = logging.getLogger(__name__)


def evaluate_checkpoints(
    run: str | Path, data: str | None = None, *, out: str | Path, **options: Any
) -> dict[str, dict[str, Any]]:
    """Scores each checkpoint of a run, and draws the curve.

    Args:
      run: Its folder, `builtin:chat` or `hf://OWNER/NAME`. It may still be training.
      data: The data set. By default it is the run's own.
      out: Gets a folder for each checkpoint, and `report.html`. Given again, only new checkpoints are scored.
      **options: Those of `evaluate`.

    Returns:
      Each `results.json`, by the checkpoint's name.

    Raises:
      InputError: If `out` holds scores of other data or settings, or another process is writing there.
    """
    arguments = digest(json.dumps([str(run), data, options], sort_keys=True, default=str))
    folder = open_run(run, allow_plugins=options.pop("allow_plugins", False))
    root = RunFolder(out)
    models = saved_models(folder) or [saved_model(folder)]  # Which says why there is none.
    questions = questions_for(folder, data, **options)
    asked = {"format": _FORMAT, "arguments": arguments, **questions.fingerprints()}
    root.on_lead(lambda: _scored_before(root, asked))  # A lock would leave a file in a stranger's folder.
    with root.locked():
        scored = root.on_lead(lambda: _of_this_run(folder, _scored_before(root, asked)))
        for number, model in enumerate(models, 1):
            path = _path(root, model.name)
            try:
                if not holds_model(notes := read_notes(model.path)):
                    _log.warning("%s holds only what training resumes from, and is left out.", model.name)
                    continue
                updates = updates_of(model, folder.on_lead(folder.metrics))
                training = folder.on_lead(partial(folder.training_digest, updates))
                identity = {"checksum": notes.get("checksum"), "updates": updates, "training": training}
                # A stage that was made longer has other weights under the same name.
                if scored.get(model.name) != identity:
                    root.on_lead(partial((path / RESULTS).unlink, missing_ok=True))
                scored[model.name] = identity
                if not root.on_lead((path / RESULTS).is_file):
                    _log.info("Checkpoint %d of %d: %s", number, len(models), model.name)
                    root.write(_ASKED, json.dumps(asked | {"scored": scored}))
                    score(str(run), folder, questions, model.name, path)
            except InputError:
                if model in saved_models(folder):
                    raise
                _log.warning("Training deleted %s before its turn. Set keep_checkpoints=all.", model.name)
        if not (series := root.on_lead(lambda: _results(root, list(scored)))):
            raise InputError(f"{folder.path}: none of its checkpoints could be scored.")
        store_series(root, [_path(root, name) for name in series])
    return series


def _path(root: RunFolder, name: str) -> Path:
    return root.path / name.replace("/", "-")


def _results(root: RunFolder, names: list[str]) -> dict[str, dict[str, Any]]:
    """Returns them in the order of training, with those of checkpoints that have since been deleted."""
    found = {name: read_json(file) for name in names if (file := _path(root, name) / RESULTS).is_file()}

    def position(name: str) -> tuple[int, bool]:
        checkpoint = found[name]["checkpoint"]
        return checkpoint["updates"], checkpoint["step"] is None

    return {name: found[name] for name in sorted(found, key=position)}


def _scored_before(root: RunFolder, asked: dict[str, Any]) -> dict[str, Any]:
    """Returns the identity of each model that has been scored there. It refuses scores of anything else."""
    before = read_json(file) if (file := root.path / _ASKED).is_file() else {}
    if not isinstance(before, dict) or before.get("arguments") != asked["arguments"]:
        if root.path.is_file() or any(not entry.name.startswith(".") for entry in root.path.glob("*")):
            raise InputError(
                f"{root.path} holds something other than these evaluations. Use a new folder as --out."
            )
        return {}
    if "format" not in before:
        _log.warning("%s does not say on what data it was scored, so the curve is scored again.", root.path)
        return {}
    require_format(before["format"], _FORMAT, file)
    if changed := [name for name in ("data", "settings") if before.get(name) != asked[name]]:
        raise InputError(
            f"{root.path}: the {' and the '.join(changed)} changed since these checkpoints were scored. "
            "Restore the original, or use a new --out."
        )
    return dict(before["scored"])


def _of_this_run(folder: RunFolder, scored: dict[str, Any]) -> dict[str, Any]:
    """Leaves out the models of another run that was once in the same folder."""
    return {
        name: identity
        for name, identity in scored.items()
        if identity["training"] == folder.training_digest(identity["updates"])
    }
