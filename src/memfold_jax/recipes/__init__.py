"""Built-in recipes, and reading users' own."""

from memfold_jax.recipes._loading import load_recipe, recipe_names
from memfold_jax.runs._recipe import Recipe

__all__ = ["Recipe", "load_recipe", "recipe_names"]
