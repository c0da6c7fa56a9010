"""The stages, the one loop that runs them, and batches for a step of your own."""

from memfold_jax.data.pipeline import Rows
from memfold_jax.errors import Preempted
from memfold_jax.training.own_steps import load_examples, rollout_batch, supervised_batch
from memfold_jax.training.preparation import prepare
from memfold_jax.training.run import train
from memfold_jax.training.stage import Stage, StagePlugin
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.sweeps import sweep

__all__ = [
    "Preempted",
    "Rows",
    "Stage",
    "StageData",
    "StagePlugin",
    "load_examples",
    "prepare",
    "rollout_batch",
    "supervised_batch",
    "sweep",
    "train",
]
