"""Stage 6: the reader learns from its own answers, by GRPO and the gated token loss.

Each prompt is read once for all G samples: by the sampler, by the teacher, and by the student's two passes.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone, SamplingSettings, response_logprobs, sample
from memfold_jax.data._pipeline import Draw, Row, Rows
from memfold_jax.evaluation._answers import reward
from memfold_jax.losses import gated_token_loss, group_advantages, grpo_loss, reference_kl_loss
from memfold_jax.memory._inference import prompt_in
from memfold_jax.runs._stage_settings import OnPolicyStage
from memfold_jax.training._reader import validation_accuracy
from memfold_jax.training._stage import DeviceBatch, Material, RowMetrics, Stage, Trainable

# The backbone, and the adapter as the stage found it.
Frozen = tuple[Backbone, Adapter]


@dataclass(frozen=True)
class OnPolicy:
    """The two halves of an update. A batch holds `soft`, `prompt` and the `teacher`'s prompt."""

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
        """Adds sampled `responses`, their `mask` and their `rewards` to the batch."""
        backbone, initial = frozen
        sampling = SamplingSettings(
            max_tokens=self.max_tokens,
            samples=self.settings.samples,
            temperature=self.settings.temperature,
            top_p=self.settings.top_p,
        )
        student = Adapter(trainable["adapter"], initial.settings)
        samples = sample(backbone, student, prompt_in(batch, batch["soft"]), key, sampling, self.stop_ids)
        rewards = rewards_of(np.asarray(samples.tokens))
        return batch | {"responses": samples.tokens, "mask": samples.mask, "rewards": rewards}

    def loss(
        self, trainable: Trainable, frozen: Frozen, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        """The key is unused: dropout would make the scored policy differ from the one that sampled."""
        (backbone, initial), settings = frozen, self.settings
        prompt, responses, mask = prompt_in(batch, batch["soft"]), batch["responses"], batch["mask"]

        def per_question(loss: Callable[..., Array], *arrays: Array, **options: float) -> Float[Array, " B"]:
            return jax.vmap(lambda *each: loss(*each, average=settings.average, **options))(*arrays, mask)

        logp = response_logprobs(backbone, Adapter(trainable["adapter"], initial.settings), prompt, responses)
        advantages = group_advantages(batch["rewards"])
        # There is one step for each sampled batch, so the sampling weights are the present ones.
        metrics = {"grpo": per_question(grpo_loss, logp, logp, advantages)}
        total = settings.grpo_weight * metrics["grpo"]
        if settings.gated_weight:
            teacher = response_logprobs(backbone, initial, prompt_in(batch, name="teacher"), responses)
            metrics["gated"] = per_question(gated_token_loss, logp, teacher, beta=settings.beta)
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


def on_policy_stage(material: Material, settings: OnPolicyStage) -> Stage:
    system, examples = material.system, material.train
    memories = material.written()
    vectors = system.fold(memories)
    shown = [system.shown_options(example) for example in examples]
    max_tokens = max(system.answer_tokens(bool(options)) for options in shown)
    items: list[Row] = []
    for example, options, memory, soft in zip(examples, shown, memories, vectors, strict=True):
        student = system.reader_query(example.question, options, soft)
        teacher = system.teacher_query(example.question, options, memory)
        system.model.require_fit(
            max(student.positions, teacher.positions) + max_tokens, f"The example {example.id}"
        )
        items.append(student.row() | {"teacher": np.array(teacher.ids, np.int32)})

    method = OnPolicy(settings, max_tokens, system.tokenizer.stop_ids)
    frozen = (system.backbone, system.adapters["policy"])

    def rollout(
        trainable: Trainable, batch: DeviceBatch, draws: Sequence[Draw], key: PRNGKeyArray
    ) -> DeviceBatch:
        def rewards_of(responses: Int[np.ndarray, "B G T"]) -> Float[np.ndarray, "B G"]:
            rewards = np.zeros(responses.shape[:2], np.float32)
            for row, draw in enumerate(draws):
                replies = map(system.tokenizer.decode, responses[row])
                rewards[row] = [
                    reward(reply, examples[draw.item], bool(shown[draw.item])) for reply in replies
                ]
            return rewards

        return method.rollout(trainable, frozen, batch, key, rewards_of)

    lengths = {name: [len(item[name]) for item in items] for name in ("prompt", "teacher")}
    return Stage(
        {"adapter": frozen[1].factors},
        frozen,
        Rows([example.context for example in examples], lengths, lambda draw: items[draw.item]),
        method.loss,
        rollout=rollout,
        accuracy=validation_accuracy(material, settings),
    )
