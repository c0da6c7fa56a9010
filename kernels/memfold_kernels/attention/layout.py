"""Folds the query heads that share a key head into rows, so that their keys are read once."""

from __future__ import annotations

from typing import TYPE_CHECKING

import jax.numpy as jnp

from memfold_kernels.numerics import pad_axis

if TYPE_CHECKING:
    from jaxtyping import Array, Shaped


def fold_heads(x: Shaped[Array, "B Q H *rest"], kv_heads: int) -> Shaped[Array, "B Hkv R *rest"]:
    """Folds heads into rows `query * group + member`, in query order, so causal blocks can be skipped."""
    batch, queries, heads, *rest = x.shape
    x = x.reshape(batch, queries, kv_heads, heads // kv_heads, *rest)
    return jnp.swapaxes(x, 1, 2).reshape(batch, kv_heads, queries * (heads // kv_heads), *rest)


def unfold_heads(x: Shaped[Array, "B Hkv R *rest"], queries: int) -> Shaped[Array, "B Q H *rest"]:
    batch, kv_heads, rows, *rest = x.shape
    x = x.reshape(batch, kv_heads, queries, rows // queries, *rest)
    return jnp.swapaxes(x, 1, 2).reshape(batch, queries, kv_heads * (rows // queries), *rest)


def to_rows(x: Shaped[Array, "B Q H *rest"], kv_heads: int, multiple: int) -> Shaped[Array, "B Hkv R *rest"]:
    """Applies `fold_heads`, and pads the rows to whole blocks."""
    return pad_axis(fold_heads(x, kv_heads), 2, multiple)


def from_rows(x: Shaped[Array, "B Hkv R *rest"], queries: int, heads: int) -> Shaped[Array, "B Q H *rest"]:
    return unfold_heads(x[:, :, : queries * heads // x.shape[1]], queries)
