"""Checking a file's tensors, and translating between PyTorch's names and layouts and ours."""

import reprlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np
from jaxtyping import Float

from memfold_jax.errors import InputError

Tensors = dict[str, Float[np.ndarray, "..."]]
Shapes = Mapping[str, tuple[int, ...]]


class Link(NamedTuple):
    """Names our arrays that make up one PyTorch tensor, along its first axis. A kernel is transposed."""

    ours: tuple[str, ...]
    is_kernel: bool = False


Links = dict[str, Link]  # By PyTorch's name.


def linear(theirs: str, ours: str) -> Links:
    return {f"{theirs}.weight": Link((f"{ours}.kernel",), True), f"{theirs}.bias": Link((f"{ours}.bias",))}


def layer_norm(theirs: str, ours: str) -> Links:
    return {f"{theirs}.weight": Link((f"{ours}.scale",)), f"{theirs}.bias": Link((f"{ours}.bias",))}


def attention(theirs: str, ours: str) -> Links:
    parts = [f"{ours}.{name}" for name in ("query", "key", "value")]
    return {
        f"{theirs}.in_proj_weight": Link(tuple(f"{part}.kernel" for part in parts), True),
        f"{theirs}.in_proj_bias": Link(tuple(f"{part}.bias" for part in parts)),
        **linear(f"{theirs}.out_proj", f"{ours}.output"),
    }


def to_theirs(arrays: Tensors, links: Links) -> Tensors:
    def joined(link: Link) -> Float[np.ndarray, "..."]:
        parts = [arrays[name].T if link.is_kernel else arrays[name] for name in link.ours]
        return np.concatenate(parts) if len(parts) > 1 else parts[0]

    return {name: joined(link) for name, link in links.items()}


def to_ours(tensors: Mapping[str, Any], links: Links, our_shapes: Shapes, path: Path) -> Tensors:
    def their_shape(link: Link) -> tuple[int, ...]:
        shape = our_shapes[link.ours[0]][:: -1 if link.is_kernel else 1]
        return (len(link.ours) * shape[0], *shape[1:]) if shape else ()

    shapes = {name: their_shape(link) for name, link in links.items()}
    arrays: Tensors = {}
    for name, tensor in checked(tensors, shapes, path, "Check that the file is whole and unedited.").items():
        link = links[name]
        parts = np.split(tensor, len(link.ours)) if len(link.ours) > 1 else [tensor]
        arrays |= {
            ours: part.T if link.is_kernel else part for ours, part in zip(link.ours, parts, strict=True)
        }
    return arrays


def checked(tensors: Mapping[str, Any], shapes: Shapes, path: Path, remedy: str) -> Tensors:
    """Returns exactly the expected tensors, finite and in float32."""
    faults = {
        "it lacks": [name for name in shapes if name not in tensors],
        "nothing here reads its": [name for name in tensors if name not in shapes],
    }
    if found := [f"{fault} {_some(names)}" for fault, names in faults.items() if names]:
        raise InputError(f"{path}: {', and '.join(found)}. {remedy}")
    result = {}
    for name, shape in shapes.items():
        tensor = tensor_in(tensors, name, path)
        if tensor.shape != shape:
            raise InputError(f"{path}: {name} has shape {list(tensor.shape)}, not {list(shape)}. {remedy}")
        with np.errstate(over="ignore"):
            result[name] = tensor.astype(np.float32)
        if not np.isfinite(result[name]).all():
            raise InputError(f"{path}: {name} holds NaN or infinity. Use a checkpoint from before that.")
    return result


def tensor_in(tensors: Mapping[str, Any], name: str, path: Path) -> Float[np.ndarray, "..."]:
    if name not in tensors:
        raise InputError(f"{path}: it lacks {name}. Check that the file is whole and unedited.")
    tensor = tensors[name]
    if not isinstance(tensor, np.ndarray) or not jnp.issubdtype(tensor.dtype, jnp.floating):
        found = f"a tensor of {tensor.dtype}" if isinstance(tensor, np.ndarray) else reprlib.repr(tensor)
        raise InputError(f"{path}: {name} is {found}. Save it as a floating-point tensor.")
    return tensor


def _some(names: Sequence[str]) -> str:
    return names[0][:200] + (f" and {len(names) - 1} more" if len(names) > 1 else "")
