"""The rows of the stages that read prompts, and the typed batches that they become.

The pipeline pads and stacks arrays by name. This module alone knows the names that those stages share.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Array, Float

from memfold_jax.backbone import Prompt
from memfold_jax.backbone.inference.language_model import LanguageModel, Query, prompt_in
from memfold_jax.backbone.resuming import common_tokens
from memfold_jax.compressor.base import FeatureBatch, Features, MemoryCompressor
from memfold_jax.data.pipeline import Draw, Row, Rows
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.method import SupervisedBatch
from memfold_jax.training.stage import Fields


class PromptBatch(NamedTuple):
    """Holds the part of a `RolloutBatch` that is known before anything is sampled."""

    prompt: Prompt
    teacher_prompt: Prompt | None
    weight: Float[Array, " B"]
    features: FeatureBatch | None = None
    teacher_cache: Float[Array, "B P 2 layers Hkv Dh"] | None = None


def prompt_rows(examples: Sequence[Example], prompts: Sequence[Query]) -> Rows:
    """Returns rows of the student's prompts, without their vectors."""
    rows = [prompt._replace(soft=None).row() for prompt in prompts]
    lengths = {"prompt": [len(prompt.ids) for prompt in prompts]}
    return Rows([example.context for example in examples], lengths, lambda draw: rows[draw.item])


def supervised_rows(
    model: LanguageModel,
    examples: Sequence[Example],
    prompts: Sequence[Query],
    targets: Sequence[Sequence[int]],
    vector_counts: Sequence[int] | None = None,
) -> Rows:
    """Returns rows of prompts and targets, which must fit the window beside so many vectors."""
    require_fit(model, examples, prompts, [len(target) for target in targets], vector_counts)
    return prompt_rows(examples, prompts).with_field("target", [np.array(ids, np.int32) for ids in targets])


def require_fit(
    model: LanguageModel,
    examples: Sequence[Example],
    prompts: Sequence[Query],
    reply_lengths: Sequence[int],
    vector_counts: Sequence[int] | None = None,
) -> None:
    counts = vector_counts or [0] * len(examples)
    for example, prompt, reply, count in zip(examples, prompts, reply_lengths, counts, strict=True):
        before = count if prompt.soft_start is None else 0
        model.require_fit(before + len(prompt.ids) + reply, f"The example {example.id}")


def with_features(
    rows: Rows, features: Sequence[Features], *, paired: bool = False, cheap: bool = False
) -> Rows:
    """Adds each row's features and, if `paired`, those of a row of another context.

    Their lengths are `cheap` where the vectors stand inside the prompt, whose length then counts them.
    """
    lengths = {
        name: [len(one.padded_fields()[name]) for one in features] for name in features[0].padded_fields()
    }
    if paired:
        lengths |= {f"other_{name}": [max(sizes)] * len(sizes) for name, sizes in lengths.items()}

    def fields(draw: Draw) -> Row:
        found = features[draw.item].fields()
        if paired:
            found |= features[draw.partner].fields("other_features")
        return {name: np.asarray(array) for name, array in found.items()}

    return extended(rows, fields, lengths, cheap=cheap)


def with_vectors(
    rows: Rows, vectors: Sequence[Float[np.ndarray, "K D"]], name: str = "soft", *, cheap: bool = False
) -> Rows:
    """Adds finished vectors: as `soft` for the prompt, or as the `anchor`."""
    counts = [len(one) for one in vectors]
    lengths = {name: counts} if len(set(counts)) > 1 else {}
    return extended(rows, lambda draw: {name: vectors[draw.item]}, lengths, cheap=cheap)


def with_teacher(
    rows: Rows, prompts: Sequence[Query], caches: Sequence[Float[np.ndarray, "P 2 layers Hkv Dh"]] = ()
) -> Rows:
    """Adds the teacher's prompts, and any keys and values of them."""
    rows = rows.with_field("teacher", [np.array(prompt.ids, np.int32) for prompt in prompts])
    return rows.with_field("teacher_cache", caches) if caches else rows


def extended(
    rows: Rows, fields: Callable[[Draw], Row], lengths: Mapping[str, Sequence[int]], *, cheap: bool = False
) -> Rows:
    """Adds fields to every row. Those with `lengths` are padded."""
    return Rows(
        rows.contexts,
        {**rows.lengths, **lengths},
        lambda draw: {**rows.make(draw), **fields(draw)},
        [*rows.cheap, *lengths] if cheap else rows.cheap,
    )


def supervised_batch_of(compressor: MemoryCompressor, fields: Fields) -> SupervisedBatch:
    return SupervisedBatch(
        prompt=prompt_in(fields),
        target=fields["target"],
        target_lengths=fields["target_length"],
        features=_features(compressor, fields, "features"),
        teacher_prompt=_teacher_prompt(fields),
        anchor=fields.get("anchor"),
        other_features=_features(compressor, fields, "other_features"),
        weight=fields["weight"],
    )


def prompt_batch_of(
    compressor: MemoryCompressor, fields: Fields, *, teacher_reads_vectors: bool = False
) -> PromptBatch:
    prompt = prompt_in(fields)
    teacher_prompt = _teacher_prompt(fields)
    if teacher_reads_vectors and teacher_prompt is not None:
        teacher_prompt = prompt._replace(ids=teacher_prompt.ids, lengths=teacher_prompt.lengths)
    features = _features(compressor, fields, "features")
    return PromptBatch(prompt, teacher_prompt, fields["weight"], features, fields.get("teacher_cache"))


def _teacher_prompt(fields: Fields) -> Prompt | None:
    return Prompt(fields["teacher"], fields["teacher_length"]) if "teacher" in fields else None


def _features(compressor: MemoryCompressor, fields: Fields, name: str) -> FeatureBatch | None:
    features = FeatureBatch.of(compressor, fields, name)
    return features if features.arrays else None


def shared_tokens(prompts: Sequence[Query], has_vectors: bool) -> int:
    """Counts the leading tokens that all the prompts have in common, such as a system prompt's."""

    def before_vectors(prompt: Query) -> np.ndarray:
        end = (prompt.soft_start or 0) if has_vectors else -1
        return np.asarray(prompt.ids[:end])

    first = np.asarray(prompts[0].ids)
    return min(common_tokens(first, before_vectors(prompt)) for prompt in prompts)


def held_out_contexts(examples: Sequence[Example], count: int, seed: int, stage: str) -> set[str]:
    """Picks training contexts to leave out. At least two must remain, to be told apart."""
    contexts = sorted({example.context for example in examples})
    if len(contexts) < count + 2:
        raise InputError(
            f"The stage {stage} holds out {count} contexts and compares two more, but the training split has "
            f"{len(contexts)}. Add histories, or lower its held_out_contexts."
        )
    return set(random.Random(seed).sample(contexts, count))
