"""An on-policy update: GRPO and the gated token loss, or a baseline's objective.

All G samples share one reading of the prompt. Where memory allows, the student's gradient reuses the
sampler's reading, and the teacher's serves every epoch.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone, SamplingSettings, response_logprobs
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.decoder import unembed
from memfold_jax.backbone.distributions import distribution
from memfold_jax.backbone.inference.language_model import prompt_in
from memfold_jax.backbone.prefix import continued_states, prefill
from memfold_jax.losses import (
    FLAT_VARIANCE,
    GRPO,
    ClippedDivergence,
    Distillation,
    GatedTokens,
    LossTerm,
    ReferenceKL,
    Rollout,
    SelfDistilledGRPO,
    WeightedTerms,
    group_advantages,
    masked_average,
    objective,
)
from memfold_jax.recipes.stage_settings import OnPolicyStage
from memfold_jax.runtime.devices import jit, to_host
from memfold_jax.runtime.logprobs import score_tokens
from memfold_jax.training.saved_activations import has_room, sampled_fields, student_states
from memfold_jax.training.stage import DeviceBatch, RowMetrics, Trainable
from memfold_jax.training.teacher_cache import teacher_prefill

# The backbone, the adapter as the stage found it, and the teacher's if that is another.
Frozen = tuple[Backbone, Adapter, *tuple[Adapter, ...]]
# From the responses, and which rows are wanted, to the rewards. Those of the other rows are not used.
Rewarder = Callable[[Int[np.ndarray, "B G T"], Bool[np.ndarray, " B"]], Float[np.ndarray, "B G"]]


@dataclass(frozen=True)
class OnPolicy:
    """The two halves of an update. A batch holds `prompt`, any `soft` vectors, and any `teacher`'s prompt."""

    settings: OnPolicyStage
    max_tokens: int
    stop_ids: tuple[int, ...]
    teacher_config: BackboneConfig | None = None  # If the teacher's run stretches the window otherwise.

    def rollout(
        self,
        trainable: Trainable,
        frozen: Frozen,
        batch: DeviceBatch,
        key: PRNGKeyArray,
        rewards_of: Rewarder,
    ) -> DeviceBatch:
        """Adds sampled `responses`, their `mask`, their `rewards` and maybe the sampler's `products`."""
        backbone, initial, *_ = frozen
        sampling = SamplingSettings(
            max_tokens=self.max_tokens,
            samples=self.settings.samples,
            temperature=self.settings.temperature,
            top_p=self.settings.top_p,
            top_k=self.settings.top_k,
        )
        student, prompt = Adapter(trainable["adapter"], initial.settings), prompt_in(batch, batch.get("soft"))
        save = has_room(backbone, self.settings.microbatches)
        sampled = sampled_fields(backbone, student, prompt, key, sampling, self.stop_ids, save)
        responses = to_host(sampled["responses"])
        rewards = rewards_of(responses, np.ones(len(responses), bool))
        if not (self.settings.redraws or self.settings.skip_flat):
            return batch | sampled | {"rewards": rewards}
        real = to_host(batch["weight"]) > 0
        for attempt in range(1, self.settings.redraws + 1):
            if not (flat := real & _is_flat(rewards)).any():
                break
            # The sampler folds its steps into the key, so these count down to keep clear of them.
            fresh_key = jax.random.fold_in(key, 2**31 - attempt)
            fresh = sampled_fields(backbone, student, prompt, fresh_key, sampling, self.stop_ids, save)
            rewards = np.where(flat[:, None], rewards_of(to_host(fresh["responses"]), flat), rewards)
            sampled = _replaced(sampled, fresh, flat)
        batch = batch | sampled | {"rewards": rewards}
        if self.settings.skip_flat:
            kept = real & ~_is_flat(rewards)
            batch["scale"] = (kept * real.sum() / max(kept.sum(), 1)).astype(np.float32)
        return batch

    def loss(
        self, trainable: Trainable, frozen: Frozen, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        """Returns each row's loss and terms. It uses no dropout, so the policy is the one that sampled."""
        backbone, initial, *_ = frozen
        settings, prompt = self.settings, prompt_in(batch, batch.get("soft"))
        responses, rewards = batch["responses"], batch["rewards"]

        def logits_of(states: Float[Array, "B G T D"]) -> Float[Array, "B G T V"]:
            flat = states.reshape(len(states), -1, states.shape[-1])
            return unembed(backbone, flat).reshape(*responses.shape, -1)

        states = student_states(backbone, Adapter(trainable["adapter"], initial.settings), prompt, batch)
        taught = self._teacher_states(trainable, frozen, batch)
        # There is one step for each sampled batch, so the sampling weights are the present ones.
        student = distribution(backbone, states, responses)
        rollout = Rollout(student.logp, None, batch["mask"], rewards, group_advantages(rewards))
        if taught is not None and (settings.distill_weight or settings.terms):
            teacher = distribution(backbone, taught, responses)
            rollout = rollout._replace(teacher_logp=teacher.logp, divergence=student.divergence_from(teacher))
        elif taught is not None:
            rollout = rollout._replace(teacher_logp=score_tokens(taught, backbone.unembedding, responses))
        if settings.objective == "opsd" and taught is not None:
            rollout = rollout._replace(logits=logits_of(states), teacher_logits=logits_of(taught))
        if settings.kl_weight:
            rollout = rollout._replace(reference_logp=response_logprobs(backbone, initial, prompt, responses))
        metrics = objective(terms_of(settings), rollout)
        metrics["loss"] *= batch.get("scale", 1)
        return metrics | _diagnostics(rollout, student.entropy(), settings)

    def follow(self, trainable: Trainable) -> Trainable:
        """Moves SDPO's teacher toward the student."""
        if "teacher" not in trainable:
            return trainable
        moved = optax.incremental_update(
            trainable["adapter"], trainable["teacher"], self.settings.teacher_rate
        )
        return trainable | {"teacher": moved}

    def _teacher_states(
        self, trainable: Trainable, frozen: Frozen, batch: DeviceBatch
    ) -> Float[Array, "B G T D"] | None:
        """MemFold's teacher reads the notes as text. A baseline's reads the vectors and a correct reply."""
        backbone, initial, *other_teacher = frozen
        if self.settings.objective != "gated":
            factors = jax.lax.stop_gradient(trainable.get("teacher", initial.factors))
            teacher = Adapter(factors, initial.settings)
            read = prefill(backbone, teacher, prompt_in(batch, batch.get("soft"), "teacher"))
        elif self.settings.reads_memory:
            teacher = other_teacher[0] if other_teacher else initial
            backbone = replace(backbone, config=self.teacher_config or backbone.config)
            read = teacher_prefill(backbone, teacher, batch)
        else:
            return None
        return continued_states(backbone, teacher, read, batch["responses"])


def _diagnostics(rollout: Rollout, entropy: Float[Array, "B G T"], settings: OnPolicyStage) -> RowMetrics:
    """Returns what explains a run. Each figure is over the sampled tokens of one question."""

    def mean(values: Float[Array, "B G T"]) -> Float[Array, " B"]:
        return jax.vmap(partial(masked_average, average="token"))(values, rollout.mask)

    sizes = jnp.abs(rollout.advantages).mean(axis=1)
    metrics = {"absolute_advantage": sizes, "flat_groups": 1.0 * (sizes == 0), "entropy": mean(entropy)}
    if rollout.teacher_logp is not None and settings.reads_memory:
        gate = jax.lax.stop_gradient(jax.nn.sigmoid(settings.beta * (rollout.teacher_logp - rollout.logp)))
        metrics["gate_mean"] = mean(gate)
        metrics["gate_spread"] = jnp.sqrt(mean(jnp.square(gate - metrics["gate_mean"][:, None, None])))
    return metrics


def _is_flat(rewards: Float[np.ndarray, "B G"]) -> Bool[np.ndarray, " B"]:
    return rewards.var(axis=1) <= FLAT_VARIANCE


@jit
def _replaced(old: DeviceBatch, new: DeviceBatch, rows: Bool[np.ndarray, " B"]) -> DeviceBatch:
    return jax.tree.map(lambda a, b: jnp.where(jnp.expand_dims(rows, range(1, a.ndim)), b, a), old, new)


def terms_of(settings: OnPolicyStage) -> WeightedTerms:
    """Returns the objective's own terms, and then the plug-ins'."""
    average, clip, terms = settings.average, settings.clip, list[tuple[float, LossTerm]]()
    if settings.objective == "opsd":
        clip, temperature = settings.divergence_clip, settings.temperature
        terms.append((1.0, ClippedDivergence(average=average, clip=clip, temperature=temperature)))
    elif settings.objective == "sdpo":
        share, right = settings.teacher_share, settings.accuracy_weight
        terms.append((1.0, SelfDistilledGRPO(average=average, clip=clip, share=share, right_reward=right)))
    else:
        terms.append((settings.grpo_weight, GRPO(average=average, clip=clip)))
        if settings.gated_weight:
            terms.append((settings.gated_weight, GatedTokens(average=average, beta=settings.beta)))
    if settings.distill_weight:
        terms.append((settings.distill_weight, Distillation(average=average)))
    if settings.kl_weight:
        terms.append((settings.kl_weight, ReferenceKL(average=average)))
    return terms + [(plugin.weight, plugin.build(LossTerm)) for plugin in settings.terms]
