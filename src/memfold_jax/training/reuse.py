"""What a run takes from others, and which leading stages two have in common, to be trained once."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memfold_jax.data.files import read_json
from memfold_jax.data.sources import data_fingerprint
from memfold_jax.errors import InputError
from memfold_jax.evaluation.stored import scoring_fingerprint
from memfold_jax.recipes.base import load_base
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.changes import checked_change, settings_up_to
from memfold_jax.runs.checkpoints import read_notes
from memfold_jax.runs.folder import RESCHEDULED, RESULTS, SOURCE, RunFolder
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import saved_model
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.hosts import from_lead
from memfold_jax.training.preparation import RunData, checked_data

_FINGERPRINTS = ("backbone", "data", "times", "targets", "evidence")
_SCORED = ".scored"  # The fingerprint of what the run's results were scored against.


def shared_stages(folder: RunFolder, others: Sequence[RunFolder]) -> tuple[RunFolder, list[str]] | None:
    """Finds the run that has finished most of this one's stages with the same settings, and those stages."""
    best: tuple[RunFolder, list[str]] | None = None
    names = list(folder.read()[0].stages.chosen())
    done = max((count for count, name in enumerate(names, 1) if folder.has_finished(name)), default=0)
    for other in (run for run in others if from_lead(run.recipe_file.is_file)):
        for count in range(len(names), done, -1):
            leading = names[:count]
            if _lineage(folder, count) == _lineage(other, count) and other.has_finished(leading[-1]):
                best = (other, leading)
                done = count
                break
    return best


def _lineage(folder: RunFolder, count: int) -> tuple[Any, ...]:
    """Returns all that the weights after that many stages depend on."""
    recipe, versions = folder.read()
    names = list(recipe.stages.chosen())[:count]
    # No recipe describes a stage whose schedule changed on the way, so only its own run has that lineage.
    rescheduled = any(name in names for name in versions.get(RESCHEDULED, ()))
    only_run = str(folder.path) if rescheduled else None
    sources = [SOURCE + run for run in _sources(recipe, names)]
    fingerprints = [versions.get(name) for name in (*_FINGERPRINTS, *sources)]
    return settings_up_to(recipe, names), only_run, fingerprints


def source_fingerprints(recipe: Recipe) -> dict[str, str]:
    """Returns the checksums of the runs that this one starts from or is taught by, which may train on."""
    checksums = {}
    for run, checkpoint in _sources(recipe, list(recipe.stages.chosen())).items():
        folder = open_run(run, allow_plugins=True)  # Its recipe is not followed here.
        notes = read_notes(saved_model(folder, checkpoint).path)
        checksums[SOURCE + run] = str(notes.get("checksum"))
    return checksums


def _sources(recipe: Recipe, names: Sequence[str]) -> dict[str, str | None]:
    """Returns each run that these stages need, with the checkpoint."""
    sources: dict[str, str | None] = {}
    for name in names:
        if teacher_run := getattr(recipe.stages.chosen()[name], "teacher_run", None):
            sources[teacher_run] = None
    if recipe.init:
        sources[recipe.init] = recipe.init_checkpoint
    return sources


def data_fingerprints(recipe: Recipe, data: RunData) -> dict[str, str]:
    """Returns those of the examples, and of the targets if they come from a file."""
    fingerprints = data_fingerprint(data.examples)
    if recipe.writer.targets.file is not None:
        targets = recipe.writer.target_source().in_file(data.splits["train"])
        fingerprints["targets"] = digest(*(memory.to_json() for memory in targets))
    if recipe.stages.scorer:  # No other stage sees a benchmark's annotations.
        fingerprints["evidence"] = digest(*(str(example.hidden.evidence) for example in data.splits["train"]))
    return fingerprints


def require_same_data(folder: RunFolder, recipe: Recipe) -> RunData:
    """Returns the recipe's data, unless it or the targets are not those that the run began with."""
    data = checked_data(recipe, folder)
    folder.require_fingerprints(data_fingerprints(recipe, data))
    return data


def record_scored(folder: RunFolder, data: RunData) -> None:
    folder.write(_SCORED, scoring_fingerprint(data.splits["test"]))


def stored_results(folder: RunFolder, recipe: Recipe) -> dict[str, Any]:
    """Returns the folder's results if `train` would give the same. It refuses what `train` would refuse."""
    file = folder.path / RESULTS
    if folder.on_lead(lambda: bool(checked_change(folder, recipe)) or not file.is_file()):
        return {}
    data = require_same_data(folder, recipe)
    try:
        fingerprints = source_fingerprints(recipe)
    except InputError:  # A finished run outlives those that it learned from.
        fingerprints = {}
    if Path(recipe.backbone).expanduser().is_dir():  # One from the hub is fixed by its revision.
        fingerprints["backbone"] = load_base(recipe).backbone.fingerprint
    folder.require_fingerprints(fingerprints)
    # A benchmark's annotations change scores, though not training. Runs of format 1 have no record of them.
    record = folder.path / _SCORED
    scored = folder.on_lead(lambda: record.read_text() if record.is_file() else None)
    if scored not in (None, scoring_fingerprint(data.splits["test"])):
        return {}
    return folder.on_lead(lambda: read_json(file)) if folder.read()[0].evaluation == recipe.evaluation else {}
