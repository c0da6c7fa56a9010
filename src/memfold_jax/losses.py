"""MemFold's losses (arXiv:2609.36435), arrays in and arrays out, and the terms of an on-policy objective.

Axes: G responses to one question, T response tokens, K soft vectors of width D, N examples. Any leading
axes are questions. Everything is computed in at least float32, and masked positions may hold anything.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Literal, NamedTuple, TypeVar

import chex
import jax
import jax.numpy as jnp
from jaxtyping import Array, ArrayLike, Bool, Float, Int

from memfold_jax.errors import InputError
from memfold_jax.settings import Settings

__all__ = [
    "anchor_loss",
    "clipped_divergence_loss",
    "gated_token_loss",
    "group_advantages",
    "grpo_loss",
    "memory_direction",
    "ranking_loss",
    "reference_kl_loss",
    "response_mask",
    "self_distilled_advantages",
    "separation_loss",
    "warmup_loss",
]

FLAT_VARIANCE = 1e-6  # Rewards that vary no more than this count as equal.

Average = Literal["response", "token"]
LossAndMetrics = tuple[Float[Array, ""], dict[str, Float[Array, ""]]]
Value = TypeVar("Value")


def response_mask(tokens: Int[ArrayLike, "... T"], stop_ids: Int[ArrayLike, " S"]) -> Bool[Array, "... T"]:
    """Marks the tokens up to and including the first stop token, or all if there is none.

    Args:
      tokens: The responses.
      stop_ids: The tokens that end one.

    Returns:
      True at each real token.
    """
    stops = jnp.isin(jnp.asarray(tokens), jnp.asarray(stop_ids))
    return jnp.cumsum(stops, axis=-1) - stops == 0


def group_advantages(rewards: Float[ArrayLike, "... G"]) -> Float[Array, "... G"]:
    """Computes `(r - mean r) / (std r + 1e-6)` in each group, and exactly zero where `var r <= 1e-6`.

    Args:
      rewards: Those of each question's G responses.

    Returns:
      Each response's advantage.
    """
    values = _floats(rewards)
    centred = values - values.mean(axis=-1, keepdims=True)
    variance = jnp.square(centred).mean(axis=-1, keepdims=True)
    # Without the threshold, the rounding error of equal rewards would be scaled up to a signal.
    spread = variance > FLAT_VARIANCE
    return jnp.where(spread, centred / (jnp.sqrt(jnp.where(spread, variance, 1)) + 1e-6), 0)


def grpo_loss(
    logp: Float[ArrayLike, "... G T"],
    old_logp: Float[ArrayLike, "... G T"],
    advantages: Float[ArrayLike, "... G"] | Float[ArrayLike, "... G T"],
    mask: Bool[ArrayLike, "... G T"],
    clip: float = 0.2,
    average: Average = "response",
) -> Float[Array, ""]:
    """Computes `-avg[min(r A, clip(r, 1 - clip, 1 + clip) A)]` with `r = exp(logp - old_logp)`.

    Only `logp` gets a gradient. `average="response"` takes the mean over each response's tokens and then
    over the group, as the paper does; `"token"` takes it over all the group's tokens at once. The mean over
    questions follows. Responses and questions with no token are left out.

    Args:
      logp: The student's log-probability of each sampled token.
      old_logp: The same, by the weights that sampled.
      advantages: One for each response, or for each token.
      mask: Marks the real tokens.
      clip: How far the ratio may move from 1 and still have a gradient.
      average: `response` or `token`.

    Returns:
      The loss.
    """
    mask, logp, old_logp = _masked(mask, logp, old_logp)
    advantage = jax.lax.stop_gradient(_floats(advantages))
    per_token = advantage.ndim == logp.ndim
    chex.assert_shape(advantage, logp.shape if per_token else logp.shape[:-1])
    advantage = jnp.where(mask, advantage if per_token else advantage[..., None], 0)
    ratio = jnp.exp(logp - jax.lax.stop_gradient(old_logp))
    surrogate = jnp.minimum(ratio * advantage, jnp.clip(ratio, 1 - clip, 1 + clip) * advantage)
    return -masked_average(surrogate, mask, average)


def gated_token_loss(
    logp: Float[ArrayLike, "... G T"],
    teacher_logp: Float[ArrayLike, "... G T"],
    mask: Bool[ArrayLike, "... G T"],
    beta: float = 5.0,
    average: Average = "response",
) -> Float[Array, ""]:
    """Computes `-avg[g logp]`. The gate `g = sigmoid(beta (teacher_logp - logp))` has no gradient.

    It raises most the sampled tokens that the teacher finds likelier than the student does.

    Args:
      logp: The student's log-probability of each sampled token.
      teacher_logp: The teacher's, of the same tokens.
      mask: Marks the real tokens.
      beta: The gate's sharpness.
      average: As for `grpo_loss`.

    Returns:
      The loss.
    """
    mask, logp, teacher_logp = _masked(mask, logp, teacher_logp)
    gate = _gate(logp, teacher_logp, beta)
    return -masked_average(gate * logp, mask, average)


def reference_kl_loss(
    logp: Float[ArrayLike, "... G T"],
    reference_logp: Float[ArrayLike, "... G T"],
    mask: Bool[ArrayLike, "... G T"],
    average: Average = "response",
) -> Float[Array, ""]:
    """Estimates KL(student, reference) as `avg[exp(d) - d - 1]`, with `d = reference_logp - logp`.

    Args:
      logp: The student's log-probability of each sampled token.
      reference_logp: The reference's, which gets no gradient.
      mask: Marks the real tokens.
      average: As for `grpo_loss`.

    Returns:
      The estimate, in nats.
    """
    mask, logp, reference_logp = _masked(mask, logp, reference_logp)
    gap = jax.lax.stop_gradient(reference_logp) - logp
    return masked_average(jnp.expm1(gap) - gap, mask, average)


def clipped_divergence_loss(
    logits: Float[ArrayLike, "... G T V"],
    teacher_logits: Float[ArrayLike, "... G T V"],
    mask: Bool[ArrayLike, "... G T"],
    clip: float = 0.05,
    temperature: float = 1.0,
    average: Average = "response",
) -> Float[Array, ""]:
    """OPSD's `avg[sum_v min(q_v ln(q_v / p_v), clip)]`, for the student's `p` and the teacher's `q`.

    Both are softmaxes at `temperature`. Only `logits` gets a gradient.

    Args:
      logits: The student's, at each sampled position.
      teacher_logits: The teacher's.
      mask: Marks the real tokens.
      clip: The most that one word of the vocabulary may add.
      temperature: Divides both logits.
      average: As for `grpo_loss`.

    Returns:
      The loss.
    """
    keep = jnp.asarray(mask).astype(bool)

    def log_softmax(scores: ArrayLike) -> Array:
        return jax.nn.log_softmax(jnp.where(keep[..., None], _floats(scores), 0) / temperature)

    logp = log_softmax(logits)
    logq = log_softmax(jax.lax.stop_gradient(teacher_logits))
    chex.assert_equal_shape([logp, logq])
    return masked_average(jnp.minimum(jnp.exp(logq) * (logq - logp), clip).sum(axis=-1), keep, average)


def self_distilled_advantages(
    advantages: Float[ArrayLike, "... G"],
    logp: Float[ArrayLike, "... G T"],
    teacher_logp: Float[ArrayLike, "... G T"],
    correct: Bool[ArrayLike, "... G"],
    share: float = 0.1,
) -> Float[Array, "... G T"]:
    """SDPO's `(1 - share) A + share (teacher_logp - logp)` for each token, with no gradient.

    The teacher has seen another correct response of the group. Where there is none, its term is zero.

    Args:
      advantages: One for each response.
      logp: The student's log-probability of each sampled token.
      teacher_logp: The teacher's, of the same tokens.
      correct: Marks the right responses.
      share: The teacher's share of the advantage.

    Returns:
      An advantage for each token.
    """
    right = jnp.asarray(correct).astype(int)
    taught = (right.sum(axis=-1, keepdims=True) > right)[..., None]
    gap = jnp.where(taught, _floats(teacher_logp) - _floats(logp), 0)
    return jax.lax.stop_gradient((1 - share) * _floats(advantages)[..., None] + share * gap)


def memory_direction(vectors: Float[ArrayLike, "... K D"]) -> Float[Array, "... D"]:
    """Returns the unit vector along the mean of a memory's soft vectors.

    Args:
      vectors: The soft vectors of each memory.

    Returns:
      Each memory's direction.
    """
    return _unit(_floats(vectors).mean(axis=-2))


def separation_loss(
    first: Float[ArrayLike, "... D"], second: Float[ArrayLike, "... D"], max_cosine: float = 0.8
) -> Float[Array, "..."]:
    """Computes `relu(sqrt(2 - 2 max_cosine) - |first - second|)` for each pair of unit vectors.

    Args:
      first: The directions of some memories.
      second: Those of others.
      max_cosine: The likeness above which a pair has a loss.

    Returns:
      Each pair's loss.
    """
    return jax.nn.relu(math.sqrt(2 - 2 * max_cosine) - _norm(_floats(first) - _floats(second)))


def warmup_loss(
    directions: Float[ArrayLike, "N V D"],
    mask: Bool[ArrayLike, " N"] | None = None,
    agreement_weight: float = 0.1,
    decorrelation_weight: float = 0.1,
) -> Float[Array, ""]:
    """Pushes N contexts apart and holds each one's V views together. `directions` are unit vectors.

    The sum of the mean separation over pairs from different contexts, the mean `1 - cos` over pairs from one
    context, and the mean squared cosine between different contexts' normalised means.

    Args:
      directions: Of each view of each context.
      mask: Marks the real contexts. By default all are.
      agreement_weight: Of the second term.
      decorrelation_weight: Of the third.

    Returns:
      The loss.
    """
    views = _floats(directions)
    chex.assert_rank(views, 3)
    count, per_context, _ = views.shape
    real = jnp.ones(count, bool) if mask is None else jnp.asarray(mask, bool)
    views = jnp.where(real[:, None, None], views, 0)
    others = real[:, None] & real[None, :] & ~jnp.eye(count, dtype=bool)
    apart = separation_loss(views[:, None, :, None], views[None, :, None, :]).mean(axis=(2, 3))
    cosines = jnp.einsum("nud,nvd->nuv", views, views, precision="highest")
    siblings = real[:, None, None] & ~jnp.eye(per_context, dtype=bool)[None]
    prototypes = _unit(views.mean(axis=1))
    overlap = jnp.square(jnp.matmul(prototypes, prototypes.T, precision="highest"))
    return (
        _mean(apart, others)
        + agreement_weight * _mean(1 - cosines, siblings)
        + decorrelation_weight * _mean(overlap, others)
    )


def ranking_loss(
    own_loss: Float[ArrayLike, "..."], other_loss: Float[ArrayLike, "..."], margin: ArrayLike
) -> Float[Array, "..."]:
    """Computes `relu(margin + own - other)`: one's own memory should beat another's by the margin.

    Args:
      own_loss: A reply's cross-entropy after the right memory.
      other_loss: The same after another person's.
      margin: By how much the first should be lower.

    Returns:
      Each reply's loss.
    """
    return jax.nn.relu(margin + _floats(own_loss) - _floats(other_loss))


def anchor_loss(
    vectors: Float[ArrayLike, "... K D"], anchor: Float[ArrayLike, "... K D"]
) -> Float[Array, "..."]:
    """Returns each memory's mean squared distance from a fixed anchor, over the anchor's mean square.

    Args:
      vectors: The soft vectors of each memory.
      anchor: What they should stay near. It gets no gradient.

    Returns:
      Each memory's loss.
    """
    fixed = jax.lax.stop_gradient(_floats(anchor))
    scale = jnp.maximum(jnp.square(fixed).mean(axis=(-2, -1)), 1e-8)
    return jnp.square(_floats(vectors) - fixed).mean(axis=(-2, -1)) / scale


def _gate(logp: Array, teacher_logp: Array, beta: float) -> Array:
    return jax.lax.stop_gradient(jax.nn.sigmoid(beta * (teacher_logp - logp)))


def _floats(values: ArrayLike) -> Array:
    array = jnp.asarray(values)
    return array.astype(jnp.promote_types(array.dtype, jnp.float32))


def _masked(mask: ArrayLike, first: ArrayLike, second: ArrayLike) -> tuple[Array, Array, Array]:
    """Zeroes what is masked first, since a NaN there would reach the gradient through any later mask."""
    keep = jnp.asarray(mask).astype(bool)
    first = _floats(first)
    second = _floats(second)
    chex.assert_equal_shape([keep, first, second])
    if keep.ndim < 2:
        raise ValueError(f"Log-probabilities need the shape [..., G, T], not {list(keep.shape)}.")
    return keep, jnp.where(keep, first, 0), jnp.where(keep, second, 0)


def _mean(values: Array, mask: Array, axis: int | tuple[int, ...] | None = None) -> Array:
    return jnp.where(mask, values, 0).sum(axis) / jnp.maximum(mask.sum(axis), 1)


def masked_average(
    values: Float[Array, "... G T"], mask: Bool[Array, "... G T"], average: str = "response"
) -> Float[Array, ""]:
    """Averages as `grpo_loss` describes."""
    if average == "response":
        per_question = _mean(_mean(values, mask, -1), mask.any(-1), -1)
    elif average == "token":
        per_question = _mean(values, mask, (-2, -1))
    else:
        raise ValueError(f"average must be 'response' or 'token', not {average!r}.")
    return _mean(per_question, mask.any((-2, -1)))


def _norm(vectors: Float[Array, "... D"]) -> Float[Array, "..."]:
    # The square root's slope is infinite at zero, which is the distance of a memory from itself.
    return jnp.sqrt(jnp.maximum(jnp.square(vectors).sum(axis=-1), 1e-24))


def _unit(vectors: Float[Array, "... D"]) -> Float[Array, "... D"]:
    return vectors / _norm(vectors)[..., None]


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
    # Whether it reads these fields of the rollout, which cost more than the rest.
    reads_divergence: ClassVar[bool] = True
    reads_logits: ClassVar[bool] = False

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        """Computes the term.

        Args:
          rollout: The batch's responses, as the student and the teacher score them.

        Returns:
          A loss for each question.
        """
        raise NotImplementedError


WeightedTerms = Sequence[tuple[float, LossTerm]]


def objective(terms: WeightedTerms, rollout: Rollout) -> dict[str, Float[Array, " B"]]:
    """Returns each question's `loss`, and each term before its weight."""
    rows = len(rollout.logp)
    metrics = {"loss": jnp.zeros(rows), "reward": rollout.rewards.mean(axis=1)}
    for number, (weight, term) in enumerate(terms, 1):
        values = term(rollout)
        name = term.metric or type(term).__name__
        if (shape := list(jnp.shape(values))) != [rows]:
            raise InputError(
                f"The loss term {type(term).__name__} must give a number for each question, [{rows}], "
                f"but gave {shape}."
            )
        metrics[f"{name}_{number}" if name in metrics else name] = values
        metrics["loss"] += weight * values
    return metrics


def diagnostics(
    terms: WeightedTerms, rollout: Rollout, entropy: Float[Array, "B G T"]
) -> dict[str, Float[Array, " B"]]:
    """Returns the figures that explain a run. Each is over the sampled tokens of one question."""

    def mean(values: Float[Array, "B G T"]) -> Float[Array, " B"]:
        return _mean(values, rollout.mask, (1, 2))

    clip = next((term for _, term in terms if isinstance(term, GRPO)), GRPO()).clip
    beta = next((term for _, term in terms if isinstance(term, GatedTokens)), GatedTokens()).beta
    logp = jax.lax.stop_gradient(rollout.logp)
    ratio = jnp.ones_like(logp) if rollout.old_logp is None else jnp.exp(logp - rollout.old_logp)
    absolute_advantage = jnp.abs(rollout.advantages).mean(axis=1)
    metrics = {
        "absolute_advantage": absolute_advantage,
        "flat_groups": 1.0 * (absolute_advantage == 0),
        "entropy": mean(entropy),
        "ratio": mean(ratio),
        "clip_fraction": mean(1.0 * (jnp.abs(ratio - 1) > clip)),
    }
    if rollout.teacher_logp is not None:
        gate = _gate(logp, rollout.teacher_logp, beta)
        metrics["gate_mean"] = mean(gate)
        metrics["gate_spread"] = jnp.sqrt(mean(jnp.square(gate - metrics["gate_mean"][:, None, None])))
    return metrics


def row_means(metrics: dict[str, Float[Array, " B"]], weight: Float[Array, " B"] | None) -> LossAndMetrics:
    """Returns the weighted mean of `loss` over the rows, and that of every metric. Padding gives 0."""
    weight = jnp.ones_like(metrics["loss"]) if weight is None else weight
    total = jnp.where(weight.any(), weight.sum(), 1)
    means = {name: (values * weight).sum() / total for name, values in metrics.items()}
    return means["loss"], means


def needed(value: Value | None, field: str, user: str) -> Value:
    """Returns an optional field of a batch that this user of it cannot do without."""
    if value is None:
        raise InputError(f"{user} needs the batch's {field}, which is None. Add it, or leave that term out.")
    return value


class _AveragedTerm(LossTerm):
    """Averages a loss over each question's tokens.

    Attributes:
      average: `response` or `token`, as for `grpo_loss`.
    """

    reads_divergence: ClassVar[bool] = False
    average: Average = "response"

    def _per_question(
        self, loss: Callable[..., Array], rollout: Rollout, *arrays: Array | None, **options: float
    ) -> Float[Array, " B"]:
        return jax.vmap(partial(loss, average=self.average, **options))(*arrays, rollout.mask)


class GRPO(_AveragedTerm):
    """Raises the responses that earned more than the rest of their group, by `grpo_loss`.

    Attributes:
      clip: How far the ratio may move from 1 and still have a gradient.
      average: `response` or `token`.
    """

    metric: ClassVar[str] = "grpo"
    clip: float = 0.2

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        old_logp = rollout.logp if rollout.old_logp is None else rollout.old_logp
        advantages = self._advantages(rollout)
        return self._per_question(grpo_loss, rollout, rollout.logp, old_logp, advantages, clip=self.clip)

    def _advantages(self, rollout: Rollout) -> Array:
        return rollout.advantages


class SelfDistilledGRPO(GRPO):
    """Adds the teacher's lead on each token to its advantage, as SDPO does.

    Attributes:
      share: The teacher's share of the advantage.
      right_reward: A response with this reward or more is correct.
    """

    share: float = 0.1
    right_reward: float = 1.0

    def _advantages(self, rollout: Rollout) -> Array:
        teacher_logp = needed(rollout.teacher_logp, "teacher_prompt", "SDPO")
        correct = rollout.rewards >= self.right_reward
        return self_distilled_advantages(rollout.advantages, rollout.logp, teacher_logp, correct, self.share)


class GatedTokens(_AveragedTerm):
    """Raises the sampled tokens that the teacher finds likelier than the student does, by `gated_token_loss`.

    Attributes:
      beta: The gate's sharpness.
      average: `response` or `token`.
    """

    metric: ClassVar[str] = "gated"
    beta: float = 5.0

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        teacher_logp = needed(rollout.teacher_logp, "teacher_prompt", "The gated loss")
        return self._per_question(gated_token_loss, rollout, rollout.logp, teacher_logp, beta=self.beta)


class Distillation(_AveragedTerm):
    """Draws the student's whole distribution toward the teacher's, so it can teach a token never sampled."""

    metric: ClassVar[str] = "distill"
    reads_divergence: ClassVar[bool] = True

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        divergence = needed(rollout.divergence, "teacher_prompt", "Distillation")
        return self._per_question(masked_average, rollout, divergence)


class ReferenceKL(_AveragedTerm):
    """Holds the student to the adapter that the stage began with."""

    metric: ClassVar[str] = "kl"

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        reference_logp = needed(rollout.reference_logp, "reference_logp", "The KL term")
        return self._per_question(reference_kl_loss, rollout, rollout.logp, reference_logp)


class ClippedDivergence(_AveragedTerm):
    """Draws the student's whole distribution toward the teacher's, as OPSD does.

    Attributes:
      clip: The most that one word of the vocabulary may add.
      temperature: Divides the logits of both.
    """

    metric: ClassVar[str] = "divergence"
    reads_logits: ClassVar[bool] = True
    clip: float = 0.05
    temperature: float = 1.0

    def __call__(self, rollout: Rollout) -> Float[Array, " B"]:
        teacher_logits = needed(rollout.teacher_logits, "teacher_prompt", "OPSD")
        options = {"clip": self.clip, "temperature": self.temperature}
        return self._per_question(clipped_divergence_loss, rollout, rollout.logits, teacher_logits, **options)
