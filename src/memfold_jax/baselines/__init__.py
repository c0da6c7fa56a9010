"""Other ways to fold a history into soft vectors. A recipe names one as its `fold`."""

from memfold_jax.baselines._autocompressor import AutoCompressor
from memfold_jax.baselines._memgen import MemGen
from memfold_jax.baselines._xrag import XRag

__all__ = ["AutoCompressor", "MemGen", "XRag"]
