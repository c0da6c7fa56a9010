"""The models that a run has saved, by the names that users give them: STAGE and STAGE/STEP."""

from pathlib import Path
from typing import Any, NamedTuple

from memfold_jax.errors import InputError
from memfold_jax.runs.folder import INHERITED_TEACHER, RunFolder

_MOST_NAMED = 12


class SavedModel(NamedTuple):
    stage: str
    step: int | None  # None stands for the weights that the stage passed on.
    path: Path

    @property
    def name(self) -> str:
        return self.stage if self.step is None else f"{self.stage}/{self.step}"


def saved_models(folder: RunFolder) -> list[SavedModel]:
    """Lists the whole checkpoints, in the order of training. The run may still be training."""
    recipe = folder.read()[0]
    stages = list(recipe.stages.chosen()) or [recipe.last_stage]
    found = folder.on_lead(lambda: [(stage, step) for stage in stages for step in folder.saved(stage)])
    return [
        SavedModel(stage, step, folder.weights(stage) if step is None else folder.step(stage, step))
        for stage, step in found
    ]


def saved_model(folder: RunFolder, checkpoint: str | None = None) -> SavedModel:
    """Finds a checkpoint by its name. By default it is the run's final weights."""
    recipe = folder.read()[0]
    name = recipe.last_stage if checkpoint is None else checkpoint
    if not isinstance(name, str):
        raise InputError(f"The checkpoint is {name!r}. Name it as STAGE or STAGE/STEP, such as reader/50.")
    models = {model.name: model for model in saved_models(folder)}
    if found := models.get(name.replace("/step_", "/").removesuffix("/weights")):  # As its folder is named.
        return found
    stages, stage = list(recipe.stages.chosen()) or [recipe.last_stage], name.partition("/")[0]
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


def described(folder: RunFolder) -> list[dict[str, Any]]:
    """Returns each checkpoint's `name`, `stage` and `step`, and the run's `updates` up to there."""
    models = saved_models(folder)  # Before the log, which is never behind a checkpoint.
    places: dict[tuple[str, int | None], int] = {}
    for number, line in enumerate(folder.on_lead(folder.metrics), 1):
        places[line["stage"], line["step"]] = places[line["stage"], None] = number
    return [
        {"name": model.name, "stage": model.stage, "step": model.step, "updates": places.get(model[:2], 0)}
        for model in models
    ]


def has_trained_teacher(folder: RunFolder, checkpoint: str | None = None) -> bool:
    """Says whether a stage had trained the teacher by then, here or in the run that it was made from."""
    recipe, versions = folder.read()
    names = list(recipe.stages.chosen())
    stage = (checkpoint or "").partition("/")[0]
    earlier = names[: names.index(stage) + 1] if stage in names else names
    return "teacher" in earlier or INHERITED_TEACHER.items() <= versions.items()
