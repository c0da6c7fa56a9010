"""Implements the `memfold` command."""

from memfold_jax.cli.commands import app, main
from memfold_jax.cli.options import parse_overrides

__all__ = ["app", "main", "parse_overrides"]
