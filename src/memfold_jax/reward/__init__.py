"""Learns when memory should shape an answer, as a reward model to train and to serve with."""

from memfold_jax.reward._embedded import EmbeddedScorer
from memfold_jax.reward._evaluation import evaluate
from memfold_jax.reward._fitting import fit
from memfold_jax.reward._judge import JudgeScorer
from memfold_jax.reward._model import RewardModel
from memfold_jax.reward._table import FeatureTable
from memfold_jax.reward._training import MemoryAwareReward
from memfold_jax.reward.features import Comparison
from memfold_jax.reward.pairs import Pair, load_pairs
from memfold_jax.reward.serving import ask

__all__ = [
    "Comparison",
    "EmbeddedScorer",
    "FeatureTable",
    "JudgeScorer",
    "MemoryAwareReward",
    "Pair",
    "RewardModel",
    "ask",
    "evaluate",
    "fit",
    "load_pairs",
]
