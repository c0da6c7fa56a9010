"""A recipe's stage, ready to be stepped outside a run."""

from collections.abc import Callable, Sequence

from memfold_jax.data.records import Example
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runs.weights import starting_params
from memfold_jax.training.preparation import checked_data
from memfold_jax.training.run import build_stage
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stepper import Stepper


def locomo_stepper(
    stage: str, overrides: list[str], changed: Callable[[Sequence[Example]], Sequence[Example]] = list
) -> Stepper:
    """Builds the stage on LoCoMo's training conversations alone, whose examples may first be `changed`."""
    recipe = load_recipe("locomo-smollm2-135m", ["mix=[]", "mesh.data=1", *overrides])
    examples, parts = changed(checked_data(recipe).splits["train"]), build_parts(recipe)
    data = StageData(parts, starting_params(parts), examples, [])
    return Stepper(stage, build_stage(stage, data), recipe, parts.mesh)
