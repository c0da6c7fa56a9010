"""The trained weights as a pytree, and the compressor's arrays by name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import jax
from flax import nnx
from jaxtyping import Array

from memfold_jax.backbone import Adapter

Module = TypeVar("Module", bound=nnx.Module)


@jax.tree_util.register_dataclass
@dataclass(frozen=True)
class Params:
    """Holds all that is trained, as a pytree of float32 arrays.

    Attributes:
      policy: The adapter that writes notes and answers from soft vectors.
      teacher: Reads the notes as text. It is the policy before on-policy training, unless a stage trained it.
      compressor: The compressor's weights, as a Flax NNX module.
    """

    policy: Adapter
    teacher: Adapter
    compressor: Any


def arrays_of(compressor: nnx.Module, kind: Any = nnx.Variable) -> dict[str, Array]:
    """Returns the compressor's arrays by dotted name, such as `layers.0.up.kernel`."""
    flat = nnx.to_flat_state(nnx.state(compressor, kind))
    return {_dotted(path): variable.get_value() for path, variable in flat}


def with_arrays(compressor: Module, arrays: Mapping[str, Array]) -> Module:
    """Returns a copy in which the named arrays are replaced."""
    graph, state = nnx.split(compressor)
    flat = {
        path: variable.replace(arrays.get(_dotted(path), variable.get_value()))
        for path, variable in nnx.to_flat_state(state)
    }
    return nnx.merge(graph, nnx.from_flat_state(flat))


def _dotted(path: Sequence[Any]) -> str:
    return ".".join(map(str, path))
