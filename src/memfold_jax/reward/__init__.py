"""Learns when memory should shape an answer, as a reward model to train and to serve with."""

from memfold_jax.reward.advice import AdviceReward
from memfold_jax.reward.embedded import EmbeddedScorer
from memfold_jax.reward.evaluation import evaluate
from memfold_jax.reward.features import Comparison
from memfold_jax.reward.fitting import fit
from memfold_jax.reward.judge import JudgeScorer
from memfold_jax.reward.model import RewardModel
from memfold_jax.reward.pairs import Pair, load_pairs
from memfold_jax.reward.serving import ask
from memfold_jax.reward.table import FeatureTable
from memfold_jax.reward.training import MemoryAwareReward

__all__ = [
    "AdviceReward",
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
