"""A compressor's arrays by name."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from flax import nnx
from jaxtyping import Array

Module = TypeVar("Module", bound=nnx.Module)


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
