"""Rows for the stages that read a memory through the compressor."""

import random
from collections.abc import Sequence

import numpy as np
from jaxtyping import Array, Float, Int

from memfold_jax._errors import InputError
from memfold_jax._system import System
from memfold_jax.backbone import Adapter, Backbone, Prompt
from memfold_jax.compressor import Compressor
from memfold_jax.data._pipeline import Draw, Row, Rows
from memfold_jax.data._records import Example
from memfold_jax.losses import memory_direction, separation_loss
from memfold_jax.memory._fold import FoldInput, FoldModule
from memfold_jax.memory._folding import Source, compress, count_field, fields_of, folded_field
from memfold_jax.memory._inference import prompt_in
from memfold_jax.training._stage import DeviceBatch


def soft_rows(
    system: System,
    examples: Sequence[Example],
    states: Sequence[Source] | None,
    prompts: Sequence[Sequence[int] | Int[np.ndarray, " T"]],
    targets: Sequence[Sequence[int]],
    *,
    paired: bool,
    vectors: Sequence[Float[np.ndarray, "K D"]] | None = None,
) -> Rows:
    """`prompt`, `target`, and any `states` and `soft` vectors; if `paired`, another context's states too."""
    counts = [each.vectors if isinstance(each, FoldInput) else system.fixed_vectors for each in states or ()]
    counts = counts or [len(each) for each in vectors or ()] or [0] * len(examples)
    for example, count, prompt, target in zip(examples, counts, prompts, targets, strict=True):
        system.model.require_fit(count + len(prompt) + len(target), f"The example {example.id}")
    lengths = {"prompt": [*map(len, prompts)], "target": [*map(len, targets)]}
    for name in fields_of(states[0]) if states else ():
        lengths[name] = [len(fields_of(each)[name]) for each in states or ()]
        if paired:
            lengths[f"other_{name}"] = [max(lengths[name])] * len(examples)
    if vectors is not None and len(set(counts)) > 1:
        lengths["soft"] = counts

    def make(draw: Draw) -> Row:
        row = {
            "prompt": np.array(prompts[draw.item], np.int32),
            "target": np.array(targets[draw.item], np.int32),
            "epoch": np.array(draw.epoch, np.int32),
        }
        if vectors is not None:
            row["soft"] = vectors[draw.item]
        if states is not None:
            for name, item in {
                "states": draw.item,
                **({"other_states": draw.partner} if paired else {}),
            }.items():
                fields = fields_of(states[item], name) | count_field(states[item], name)
                row |= {key: np.asarray(each) for key, each in fields.items()}
        return row

    return Rows([example.context for example in examples], lengths, make)


def compress_field(compressor: Compressor, batch: DeviceBatch, name: str = "states") -> Float[Array, "B K D"]:
    return compress(compressor, batch[name], batch[f"{name}_length"])


def soft_prompt(
    compressor: Compressor | FoldModule,
    batch: DeviceBatch,
    backbone: Backbone,
    adapter: Adapter,
    name: str = "states",
) -> Prompt:
    """The batch's prompts, after the vectors of its own states or of the other context's."""
    if isinstance(compressor, Compressor):
        return prompt_in(batch, compress_field(compressor, batch, name))
    vectors = folded_field(compressor, batch, backbone, adapter, name)
    return prompt_in(batch, vectors)._replace(soft_lengths=batch[f"{name}_vectors"])


def separation(own: Float[Array, "B K D"], other: Float[Array, "B K D"]) -> Float[Array, " B"]:
    return separation_loss(memory_direction(own), memory_direction(other))


def held_out_contexts(examples: Sequence[Example], count: int, seed: int, stage: str) -> set[str]:
    """Training contexts to leave out. At least two must remain, to be told apart."""
    contexts = sorted({example.context for example in examples})
    if len(contexts) < count + 2:
        raise InputError(
            f"The stage {stage} holds out {count} contexts and compares two more, but the training split has "
            f"{len(contexts)}. Add histories, or lower its held_out_contexts."
        )
    return set(random.Random(seed).sample(contexts, count))
