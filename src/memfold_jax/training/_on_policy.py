"""An on-policy update: GRPO and the gated token loss, or a baseline's objective.

All G samples share one reading of the prompt. Where memory allows, the student's gradient reuses the
sampler's reading, and the teacher's serves every epoch.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax._devices import program, to_host
from memfold_jax._sharding import axis_size
from memfold_jax._vocabulary import score_tokens
from memfold_jax.backbone import Adapter, Backbone, Prompt, Samples, SamplingSettings, response_logprobs
from memfold_jax.backbone._decoder import Products, unembed
from memfold_jax.backbone._prefix import continued_states, prefill, recorded_prefill, response_states
from memfold_jax.backbone._sampling import recorded_decode
from memfold_jax.losses import (
    clipped_divergence_loss,
    gated_token_loss,
    group_advantages,
    grpo_loss,
    reference_kl_loss,
    self_distilled_advantages,
)
from memfold_jax.memory._inference import prompt_in
from memfold_jax.runs._stage_settings import OnPolicyStage
from memfold_jax.training._stage import DeviceBatch, RowMetrics, Trainable
from memfold_jax.training._teacher_cache import teacher_prefill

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
        keep = self._has_room_for_products(backbone)
        samples, products = _sample(backbone, student, prompt, key, sampling, self.stop_ids, keep)
        rewards = rewards_of(to_host(samples.tokens))
        batch = batch | {"responses": samples.tokens, "mask": samples.mask, "rewards": rewards}
        return batch | {"products": products} if keep else batch

    def loss(
        self, trainable: Trainable, frozen: Frozen, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        """The key is unused: dropout would make the scored policy differ from the one that sampled."""
        backbone, initial, *other_teacher = frozen
        settings, prompt = self.settings, prompt_in(batch, batch.get("soft"))
        responses, advantages = batch["responses"], group_advantages(batch["rewards"])

        def per_question(loss: Callable[..., Array], *arrays: Array, **options: float) -> Float[Array, " B"]:
            return jax.vmap(partial(loss, average=settings.average, **options))(*arrays, batch["mask"])

        def logp_of(states: Float[Array, "B G T D"]) -> Float[Array, "B G T"]:
            return score_tokens(states, backbone.unembedding, responses)

        def logits_of(states: Float[Array, "B G T D"]) -> Float[Array, "B G T V"]:
            return unembed(backbone, states.reshape(len(states), -1, states.shape[-1])).reshape(
                *responses.shape, -1
            )

        def hinted(factors: dict[str, Any]) -> Float[Array, "B G T D"]:
            read = prefill(
                backbone,
                teacher := Adapter(factors, initial.settings),
                prompt_in(batch, prompt.soft, "teacher"),
            )
            return continued_states(backbone, teacher, read, responses)

        states = _student_states(backbone, Adapter(trainable["adapter"], initial.settings), prompt, batch)
        logp = logp_of(states)
        # There is one step for each sampled batch, so the sampling weights are the present ones.
        if settings.objective == "opsd":
            logits = logits_of(states), logits_of(hinted(initial.factors))
            options = {"clip": settings.divergence_clip, "temperature": settings.temperature}
            metrics = {"divergence": (total := per_question(clipped_divergence_loss, *logits, **options))}
        elif settings.objective == "sdpo":
            taught = logp_of(hinted(jax.lax.stop_gradient(trainable["teacher"])))
            correct = batch["rewards"] >= settings.accuracy_weight
            mixed = self_distilled_advantages(advantages, logp, taught, correct, settings.teacher_share)
            metrics = {"grpo": (total := per_question(grpo_loss, logp, logp, mixed))}
        else:
            metrics = {"grpo": per_question(grpo_loss, logp, logp, advantages)}
            total = settings.grpo_weight * metrics["grpo"]
        if settings.reads_memory:
            teacher = other_teacher[0] if other_teacher else initial
            taught = logp_of(
                continued_states(backbone, teacher, teacher_prefill(backbone, teacher, batch), responses)
            )
            metrics["gated"] = per_question(gated_token_loss, logp, taught, beta=settings.beta)
            total += settings.gated_weight * metrics["gated"]
        if settings.kl_weight:
            reference = response_logprobs(backbone, initial, prompt, responses)
            metrics["kl"] = per_question(reference_kl_loss, logp, reference)
            total += settings.kl_weight * metrics["kl"]
        return metrics | {
            "loss": total,
            "reward": batch["rewards"].mean(axis=1),
            "absolute_advantage": jnp.abs(advantages).mean(axis=1),
        }

    def follow(self, trainable: Trainable) -> Trainable:
        """Moves SDPO's teacher toward the student."""
        if "teacher" not in trainable:
            return trainable
        moved = optax.incremental_update(
            trainable["adapter"], trainable["teacher"], self.settings.teacher_rate
        )
        return trainable | {"teacher": moved}

    def _has_room_for_products(self, backbone: Backbone) -> bool:
        """They are less than a plain backward pass keeps, but the whole batch's, and split only by rows."""
        mesh = jax.sharding.get_abstract_mesh()
        by_rows = mesh.empty or axis_size(mesh, "batch") == mesh.size
        return by_rows and self.settings.microbatches == 1 and not backbone.remat


def _student_states(
    backbone: Backbone, student: Adapter, prompt: Prompt, batch: DeviceBatch
) -> Float[Array, "B G T D"]:
    if "products" not in batch:
        return response_states(backbone, student, prompt, batch["responses"])
    read, _ = recorded_prefill(backbone, student, prompt, known=batch["products"]["prompt"])
    return continued_states(backbone, student, read, batch["responses"], batch["products"]["responses"])


@partial(program, static_argnames=("settings", "stop_ids", "keep"))
def _sample(
    backbone: Backbone,
    adapter: Adapter,
    prompt: Prompt,
    key: PRNGKeyArray,
    settings: SamplingSettings,
    stop_ids: tuple[int, ...],
    keep: bool,
) -> tuple[Samples, dict[str, Products]]:
    read, of_prompt = recorded_prefill(backbone, adapter, prompt)
    samples, of_responses = recorded_decode(backbone, adapter, read, key, settings, stop_ids, keep)
    return samples, {"prompt": of_prompt, "responses": of_responses} if keep else {}
