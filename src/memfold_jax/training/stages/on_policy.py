"""Stage 6: the reader learns from its own answers. This gathers the prompts, the teacher and the rewards."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Bool, Float, Int, PRNGKeyArray

from memfold_jax.backbone.inference.language_model import Query, uneven_fields
from memfold_jax.data.pipeline import Draw, Rows
from memfold_jax.evaluation.answers import reward
from memfold_jax.evaluation.reading import ReaderInput
from memfold_jax.memory.writers.base import questions_of
from memfold_jax.plugins import Group, Reward
from memfold_jax.recipes.stage_settings import OnPolicyStage
from memfold_jax.training.on_policy_loss import Frozen, OnPolicy
from memfold_jax.training.stage import DeviceBatch, Stage, StageData, Trainable
from memfold_jax.training.stages.reader import validation_accuracy
from memfold_jax.training.teacher_cache import teacher_caches
from memfold_jax.training.teaching import teacher_of, teacher_validation


def on_policy_stage(data: StageData, settings: OnPolicyStage) -> Stage:
    parts, examples, initial = data.parts, data.train, data.params.policy
    memories = data.written()
    given = [*map(ReaderInput, memories, parts.fold(data.params, memories, questions_of(examples)))]
    shown = [parts.reader.shown_options(example) for example in examples]
    max_tokens = max(parts.reader.answer_tokens(bool(options)) for options in shown)
    students = [
        read.query(parts, example.question, options)
        for read, example, options in zip(given, examples, shown, strict=True)
    ]
    teacher, teaching, teacher_accuracy = initial, parts.model, None
    teachers = [] if settings.objective == "gated" else _hinted(data, given)
    if settings.reads_memory:
        chosen = teacher_of(data, settings)
        teacher, teaching = chosen.adapter, chosen.parts.model
        teacher_accuracy = teacher_validation(data, settings, chosen)
        teachers = chosen.prompts(parts, examples, chosen.training_notes(data, memories))
    items = [student.row() for student in students]
    for model, queries in ((parts.model, students), (teaching, teachers)):
        for example, query in zip(examples, queries, strict=False):
            model.require_fit(query.positions + max_tokens, f"The example {example.id}")
    for item, query in zip(items, teachers, strict=False):
        item["teacher"] = np.array(query.ids, np.int32)
    # Also in a stage of one epoch, which must round as it would if it were made longer.
    if settings.reads_memory:
        prompts = [item["teacher"] for item in items]
        caches = teacher_caches(teaching, teacher, prompts, settings.teacher_cache_gib)
        for item, cache in zip(items, caches, strict=False):
            item["teacher_cache"] = cache

    method = OnPolicy(settings, max_tokens, parts.tokenizer.stop_ids, teaching.backbone.config)
    frozen: Frozen = (parts.backbone, initial, *([] if teacher is initial else [teacher]))
    others = [(plugin.weight, plugin.build(Reward)) for plugin in settings.rewards]
    blind: Sequence[str | None] = [None] * len(examples)
    if any(other.needs_reply_without_memory for _, other in others):
        queries = [
            read.blank().query(parts, example.question, options)
            for read, example, options in zip(given, examples, shown, strict=True)
        ]
        blind = parts.model.greedy(initial, queries, max_tokens, "Answering without memory")

    def rollout(
        trainable: Trainable, batch: DeviceBatch, draws: Sequence[Draw], key: PRNGKeyArray
    ) -> DeviceBatch:
        def rewards_of(
            responses: Int[np.ndarray, "B G T"], wanted: Bool[np.ndarray, " B"]
        ) -> Float[np.ndarray, "B G"]:
            rewards, rows = np.zeros(responses.shape[:2], np.float32), np.flatnonzero(wanted[: len(draws)])
            groups = [
                Group(
                    examples[draw.item],
                    memories[draw.item],
                    [*map(parts.tokenizer.decode, responses[row])],
                    bool(shown[draw.item]),
                    blind[draw.item],
                )
                for row, draw in enumerate(draws)
                if wanted[row]
            ]
            for row, group in zip(rows, groups, strict=True):
                right = [reward(reply, group.example, group.labelled) for reply in group.replies]
                rewards[row] = settings.accuracy_weight * np.array(right)
            for weight, other in others:
                rewards[rows] += weight * other.checked(groups)
            return rewards

        return method.rollout(trainable, frozen, batch, key, rewards_of)

    padded = [name for name in items[0] if name not in ("soft", "prompt_soft_start")]
    padded = list(dict.fromkeys([*padded, *uneven_fields(students)]))
    lengths = {name: [len(item[name]) for item in items] for name in padded}
    return Stage(
        {"adapter": initial.factors} | ({"teacher": initial.factors} if settings.objective == "sdpo" else {}),
        frozen,
        Rows([example.context for example in examples], lengths, lambda draw: items[draw.item]),
        method.loss,
        rates={"teacher": lambda epoch: 0.0},
        rollout=rollout,
        accuracy=validation_accuracy(data) if settings.validates or teacher_accuracy else None,
        teacher_accuracy=teacher_accuracy,
        keeps_teacher=True,
        after_update=method.follow,
    )


def _hinted(data: StageData, given: Sequence[ReaderInput]) -> list[Query]:
    """Returns the prompts of a baseline's teacher, which is told a correct reply.

    A correct rollout is the gold reply, but for case and punctuation, so its prompt is known now.
    """
    parts, reader = data.parts, data.parts.reader
    hints = (parts.recipe.prompts.hint.format(reply=reader.gold_reply(one).strip()) for one in data.train)
    return [
        read.query(parts, example.question + hint, reader.shown_options(example))
        for read, example, hint in zip(given, data.train, hints, strict=True)
    ]
