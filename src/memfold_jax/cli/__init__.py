"""Implements the `memfold` command."""

from memfold_jax.cli._commands import main

__all__ = ["main"]
