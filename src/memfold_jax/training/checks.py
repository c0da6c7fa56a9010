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
from memfold_jax.plugins import Optimizer, Reward, Rollout
from memfold_jax.recipes.parts import Parts
from memfold_jax.recipes.schema import Recipe
from memfold_jax.recipes.stage_settings import OnPolicyStage, SelectedStage, TaughtStage
from memfold_jax.settings import Plugin
from memfold_jax.training.rows import held_out_contexts
from memfold_jax.training.stage import StagePlugin
from memfold_jax.training.stages.on_policy import terms_of
from memfold_jax.training.teaching import teacher_of_run

Splits = Mapping[SplitName, Sequence[Example]]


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
        validates = isinstance(settings, SelectedStage) and settings.validates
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
    if recipe.writer.targets.file is not None:
        recipe.writer.target_source().read(targeted_examples(recipe, splits))


def targeted_examples(recipe: Recipe, splits: Splits) -> Sequence[Example]:
    """Returns the examples, or their sessions, that need a target memory."""
    validated = recipe.stages.writer is not None and recipe.stages.writer.validates
    examples = [*splits["train"], *(splits["validation"] if validated else ())]
    return recipe.writer.target_source().units(examples)


def check_plugins(recipe: Recipe, examples: Sequence[Example]) -> None:
    """Needs no model."""
    for plugin_stage in recipe.stages.plugins().values():
        plugin_stage.build(StagePlugin)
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
    by_response: Any = jax.ShapeDtypeStruct((2, 3), "float32")
    by_token: Any = jax.ShapeDtypeStruct((2, 3, 4), "float32")
    logits: Any = jax.ShapeDtypeStruct((2, 3, 4, 5), "float32") if settings.objective == "opsd" else None
    mask: Any = jax.ShapeDtypeStruct(by_token.shape, bool)
    rollout = Rollout(
        logp=by_token,
        teacher_logp=by_token,
        mask=mask,
        rewards=by_response,
        advantages=by_response,
        old_logp=by_token if settings.iterations > 1 else None,
        reference_logp=by_token if settings.kl_weight else None,
        logits=logits,
        teacher_logits=logits,
        divergence=by_token,
    )
    jax.eval_shape(partial(objective, terms_of(settings)), rollout)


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
