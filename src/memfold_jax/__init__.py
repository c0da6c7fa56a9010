"""MemFold in JAX: fold a person's history into soft vectors, and train a reader on them."""

from typing import TYPE_CHECKING, Any

from memfold_jax.errors import InputError
from memfold_jax.runtime.process import reduce_correctly

if TYPE_CHECKING:
    from memfold_jax.api import MemFold
    from memfold_jax.memory.history_state import HistoryState
    from memfold_jax.memory.soft_memory import Memory

__all__ = ["HistoryState", "InputError", "MemFold", "Memory"]

reduce_correctly()  # Here, so that it holds for the library as for the command.


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `memfold --help` and the data readers do not wait for JAX.
    if name in __all__:
        from memfold_jax import api

        return getattr(api, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
