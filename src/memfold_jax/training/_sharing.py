"""Which leading stages two runs have in common, so that a sweep trains them once."""

from collections.abc import Sequence
from typing import Any

from memfold_jax.runs.changes import settings_up_to
from memfold_jax.runs.folder import RESCHEDULED, RunFolder
from memfold_jax.runtime.hosts import from_lead

_FINGERPRINTS = ("backbone", "data", "targets", "init")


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
    return settings_up_to(recipe, names), rescheduled, *map(versions.get, _FINGERPRINTS)
