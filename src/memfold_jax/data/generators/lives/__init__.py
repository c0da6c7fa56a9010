"""Model-written lives in free prose, in which things change."""

from memfold_jax.data.generators.lives.reading import LifeKey, LifeOptions, written_lives

__all__ = ["LifeKey", "LifeOptions", "written_lives"]
