"""The stages, and the one loop that runs them."""

from memfold_jax._errors import Preempted
from memfold_jax.training._run import train
from memfold_jax.training._sweep import sweep

__all__ = ["Preempted", "sweep", "train"]
