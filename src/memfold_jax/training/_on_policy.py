"""Stage 6: the reader learns from its own answers, by GRPO and the gated token loss.

All G samples share one reading of the prompt. Where memory allows, the student's gradient reuses the
sampler's reading, and the teacher's serves every epoch.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax._devices import program, to_host
from memfold_jax._plugins import Group, Reward
from memfold_jax._sharding import axis_size
from memfold_jax.backbone import Adapter, Backbone, Prompt, Samples, SamplingSettings, response_logprobs
from memfold_jax.backbone._decoder import Products
from memfold_jax.backbone._prefix import continued_logprobs, recorded_prefill
from memfold_jax.backbone._sampling import recorded_decode
from memfold_jax.data._pipeline import Draw, Rows
from memfold_jax.evaluation._answers import reward
from memfold_jax.losses import gated_token_loss, group_advantages, grpo_loss, reference_kl_loss
from memfold_jax.memory._inference import Query, prompt_in
from memfold_jax.runs._stage_settings import OnPolicyStage
from memfold_jax.training._reader import validation_accuracy
from memfold_jax.training._stage import DeviceBatch, Material, RowMetrics, Stage, Trainable
from memfold_jax.training._teacher_cache import teacher_caches, teacher_prefill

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
        """Adds sampled `responses`, their `mask`, their `rewards` and maybe the sampler's `products`."""
        backbone, initial = frozen
        sampling = SamplingSettings(
            max_tokens=self.max_tokens,
            samples=self.settings.samples,
            temperature=self.settings.temperature,
            top_p=self.settings.top_p,
        )
        student, prompt = Adapter(trainable["adapter"], initial.settings), prompt_in(batch, batch["soft"])
        keep = self._has_room_for_products(backbone)
        samples, products = _sample(backbone, student, prompt, key, sampling, self.stop_ids, keep)
        rewards = rewards_of(to_host(samples.tokens))
        batch = batch | {"responses": samples.tokens, "mask": samples.mask, "rewards": rewards}
        return batch | {"products": products} if keep else batch

    def loss(
        self, trainable: Trainable, frozen: Frozen, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        """The key is unused: dropout would make the scored policy differ from the one that sampled."""
        (backbone, initial), settings = frozen, self.settings
        prompt, responses, mask = prompt_in(batch, batch["soft"]), batch["responses"], batch["mask"]

        def per_question(loss: Callable[..., Array], *arrays: Array, **options: float) -> Float[Array, " B"]:
            return jax.vmap(lambda *each: loss(*each, average=settings.average, **options))(*arrays, mask)

        student = Adapter(trainable["adapter"], initial.settings)
        if "products" in batch:
            read, _ = recorded_prefill(backbone, student, prompt, known=batch["products"]["prompt"])
            logp = continued_logprobs(backbone, student, read, responses, batch["products"]["responses"])
        else:
            logp = response_logprobs(backbone, student, prompt, responses)
        advantages = group_advantages(batch["rewards"])
        # There is one step for each sampled batch, so the sampling weights are the present ones.
        metrics = {"grpo": per_question(grpo_loss, logp, logp, advantages)}
        total = settings.grpo_weight * metrics["grpo"]
        if settings.gated_weight:
            teacher = continued_logprobs(
                backbone, initial, teacher_prefill(backbone, initial, batch), responses
            )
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

    def _has_room_for_products(self, backbone: Backbone) -> bool:
        """They are less than a plain backward pass keeps, but the whole batch's, and split only by rows."""
        mesh = jax.sharding.get_abstract_mesh()
        by_rows = mesh.empty or axis_size(mesh, "batch") == mesh.size
        return by_rows and self.settings.microbatches == 1 and not backbone.remat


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


def on_policy_stage(material: Material, settings: OnPolicyStage) -> Stage:
    system, examples = material.system, material.train
    memories = material.written()
    vectors = system.fold(memories)
    shown = [system.shown_options(example) for example in examples]
    max_tokens = max(system.answer_tokens(bool(options)) for options in shown)
    items: list[dict[str, np.ndarray]] = []
    for example, options, memory, soft in zip(examples, shown, memories, vectors, strict=True):
        student = system.reader_query(example.question, options, soft)
        teacher = system.teacher_query(example.question, options, memory)
        system.model.require_fit(
            max(student.positions, teacher.positions) + max_tokens, f"The example {example.id}"
        )
        items.append(student.row() | {"teacher": np.array(teacher.ids, np.int32)})

    method = OnPolicy(settings, max_tokens, system.tokenizer.stop_ids)
    frozen = (system.backbone, system.adapters["policy"])
    others = [(each.weight, each.build(Reward)) for each in settings.rewards]
    blind: Sequence[str | None] = [None] * len(examples)
    if any(other.needs_reply_without_memory for _, other in others):
        queries = [Query(item["prompt"], np.zeros_like(item["soft"])) for item in items]
        blind = system.model.greedy(frozen[1], queries, max_tokens, "Answering without memory")

    def rollout(
        trainable: Trainable, batch: DeviceBatch, draws: Sequence[Draw], key: PRNGKeyArray
    ) -> DeviceBatch:
        def rewards_of(responses: Int[np.ndarray, "B G T"]) -> Float[np.ndarray, "B G"]:
            rewards = np.zeros(responses.shape[:2], np.float32)
            groups = [
                Group(
                    examples[draw.item],
                    memories[draw.item],
                    [*map(system.tokenizer.decode, responses[row])],
                    bool(shown[draw.item]),
                    blind[draw.item],
                )
                for row, draw in enumerate(draws)
            ]
            for row, group in enumerate(groups):
                right = [reward(reply, group.example, group.labelled) for reply in group.replies]
                rewards[row] = settings.accuracy_weight * np.array(right)
            for weight, other in others:
                rewards[: len(groups)] += weight * other.checked(groups)
            return rewards

        return method.rollout(trainable, frozen, batch, key, rewards_of)

    repeats = settings.updates * settings.batch_size > len(items) if settings.updates else settings.epochs > 1
    if repeats and settings.gated_weight:
        prompts = [item["teacher"] for item in items]
        caches = teacher_caches(system.model, frozen[1], prompts, settings.teacher_cache_gib)
        for item, cache in zip(items, caches, strict=False):
            item["teacher_cache"] = cache
    lengths = {name: [len(item[name]) for item in items] for name in items[0] if name != "soft"}
    return Stage(
        {"adapter": frozen[1].factors},
        frozen,
        Rows([example.context for example in examples], lengths, lambda draw: items[draw.item]),
        method.loss,
        rollout=rollout,
        accuracy=validation_accuracy(material, settings),
    )
