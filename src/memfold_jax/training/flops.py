"""The tokens and model FLOPs of an update: the products that its real tokens need.

Padding, rematerialisation, adapters and compressors but the Perceiver do not count, and causal attention
counts half. The backbone is frozen, so its backward pass costs as much as its forward pass, and twice as much
for attention.
"""

from typing import NamedTuple

import jax.numpy as jnp
from jaxtyping import Array, Float

from memfold_jax.backbone import Prompt
from memfold_jax.backbone.config import PROJECTIONS, BackboneConfig
from memfold_jax.compressor.base import FeatureBatch
from memfold_jax.method import RolloutBatch, SupervisedBatch

PerRow = Float[Array, " B"]


class Work(NamedTuple):
    tokens: PerRow  # Of the backbone's trained pass, or else the compressor's states.
    flops: PerRow


def forward_flops(config: BackboneConfig, tokens: Array, pairs: Array, scored: Array) -> Array:
    """Counts a pass. `pairs` are queries with the keys they see, and `scored` tokens get logits."""
    weights = sum(inputs * outputs for inputs, outputs in map(config.projection_shape, PROJECTIONS))
    in_a_layer = 2.0 * weights * tokens + 4.0 * config.heads * config.head_size * pairs
    return config.layers * in_a_layer + 2.0 * config.vocabulary * config.width * scored


def trained_flops(config: BackboneConfig, tokens: Array, pairs: Array, scored: Array) -> Array:
    """Counts a pass and its backward pass."""
    return forward_flops(config, 2 * tokens, 3 * pairs, 2 * scored)


def positions(prompt: Prompt, features: FeatureBatch | None = None) -> PerRow:
    """Counts each prompt's tokens, and the soft vectors that stand before them."""
    tokens = prompt.lengths.astype(jnp.float32)
    if prompt.soft_starts is not None:
        return tokens
    if features is not None:
        return tokens + features.arrays["vectors"]
    if prompt.soft is None:
        return tokens
    return tokens + (prompt.soft.shape[1] if prompt.soft_lengths is None else prompt.soft_lengths)


def continued_pairs(prompt: PerRow, responses: Float[Array, "B G"]) -> PerRow:
    """Counts the pairs of responses of these lengths, which share a prompt."""
    return (responses * (prompt[:, None] + responses / 2)).sum(axis=1)


def compressor_work(config: BackboneConfig, *inputs: FeatureBatch | None) -> Work:
    states = jnp.zeros(())
    flops = jnp.zeros(())
    for features in filter(None, inputs):
        its_states, its_flops = features.compressor.training_work(features.arrays, config)
        states += its_states
        flops += its_flops
    return Work(states, flops)


def supervised_work(config: BackboneConfig, batch: SupervisedBatch, passes: int = 1) -> Work:
    """Counts so many `passes`: one with the row's own memory, and any with another's."""
    target = batch.target_lengths.astype(jnp.float32)
    tokens = positions(batch.prompt, batch.features) + target
    flops = passes * trained_flops(config, tokens, tokens**2 / 2, target)
    if batch.teacher_prompt is not None:
        taught = positions(batch.teacher_prompt) + target
        flops += forward_flops(config, taught, taught**2 / 2, target)
    return Work(passes * tokens, flops + compressor_work(config, batch.features, batch.other_features).flops)


def rollout_work(config: BackboneConfig, batch: RolloutBatch, iterations: int = 1) -> Work:
    """Counts an update, with its share of the passes that are made once for all `iterations`."""
    prompt = positions(batch.prompt, batch.features)
    responses = batch.mask.sum(axis=-1, dtype=jnp.float32)
    sampled = responses.sum(axis=1)
    tokens = prompt + sampled
    pairs = prompt**2 / 2 + continued_pairs(prompt, responses)
    flops = trained_flops(config, tokens, pairs, sampled) + compressor_work(config, batch.features).flops
    if batch.teacher_prompt is not None:
        teacher_prompt = positions(batch.teacher_prompt)
        read = teacher_prompt if batch.teacher_cache is None else 0 * teacher_prompt
        teacher_pairs = read**2 / 2 + continued_pairs(teacher_prompt, responses)
        flops += forward_flops(config, read + sampled, teacher_pairs, sampled)
    once = forward_flops(config, sampled, continued_pairs(prompt, responses), sampled)
    for logp in (batch.old_logp, batch.reference_logp):
        if logp is not None:
            once += forward_flops(config, tokens, pairs, sampled)
    return Work(tokens, flops + once / iterations)
