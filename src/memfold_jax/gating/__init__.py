"""Decides which sessions a user will need, and keeps those within a budget."""

from memfold_jax.gating._gate import Decision, Gate
from memfold_jax.gating._intake import Outcome
from memfold_jax.gating._recipe_filter import GatedHistory
from memfold_jax.gating._settings import GatingSettings
from memfold_jax.gating._shelf import Entry
from memfold_jax.gating._store import GatedStore

__all__ = ["Decision", "Entry", "Gate", "GatedHistory", "GatedStore", "GatingSettings", "Outcome"]
