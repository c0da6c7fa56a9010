"""What a recipe needs on TPUs or GPUs, found without having any."""

from memfold_jax.planning.overheads import read_overheads
from memfold_jax.planning.planner import plan

__all__ = ["plan", "read_overheads"]
