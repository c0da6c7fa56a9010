"""Which changes to its recipe a run can take: more updates, and any to a stage that has not begun."""

import logging
import shlex
from typing import Any, NamedTuple

from jax.sharding import Mesh

from memfold_jax.data.yaml_files import differences
from memfold_jax.errors import InputError
from memfold_jax.recipes.schema import Recipe
from memfold_jax.recipes.stage_settings import StageSettings
from memfold_jax.runs.checkpoints import load_checkpoint
from memfold_jax.runs.folder import RESCHEDULED, RunFolder
from memfold_jax.runtime.paths import checkpoint_path

_UNSEEN_BY_THE_WRITER = ("encoder", "compressor", "fold", "reader")

_log = logging.getLogger(__name__)


class Change(NamedTuple):
    begun: tuple[str, ...]  # The stages that keep their training.
    resized: str | None = None  # The last of them, if its length is to change.
    rescheduled: bool = False  # Whether its updates so far had other rates than the new length would give.


def checked_change(folder: RunFolder, recipe: Recipe) -> Change | None:
    """Refuses a folder unless it is new, empty or a run that can go on under this recipe.

    Returns None unless the run's stages are to change. It only reads, and needs no other host.
    """
    checkpoint_path(folder.path)
    if not folder.recipe_file.is_file():
        if folder.path.is_file() or any(not entry.name.startswith(".") for entry in folder.path.glob("*")):
            raise InputError(f"{folder.path} exists and is not a run. Use a new or empty folder as --out.")
        return None
    stored = folder.read()[0]
    if not (changed := differences(stored.fixed_settings(), recipe.fixed_settings())):
        return None
    before, after = stored.stages.chosen(), recipe.stages.chosen()
    names = list(before)
    has_begun = [bool(folder.saved(name) or folder.earlier_lengths(name)) for name in names]
    count = max((number for number, begun in enumerate(has_begun, 1) if begun), default=0)
    begun, reason = names[:count], ""
    if list(after)[:count] == begun:
        old, new = (settings_up_to(one, begun, whole=True) for one in (stored, recipe))
        if old == new:
            return Change(tuple(begun))
        if begun and _without_length(old, last := begun[-1]) == _without_length(new, last):
            if _length(before[last]) == _length(after[last]):
                return Change(tuple(begun))
            if not (reason := _why_not_resized(folder, last, before[last], after[last])):
                steady = after[last].schedule == "constant" and not after[last].warmup_share
                return Change(tuple(begun), last, rescheduled=not steady)
    raise InputError(
        f"{folder.path} holds a run of another recipe: {'; '.join(changed)}. {reason}"
        f"{_remedy(folder, stored, recipe)} To resume that run as it was, train {folder.recipe_file}."
    )


def reopen(folder: RunFolder, change: Change, mesh: Mesh) -> str | None:
    """Sets aside what the change outdates. A stop at any point leaves a run of the old recipe.

    Returns the stage at which the run had ended, if it had.
    """
    last_stage = folder.read()[0].last_stage
    has_ended = folder.has_finished(last_stage) or folder.on_lead(lambda: folder.earlier_lengths(last_stage))
    name = change.resized
    if name and folder.has_finished(name):
        # A run that cannot go on is left as it is.
        load_checkpoint(folder.step(name, folder.saved_steps(name)[-1]), {}, mesh)
    lines = folder.on_lead(folder.metrics)
    lengths = {line["stage"]: line["step"] for line in lines}
    folder.retire_evaluation(f"{last_stage}-{lengths.get(last_stage, 0)}")
    folder.write_metrics([line for line in lines if line["stage"] in change.begun])
    if name:
        step = folder.saved_steps(name)[-1]
        _log.info("The stage %s goes on from update %d.", name, step)
        if folder.has_finished(name):
            length = lengths.get(name, step)
            folder.retire_weights(name, length)
            _log.info("Its finished model stays, as the checkpoint %s/finished_%d.", name, length)
    if change.rescheduled:
        _log.warning(
            "The rate of the stage %s depends on its length. It follows the new schedule from here, so the "
            "result will differ from that of a run that had this length from the start.",
            name,
        )
    return last_stage if has_ended else None


def settings_up_to(recipe: Recipe, names: list[str], *, whole: bool = False) -> dict[str, Any]:
    """Returns the settings that the weights after these stages depend on or, if `whole`, their shapes."""
    settings = recipe.fixed_settings()
    settings["stages"] = {name: settings["stages"].get(name) for name in names}
    unseen = _UNSEEN_BY_THE_WRITER if names == ["writer"] and not whole else ()
    return {key: value for key, value in settings.items() if key not in unseen}


def _length(stage: StageSettings) -> tuple[str, int]:
    return ("updates", stage.updates) if stage.updates else ("epochs", stage.epochs)


def _without_length(settings: dict[str, Any], name: str) -> dict[str, Any]:
    stage = settings["stages"][name] | {"updates": None, "epochs": None}
    return settings | {"stages": settings["stages"] | {name: stage}}


def _why_not_resized(folder: RunFolder, name: str, before: StageSettings, after: StageSettings) -> str:
    steps = [step for step in folder.saved(name) if step]
    if not steps:
        return (
            f"The stage {name} kept no state of its optimiser to go on from. A new run with "
            f"init={folder.path} would go on from its weights. "
        )
    if after.updates is None and (before.updates or after.epochs < before.epochs):
        return f"The stage {name} has made {steps[-1]} updates. Give its new length as updates. "
    if after.updates and after.updates < steps[-1]:
        return f"The stage {name} has made {steps[-1]} updates already. "
    return ""


def _remedy(folder: RunFolder, stored: Recipe, recipe: Recipe) -> str:
    names, rescheduled = list(recipe.stages.chosen()), set(folder.read()[1].get(RESCHEDULED, ()))
    for leading in (names[:count] for count in range(len(names), 0, -1)):
        if (
            list(stored.stages.chosen())[: len(leading)] == leading
            and settings_up_to(stored, leading) == settings_up_to(recipe, leading)
            and None in folder.saved(leading[-1])
            and rescheduled.isdisjoint(leading)
        ):
            flags = shlex.join(["--out", f"{folder.path}-2", "--share-with", str(folder.path)])
            return f"Use a new --out: the same command with `{flags}` reuses {', '.join(leading)}."
    return "Use a new --out."
