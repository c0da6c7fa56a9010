"""Trains the LLM writer, first to imitate the extractive writer and then on its own memories by GRPO.

Axes: B questions, G memories of each, C chunks of each, P prompt tokens, T written tokens.
"""

import dataclasses
import random
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone, Prompt, response_logprobs
from memfold_jax.backbone.inference.language_model import prompt_in
from memfold_jax.data.pipeline import Draw, Rows, rounded_length
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.losses import group_advantages, grpo_loss
from memfold_jax.memory.schema import TextMemory
from memfold_jax.recipes.stage_settings import WriterPolicyStage, WriterStage
from memfold_jax.rules.catalogue import catalogue
from memfold_jax.rules.compliance import arises
from memfold_jax.rules.evolution import Evolution
from memfold_jax.rules.notes import notes_of
from memfold_jax.rules.writers import ExecutingWriter, Job, Written
from memfold_jax.training.stage import DeviceBatch, RowMetrics, Stage, StageData, Trainable, cross_entropy

_MOST_RULES_TAUGHT = 3


def imitation_stage(evolution: Evolution, data: StageData, settings: WriterStage) -> Stage:
    """Teaches each history under rules drawn from the catalogue, so that the writer learns to heed them."""
    parts = data.parts

    def loss(
        trainable: Trainable, backbone: Backbone, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        adapter = Adapter(trainable["adapter"], parts.recipe.lora)
        batch = batch | {"target": batch["written"], "target_length": batch["written_length"]}
        return {"loss": cross_entropy(backbone, adapter, prompt_in(batch), batch, key)}

    held_out = _lessons(evolution, data, data.validation) if settings.validates else None
    trainable = {"adapter": data.params.policy.factors}
    return Stage(trainable, parts.backbone, _lessons(evolution, data, data.train), loss, held_out=held_out)


def _lessons(evolution: Evolution, data: StageData, examples: Sequence[Example]) -> Rows:
    settings, tokenizer, rows = evolution.settings, data.parts.tokenizer, []
    writer: Any = evolution.writer
    teacher = ExecutingWriter(settings)
    longest = {
        example.context: example.history
        for example in sorted(examples, key=lambda example: len(example.history))
    }
    for context, history in longest.items():
        chance = random.Random(f"{settings.seed} {context}")
        # A rule whose condition never arises would teach that rules change nothing.
        notes = notes_of(history, settings.matcher)
        telling = [rule for rule in catalogue() if rule.check and arises(notes, rule.check)]
        rules = chance.sample(telling, chance.randint(0, min(len(telling), _MOST_RULES_TAUGHT)))
        memory, seen = TextMemory(), history[:0]
        for chunk in writer.chunks(history):
            prompt, seen = writer.prompt(rules, memory.to_json(), chunk), seen + chunk
            memory = teacher.memory(Job(seen, rules))
            written = tokenizer.encode_response(memory.to_json())
            if len(written) > settings.memory_tokens:
                raise InputError(
                    f"A memory of {context} to learn from has {len(written)} tokens, but memory_tokens is "
                    f"{settings.memory_tokens}. Raise it in writer.plugin.options, or lower items."
                )
            rows.append({"prompt": np.array(prompt, np.int32), "written": np.array(written, np.int32)})
    return Rows.of(rows)


def policy_stage(evolution: Evolution, data: StageData, settings: WriterPolicyStage) -> Stage:
    """Trains by GRPO, giving a memory's advantage to all its tokens. Rules evolve from the same samples."""
    parts = data.parts
    examples = evolution.prepare(data.train, parts.cache)
    writer: Any = evolution.writer
    chunks = max(1, *(len(writer.chunks(history)) for history in {example.history for example in examples}))

    def rollout(
        trainable: Trainable, batch: DeviceBatch, draws: Sequence[Draw], key: PRNGKeyArray
    ) -> DeviceBatch:
        policy = Adapter(trainable["adapter"], parts.recipe.lora)
        evolution.bind(dataclasses.replace(data.params, policy=policy), parts.cache)
        sampled = evolution.advance([examples[draw.item] for draw in draws])
        shape = len(batch["weight"]), evolution.settings.samples, chunks
        longest = writer.longest_prompt if chunks > 1 else writer.longest_first_prompt
        arrays = _as_arrays(sampled.written, shape, longest, evolution.settings.memory_tokens)
        padding = ((0, shape[0] - len(draws)), (0, 0))
        scores = {
            name: np.pad(getattr(sampled, name), padding).astype(np.float32)
            for name in ("answers", "adherence", "rewards")
        }
        return batch | arrays | scores | {"same_start": np.full(shape[0], not evolution.settings.dropout)}

    def loss(
        trainable: Trainable, backbone: Backbone, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        advantages = group_advantages(batch["rewards"])
        adapter = Adapter(trainable["adapter"], parts.recipe.lora)
        logp = written_logprobs(backbone, adapter, batch, same_start=not evolution.settings.dropout)
        mask = jnp.arange(logp.shape[-1])[None, None, None] < batch["written_length"][..., None]
        logp, mask = (array.reshape(*advantages.shape, -1) for array in (logp, mask))
        return {
            "loss": jax.vmap(grpo_loss)(logp, logp, advantages, mask),
            "reward": batch["answers"].mean(axis=1),
            "adherence": batch["adherence"].mean(axis=1),
            "absolute_advantage": jnp.abs(advantages).mean(axis=1),
        }

    return Stage(
        {"adapter": data.params.policy.factors},
        parts.backbone,
        Rows([example.context for example in examples], {}, lambda draw: {}),  # The rollout fills them.
        loss,
        rollout=rollout,
        host_state=evolution.state,
        restore=evolution.restore,
    )


def written_logprobs(
    backbone: Backbone, adapter: Adapter, batch: DeviceBatch, same_start: bool
) -> Float[Array, "B G C T"]:
    """Scores the written tokens a chunk at a time, rematerialised, so memory does not grow with the history.

    With `same_start`, a group's first prompts are equal, and are read once.
    """
    names = ("prompt", "prompt_length", "written")
    fields = [batch[name] for name in names]
    shape = fields[-1].shape
    if same_start:
        prompt = Prompt(fields[0][:, 0, 0], fields[1][:, 0, 0])
        first = response_logprobs(backbone, adapter, prompt, fields[2][:, :, 0])[:, :, None]
        if shape[2] == 1:
            return first
        later = {name: batch[name][:, :, 1:] for name in names}
        return jnp.concatenate([first, written_logprobs(backbone, adapter, later, False)], axis=2)

    @jax.checkpoint
    def of_chunk(arrays: tuple[Array, Array, Array]) -> Float[Array, "B*G T"]:
        ids, lengths, written = arrays
        return response_logprobs(backbone, adapter, Prompt(ids, lengths), written[:, None])[:, 0]

    by_chunk = tuple(field.reshape(-1, *field.shape[2:]).swapaxes(0, 1) for field in fields)
    return jax.lax.map(of_chunk, by_chunk).swapaxes(0, 1).reshape(shape)


def _as_arrays(
    memories: Sequence[Written], shape: tuple[int, int, int], prompt_size: int, written_size: int
) -> dict[str, np.ndarray]:
    # Text can take more tokens when it is encoded again, which is worth a second shape but not an error.
    longest = max((len(update.prompt) for memory in memories for update in memory.updates), default=0)
    sizes = {
        "prompt": prompt_size if longest <= prompt_size else rounded_length(longest),
        "written": written_size,
    }
    arrays = {name: np.zeros((*shape, size), np.int32) for name, size in sizes.items()}
    arrays |= {"prompt_length": np.ones(shape, np.int32), "written_length": np.zeros(shape, np.int32)}
    for number, memory in enumerate(memories):
        for chunk, update in enumerate(memory.updates):
            for name, ids in update._asdict().items():
                place = (*divmod(number, shape[1]), chunk)
                arrays[name][place][: len(ids)], arrays[f"{name}_length"][place] = ids, len(ids)
    return arrays
