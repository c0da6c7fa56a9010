"""Faults in a recipe and its data that would otherwise surface hours into a run."""

from collections.abc import Mapping, Sequence

from memfold_jax._errors import InputError
from memfold_jax._system import System
from memfold_jax.data._records import Example, SplitName
from memfold_jax.evaluation._controls import choose_examples
from memfold_jax.memory._targets import read_targets
from memfold_jax.runs._recipe import Recipe
from memfold_jax.training._soft_rows import held_out_contexts

Splits = Mapping[SplitName, Sequence[Example]]


def check_splits(recipe: Recipe, splits: Splits) -> None:
    """Needs no model."""
    if not splits["train"]:
        raise InputError(f"{recipe.data} has no training examples. Give the train split some users.")
    if recipe.writer.kind == "direct" and recipe.stages.writer is not None:
        raise InputError("writer.kind is direct, so there is no writer to train. Set stages.writer=null.")
    choose_examples(splits["test"], recipe.evaluation, f"The test split of {recipe.data}")
    for name, settings in recipe.stages.chosen().items():
        if getattr(settings, "select", None) == "validation":
            if not splits["validation"]:
                raise InputError(
                    f"The stage {name} selects its epoch on the validation split, which is empty. "
                    f"Add validation examples, or set stages.{name}.select=last."
                )
            choose_examples(splits["validation"], recipe.evaluation, f"The validation split of {recipe.data}")
        if name in ("reconstruction", "warmup", "reasoning"):
            held_out_contexts(splits["train"], getattr(settings, "held_out_contexts", 0), recipe.seed, name)
    if recipe.writer.targets.file is not None:
        validated = recipe.stages.writer is not None and recipe.stages.writer.select == "validation"
        read_targets(
            recipe.writer.targets.file, [*splits["train"], *(splits["validation"] if validated else ())]
        )


def check_lengths(system: System, splits: Splits) -> None:
    """Every question must fit the window, and every answer the tokens that the reader may give."""
    for examples in splits.values():
        for example in examples:
            options = system.shown_options(example)
            allowed = system.answer_tokens(bool(options))
            prompt = system.reader_query(example.question, options)
            system.model.require_fit(
                system.recipe.compressor.vectors + prompt.positions + allowed, f"The example {example.id}"
            )
            if system.recipe.evaluation.scoring == "generation" and not system.can_answer(example):
                raise InputError(
                    f"The answer of {example.id} is longer than the reader may write. "
                    f"Raise reader.{'label' if options else 'text'}_tokens from {allowed}."
                )
