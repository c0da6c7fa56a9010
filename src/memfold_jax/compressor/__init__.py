"""The compressors, which fold notes into soft vectors: the Perceiver, the anchored one and the sessions'."""

from memfold_jax.compressor.perceiver_network import Compressor, CompressorSettings
from memfold_jax.compressor.sessions import SessionFold

__all__ = ["Compressor", "CompressorSettings", "SessionFold"]
