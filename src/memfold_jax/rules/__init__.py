"""Learns HiPS-style rules on what a writer should keep, for everyone and for each user who differs."""

from memfold_jax.rules.book import Book, Check, Rule
from memfold_jax.rules.plugin import RuleWriter
from memfold_jax.rules.settings import RuleSettings
from memfold_jax.rules.study import evaluate, evolve, kept

__all__ = ["Book", "Check", "Rule", "RuleSettings", "RuleWriter", "evaluate", "evolve", "kept"]
