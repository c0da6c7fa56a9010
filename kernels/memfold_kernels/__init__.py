"""Attention and token log-probabilities for JAX, with kernels for TPU and GPU.

Axis letters: B batch, Q queries, L keys, H query heads, Hkv key heads, D head size or width,
N tokens, V vocabulary.
"""

from memfold_kernels.attention.api import causal_attention, cross_attention
from memfold_kernels.attention.merge import merge_attention
from memfold_kernels.logprobs.api import token_logprobs

__all__ = ["causal_attention", "cross_attention", "merge_attention", "token_logprobs"]
