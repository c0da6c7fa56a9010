"""Stage 5: the adapter learns to answer from soft vectors."""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any

import numpy as np
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone, Prompt
from memfold_jax.backbone.distributions import distribution
from memfold_jax.backbone.inference.language_model import prompt_in
from memfold_jax.backbone.prefix import response_states
from memfold_jax.compressor.arrays import with_arrays
from memfold_jax.compressor.perceiver_network import Compressor
from memfold_jax.evaluation.reading import ReaderInput, correctness
from memfold_jax.losses import anchor_loss, ranking_loss
from memfold_jax.memory.writers.base import questions_of, requests_of
from memfold_jax.recipes.stage_settings import ReaderStage
from memfold_jax.training.stage import (
    DeviceBatch,
    RowMetrics,
    Stage,
    StageData,
    Trainable,
    cross_entropy,
    target_mean,
    target_states,
)
from memfold_jax.training.stages.soft_rows import shared_tokens, soft_prompt, soft_rows
from memfold_jax.training.stages.support import teachable
from memfold_jax.training.teaching import teacher_of, teacher_validation


def reader_stage(data: StageData, settings: ReaderStage) -> Stage:
    parts, reader, written = data.parts, data.parts.reader, data.written()
    numbers = teachable(reader, data.train, written, settings, "reader")
    examples, memories = [data.train[n] for n in numbers], [written[n] for n in numbers]
    learns = settings.compressor != "none" and parts.reads_vectors
    anchored = learns and settings.anchor_weight > 0
    questions = questions_of(examples)
    features = parts.features(memories, questions) if parts.reads_vectors else None
    counts = [one.vectors for one in features] if features else [0] * len(examples)
    prompts = [
        reader.prompt_for(
            count,
            example.question,
            reader.shown_options(example),
            reader.shown_text(memory, example.question),
        )
        for count, example, memory in zip(counts, examples, memories, strict=True)
    ]
    vectors = None
    if features and (anchored or not learns):
        # What the compressor gave as the stage began is computed once, and not in every update.
        vectors = parts.compressor.compress(parts.model, data.params.compressor, data.params.policy, features)
    rows = soft_rows(
        parts,
        examples,
        features if learns else None,
        prompts,
        [parts.tokenizer.encode_response(reader.gold_reply(example)) for example in examples],
        paired=settings.ranking_weight > 0,
        vectors=vectors,
    )
    teacher, teacher_accuracy = None, None
    if settings.distill_weight:
        chosen = teacher_of(data, settings)
        teacher, teacher_accuracy = chosen.adapter, teacher_validation(data, settings, chosen)
        notes = chosen.training_notes(data, written)
        taught = chosen.prompts(parts, examples, [notes[n] for n in numbers])
        for example, query, answer in zip(examples, taught, rows.lengths["target"], strict=True):
            chosen.parts.model.require_fit(query.positions + answer, f"The example {example.id}")
        rows = rows.with_field("teacher", [np.array(query.ids, np.int32) for query in taught])

    def loss(
        trainable: Trainable,
        frozen: tuple[Backbone, Compressor, Adapter | None, Adapter | None],
        batch: DeviceBatch,
        key: PRNGKeyArray | None,
    ) -> RowMetrics:
        backbone, adapter = frozen[0], frozen[2] or Adapter(trainable["adapter"], parts.recipe.lora)
        key = key if settings.adapter else None
        prompt: Any = prompt_in(batch, batch.get("soft"))
        if learns:
            compressor = with_arrays(frozen[1], trainable["compressor"])
            prompt = soft_prompt(parts.compressor, compressor, batch, backbone, adapter)
        terms = {}
        if settings.distill_weight:
            teaching = dataclasses.replace(backbone, config=chosen.parts.backbone.config), frozen[3]
            answer, terms["distill"] = _distilled(backbone, adapter, teaching, prompt, batch, key)
            total = answer + settings.distill_weight * terms["distill"]
        else:
            total = answer = cross_entropy(backbone, adapter, prompt, batch, key)
        if anchored:
            terms["anchor"] = anchor_loss(prompt.soft, batch["soft"])
            total += settings.anchor_weight * terms["anchor"]
        if settings.ranking_weight:
            other = soft_prompt(parts.compressor, compressor, batch, backbone, adapter, "other_states")
            terms["ranking"] = ranking_loss(
                answer, cross_entropy(backbone, adapter, other, batch, key), settings.margin
            )
            total += settings.ranking_weight * terms["ranking"]
        return {"loss": total} | ({"cross_entropy": answer, **terms} if terms else {})

    trainable: Trainable = {"adapter": data.params.policy.factors} if settings.adapter else {}
    if learns:
        trainable["compressor"] = {
            name: array
            for name, array in parts.learning_arrays(data.params).items()
            if settings.compressor == "all" or name.startswith(parts.compressor.top)
        }
    return Stage(
        trainable,
        (parts.backbone, data.params.compressor, None if settings.adapter else data.params.policy, teacher),
        rows,
        loss,
        rates={"compressor": lambda epoch: settings.compressor_learning_rate},
        accuracy=validation_accuracy(data) if settings.validates or teacher_accuracy else None,
        teacher_accuracy=teacher_accuracy,
        shared_tokens=shared_tokens(prompts, parts.reads_vectors),
    )


def _distilled(
    backbone: Backbone,
    adapter: Adapter,
    teacher: tuple[Backbone, Adapter | None],
    prompt: Prompt,
    batch: DeviceBatch,
    key: PRNGKeyArray | None,
) -> tuple[Float[Array, " B"], Float[Array, " B"]]:
    """Returns the cross-entropy of the gold reply, and the divergence from the teacher along it."""
    targets = batch["target"][:, None]
    student = distribution(backbone, target_states(backbone, adapter, prompt, batch, key), targets)
    taught = response_states(*teacher, prompt_in(batch, name="teacher"), targets)
    divergence = student.divergence_from(distribution(backbone, taught, targets))
    return -target_mean(student.logp, batch), target_mean(divergence, batch)


def validation_accuracy(data: StageData) -> Callable[[Trainable], float]:
    """Returns the scorer of the validation split, whose memories are written once, as the stage starts."""
    parts, examples, initial = data.parts, data.validation, data.params.policy
    memories = parts.write(data.params, requests_of(examples))
    features = parts.features(memories, questions_of(examples)) if parts.reads_vectors else []
    frozen_vectors = functools.cache(lambda: parts.fold(data.params, memories, questions_of(examples)))

    def accuracy(trainable: Trainable) -> float:
        adapter = Adapter(trainable.get("adapter", initial.factors), parts.recipe.lora)
        if "compressor" in trainable:
            weights = with_arrays(data.params.compressor, trainable["compressor"])
            vectors = parts.compressor.compress(parts.model, weights, adapter, features)
        else:
            vectors = frozen_vectors()
        given = [*map(ReaderInput, memories, vectors)]
        params = dataclasses.replace(data.params, policy=adapter)
        return float(np.mean(correctness(parts, params, examples, given, "Validating")))

    return accuracy
