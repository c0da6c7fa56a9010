"""A checkable reward for advice, which pays only for what a reader could not have said without its memory."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Float
from pydantic import Field

from memfold_jax.data.generators.advice import AdviceKey
from memfold_jax.data.generators.lives import LifeKey
from memfold_jax.data.records import Example
from memfold_jax.evaluation.advice import verdict
from memfold_jax.evaluation.answers import reward
from memfold_jax.evaluation.lives import life_score, names_wrong_value, reason_score
from memfold_jax.plugins import Group, Reward


class AdviceReward(Reward):
    """Pays a suggestion 1 if it suits the user, less the share of the topic's preferences that it suits.

    So a suggestion that is made to everybody earns at most 0 on average. The share is that of the reply's
    safest suggestion among the training preferences, and 0 where no preference applies. A reply that breaks
    the preference earns minus that share, and at most `vague`. So that `accuracy_weight` can be 0 in a mix,
    an example of `lives` gets its measure, and any other the stage's own reward for a right answer. Advice
    there earns half for its suggestion and half for its reason, or `fault` if it offers a wrong thing.

    A reply `suits` if it suggests one to three things that all suit the user. It `breaks` the preference if
    it offers anything against it, and is `vague` if it suggests nothing in the table. One that `declines`,
    `rambles` or `intrudes` with something unrelated earns `fault`.

    Attributes:
        vague: The reward of a reply that suggests nothing known, or misses a general question's fact. Below
            0, a guess is better than evasion.
        fault: The reward of a reply that declines, rambles, or brings in what it should have left out.
    """

    vague: float = Field(-0.25, le=0)
    fault: float = Field(-1.0, le=0)

    def __call__(self, groups: Sequence[Group]) -> Float[np.ndarray, "B G"]:
        return np.array([[self._score(reply, group) for reply in group.replies] for group in groups])

    def _score(self, reply: str, group: Group) -> float:
        if isinstance(group.example.hidden, LifeKey):
            return self._life_score(reply, group.example)
        if not isinstance(group.example.hidden, AdviceKey):
            return reward(reply, group.example, group.labelled)
        outcome, safety = verdict(reply, group.example)
        if outcome == "suits":
            return 1 - safety
        if outcome == "breaks":
            # A vague reply may be a good one that the table lacks, so a known breach never ranks above it.
            return min(-safety, self.vague)
        return self.vague if outcome == "vague" else self.fault

    def _life_score(self, reply: str, example: Example) -> float:
        if example.kind != "advice":
            return life_score(reply, example)
        if names_wrong_value(reply, example):
            return self.fault
        # Unpaid, the reason would be dropped: `memory-use` takes many a true inference for a false claim.
        return (life_score(reply, example) + reason_score(reply, example)) / 2
