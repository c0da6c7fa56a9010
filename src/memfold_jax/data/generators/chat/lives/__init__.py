"""The generator of dated lives, in which things change."""

from memfold_jax.data.generators.chat.lives.generation import LifeKey, LifeOptions, generate_lives

__all__ = ["LifeKey", "LifeOptions", "generate_lives"]
