"""The text memory, the interface of the writers that make it, and the session route's compressor."""

from memfold_jax.memory.compressors.sessions import SessionFold
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, Writer

__all__ = ["Request", "SessionFold", "TextMemory", "Writer"]
