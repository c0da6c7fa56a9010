"""An on-policy update: GRPO and the gated token loss, or a baseline's objective.

All G samples share one reading of the prompt. Where memory allows, the student's gradient reuses the
sampler's reading, and the teacher's serves every epoch.
"""

from collections.abc import Callable
from dataclasses import dataclass

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone, SamplingSettings, response_logprobs
from memfold_jax.backbone.decoder import unembed
from memfold_jax.backbone.prefix import continued_states, prefill
from memfold_jax.inference.language_model import prompt_in
from memfold_jax.losses import group_advantages
from memfold_jax.objectives import (
    GRPO,
    ClippedDivergence,
    GatedTokens,
    LossTerm,
    ReferenceKL,
    Rollout,
    SelfDistilledGRPO,
    WeightedTerms,
    objective,
)
from memfold_jax.runs.stage_settings import OnPolicyStage
from memfold_jax.runtime.devices import to_host
from memfold_jax.runtime.logprobs import score_tokens
from memfold_jax.training.saved_activations import has_room, sampled_fields, student_states
from memfold_jax.training.stage import DeviceBatch, RowMetrics, Trainable
from memfold_jax.training.teacher_cache import teacher_prefill

# The backbone, the adapter as the stage found it, and the teacher's if that is another.
Frozen = tuple[Backbone, Adapter, *tuple[Adapter, ...]]


@dataclass(frozen=True)
class OnPolicy:
    """The two halves of an update. A batch holds `prompt`, any `soft` vectors, and any `teacher`'s prompt."""

    settings: OnPolicyStage
    max_tokens: int
    stop_ids: tuple[int, ...]

    def rollout(
        self,
        trainable: Trainable,
        frozen: Frozen,
        batch: DeviceBatch,
        key: PRNGKeyArray,
        rewards_of: Callable[[Int[np.ndarray, "B G T"]], Float[np.ndarray, "B G"]],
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
        return batch | sampled | {"rewards": rewards_of(to_host(sampled["responses"]))}

    def loss(
        self, trainable: Trainable, frozen: Frozen, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        """Returns each row's loss and terms. It uses no dropout, so the policy is the one that sampled."""
        backbone, initial, *_ = frozen
        settings, prompt = self.settings, prompt_in(batch, batch.get("soft"))
        responses, rewards = batch["responses"], batch["rewards"]

        def logp_of(states: Float[Array, "B G T D"]) -> Float[Array, "B G T"]:
            return score_tokens(states, backbone.unembedding, responses)

        def logits_of(states: Float[Array, "B G T D"]) -> Float[Array, "B G T V"]:
            flat = states.reshape(len(states), -1, states.shape[-1])
            return unembed(backbone, flat).reshape(*responses.shape, -1)

        states = student_states(backbone, Adapter(trainable["adapter"], initial.settings), prompt, batch)
        taught = self._teacher_states(trainable, frozen, batch)
        # There is one step for each sampled batch, so the sampling weights are the present ones.
        teacher_logp = None if taught is None else logp_of(taught)
        rollout = Rollout(logp_of(states), teacher_logp, batch["mask"], rewards, group_advantages(rewards))
        if settings.objective == "opsd" and taught is not None:
            rollout = rollout._replace(logits=logits_of(states), teacher_logits=logits_of(taught))
        if settings.kl_weight:
            rollout = rollout._replace(reference_logp=response_logprobs(backbone, initial, prompt, responses))
        metrics = objective(terms_of(settings), rollout)
        return metrics | {"absolute_advantage": jnp.abs(rollout.advantages).mean(axis=1)}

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
            read = teacher_prefill(backbone, teacher, batch)
        else:
            return None
        return continued_states(backbone, teacher, read, batch["responses"])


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
    if settings.kl_weight:
        terms.append((settings.kl_weight, ReferenceKL(average=average)))
    return terms + [(plugin.weight, plugin.build(LossTerm)) for plugin in settings.terms]
