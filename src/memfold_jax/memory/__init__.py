"""The text memory, the protocol of the writers that make it, and the session route's compressor."""

from memfold_jax.memory._schema import TextMemory
from memfold_jax.memory._session_fold import SessionFold
from memfold_jax.memory._writer import Request, Writer

__all__ = ["Request", "SessionFold", "TextMemory", "Writer"]
