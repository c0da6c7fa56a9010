"""Trains the LLM writer, first to imitate the extractive writer and then on its own memories by GRPO.

Axes: B questions, G memories of each, C chunks of each, P prompt tokens, T written tokens.
"""

import random
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax import method
from memfold_jax.backbone import Adapter, Backbone, Prompt, response_logprobs
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.data.pipeline import Draw, Rows, rounded_length
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.losses import LossAndMetrics, group_advantages, grpo_loss, row_means
from memfold_jax.memory.schema import TextMemory
from memfold_jax.method import Params
from memfold_jax.recipes.stage_settings import (
    WriterPolicyStage,
    WriterStage,
)
from memfold_jax.rules.catalogue import catalogue
from memfold_jax.rules.compliance import arises
from memfold_jax.rules.evolution import Evolution
from memfold_jax.rules.notes import notes_of
from memfold_jax.rules.writers import ExecutingWriter, Job, Written
from memfold_jax.training.flops import (
    Work,
    supervised_work,
    trained_flops,
)
from memfold_jax.training.rows import (
    supervised_batch_of,
)
from memfold_jax.training.stage import Fields, Frozen, Stage, Trainable, over_params, with_trained
from memfold_jax.training.stage_data import StageData

_MOST_RULES_TAUGHT = 3


def imitation_stage(evolution: Evolution, data: StageData, settings: WriterStage) -> Stage:
    """Teaches each history under rules drawn from the catalogue, so that the writer learns to heed them."""
    parts = data.parts
    return Stage(
        {"adapter": data.params.policy.factors},
        Frozen(data.params, parts.backbone),
        _lessons(evolution, data, data.train),
        over_params(method.reader_loss),  # With no vectors, it is the cross-entropy of any target.
        batch_of=partial(supervised_batch_of, parts.compressor),
        work=partial(supervised_work, parts.backbone.config),
        held_out=_lessons(evolution, data, data.validation) if settings.validates else None,
    )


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
            rows.append({"prompt": np.array(prompt, np.int32), "target": np.array(written, np.int32)})
    return Rows.of(rows)


class Chunks(NamedTuple):
    """Holds what the writer read and wrote for each chunk of a history, in each of its samples."""

    prompts: Int[Array, "B G C P"]
    prompt_lengths: Int[Array, "B G C"]
    written: Int[Array, "B G C T"]
    written_lengths: Int[Array, "B G C"]  # 0 where a history has fewer chunks.


class MemoryRollouts(NamedTuple):
    chunks: Chunks
    rewards: Float[Array, "B G"]
    answers: Float[Array, "B G"]  # The two scores that the rewards are made of.
    adherence: Float[Array, "B G"]
    weight: Float[Array, " B"] | None = None


def writer_policy_loss(
    params: Params,
    backbone: Backbone,
    batch: MemoryRollouts,
    key: PRNGKeyArray | None = None,
    *,
    same_start: bool,
) -> LossAndMetrics:
    """Computes GRPO's loss, giving a memory's advantage to all its tokens."""
    advantages = group_advantages(batch.rewards)
    logp = written_logprobs(backbone, params.policy, batch.chunks, same_start)
    mask = jnp.arange(logp.shape[-1])[None, None, None] < batch.chunks.written_lengths[..., None]
    logp = logp.reshape(*advantages.shape, -1)
    metrics = {
        "loss": jax.vmap(grpo_loss)(logp, logp, advantages, mask.reshape(logp.shape)),
        "reward": batch.answers.mean(axis=1),
        "adherence": batch.adherence.mean(axis=1),
        "absolute_advantage": jnp.abs(advantages).mean(axis=1),
    }
    return row_means(metrics, batch.weight)


def policy_stage(evolution: Evolution, data: StageData, settings: WriterPolicyStage) -> Stage:
    """Builds the stage that trains the writer by GRPO. The rules evolve from the same samples."""
    parts = data.parts
    examples = evolution.prepare(data.train, parts.cache)
    writer: Any = evolution.writer
    chunks = max(1, *(len(writer.chunks(history)) for history in {example.history for example in examples}))
    longest = writer.longest_prompt if chunks > 1 else writer.longest_first_prompt
    same_start = not evolution.settings.dropout

    def rollout(
        trainable: Trainable, fields: Fields, draws: Sequence[Draw], key: PRNGKeyArray
    ) -> MemoryRollouts:
        evolution.bind(with_trained(data.params, trainable), parts.cache)
        sampled = evolution.advance([examples[draw.item] for draw in draws])
        rows = len(fields["weight"])

        def padded(scores: Any) -> Any:
            return np.pad(scores, ((0, rows - len(draws)), (0, 0))).astype(np.float32)

        shape = (rows, evolution.settings.samples, chunks)
        return MemoryRollouts(
            chunks=_as_chunks(sampled.written, shape, longest, evolution.settings.memory_tokens),
            rewards=padded(sampled.rewards),
            answers=padded(sampled.answers),
            adherence=padded(sampled.adherence),
            weight=fields["weight"],
        )

    return Stage(
        {"adapter": data.params.policy.factors},
        Frozen(data.params, parts.backbone),
        Rows([example.context for example in examples], {}, lambda draw: {}),  # The rollout fills them.
        over_params(partial(writer_policy_loss, same_start=same_start)),
        work=lambda batch: chunks_work(parts.backbone.config, batch.chunks, same_start),
        rollout=rollout,
        host_state=evolution.state,
        restore=evolution.restore,
    )


def written_logprobs(
    backbone: Backbone, adapter: Adapter, chunks: Chunks, same_start: bool
) -> Float[Array, "B G C T"]:
    """Scores the written tokens a chunk at a time, rematerialised, so memory does not grow with the history.

    With `same_start`, a group's first prompts are equal, and are read once.
    """
    if same_start:
        prompt = Prompt(chunks.prompts[:, 0, 0], chunks.prompt_lengths[:, 0, 0])
        first = response_logprobs(backbone, adapter, prompt, chunks.written[:, :, 0])[:, :, None]
        if chunks.written.shape[2] == 1:
            return first
        later = jax.tree.map(lambda array: array[:, :, 1:], chunks)
        return jnp.concatenate([first, written_logprobs(backbone, adapter, later, False)], axis=2)

    @jax.checkpoint
    def of_chunk(chunk: Chunks) -> Float[Array, "B*G T"]:
        prompt = Prompt(chunk.prompts, chunk.prompt_lengths)
        return response_logprobs(backbone, adapter, prompt, chunk.written[:, None])[:, 0]

    by_chunk = jax.tree.map(lambda array: array.reshape(-1, *array.shape[2:]).swapaxes(0, 1), chunks)
    return jax.lax.map(of_chunk, by_chunk).swapaxes(0, 1).reshape(chunks.written.shape)


def chunks_work(config: BackboneConfig, chunks: Chunks, same_start: bool) -> Work:
    written = chunks.written_lengths.astype(jnp.float32)
    prompts = chunks.prompt_lengths.astype(jnp.float32)
    read = jnp.where(written > 0, prompts, 0)
    if same_start:
        read = read.at[:, 1:, 0].set(0)
    tokens = read + written
    pairs = read**2 / 2 + written * (prompts + written / 2)
    return Work(tokens.sum(axis=(1, 2)), trained_flops(config, tokens, pairs, written).sum(axis=(1, 2)))


def _as_chunks(
    memories: Sequence[Written], shape: tuple[int, int, int], prompt_size: int, written_size: int
) -> Chunks:
    # Text can take more tokens when it is encoded again, which is worth a second shape but not an error.
    longest = max((len(update.prompt) for memory in memories for update in memory.updates), default=0)
    if longest > prompt_size:
        prompt_size = rounded_length(longest)
    prompts: Any = np.zeros((*shape, prompt_size), np.int32)
    written: Any = np.zeros((*shape, written_size), np.int32)
    prompt_lengths: Any = np.ones(shape, np.int32)
    written_lengths: Any = np.zeros(shape, np.int32)
    for number, memory in enumerate(memories):
        row, sample = divmod(number, shape[1])
        for chunk, update in enumerate(memory.updates):
            index = (row, sample, chunk)
            prompts[index][: len(update.prompt)] = update.prompt
            prompt_lengths[index] = len(update.prompt)
            written[index][: len(update.written)] = update.written
            written_lengths[index] = len(update.written)
    return Chunks(prompts, prompt_lengths, written, written_lengths)
