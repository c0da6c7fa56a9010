"""Stage 6: the reader learns from its own answers. This gathers the prompts, the teacher and the rewards."""

import dataclasses
from collections.abc import Sequence

import numpy as np
from jaxtyping import Float, Int, PRNGKeyArray

from memfold_jax.backbone import Adapter
from memfold_jax.data.pipeline import Draw, Rows
from memfold_jax.evaluation.answers import reward
from memfold_jax.evaluation.reading import ReaderInput
from memfold_jax.inference.language_model import Query, uneven_fields
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import questions_of, requests_of
from memfold_jax.params import Params
from memfold_jax.parts import Parts
from memfold_jax.plugins import Group, Reward
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.stage_settings import OnPolicyStage
from memfold_jax.training.on_policy_loss import Frozen, OnPolicy
from memfold_jax.training.stage import DeviceBatch, Stage, StageData, Trainable
from memfold_jax.training.stages.reader import validation_accuracy
from memfold_jax.training.teacher_cache import teacher_caches
from memfold_jax.weights import weights_of_run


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
    teacher, teachers = _teacher(data, settings, given)
    items = [student.row() for student in students]
    for queries in (students, teachers):
        for example, query in zip(examples, queries, strict=False):
            parts.model.require_fit(query.positions + max_tokens, f"The example {example.id}")
    for item, query in zip(items, teachers, strict=False):
        item["teacher"] = np.array(query.ids, np.int32)
    repeats = settings.updates * settings.batch_size > len(items) if settings.updates else settings.epochs > 1
    if repeats and settings.reads_memory:
        prompts = [item["teacher"] for item in items]
        caches = teacher_caches(parts.model, teacher, prompts, settings.teacher_cache_gib)
        for item, cache in zip(items, caches, strict=False):
            item["teacher_cache"] = cache

    method = OnPolicy(settings, max_tokens, parts.tokenizer.stop_ids)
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
        def rewards_of(responses: Int[np.ndarray, "B G T"]) -> Float[np.ndarray, "B G"]:
            rewards = np.zeros(responses.shape[:2], np.float32)
            groups = [
                Group(
                    examples[draw.item],
                    memories[draw.item],
                    [*map(parts.tokenizer.decode, responses[row])],
                    bool(shown[draw.item]),
                    blind[draw.item],
                )
                for row, draw in enumerate(draws)
            ]
            for row, group in enumerate(groups):
                right = [reward(reply, group.example, group.labelled) for reply in group.replies]
                rewards[row] = settings.accuracy_weight * np.array(right)
            for weight, other in others:
                rewards[: len(groups)] += weight * other.checked(groups)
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
        accuracy=validation_accuracy(data, settings),
        keeps_teacher=True,
        after_update=method.follow,
    )


def _teacher(
    data: StageData, settings: OnPolicyStage, given: Sequence[ReaderInput]
) -> tuple[Adapter, list[Query]]:
    """Returns the teacher's adapter, and its prompt for each example if the objective has a teacher."""
    parts, examples, adapter = data.parts, data.train, data.params.policy
    if settings.objective != "gated":
        # A correct rollout is the gold reply, but for case and punctuation, so its prompt is known now.
        hints = (
            parts.recipe.prompts.hint.format(reply=parts.reader.gold_reply(example).strip())
            for example in examples
        )
        return adapter, [
            read.query(parts, example.question + hint, parts.reader.shown_options(example))
            for read, example, hint in zip(given, examples, hints, strict=True)
        ]
    if not settings.reads_memory:
        return adapter, []
    memories: Sequence[TextMemory] = [read.memory for read in given]
    if settings.teacher_run:
        parts, theirs = teaching_run(parts, settings.teacher_run)
        adapter = theirs.teacher
        memories = parts.write(dataclasses.replace(theirs, policy=adapter), requests_of(examples))
    if not parts.recipe.writer.writes_notes:
        memories = data.targets
    return adapter, [
        parts.reader.teacher_prompt(example.question, data.parts.reader.shown_options(example), memory)
        for example, memory in zip(examples, memories, strict=True)
    ]


def teaching_run(parts: Parts, run: str) -> tuple[Parts, Params]:
    folder = RunFolder(run)
    other = parts.beside(folder.read()[0])
    return other, weights_of_run(folder, other)
