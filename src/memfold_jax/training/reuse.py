"""What a run takes from others, and which leading stages two have in common, to be trained once."""

from collections.abc import Sequence
from typing import Any

from memfold_jax.data.files import read_json
from memfold_jax.errors import InputError
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runs.changes import checked_change, settings_up_to
from memfold_jax.runs.checkpoints import read_notes
from memfold_jax.runs.folder import RESCHEDULED, RESULTS, SOURCE, RunFolder
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import saved_model
from memfold_jax.runtime.hosts import from_lead

_FINGERPRINTS = ("backbone", "data", "targets")


def shared_stages(folder: RunFolder, others: Sequence[RunFolder]) -> tuple[RunFolder, list[str]] | None:
    """Finds the run that has finished most of this one's stages with the same settings, and those stages."""
    best: tuple[RunFolder, list[str]] | None = None
    names = list(folder.read()[0].stages.chosen())
    done = max((count for count, name in enumerate(names, 1) if folder.has_finished(name)), default=0)
    for other in (run for run in others if from_lead(run.recipe_file.is_file)):
        for count in range(len(names), done, -1):
            leading = names[:count]
            if _lineage(folder, count) == _lineage(other, count) and other.has_finished(leading[-1]):
                best, done = (other, leading), count
                break
    return best


def _lineage(folder: RunFolder, count: int) -> tuple[Any, ...]:
    """Returns all that the weights after that many stages depend on."""
    recipe, versions = folder.read()
    names = list(recipe.stages.chosen())[:count]
    # No recipe describes a stage whose schedule changed on the way, so only its own run has that lineage.
    rescheduled = set(names) & set(versions.get(RESCHEDULED, ())) and str(folder.path)
    sources = (SOURCE + run for run in _sources(recipe, names))
    return settings_up_to(recipe, names), rescheduled, *map(versions.get, (*_FINGERPRINTS, *sources))


def source_fingerprints(recipe: Recipe) -> dict[str, str]:
    """Returns the checksums of the runs that this one starts from or is taught by, which may train on."""
    return {
        # Their recipes are not followed here.
        SOURCE + run: str(
            read_notes(saved_model(open_run(run, allow_plugins=True), name).path).get("checksum")
        )
        for run, name in _sources(recipe, list(recipe.stages.chosen())).items()
    }


def _sources(recipe: Recipe, names: Sequence[str]) -> dict[str, str | None]:
    """Returns each run that these stages need, with the checkpoint."""
    teachers = (getattr(recipe.stages.chosen()[name], "teacher_run", None) for name in names)
    return dict.fromkeys(filter(None, teachers)) | (
        {recipe.init: recipe.init_checkpoint} if recipe.init else {}
    )


def stored_results(folder: RunFolder, recipe: Recipe) -> dict[str, Any]:
    """Returns the folder's results if they are this recipe's. It refuses a run that cannot become that."""
    file = folder.path / RESULTS
    if folder.on_lead(lambda: bool(checked_change(folder, recipe)) or not file.is_file()):
        return {}
    try:
        sources = source_fingerprints(recipe)
    except InputError:  # A finished run outlives those that it learned from.
        sources = {}
    folder.require_fingerprints(sources)
    return folder.on_lead(lambda: read_json(file)) if folder.read()[0].evaluation == recipe.evaluation else {}
