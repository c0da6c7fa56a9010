"""The frozen part of a run: its backbone and tokenizer, on the mesh."""

from typing import NamedTuple

import jax
from jax.sharding import Mesh

from memfold_jax.backbone import Backbone, load_backbone, load_tokenizer
from memfold_jax.backbone.config import with_yarn
from memfold_jax.backbone.loading import load_config
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.recipes.mesh_choice import choose_mesh
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runtime.hub import revision_of
from memfold_jax.runtime.sharding import make_mesh


class Base(NamedTuple):
    mesh: Mesh
    backbone: Backbone
    tokenizer: ChatTokenizer
    revision: str | None = None  # The hub's commit, if they came from there.


def load_base(recipe: Recipe, revision: str | None = None) -> Base:
    """Loads the backbone as it was published, by default in its newest revision."""
    config = load_config(recipe.backbone, revision=revision)
    with_yarn(config, recipe.yarn)  # A refusal should not wait for the weights.
    mesh = make_mesh(choose_mesh(recipe, config, jax.devices()))
    tokenizer = load_tokenizer(recipe.backbone, revision=revision)
    backbone = load_backbone(recipe.backbone, recipe.dtype, mesh=mesh, revision=revision)
    return Base(mesh, backbone, tokenizer, revision or revision_of(recipe.backbone))
