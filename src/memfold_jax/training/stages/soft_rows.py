"""Rows for the stages that read a memory through the compressor."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from jaxtyping import Array, Float

from memfold_jax.backbone import Adapter, Backbone, Prompt
from memfold_jax.backbone.inference.language_model import Query, prompt_in
from memfold_jax.backbone.resuming import common_tokens
from memfold_jax.compressor.base import Features, MemoryCompressor, features_in
from memfold_jax.compressor.perceiver import compress
from memfold_jax.compressor.perceiver_network import Compressor
from memfold_jax.data.pipeline import Draw, Row, Rows
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.losses import memory_direction, separation_loss
from memfold_jax.recipes.parts import Parts
from memfold_jax.training.stage import DeviceBatch


def soft_rows(
    parts: Parts,
    examples: Sequence[Example],
    features: Sequence[Features] | None,
    prompts: Sequence[Query],
    targets: Sequence[Sequence[int]],
    *,
    paired: bool,
    vectors: Sequence[Float[np.ndarray, "K D"]] | None = None,
) -> Rows:
    """Builds rows of `prompt`, `target`, any features and `soft`; if `paired`, another's features too."""
    counts = [one.vectors for one in features or ()] or [*map(len, vectors or ())] or [0] * len(examples)
    for example, count, prompt, target in zip(examples, counts, prompts, targets, strict=True):
        before = count if prompt.soft_start is None else 0
        parts.model.require_fit(before + len(prompt.ids) + len(target), f"The example {example.id}")
    lengths = {"prompt": [len(prompt.ids) for prompt in prompts], "target": [*map(len, targets)]}
    for name in features[0].padded_fields() if features else ():
        lengths[name] = [len(one.padded_fields()[name]) for one in features or ()]
        if paired:
            lengths[f"other_{name}"] = [max(lengths[name])] * len(examples)
    if vectors is not None and len(set(counts)) > 1:
        lengths["soft"] = counts

    def make(draw: Draw) -> Row:
        row = prompts[draw.item].row() | {
            "target": np.array(targets[draw.item], np.int32),
            "epoch": np.array(draw.epoch, np.int32),
        }
        if vectors is not None:
            row["soft"] = vectors[draw.item]
        if features is not None:
            fields = features[draw.item].fields()
            fields |= features[draw.partner].fields("other_states") if paired else {}
            row |= {name: np.asarray(field) for name, field in fields.items()}
        return row

    # Where the vectors stand inside the prompt, its length is all that the backbone pays for.
    cheap = [
        name for name in lengths if name not in ("prompt", "target") and prompts[0].soft_start is not None
    ]
    return Rows([example.context for example in examples], lengths, make, cheap)


def shared_tokens(prompts: Sequence[Query], has_vectors: bool) -> int:
    """Counts the leading tokens that all the prompts have in common, such as a system prompt's."""
    first = np.asarray(prompts[0].ids)
    return min(
        common_tokens(first, np.asarray(prompt.ids[: (prompt.soft_start or 0) if has_vectors else -1]))
        for prompt in prompts
    )


def compress_field(compressor: Compressor, batch: DeviceBatch, name: str = "states") -> Float[Array, "B K D"]:
    return compress(compressor, batch[name], batch[f"{name}_length"])


def soft_prompt(
    compressor: MemoryCompressor,
    weights: Any,
    batch: DeviceBatch,
    backbone: Backbone,
    adapter: Adapter,
    name: str = "states",
) -> Prompt:
    """Returns the batch's prompts, with the vectors of their own features or of the other context's."""
    soft = compressor.apply(weights, backbone, features_in(batch, name), adapter)
    return prompt_in(batch, soft.vectors)._replace(soft_lengths=soft.lengths)


def separation(matched: Float[Array, "B K D"], other: Float[Array, "B K D"]) -> Float[Array, " B"]:
    return separation_loss(memory_direction(matched), memory_direction(other))


def held_out_contexts(examples: Sequence[Example], count: int, seed: int, stage: str) -> set[str]:
    """Picks training contexts to leave out. At least two must remain, to be told apart."""
    contexts = sorted({example.context for example in examples})
    if len(contexts) < count + 2:
        raise InputError(
            f"The stage {stage} holds out {count} contexts and compares two more, but the training split has "
            f"{len(contexts)}. Add histories, or lower its held_out_contexts."
        )
    return set(random.Random(seed).sample(contexts, count))
