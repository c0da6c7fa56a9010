"""Flax NNX, also beside a JAX that no longer has the private table which Flax 0.12.12 imports."""

import jax
from jax._src import tree_util


class _NodeTypes:
    """Flax only asks whether a type is in the table."""

    def __contains__(self, kind: type) -> bool:
        return jax.tree_util.is_tree_node(kind)


vars(tree_util).setdefault("_registry", _NodeTypes())

from flax import nnx  # noqa: E402

__all__ = ["nnx"]
