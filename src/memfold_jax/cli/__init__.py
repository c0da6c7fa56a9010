"""Implements the `memfold` command."""

from memfold_jax.cli._commands import app as app
from memfold_jax.cli._commands import main
from memfold_jax.cli._output import parse_overrides as parse_overrides

__all__ = ["main"]
