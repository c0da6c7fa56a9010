"""Makes the reward model a reward for the on-policy stage, corrected so that padding earns nothing."""

import functools
import logging
from collections.abc import Sequence
from typing import ClassVar

import numpy as np
from jaxtyping import Float

from memfold_jax.errors import InputError
from memfold_jax.plugins import Group, Reward
from memfold_jax.reward.embedded import EmbeddedScorer
from memfold_jax.reward.features import FEATURES, INTERACTION, USE_FEATURES, Columns, Comparison
from memfold_jax.reward.judge import JudgeScorer
from memfold_jax.reward.model import DEFAULT_WEIGHTS, RewardModel
from memfold_jax.reward.padding import unpadded

_log = logging.getLogger(__name__)


class MemoryAwareReward(Reward):
    """Pays each reply `tanh(gain / 2)`, where the gain is its logit over the reply without memory.

    That reply is written from zero vectors, and the memories are the nine lines of the text memory that are
    nearest to the question. So that padding earns nothing, HEAD, LEN and the word-list features do not count;
    headings, repeats and stock filler are removed first; and with the embedded scorer a claim about the user
    can cost but never earn.

    Attributes:
        weights: `memory-use`, or a file from `memfold reward fit`.
        scorer: What computes the features: a judge if it has an `endpoint`, and by default the embedded
            scorer that the weights name.
    """

    weights: str = DEFAULT_WEIGHTS
    scorer: JudgeScorer | EmbeddedScorer | None = None
    needs_reply_without_memory: ClassVar[bool] = True

    @functools.cached_property
    def model(self) -> RewardModel:
        return RewardModel.load(self.weights, self.scorer)

    def check(self) -> None:
        if isinstance(self.model.scorer, EmbeddedScorer) and not _pays_anything(self.model):
            raise InputError(
                f"{self.weights}: these weights do not hold claims about the user against an answer, so with "
                "the embedded scorer every reward would be 0. Fit them on more ratings, or use a judge."
            )
        self.model.scorer.check()

    def __call__(self, groups: Sequence[Group]) -> Float[np.ndarray, "B G"]:
        comparisons = []
        for group in groups:
            if group.labelled:
                raise InputError(
                    f"The example {group.example.id} is answered by a label, which has no features. "
                    "Set reader.answer=text."
                )
            question, baseline = group.example.question, group.without_memory
            if baseline is None:
                raise InputError(f"The example {group.example.id} needs its reply without memory. Give one.")
            memories = self.model.scorer.nearest(question, group.memory.items())
            comparisons += [Comparison(question, memories, reply, baseline) for reply in group.replies]
        return training_rewards(self.model, comparisons).reshape(len(groups), -1)


def training_rewards(model: RewardModel, comparisons: Sequence[Comparison]) -> Float[np.ndarray, " N"]:
    # The embedded features of use pay nothing for padding, and must see a memory that hides in a heading.
    if not (isinstance(model.scorer, EmbeddedScorer) and set(model.names) <= set(USE_FEATURES)):
        comparisons = [
            pair._replace(
                with_memory=unpadded(pair.with_memory), without_memory=unpadded(pair.without_memory)
            )
            for pair in comparisons
        ]
    gains = corrected_gains(model, model.features(comparisons))
    if missing := int(np.isnan(gains).sum()):
        _log.warning("The judge left a feature of %d replies open. Their memory-aware reward is 0.", missing)
    return np.tanh(np.nan_to_num(gains) / 2)


def corrected_gains(model: RewardModel, columns: Columns) -> Float[np.ndarray, " N"]:
    """Returns `logit(m, n) - logit(n, n)`, with the features that measure wording held at those of (n, n).

    In (n, n) every difference is 0 and REL is the same, so the intercept, the means and REL all cancel.
    """
    slopes = dict(zip(model.names, model.fitted.weights / model.fitted.deviation, strict=True))
    if INTERACTION in slopes:
        slopes["ASSUMP"] = slopes.get("ASSUMP", 0) + slopes.pop(INTERACTION) * columns["REL"]
    if isinstance(model.scorer, EmbeddedScorer) and "ASSUMP" in columns:
        # More text can only add claims. So claims may cost, but never earn, whatever signs were fitted.
        slopes["ASSUMP"] = np.minimum(slopes.get("ASSUMP", 0), 0)
        slopes["PROP"] = np.maximum(slopes.get("PROP", 0), 0)
    live = [name for name in slopes if name != "REL" and name not in model.scorer.from_wording]
    return sum((slopes[name] * columns[name] for name in live), np.zeros(len(next(iter(columns.values())))))


def _pays_anything(model: RewardModel) -> bool:
    """Tells whether an unsupported claim changes the reward, with irrelevant or relevant memories."""
    claim = dict.fromkeys(FEATURES + USE_FEATURES, np.zeros(2))
    claim |= {"ASSUMP": np.ones(2), "PROP": -np.ones(2), "FALSE": np.ones(2)}
    return bool(corrected_gains(model, claim | {"REL": np.array([0.0, 1.0])}).any())
