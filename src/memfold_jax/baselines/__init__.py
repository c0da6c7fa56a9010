"""Other ways to fold a history into soft vectors. A recipe names one as its `fold`."""

from memfold_jax.baselines.autocompressor import AutoCompressor
from memfold_jax.baselines.memgen import MemGen
from memfold_jax.baselines.xrag import XRag

__all__ = ["AutoCompressor", "MemGen", "XRag"]
