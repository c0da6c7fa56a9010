"""Which of a recipe's parts and stages can be built together. It needs neither data nor a model."""

from collections.abc import Iterable

from memfold_jax.compressor.anchored import Anchored
from memfold_jax.errors import InputError
from memfold_jax.plugins import WriterPlugin
from memfold_jax.recipes.parts import compressor_of
from memfold_jax.recipes.schema import Recipe
from memfold_jax.recipes.stage_settings import ReaderStage

_WARM_STARTS = ("reconstruction", "warmup", "align", "reasoning")


def check_stages(recipe: Recipe) -> None:
    """Requires that each stage has something to train among the recipe's parts."""
    _check_writer(recipe)
    compressor = compressor_of(recipe)
    unsuited = [name for name in _WARM_STARTS if name not in compressor.warm_starts]
    _refuse(recipe, unsuited, f"The compressor {type(compressor).__name__} has no such warm start")
    if recipe.stages.mapper and not ("mapper" in compressor.warm_starts and recipe.encoder.pool == 1):
        raise InputError("The stage mapper needs memfold_jax.compressor:SessionFold, and encoder.pool=1.")
    if not (isinstance(compressor, Anchored) and compressor.settings.scorer_width):
        _refuse(recipe, ["scorer"], "Only an anchored compressor with a compressor.scorer_width has a scorer")
    if recipe.stages.reader:
        _check_reader(recipe, recipe.stages.reader)
    on_policy = recipe.stages.on_policy
    if on_policy and on_policy.compressor != "none" and recipe.reader.reads == "text":
        raise InputError("This reader reads no vectors. Set stages.on_policy.compressor=none.")


def has_bounded_sizes(recipe: Recipe) -> bool:
    """Tells whether the recipe's `sizes` bound every shape, so that it can be planned."""
    own_fold = recipe.fold and not recipe.fold.use.startswith("memfold_jax.")
    return not (own_fold or recipe.stages.plugins() or recipe.writer.kind == "plugin")


def _check_writer(recipe: Recipe) -> None:
    writer = recipe.writer
    if writer.kind not in ("llm", "extractive", "plugin"):
        _refuse(recipe, ["writer"], f"writer.kind is {writer.kind}, so there is no writer to train")
    if not (writer.sessions and recipe.fold):
        _refuse(recipe, ["mapper", "fields"], "This is not the session variant")
    if writer.plugin is None:
        _refuse(recipe, ["writer_policy"], "The writer is not a plug-in that learns")
    elif type(writer.plugin.build(WriterPlugin)).stage is WriterPlugin.stage:
        _refuse(recipe, ["writer", "writer_policy"], "The writer is not a plug-in that learns")
    teacher = recipe.stages.teacher
    if teacher and teacher.validates and writer.kind == "direct" and writer.targets.source != "extractive":
        raise InputError(
            "With writer.kind=direct the teacher reads the targets, which exist only for training examples. "
            "Set stages.teacher.select=last with no validate_every."
        )


def _check_reader(recipe: Recipe, reader: ReaderStage) -> None:
    compressor = compressor_of(recipe)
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
    trains_compressor = reader.compressor != "none" and recipe.reader.reads != "text"
    if not trains_compressor and (reader.ranking_weight or not reader.adapter):
        raise InputError(
            "The stage reader trains no compressor here, so it needs adapter=true and ranking_weight=0."
        )


def _refuse(recipe: Recipe, stages: Iterable[str], reason: str) -> None:
    for name in stages:
        if name in recipe.stages.chosen():
            raise InputError(f"{reason}. Set stages.{name}=null.")
