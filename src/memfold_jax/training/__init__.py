"""The stages, and the one loop that runs them."""

from memfold_jax.errors import Preempted
from memfold_jax.training._sweep import sweep
from memfold_jax.training.run import train

__all__ = ["Preempted", "sweep", "train"]
