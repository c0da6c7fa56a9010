"""Model-written lives in free prose, in which things change."""

from memfold_jax.data.generators.lives.reading import LifeKey, written_lives

__all__ = ["LifeKey", "written_lives"]
