"""The stages, and the one loop that runs them."""

from memfold_jax.data.pipeline import Rows
from memfold_jax.errors import Preempted
from memfold_jax.training.preparation import prepare
from memfold_jax.training.run import train
from memfold_jax.training.stage import Stage, StageData, StagePlugin
from memfold_jax.training.sweeps import sweep

__all__ = ["Preempted", "Rows", "Stage", "StageData", "StagePlugin", "prepare", "sweep", "train"]
