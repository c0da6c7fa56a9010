"""Rows for the stages that read a memory through the compressor."""

import random
from collections.abc import Sequence, Sized

import numpy as np
from jaxtyping import Array, Float, Int

from memfold_jax._errors import InputError
from memfold_jax._system import System
from memfold_jax.compressor import Compressor
from memfold_jax.data._pipeline import Draw, Row, Rows
from memfold_jax.data._records import Example
from memfold_jax.losses import memory_direction, separation_loss
from memfold_jax.memory._encoder import States
from memfold_jax.memory._folding import compress
from memfold_jax.training._stage import DeviceBatch


def soft_rows(
    system: System,
    examples: Sequence[Example],
    states: Sequence[States] | None,
    prompts: Sequence[Sequence[int] | Int[np.ndarray, " T"]],
    targets: Sequence[Sequence[int]],
    *,
    paired: bool,
    vectors: Sequence[Float[np.ndarray, "K D"]] | None = None,
) -> Rows:
    """`prompt`, `target`, and any `states` and `soft` vectors; if `paired`, another context's states too."""
    for example, prompt, target in zip(examples, prompts, targets, strict=True):
        positions = system.recipe.compressor.vectors + len(prompt) + len(target)
        system.model.require_fit(positions, f"The example {example.id}")
    fields: dict[str, Sequence[Sized]] = {"prompt": prompts, "target": targets}
    fields |= {} if states is None else {"states": states}
    lengths = {name: [len(each) for each in values] for name, values in fields.items()}
    if paired:
        lengths["other_states"] = [max(lengths["states"])] * len(examples)

    def make(draw: Draw) -> Row:
        row = {
            "prompt": np.array(prompts[draw.item], np.int32),
            "target": np.array(targets[draw.item], np.int32),
            "epoch": np.array(draw.epoch, np.int32),
        }
        if vectors is not None:
            row["soft"] = vectors[draw.item]
        if states is not None:
            row["states"] = states[draw.item].array()
            if paired:
                row["other_states"] = states[draw.partner].array()
        return row

    return Rows([example.context for example in examples], lengths, make)


def compress_field(compressor: Compressor, batch: DeviceBatch, name: str = "states") -> Float[Array, "B K D"]:
    return compress(compressor, batch[name], batch[f"{name}_length"])


def compress_pair(
    compressor: Compressor, batch: DeviceBatch
) -> tuple[Float[Array, "B K D"], Float[Array, "B K D"], Float[Array, " B"]]:
    """Each paired row's own vectors, those of the other context, and the separation loss between them."""
    own, other = compress_field(compressor, batch), compress_field(compressor, batch, "other_states")
    return own, other, separation_loss(memory_direction(own), memory_direction(other))


def held_out_contexts(examples: Sequence[Example], count: int, seed: int, stage: str) -> set[str]:
    """Training contexts to leave out. At least two must remain, to be told apart."""
    contexts = sorted({example.context for example in examples})
    if len(contexts) < count + 2:
        raise InputError(
            f"The stage {stage} holds out {count} contexts and compares two more, but the training split has "
            f"{len(contexts)}. Add histories, or lower its held_out_contexts."
        )
    return set(random.Random(seed).sample(contexts, count))
