"""Implements the `memfold` command."""

from memfold_jax.cli.commands import app as app
from memfold_jax.cli.commands import main
from memfold_jax.cli.output import parse_overrides as parse_overrides

__all__ = ["main"]
