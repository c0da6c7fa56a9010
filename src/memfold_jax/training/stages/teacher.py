"""A stage that is not in the paper: the teacher learns to answer from the notes as text."""

import dataclasses
from functools import partial

from jaxtyping import PRNGKeyArray

from memfold_jax import method
from memfold_jax.backbone import Backbone
from memfold_jax.losses import LossAndMetrics
from memfold_jax.method import Params, SupervisedBatch
from memfold_jax.recipes.stage_settings import TeacherStage
from memfold_jax.training.flops import supervised_work
from memfold_jax.training.rows import shared_tokens, supervised_batch_of, supervised_rows
from memfold_jax.training.stage import Frozen, Stage, Trainable, over_params, with_trained
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stages.support import teachable
from memfold_jax.training.teaching import Teacher


def teacher_loss(
    params: Params, backbone: Backbone, batch: SupervisedBatch, key: PRNGKeyArray | None = None
) -> LossAndMetrics:
    """Computes the reader's loss with the teacher in its place. The prompts hold the notes as text."""
    return method.reader_loss(dataclasses.replace(params, policy=params.teacher), backbone, batch, key)


def teacher_stage(data: StageData, settings: TeacherStage) -> Stage:
    parts = data.parts
    teacher = Teacher(data.params.teacher, parts, data.params)
    notes = teacher.training_notes(data, data.written())
    numbers = teachable(parts.reader, data.train, notes, settings, "teacher")
    examples = [data.train[number] for number in numbers]
    prompts = teacher.prompts(parts, examples, [notes[number] for number in numbers])
    targets = [parts.reader.gold_tokens(example) for example in examples]
    validation_notes = teacher.held_out_notes(data.validation) if settings.validates else []

    def accuracy(trainable: Trainable) -> float:
        trained = teacher._replace(adapter=with_trained(data.params, trainable).teacher)
        return trained.accuracy(parts, data.validation, validation_notes)

    return Stage(
        {"teacher": teacher.adapter.factors},
        Frozen(data.params, parts.backbone),
        supervised_rows(parts.model, examples, prompts, targets),
        over_params(teacher_loss),
        batch_of=partial(supervised_batch_of, parts.compressor),
        work=partial(supervised_work, parts.backbone.config),
        accuracy=accuracy if settings.validates else None,
        shared_tokens=shared_tokens(prompts, has_vectors=False),
    )
