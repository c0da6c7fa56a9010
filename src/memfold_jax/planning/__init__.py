"""Compiling a recipe for a TPU slice without having one."""

from memfold_jax.planning.planner import plan

__all__ = ["plan"]
