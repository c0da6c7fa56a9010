"""Stage 6: the reader learns from its own answers, by `method.on_policy_loss`."""

import dataclasses
from collections.abc import Sequence
from functools import partial

import numpy as np
import optax
from jaxtyping import PRNGKeyArray

from memfold_jax import losses, method
from memfold_jax.backbone import Backbone
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.data.pipeline import Draw, Rows
from memfold_jax.losses import LossAndMetrics, LossTerm, WeightedTerms
from memfold_jax.memory.schema import TextMemory
from memfold_jax.method import Params, RolloutBatch
from memfold_jax.recipes.stage_settings import OnPolicyStage
from memfold_jax.training.flops import rollout_work
from memfold_jax.training.reader_inputs import ReaderInputs
from memfold_jax.training.rollouts import Rewarder, Sampler, trimmed
from memfold_jax.training.rows import PromptBatch, prompt_batch_of, prompt_rows, require_fit, with_teacher
from memfold_jax.training.stage import Frozen, Stage, Trainable, over_params, with_trained
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.teacher_cache import teacher_caches
from memfold_jax.training.teaching import Teacher, teacher_of, teacher_validation
from memfold_jax.training.validation import validation_accuracy


def on_policy_stage(data: StageData, settings: OnPolicyStage) -> Stage:
    parts = data.parts
    data = data.at_most(settings.examples)
    inputs = ReaderInputs(parts, data.train, data.written())
    max_tokens = max(map(parts.reader.answer_room, data.train))
    is_baseline = settings.objective != "gated"

    trainable: Trainable = {"adapter": data.params.policy.factors}
    rows = student_rows(inputs, max_tokens)
    if settings.compressor != "none":
        trainable["compressor"] = parts.learning_arrays(data.params, settings.compressor)
        rows = inputs.with_features(rows)
    if settings.compressor == "none" or is_baseline:  # A baseline's teacher reads the first vectors.
        rows = inputs.with_vectors(rows, data.params)
    if settings.objective == "sdpo":
        trainable["teacher"] = data.params.policy.factors

    teacher = Teacher(data.params.policy, parts, data.params)
    teacher_accuracy = None
    if is_baseline:
        hinted = _hinted_prompts(inputs)
        require_fit(parts.model, data.train, hinted, [max_tokens] * len(hinted), inputs.vector_counts)
        rows = with_teacher(rows, hinted)
    elif settings.reads_memory:
        teacher = teacher_of(data, settings)
        teacher_accuracy = teacher_validation(data, settings, teacher)
        rows = _with_notes(rows, data, inputs.memories, teacher, max_tokens, settings.teacher_cache_gib)

    frozen = Frozen(dataclasses.replace(data.params, teacher=teacher.adapter), parts.backbone)
    sampler = Sampler(settings, max_tokens, parts.tokenizer.stop_ids, single_use=settings.iterations == 1)
    rewarder = Rewarder(data, inputs.memories, settings, max_tokens)
    reference = frozen.params if settings.kl_weight else None
    terms = terms_of(settings)

    def rollout(
        trainable: Trainable, prompts: PromptBatch, draws: Sequence[Draw], key: PRNGKeyArray
    ) -> RolloutBatch:
        params = with_trained(frozen.params, trainable)
        rewards_of = partial(rewarder, [draw.item for draw in draws])
        batch = sampler.rollout(params, parts.backbone, prompts, key, rewards_of, reference)
        return batch if settings.terms else trimmed(batch)  # A plug-in's term may divide by the room.

    def without_key(
        params: Params, backbone: Backbone, batch: RolloutBatch, key: PRNGKeyArray | None
    ) -> LossAndMetrics:
        return method.on_policy_loss(params, backbone, batch, terms, teacher_config=teacher.config)

    compressor_rate = settings.compressor_learning_rate or settings.learning_rate
    return Stage(
        trainable,
        frozen,
        rows,
        over_params(without_key),
        batch_of=partial(prompt_batch_of, parts.compressor, teacher_reads_vectors=is_baseline),
        work=partial(rollout_work, parts.backbone.config, iterations=settings.iterations),
        rates={"teacher": lambda epoch: 0.0, "compressor": lambda epoch: compressor_rate},
        rollout=rollout,
        iterations=settings.iterations,
        accuracy=validation_accuracy(data) if settings.validates or teacher_accuracy else None,
        teacher_accuracy=teacher_accuracy,
        keeps_teacher=True,
        after_update=partial(with_teacher_following, rate=settings.teacher_rate),
    )


def student_rows(inputs: ReaderInputs, max_tokens: int) -> Rows:
    """Returns rows of the student's prompts, which must leave room for a response."""
    prompts = inputs.prompts()
    room = [max_tokens] * len(prompts)
    require_fit(inputs.parts.model, inputs.examples, prompts, room, inputs.vector_counts)
    return prompt_rows(inputs.examples, prompts)


def terms_of(settings: OnPolicyStage) -> WeightedTerms:
    """Returns the objective's own terms, and then the plug-ins'."""
    average = settings.average
    terms: list[tuple[float, LossTerm]] = []
    if settings.objective == "opsd":
        opsd = losses.ClippedDivergence(
            average=average, clip=settings.divergence_clip, temperature=settings.temperature
        )
        terms.append((1.0, opsd))
    elif settings.objective == "sdpo":
        sdpo = losses.SelfDistilledGRPO(
            average=average,
            clip=settings.clip,
            share=settings.teacher_share,
            right_reward=settings.accuracy_weight,
        )
        terms.append((1.0, sdpo))
    else:
        terms += method.memfold_terms(
            settings.grpo_weight, settings.gated_weight, settings.clip, settings.beta, average
        )
    if settings.distill_weight:
        terms.append((settings.distill_weight, losses.Distillation(average=average)))
    if settings.kl_weight:
        terms.append((settings.kl_weight, losses.ReferenceKL(average=average)))
    return terms + [(plugin.weight, plugin.build(LossTerm)) for plugin in settings.terms]


def with_teacher_following(trainable: Trainable, rate: float) -> Trainable:
    """Moves SDPO's teacher toward the student."""
    if "teacher" not in trainable:
        return trainable
    return trainable | {"teacher": optax.incremental_update(trainable["adapter"], trainable["teacher"], rate)}


def _with_notes(
    rows: Rows,
    data: StageData,
    written: Sequence[TextMemory],
    teacher: Teacher,
    max_tokens: int,
    cache_gib: float,
) -> Rows:
    """Adds the prompts of MemFold's teacher, which reads the notes as text."""
    prompts = teacher.prompts(data.parts, data.train, teacher.training_notes(data, written))
    require_fit(teacher.parts.model, data.train, prompts, [max_tokens] * len(prompts))
    # They are cached in a stage of one epoch too, which must round as it would if it were made longer.
    ids = [np.array(prompt.ids, np.int32) for prompt in prompts]
    return with_teacher(rows, prompts, teacher_caches(teacher.parts.model, teacher.adapter, ids, cache_gib))


def _hinted_prompts(inputs: ReaderInputs) -> list[Query]:
    """Returns the prompts of a baseline's teacher, which is told a correct reply.

    A correct rollout is the gold reply, but for case and punctuation, so its prompt is known now.
    """
    reader = inputs.parts.reader
    template = inputs.parts.recipe.prompts.hint
    hints = [template.format(reply=reader.gold_reply(example).strip()) for example in inputs.examples]
    return inputs.prompts(hints)
