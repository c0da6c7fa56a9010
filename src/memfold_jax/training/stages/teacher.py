"""A stage that is not in the paper: the teacher learns to answer from the notes as text."""

from jaxtyping import PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.inference.language_model import prompt_in
from memfold_jax.recipes.stage_settings import TeacherStage
from memfold_jax.training.stage import DeviceBatch, RowMetrics, Stage, StageData, Trainable, cross_entropy
from memfold_jax.training.stages.soft_rows import shared_tokens, soft_rows
from memfold_jax.training.stages.support import teachable
from memfold_jax.training.teaching import Teacher


def teacher_stage(data: StageData, settings: TeacherStage) -> Stage:
    parts, teacher = data.parts, Teacher(data.params.teacher, data.parts, data.params)
    notes = teacher.training_notes(data, data.written())
    numbers = teachable(parts.reader, data.train, notes, settings, "teacher")
    examples = [data.train[n] for n in numbers]
    prompts = teacher.prompts(parts, examples, [notes[n] for n in numbers])
    targets = [parts.tokenizer.encode_response(parts.reader.gold_reply(example)) for example in examples]
    held_out = teacher.notes(data.validation) if settings.validates else []

    def adapter_in(trainable: Trainable) -> Adapter:
        return Adapter(trainable["teacher"], parts.recipe.lora)

    def loss(
        trainable: Trainable, backbone: Backbone, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        return {"loss": cross_entropy(backbone, adapter_in(trainable), prompt_in(batch), batch, key)}

    def accuracy(trainable: Trainable) -> float:
        return teacher._replace(adapter=adapter_in(trainable)).accuracy(parts, data.validation, held_out)

    return Stage(
        {"teacher": teacher.adapter.factors},
        parts.backbone,
        soft_rows(parts, examples, None, prompts, targets, paired=False),
        loss,
        accuracy=accuracy if settings.validates else None,
        shared_tokens=shared_tokens(prompts, has_vectors=False),
    )
