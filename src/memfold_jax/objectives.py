"""The terms of an on-policy objective, which is their weighted sum.

Axes: B questions, G responses to each, T tokens of a response, V the vocabulary.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Literal, NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float

from memfold_jax import losses
from memfold_jax.errors import InputError
from memfold_jax.settings import Settings


class Rollout(NamedTuple):
    """Holds the sampled responses of a batch, as the models score them. Only the student has a gradient.

    A field is None where no term of the objective needs it.
    """

    logp: Float[Array, "B G T"]
    teacher_logp: Float[Array, "B G T"] | None
    mask: Bool[Array, "B G T"]  # True up to and including a response's stop token.
    rewards: Float[Array, "B G"]
    advantages: Float[Array, "B G"]
    old_logp: Float[Array, "B G T"] | None = None  # The sampler's. None means that it is the student.
    reference_logp: Float[Array, "B G T"] | None = None  # By the adapter as the stage found it.
    logits: Float[Array, "B G T V"] | None = None
    teacher_logits: Float[Array, "B G T V"] | None = None
    divergence: Float[Array, "B G T"] | None = None  # KL(teacher, student) over the whole vocabulary.


class LossTerm(Settings):
    """Gives each question of a rollout a loss, in a pure function. Its fields are the plug-in's options."""

    metric: ClassVar[str] = ""  # Its name in the log, if not that of the class.

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        raise NotImplementedError


WeightedTerms = Sequence[tuple[float, LossTerm]]


def objective(terms: WeightedTerms, rollout: Rollout) -> dict[str, Float[Array, " B"]]:
    """Returns each question's `loss`, and each term before its weight."""
    rows = len(rollout.logp)
    metrics = {"loss": jnp.zeros(rows), "reward": rollout.rewards.mean(axis=1)}
    for number, (weight, term) in enumerate(terms, 1):
        values, name = term(rollout), term.metric or type(term).__name__
        if (shape := list(jnp.shape(values))) != [rows]:
            raise InputError(
                f"The loss term {type(term).__name__} must give a number for each question, [{rows}], "
                f"but gave {shape}."
            )
        metrics[f"{name}_{number}" if name in metrics else name] = values
        metrics["loss"] += weight * values
    return metrics


class _AveragedTerm(LossTerm):
    average: Literal["response", "token"] = "response"

    def _per_question(
        self, loss: Callable[..., Array], rollout: Rollout, *arrays: Array | None, **options: float
    ) -> Float[Array, " B"]:
        return jax.vmap(partial(loss, average=self.average, **options))(*arrays, rollout.mask)


class GRPO(_AveragedTerm):
    """Raises the responses that earned more than the rest of their group."""

    metric: ClassVar[str] = "grpo"
    clip: float = 0.2

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        old_logp = rollout.logp if rollout.old_logp is None else rollout.old_logp
        arrays = rollout.logp, old_logp, self._advantages(rollout)
        return self._per_question(losses.grpo_loss, rollout, *arrays, clip=self.clip)

    def _advantages(self, rollout: Rollout) -> Array:
        return rollout.advantages


class SelfDistilledGRPO(GRPO):
    """Adds the teacher's lead on each token to its advantage, as SDPO does."""

    share: float = 0.1
    right_reward: float = 1.0  # A response with this reward or more is correct.

    def _advantages(self, rollout: Rollout) -> Array:
        assert rollout.teacher_logp is not None
        correct = rollout.rewards >= self.right_reward
        return losses.self_distilled_advantages(
            rollout.advantages, rollout.logp, rollout.teacher_logp, correct, self.share
        )


class GatedTokens(_AveragedTerm):
    """Raises the sampled tokens that the teacher finds likelier than the student does."""

    metric: ClassVar[str] = "gated"
    beta: float = 5.0

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        arrays = rollout.logp, rollout.teacher_logp
        return self._per_question(losses.gated_token_loss, rollout, *arrays, beta=self.beta)


class Distillation(_AveragedTerm):
    """Draws the student's whole distribution toward the teacher's, so it can teach a token never sampled."""

    metric: ClassVar[str] = "distill"

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        return self._per_question(losses.masked_average, rollout, rollout.divergence)


class ReferenceKL(_AveragedTerm):
    """Holds the student to the adapter that the stage began with."""

    metric: ClassVar[str] = "kl"

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        return self._per_question(losses.reference_kl_loss, rollout, rollout.logp, rollout.reference_logp)


class ClippedDivergence(_AveragedTerm):
    """Draws the student's whole distribution toward the teacher's, as OPSD does."""

    metric: ClassVar[str] = "divergence"
    clip: float = 0.05
    temperature: float = 1.0

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        logits = rollout.logits, rollout.teacher_logits
        options = {"clip": self.clip, "temperature": self.temperature}
        return self._per_question(losses.clipped_divergence_loss, rollout, *logits, **options)
