"""Decides which sessions a user will need, and keeps those within a budget."""

from memfold_jax.gating.gates.base import Decision, Gate
from memfold_jax.gating.recipe_filter import GatedHistory
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.store.entries import Entry
from memfold_jax.gating.store.gated_store import GatedStore
from memfold_jax.gating.store.intake import Outcome

__all__ = ["Decision", "Entry", "Gate", "GatedHistory", "GatedStore", "GatingSettings", "Outcome"]
