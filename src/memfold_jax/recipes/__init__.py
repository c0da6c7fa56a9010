"""Built-in recipes, and reading users' own."""

from memfold_jax.recipes.loading import load_recipe, method_names, recipe_names
from memfold_jax.recipes.schema import Recipe

__all__ = ["Recipe", "load_recipe", "method_names", "recipe_names"]
