"""The text memory, and the protocol of the writers that make it."""

from memfold_jax.memory._schema import TextMemory
from memfold_jax.memory._writer import Request, Writer

__all__ = ["Request", "TextMemory", "Writer"]
