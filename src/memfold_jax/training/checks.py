"""Faults in a recipe and its data that would otherwise surface hours into a run."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import jax
import optax

from memfold_jax.data.records import Example, SplitName
from memfold_jax.errors import InputError
from memfold_jax.evaluation.controls import choose_examples, require_room
from memfold_jax.losses import objective
from memfold_jax.memory.schema import strict_memory
from memfold_jax.memory.writers.records import session_examples, strict_records
from memfold_jax.memory.writers.targets import read_targets
from memfold_jax.plugins import Optimizer, Reward, Rollout, WriterPlugin
from memfold_jax.recipes.parts import Parts, compressor_of
from memfold_jax.recipes.schema import Recipe
from memfold_jax.recipes.stage_settings import OnPolicyStage, TaughtStage
from memfold_jax.settings import Plugin
from memfold_jax.training.on_policy_loss import terms_of
from memfold_jax.training.stage import StagePlugin
from memfold_jax.training.stages.soft_rows import held_out_contexts
from memfold_jax.training.teaching import teacher_of_run

WRITER_STAGES = ("writer", "writer_policy")

_WARM_STARTS = ("reconstruction", "warmup", "align", "reasoning")

Splits = Mapping[SplitName, Sequence[Example]]


def check_stages(recipe: Recipe) -> None:
    """Requires that each stage has something to train on the recipe's route."""
    writer, reader, chosen = recipe.writer, recipe.stages.reader, recipe.stages.chosen()
    learning = writer.plugin and type(writer.plugin.build(WriterPlugin)).stage is not WriterPlugin.stage
    compressor = compressor_of(recipe)
    unsuited = [name for name in _WARM_STARTS if name not in compressor.warm_starts]
    for holds, names, reason in (
        (
            not writer.teaches_json,
            ["writer"],
            f"writer.kind is {writer.kind}, so there is no writer to train",
        ),
        (not (writer.sessions and recipe.fold), ["mapper", "fields"], "This is not the session route"),
        (not learning, WRITER_STAGES[0 if writer.plugin else 1 :], "The writer is not a plug-in that learns"),
        (True, unsuited, f"The compressor {type(compressor).__name__} has no such warm start"),
    ):
        if holds and (name := next((name for name in names if name in chosen), None)):
            raise InputError(f"{reason}. Set stages.{name}=null.")
    teacher = recipe.stages.teacher
    if teacher and teacher.validates and not writer.notes_any_question:
        raise InputError(
            "On the direct route the teacher reads the targets, which exist only for training examples. Set "
            "stages.teacher.select=last with no validate_every."
        )
    if reader is None:
        return
    if reader.teacher_run and not reader.distill_weight:
        raise InputError("The stage reader has a teacher_run but no use for it. Set its distill_weight.")
    if reader.anchor_weight and not compressor.takes_anchor_loss:
        raise InputError(
            "Only the Perceiver is held to its earlier vectors. Set stages.reader.anchor_weight=0."
        )
    if reader.ranking_weight and recipe.reader.place == "question" and not compressor.fewest_vectors:
        raise InputError(
            "Another memory may have more vectors than the prompt has room for. Set "
            "stages.reader.ranking_weight=0, or reader.place=first."
        )
    if (reader.max_answer_tokens or 0) > recipe.reader.text_tokens:
        raise InputError(
            "stages.reader.max_answer_tokens exceeds what the reader may write. Raise reader.text_tokens."
        )
    if (reader.compressor == "none" or recipe.reader.reads == "text") and (
        reader.ranking_weight or not reader.adapter
    ):
        raise InputError(
            "The stage reader trains no compressor here, so it needs adapter=true and ranking_weight=0."
        )


def check_splits(recipe: Recipe, splits: Splits) -> None:
    """Needs no model."""
    if recipe.stages.chosen() and not splits["train"]:
        raise InputError(f"{recipe.data} has no training examples. Give the train split some users.")
    if recipe.stages.choice and len({example.context for example in splits["train"] if example.options}) < 2:
        raise InputError(
            f"{recipe.data} has options for fewer than two training histories. Set stages.choice=null."
        )
    choose_examples(splits["test"], recipe.evaluation, f"The test split of {recipe.data}")
    for name, settings in recipe.stages.chosen().items():
        validates = getattr(settings, "validates", False)
        if validates and not splits["validation"]:
            raise InputError(
                f"The stage {name} uses the validation split, which is empty. Add validation examples, "
                f"or set stages.{name}.select=last with no validate_every."
            )
        may_score_teacher = recipe.stages.teacher or getattr(settings, "teacher_run", None)
        if validates or (may_score_teacher and splits["validation"] and isinstance(settings, TaughtStage)):
            choose_examples(splits["validation"], recipe.evaluation, f"The validation split of {recipe.data}")
        if name in ("reconstruction", "warmup", "reasoning"):
            held_out_contexts(splits["train"], getattr(settings, "held_out_contexts", 0), recipe.seed, name)
    if (file := recipe.writer.targets.file) is not None:
        strict = strict_records if recipe.writer.sessions else strict_memory
        read_targets(file, targeted_examples(recipe, splits), strict)


def targeted_examples(recipe: Recipe, splits: Splits) -> list[Example]:
    """Returns the examples, or their sessions, that need a target memory."""
    validated = recipe.stages.writer is not None and recipe.stages.writer.validates
    examples = [*splits["train"], *(splits["validation"] if validated else ())]
    return session_examples(examples) if recipe.writer.sessions else examples


def check_plugins(recipe: Recipe, examples: Sequence[Example]) -> None:
    """Needs no model."""
    for plugin_stage in recipe.stages.plugins().values():
        plugin_stage.build(StagePlugin)
    if recipe.stages.mapper and not (
        "mapper" in compressor_of(recipe).warm_starts and recipe.encoder.pool == 1
    ):
        raise InputError(
            "The stage mapper needs fold.use=memfold_jax.compressor:SessionFold, and encoder.pool=1 as well."
        )
    labelled = recipe.reader.answer == "label" and any(example.options for example in examples)
    for plugin in recipe.stages.on_policy.rewards if recipe.stages.on_policy else ():
        reward = plugin.build(Reward)
        if labelled and reward.needs_reply_without_memory:
            raise InputError(f"{plugin.use} rewards free text, not labels. Set reader.answer=text.")
        reward.check()
    if recipe.stages.on_policy and recipe.stages.on_policy.terms:
        _trace_terms(recipe.stages.on_policy)
    for settings in recipe.stages.chosen().values():
        if settings.optimizer:
            _require_optax(settings.optimizer)


def _trace_terms(settings: OnPolicyStage) -> None:
    """Runs the objective on shapes alone, since its stage is the last."""
    responses, tokens, logits = (jax.ShapeDtypeStruct((2, 3, 4, 5)[:rank], "float32") for rank in (2, 3, 4))
    shapes: Any = [tokens, tokens, jax.ShapeDtypeStruct(tokens.shape, bool), responses, responses, None]
    shapes += [tokens if settings.kl_weight else None] + 2 * [
        logits if settings.objective == "opsd" else None
    ]
    shapes += [tokens if settings.reads_memory else None]
    jax.eval_shape(partial(objective, terms_of(settings)), Rollout(*shapes))


def _require_optax(plugin: Plugin) -> None:
    made = plugin.build(Optimizer)(optax.constant_schedule(1.0))
    if not isinstance(made, optax.GradientTransformation):
        raise InputError(
            f"{plugin.use} must give an optax.GradientTransformation, not {type(made).__name__}."
        )


def check_parts(parts: Parts, splits: Splits) -> None:
    """Questions must fit the window, answers what the reader may write, and any teacher's run must load."""
    recipe = parts.recipe
    for stage in (recipe.stages.reader, recipe.stages.on_policy):
        if stage and stage.teacher_run:
            teacher_of_run(parts, stage.teacher_run)
    examples = [
        example
        for name, split in splits.items()
        if recipe.stages.chosen() or name == "test"
        for example in split
    ]
    require_room(parts, examples)
    # With a limit of its own the reader leaves long answers out, and the evaluation warns of those it meets.
    limited = recipe.stages.reader is not None and recipe.stages.reader.max_answer_tokens
    for example in examples if recipe.evaluation.scoring == "generation" and not limited else ():
        if not parts.reader.can_answer(example):
            kind = "label" if parts.reader.shown_options(example) else "text"
            raise InputError(
                f"The answer of {example.id} is longer than the reader may write. "
                f"Raise reader.{kind}_tokens from {parts.reader.answer_tokens(kind == 'label')}."
            )
