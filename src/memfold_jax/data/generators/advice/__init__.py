"""The generator of requests for advice."""

from memfold_jax.data.generators.advice.generation import AdviceKey, AdviceOptions, generate_advice

__all__ = ["AdviceKey", "AdviceOptions", "generate_advice"]
