"""MemFold (arXiv:2609.36435) as pure functions: compress the notes, read the vectors, learn from samples.

`memfold train` differentiates `reader_loss` and `on_policy_loss`, and has no other loss for the reader.

Axes: B questions, N states of the notes, K soft vectors, D the backbone's width, G responses of T tokens,
P tokens of a prompt.
"""

import dataclasses
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jax.sharding import Mesh
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray
from pydantic import NonNegativeFloat, PositiveFloat

from memfold_jax import losses
from memfold_jax.backbone import Adapter, Backbone, Prompt, response_logprobs
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.decoder import SavedActivations, unembed
from memfold_jax.backbone.distributions import distribution
from memfold_jax.backbone.packing import Savings, packed_states
from memfold_jax.backbone.prefix import (
    KeyValues,
    Prefilled,
    continued_states,
    last_real,
    prefill,
    recorded_prefill,
    response_states,
)
from memfold_jax.compressor import Compressor
from memfold_jax.compressor.base import FeatureBatch, SoftTokens
from memfold_jax.errors import InputError
from memfold_jax.losses import GRPO, Distillation, GatedTokens, LossAndMetrics, Rollout, WeightedTerms
from memfold_jax.runtime.logprobs import score_tokens
from memfold_jax.runtime.sharding import make_mesh
from memfold_jax.settings import Settings

__all__ = [
    "GRPO",
    "PAPERS_TERMS",
    "Distillation",
    "GatedTokens",
    "Params",
    "ReaderTerms",
    "RolloutBatch",
    "SupervisedBatch",
    "compress",
    "load_params",
    "memfold_loss",
    "on_policy_loss",
    "reader_logprobs",
    "reader_loss",
    "soft_tokens",
]

GRPO_WEIGHT = 0.3
GATED_WEIGHT = 0.02


def memfold_terms(
    grpo_weight: float = GRPO_WEIGHT,
    gated_weight: float = GATED_WEIGHT,
    clip: float = 0.2,
    beta: float = 5.0,
    average: losses.Average = "response",
) -> WeightedTerms:
    """Returns MemFold's objective. Without the gated term it needs no teacher."""
    grpo = (grpo_weight, GRPO(clip=clip, average=average))
    gated = (gated_weight, GatedTokens(beta=beta, average=average))
    return (grpo, gated) if gated_weight else (grpo,)


PAPERS_TERMS = memfold_terms()


class ReaderTerms(Settings):
    """Weighs what `reader_loss` adds to the cross-entropy. It is static under `jax.jit`.

    Attributes:
      anchor_weight: Of the vectors' distance from the batch's `anchor`.
      distill_weight: Of KL(teacher, student) along the target, after the batch's `teacher_prompt`.
      ranking_weight: Of the loss by which one's own memory must beat the batch's `other_features`.
      margin: By how many nats a token it must do so.
      stop_weight: Of the target's stop token, in the cross-entropy. Below 1, greedy replies grow longer.
    """

    anchor_weight: NonNegativeFloat = 0.0
    distill_weight: NonNegativeFloat = 0.0
    ranking_weight: NonNegativeFloat = 0.0
    margin: NonNegativeFloat = 0.5
    stop_weight: PositiveFloat = 1.0


_CROSS_ENTROPY_ALONE = ReaderTerms()


@jax.tree_util.register_dataclass
@dataclasses.dataclass(frozen=True)
class Params:
    """Holds all that is trained, as a pytree of float32 arrays.

    Attributes:
      policy: The adapter that writes notes and answers from soft vectors.
      teacher: Reads the notes as text. It is the policy before on-policy training, unless a stage trained it.
      compressor: The compressor's weights, as a Flax NNX module.
    """

    policy: Adapter
    teacher: Adapter
    compressor: Any


class SupervisedBatch(NamedTuple):
    """Holds questions with their gold replies. It is a pytree whose arrays all have a row for each.

    Attributes:
      prompt: The student's. Its `soft` holds finished vectors, unless there are `features`.
      target: The gold reply with its stop token, padded on the right.
      target_lengths: How many of those tokens are real.
      features: What the compressor reads of the notes. With them, the compressor has a gradient.
      teacher_prompt: The question with the notes as text.
      anchor: Vectors to stay close to.
      other_features: Those of another person's notes.
      weight: Each row's weight in the mean, and 0 for padding. By default all are equal.
      packing: Lets the rows be packed end to end, which changes no result.
    """

    prompt: Prompt
    target: Int[Array, "B T"]
    target_lengths: Int[Array, " B"]
    features: FeatureBatch | None = None
    teacher_prompt: Prompt | None = None
    anchor: Float[Array, "B K D"] | None = None
    other_features: FeatureBatch | None = None
    weight: Float[Array, " B"] | None = None
    packing: Savings | None = None


class Activations(NamedTuple):
    """Holds the matrix products that the sampler computed. They are valid only for its weights."""

    prompt: SavedActivations
    responses: SavedActivations


class RolloutBatch(NamedTuple):
    """Holds questions with the student's own responses. It is a pytree whose arrays all have a row for each.

    Attributes:
      prompt: The student's. Its `soft` holds finished vectors, unless there are `features`.
      teacher_prompt: The question with the notes as text, or None if no term needs a teacher.
      responses: G samples for each question.
      mask: True up to and including each response's stop token.
      rewards: One for each response.
      features: What the compressor reads of the notes. With them, the compressor has a gradient.
      old_logp: The log-probabilities at sampling, for GRPO's ratio. None says that no weight has moved since.
      reference_logp: Those of the model that the KL term holds the student to.
      weight: Each row's weight in the mean, and 0 for padding. By default all are equal.
      loss_scale: Multiplies each row's loss, and no other metric.
      activations: Spare the student its forward pass, and change no result.
      teacher_cache: The keys and values of `teacher_prompt`, which spare the teacher from reading it.
    """

    prompt: Prompt
    teacher_prompt: Prompt | None
    responses: Int[Array, "B G T"]
    mask: Bool[Array, "B G T"]
    rewards: Float[Array, "B G"]
    features: FeatureBatch | None = None
    old_logp: Float[Array, "B G T"] | None = None
    reference_logp: Float[Array, "B G T"] | None = None
    weight: Float[Array, " B"] | None = None
    loss_scale: Float[Array, " B"] | None = None
    activations: Activations | None = None
    teacher_cache: Float[Array, "B P 2 layers Hkv Dh"] | None = None


def soft_tokens(params: Params, backbone: Backbone, features: FeatureBatch) -> SoftTokens:
    """Folds the notes into soft vectors, with any compressor.

    Args:
      params: The weights.
      backbone: The frozen model.
      features: What the compressor reads of the notes, as a batch's `features` has it.

    Returns:
      `vectors` of shape [B, K, D], and the `lengths` of the real ones, or None if every row has all K.
    """
    return features.compressor.apply(params.compressor, backbone, features.arrays, params.policy)


def student_prompt(
    params: Params, backbone: Backbone, prompt: Prompt, features: FeatureBatch | None
) -> Prompt:
    """Returns the prompt with the vectors of these features. Without any, it has its vectors already."""
    if features is None:
        return prompt
    soft = soft_tokens(params, backbone, features)
    return prompt._replace(soft=soft.vectors, soft_lengths=soft.lengths)


def reader_loss(
    params: Params,
    backbone: Backbone,
    batch: SupervisedBatch,
    key: PRNGKeyArray | None = None,
    terms: ReaderTerms = _CROSS_ENTROPY_ALONE,
    *,
    teacher_config: BackboneConfig | None = None,
) -> LossAndMetrics:
    """Computes the supervised loss of the gold replies, from the notes on. The teacher gets no gradient.

    Args:
      params: The weights.
      backbone: The frozen model that both adapters run on.
      batch: The questions and their gold replies.
      key: For the adapter's dropout. Without one there is none.
      terms: The weights of the terms beside the cross-entropy. By default there are none.
      teacher_config: The backbone's for the teacher, if it stretches the window otherwise.

    Returns:
      The mean loss over questions, and the means of the loss and of each term by name.
    """
    prompt = student_prompt(params, backbone, batch.prompt, batch.features)
    parts: dict[str, Float[Array, " B"]] = {}
    if terms.distill_weight:
        targets = batch.target[:, None]
        teacher_prompt = losses.needed(batch.teacher_prompt, "teacher_prompt", "Distillation")
        teacher_backbone = dataclasses.replace(backbone, config=teacher_config or backbone.config)
        teacher_states = response_states(teacher_backbone, params.teacher, teacher_prompt, targets)
        teacher = distribution(backbone, teacher_states, targets)
        student = distribution(backbone, _target_states(backbone, params.policy, prompt, batch, key), targets)
        answer = -_target_mean(student.logp, batch, terms.stop_weight)
        parts["distill"] = _target_mean(student.divergence_from(teacher), batch)
        loss = answer + terms.distill_weight * parts["distill"]
    else:
        loss = answer = cross_entropy(backbone, params.policy, prompt, batch, key, terms.stop_weight)
    if terms.anchor_weight:
        anchor = losses.needed(batch.anchor, "anchor", "The anchor loss")
        parts["anchor"] = losses.anchor_loss(
            losses.needed(prompt.soft, "features", "The anchor loss"), anchor
        )
        loss += terms.anchor_weight * parts["anchor"]
    if terms.ranking_weight:
        other_features = losses.needed(batch.other_features, "other_features", "The ranking loss")
        other_prompt = student_prompt(params, backbone, batch.prompt, other_features)
        other_answer = cross_entropy(backbone, params.policy, other_prompt, batch, key, terms.stop_weight)
        parts["ranking"] = losses.ranking_loss(answer, other_answer, terms.margin)
        loss += terms.ranking_weight * parts["ranking"]
    if parts:
        parts["cross_entropy"] = answer
    return losses.row_means({"loss": loss, **parts}, batch.weight)


def on_policy_loss(
    params: Params,
    backbone: Backbone,
    batch: RolloutBatch,
    terms: WeightedTerms = PAPERS_TERMS,
    *,
    teacher_config: BackboneConfig | None = None,
) -> LossAndMetrics:
    """Computes the loss of the student's own responses, from the notes on. The teacher gets no gradient.

    It uses no dropout, so that the policy is the one that sampled.

    Args:
      params: The weights.
      backbone: The frozen model that both adapters run on.
      batch: The questions, and the responses with their rewards.
      terms: Pairs of a weight and a `LossTerm`. The default is the paper's.
      teacher_config: The backbone's for the teacher, if it stretches the window otherwise.

    Returns:
      The mean loss over questions, and the means of the loss, the reward, each term and the diagnostics.
    """
    states = _student_states(params, backbone, batch)
    student = distribution(backbone, states, batch.responses)
    rollout = Rollout(
        logp=student.logp,
        teacher_logp=None,
        mask=batch.mask,
        rewards=batch.rewards,
        advantages=losses.group_advantages(batch.rewards),
        old_logp=batch.old_logp,
        reference_logp=batch.reference_logp,
    )
    if batch.teacher_prompt is not None:
        teacher_backbone = dataclasses.replace(backbone, config=teacher_config or backbone.config)
        teacher_states = _teacher_states(params.teacher, teacher_backbone, batch.teacher_prompt, batch)
        if any(term.reads_divergence for _, term in terms):
            teacher = distribution(backbone, teacher_states, batch.responses)
            rollout = rollout._replace(teacher_logp=teacher.logp, divergence=student.divergence_from(teacher))
        else:
            teacher_logp = score_tokens(teacher_states, backbone.unembedding, batch.responses)
            rollout = rollout._replace(teacher_logp=teacher_logp)
        if any(term.reads_logits for _, term in terms):
            rollout = rollout._replace(
                logits=_logits(backbone, states), teacher_logits=_logits(backbone, teacher_states)
            )
    metrics = losses.objective(terms, rollout) | losses.diagnostics(terms, rollout, student.entropy())
    if batch.loss_scale is not None:
        metrics["loss"] *= batch.loss_scale
    return losses.row_means(metrics, batch.weight)


def memfold_loss(
    params: Params,
    backbone: Backbone,
    prompt: Prompt,
    teacher_prompt: Prompt,
    responses: Int[Array, "B G T"],
    mask: Bool[Array, "B G T"],
    rewards: Float[Array, "B G"],
    *,
    terms: WeightedTerms = PAPERS_TERMS,
    old_logp: Float[Array, "B G T"] | None = None,
) -> LossAndMetrics:
    """Computes `on_policy_loss` from finished vectors, with the batch's fields as arguments.

    Args:
      params: The weights.
      backbone: The frozen model that both adapters run on.
      prompt: The student's: the question and the soft vectors.
      teacher_prompt: The question and the notes as text.
      responses: G samples for each question, as from `backbone.sample`.
      mask: True up to and including each response's stop token.
      rewards: One for each response.
      terms: Pairs of a weight and a `LossTerm`. The default is the paper's.
      old_logp: The log-probabilities at sampling, for GRPO's ratio, if the policy has moved since.

    Returns:
      The mean loss over questions, and the means of the loss, the reward, each term and the diagnostics.
    """
    batch = RolloutBatch(prompt, teacher_prompt, responses, mask, rewards, old_logp=old_logp)
    return on_policy_loss(params, backbone, batch, terms)


def compress(
    params: Params, states: Float[Array, "B N D"], mask: Bool[Array, "B N"] | None = None
) -> Float[Array, "B K D"]:
    """Computes `soft_tokens` for the paper's Perceiver, whose features are the encoder's states alone.

    Args:
      params: The weights.
      states: The encoder's states of the notes.
      mask: Marks the real states, which come first in each row. By default all are.

    Returns:
      K soft vectors for each row.
    """
    if not isinstance(params.compressor, Compressor):
        raise InputError(
            "This compressor reads more than states. Call soft_tokens(params, backbone, batch.features), "
            "with a batch from memfold_jax.training.supervised_batch."
        )
    return params.compressor(states, mask)


def reader_logprobs(
    params: Params, backbone: Backbone, prompt: Prompt, responses: Int[Array, "B G T"]
) -> Float[Array, "B G T"]:
    """Scores responses as the student.

    Args:
      params: The weights.
      backbone: The frozen model.
      prompt: The question, with its soft vectors.
      responses: G of them for each question.

    Returns:
      Each token's log-probability.
    """
    return response_logprobs(backbone, params.policy, prompt, responses)


def load_params(
    run: str | Path, checkpoint: str | None = None, mesh: Mesh | None = None, *, allow_plugins: bool = False
) -> Params:
    """Loads a run's trained weights. Of the backbone it reads only the config.

    Args:
      run: The folder that `memfold train` wrote, or `hf://OWNER/NAME`.
      checkpoint: `STAGE` or `STAGE/STEP`. By default it is the last stage.
      mesh: The weights are whole on each of its devices. By default it has all the devices here.
      allow_plugins: Whether a run from the hub may import the plug-ins that it names.

    Returns:
      The weights.
    """
    # Run folders are built on this module, so it cannot import them first.
    from memfold_jax.runs.weights import params_of_run

    return params_of_run(run, checkpoint, mesh or make_mesh(), allow_plugins)


def cross_entropy(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    batch: SupervisedBatch,
    key: PRNGKeyArray | None,
    stop_weight: float = 1.0,
) -> Float[Array, " B"]:
    """Returns each row's mean over its target's tokens, after a prompt that has its vectors."""
    states = _target_states(backbone, adapter, prompt, batch, key)
    return -_target_mean(
        score_tokens(states, backbone.unembedding, batch.target[:, None]), batch, stop_weight
    )


def _target_states(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    batch: SupervisedBatch,
    key: PRNGKeyArray | None,
) -> Float[Array, "B 1 T D"]:
    if batch.packing is None:
        return response_states(backbone, adapter, prompt, batch.target[:, None], key)
    lengths = batch.target_lengths
    if batch.weight is not None:
        lengths = jnp.where(batch.weight > 0, lengths, 0)  # So that padding rows take no room.
    return packed_states(backbone, adapter, prompt, batch.target, lengths, batch.packing, key)


def _target_mean(
    values: Float[Array, "B 1 T"], batch: SupervisedBatch, stop_weight: float = 1.0
) -> Float[Array, " B"]:
    remaining = batch.target_lengths[:, None] - jnp.arange(values.shape[-1])[None]
    weighted = jnp.where(remaining == 1, stop_weight, 1) * values[:, 0]
    return jnp.where(remaining > 0, weighted, 0).sum(axis=1) / jnp.maximum(batch.target_lengths, 1)


def _student_states(params: Params, backbone: Backbone, batch: RolloutBatch) -> Float[Array, "B G T D"]:
    prompt = student_prompt(params, backbone, batch.prompt, batch.features)
    if batch.activations is None:
        return response_states(backbone, params.policy, prompt, batch.responses)
    prefilled, _ = recorded_prefill(backbone, params.policy, prompt, known=batch.activations.prompt)
    return continued_states(backbone, params.policy, prefilled, batch.responses, batch.activations.responses)


def _teacher_states(
    teacher: Adapter, backbone: Backbone, prompt: Prompt, batch: RolloutBatch
) -> Float[Array, "B G T D"]:
    teacher, prompt = jax.lax.stop_gradient((teacher, prompt))
    if batch.teacher_cache is None:
        prefilled = prefill(backbone, teacher, prompt)
    else:
        keys, values = jnp.moveaxis(batch.teacher_cache, (2, 3), (0, 1))
        last = last_real(backbone.embed(prompt.ids), prompt.lengths)
        prefilled = Prefilled(KeyValues(keys, values), prompt.lengths, last)
    return continued_states(backbone, teacher, prefilled, batch.responses)


def _logits(backbone: Backbone, states: Float[Array, "B G T D"]) -> Float[Array, "B G T V"]:
    flat = states.reshape(len(states), -1, states.shape[-1])
    return unembed(backbone, flat).reshape(*states.shape[:-1], -1)
