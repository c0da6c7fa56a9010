"""The models that a run has saved, by the names that users give them."""

import functools
import logging
from pathlib import Path
from typing import Any, NamedTuple

from memfold_jax.errors import InputError
from memfold_jax.recipes.schema import UNTRAINED
from memfold_jax.runs.folder import FINISHED_AT, INHERITED_TEACHER, RunFolder

_MOST_NAMED = 12

_log = logging.getLogger(__name__)


class SavedModel(NamedTuple):
    stage: str
    step: int | None  # None stands for the weights that the stage passed on.
    path: Path
    earlier_length: int | None = None  # The updates after which it did so, if it has since been given more.

    @property
    def name(self) -> str:
        if self.earlier_length is not None:
            return f"{self.stage}/finished_{self.earlier_length}"
        return self.stage if self.step is None else f"{self.stage}/{self.step}"


def saved_models(folder: RunFolder) -> list[SavedModel]:
    """Lists the whole checkpoints, in the order of training. The run may still be training."""
    stages = [UNTRAINED, *folder.read()[0].stages.chosen()]
    found = folder.on_lead(lambda: [(folder.saved(stage), folder.earlier_lengths(stage)) for stage in stages])
    models = []
    for stage, (steps, lengths) in zip(stages, found, strict=True):
        on_the_way = [SavedModel(stage, step, folder.step(stage, step)) for step in steps if step is not None]
        on_the_way += [SavedModel(stage, None, folder.earlier_weights(stage, n), n) for n in lengths]
        models += sorted(on_the_way, key=lambda model: model.step or model.earlier_length or 0)
        if None in steps:
            models.append(SavedModel(stage, None, folder.weights(stage)))
    return models


def saved_model(folder: RunFolder, checkpoint: str | None = None) -> SavedModel:
    """Finds a checkpoint by its name. By default it is the run's final weights.

    While a finished run or stage trains on, those are the weights with which it had finished.
    """
    recipe, versions = folder.read()
    name = recipe.last_stage if checkpoint is None else checkpoint
    if not isinstance(name, str):
        raise InputError(f"The checkpoint is {name!r}. Name it as STAGE or STAGE/STEP, such as reader/50.")
    models = {model.name: model for model in saved_models(folder)}
    if found := models.get(name.replace("/step_", "/").removesuffix("/weights")):  # As its folder is named.
        return found
    ends = (name, versions.get(FINISHED_AT)) if checkpoint is None else (name,)
    if earlier := [model for model in models.values() if model.step is None and model.stage in ends]:
        _announce(str(folder.path), earlier[-1].name)
        return earlier[-1]
    stages = list(recipe.stages.chosen()) or [recipe.last_stage]
    stage = name.partition("/")[0]
    if stage not in stages:
        raise InputError(f"{folder.path} has no stage {stage!r}. Name one of {', '.join(stages)}.")
    names = [one for one in models if name == stage or models[one].stage == stage] or list(models)
    listed = f"{'..., ' * (len(names) > _MOST_NAMED)}{', '.join(names[-_MOST_NAMED:])}"
    others = f" It has the checkpoints {listed}." if names else ""
    if name == stage:
        raise InputError(
            f"{folder.path}: training has not finished the stage {stage}. Run `memfold train` again.{others}"
        )
    raise InputError(
        f"{folder.path} has no checkpoint {name}.{others} Steps are saved as checkpoint_every says, and "
        "deleted as keep_checkpoints says."
    )


@functools.cache  # One command looks a model up several times.
def _announce(run: str, name: str) -> None:
    _log.warning("%s has not finished training on, so its checkpoint %s is used.", run, name)


def described(folder: RunFolder) -> list[dict[str, Any]]:
    """Returns each checkpoint's `name`, `stage` and `step`, and the run's `updates` up to there."""
    models = saved_models(folder)  # Before the log, which is never behind a checkpoint.
    lines = folder.on_lead(folder.metrics)
    return [
        {"name": model.name, "stage": model.stage, "step": model.step, "updates": updates_of(model, lines)}
        for model in models
    ]


def updates_of(model: SavedModel, lines: list[dict[str, Any]]) -> int:
    """Counts the lines of a run's log that led to the model."""
    step = model.step or model.earlier_length
    for count, line in reversed(list(enumerate(lines, 1))):
        if line["stage"] == model.stage and step in (None, line["step"]):
            return count
    return 0


def has_trained_teacher(folder: RunFolder, checkpoint: str | None = None) -> bool:
    """Says whether a stage had trained the teacher by then, here or in the run that it was made from."""
    recipe, versions = folder.read()
    names = [UNTRAINED, *recipe.stages.chosen()]
    earlier = names[: names.index(saved_model(folder, checkpoint).stage) + 1]
    return "teacher" in earlier or INHERITED_TEACHER.items() <= versions.items()
