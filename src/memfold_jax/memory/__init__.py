"""The text memory, and the interface of the writers that make it."""

from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, Writer

__all__ = ["Request", "TextMemory", "Writer"]
