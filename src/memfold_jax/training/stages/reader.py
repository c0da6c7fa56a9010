"""Stage 5: the adapter learns to answer from soft vectors, by `method.reader_loss`."""

import dataclasses
from functools import partial

from jaxtyping import PRNGKeyArray

from memfold_jax import method
from memfold_jax.backbone import Backbone
from memfold_jax.losses import LossAndMetrics
from memfold_jax.method import Params, ReaderTerms, SupervisedBatch
from memfold_jax.recipes.stage_settings import ReaderStage
from memfold_jax.training.flops import supervised_work
from memfold_jax.training.reader_inputs import ReaderInputs
from memfold_jax.training.rows import (
    require_fit,
    shared_tokens,
    supervised_batch_of,
    supervised_rows,
    with_teacher,
)
from memfold_jax.training.stage import Frozen, Stage, Trainable, over_params
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stages.support import teachable
from memfold_jax.training.teaching import teacher_of, teacher_validation
from memfold_jax.training.validation import validation_accuracy


def reader_stage(data: StageData, settings: ReaderStage) -> Stage:
    parts = data.parts
    written = data.written()
    numbers = teachable(parts.reader, data.train, written, settings, "reader")
    examples = [data.train[number] for number in numbers]
    inputs = ReaderInputs(parts, examples, [written[number] for number in numbers])
    prompts = inputs.prompts()
    targets = [parts.reader.gold_tokens(example) for example in examples]
    trains_compressor = settings.compressor != "none" and parts.reads_vectors
    terms = ReaderTerms(
        anchor_weight=settings.anchor_weight if trains_compressor else 0,
        distill_weight=settings.distill_weight,
        ranking_weight=settings.ranking_weight,
        margin=settings.margin,
        stop_weight=settings.stop_weight,
    )

    trainable: Trainable = {"adapter": data.params.policy.factors} if settings.adapter else {}
    rows = supervised_rows(parts.model, examples, prompts, targets, inputs.vector_counts)
    if trains_compressor:
        trainable["compressor"] = parts.learning_arrays(data.params, settings.compressor)
        rows = inputs.with_features(rows, paired=terms.ranking_weight > 0)
    else:
        rows = inputs.with_vectors(rows, data.params, cheap=inputs.inside_prompts)
    if terms.anchor_weight:
        rows = inputs.with_vectors(rows, data.params, "anchor")

    teacher = teacher_of(data, settings)
    teacher_accuracy = None
    if terms.distill_weight:
        teacher_accuracy = teacher_validation(data, settings, teacher)
        notes = teacher.training_notes(data, written)
        teacher_prompts = teacher.prompts(parts, examples, [notes[number] for number in numbers])
        require_fit(teacher.parts.model, examples, teacher_prompts, [len(target) for target in targets])
        rows = with_teacher(rows, teacher_prompts)

    def with_terms(
        params: Params, backbone: Backbone, batch: SupervisedBatch, key: PRNGKeyArray | None
    ) -> LossAndMetrics:
        dropout_key = key if settings.adapter else None
        return method.reader_loss(params, backbone, batch, dropout_key, terms, teacher_config=teacher.config)

    return Stage(
        trainable,
        Frozen(dataclasses.replace(data.params, teacher=teacher.adapter), parts.backbone),
        rows,
        over_params(with_terms),
        batch_of=partial(supervised_batch_of, parts.compressor),
        work=partial(supervised_work, parts.backbone.config, passes=2 if terms.ranking_weight else 1),
        rates={"compressor": lambda epoch: settings.compressor_learning_rate},
        accuracy=validation_accuracy(data) if settings.validates or teacher_accuracy else None,
        teacher_accuracy=teacher_accuracy,
        shared_tokens=shared_tokens(prompts, parts.reads_vectors),
    )
