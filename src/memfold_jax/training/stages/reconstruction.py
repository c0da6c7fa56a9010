"""Stage 2: the compressor learns to give vectors from which the bare backbone can write the target memory."""

from functools import partial

from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax import losses, method
from memfold_jax.backbone import Backbone
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.data.pipeline import Rows
from memfold_jax.losses import LossAndMetrics
from memfold_jax.memory.writers.base import questions_of, requests_of
from memfold_jax.method import Params, SupervisedBatch
from memfold_jax.recipes.stage_settings import ReconstructionStage
from memfold_jax.training.flops import supervised_work
from memfold_jax.training.rows import held_out_contexts, supervised_batch_of, supervised_rows, with_features
from memfold_jax.training.stage import Frozen, Stage, over_params
from memfold_jax.training.stage_data import StageData


def reconstruction_loss(
    params: Params,
    backbone: Backbone,
    batch: SupervisedBatch,
    key: PRNGKeyArray | None = None,
    *,
    separation_weight: float = 1.0,
) -> LossAndMetrics:
    """Computes the bare backbone's cross-entropy of the target, and the separation from another memory."""
    own = method.soft_tokens(params, backbone, losses.needed(batch.features, "features", "Reconstruction"))
    other_features = losses.needed(batch.other_features, "other_features", "Reconstruction")
    other = method.soft_tokens(params, backbone, other_features)
    prompt = batch.prompt._replace(soft=own.vectors, soft_lengths=own.lengths)
    text = method.cross_entropy(backbone, None, prompt, batch, None)
    apart = separation(own.vectors, other.vectors)
    metrics = {"loss": text + separation_weight * apart, "cross_entropy": text, "separation": apart}
    return losses.row_means(metrics, batch.weight)


def separation(own: Float[Array, "B K D"], other: Float[Array, "B K D"]) -> Float[Array, " B"]:
    return losses.separation_loss(losses.memory_direction(own), losses.memory_direction(other))


def reconstruction_stage(data: StageData, settings: ReconstructionStage) -> Stage:
    parts = data.parts
    aside = held_out_contexts(data.train, settings.held_out_contexts, parts.recipe.seed, "reconstruction")
    reads_memory = settings.source == "memory"
    targets = data.noted if reads_memory else data.targets
    template = parts.recipe.prompts.reconstruction

    def rows_of(held_out: bool) -> Rows:
        numbers = [n for n, example in enumerate(data.train) if (example.context in aside) == held_out]
        examples = [data.train[number] for number in numbers]
        memories = [targets[number] for number in numbers]
        if reads_memory:
            features = parts.features(memories, questions_of(examples))
        else:
            features = parts.history_features(requests_of(examples))
        rows = supervised_rows(
            parts.model,
            examples,
            [Query(parts.tokenizer.encode(template.format(question=one.question))) for one in examples],
            [parts.tokenizer.encode_response(memory.to_json()) for memory in memories],
            [one.vectors for one in features],
        )
        return with_features(rows, features, paired=True)

    return Stage(
        {"compressor": parts.learning_arrays(data.params)},
        Frozen(data.params, parts.backbone),
        rows_of(held_out=False),
        over_params(partial(reconstruction_loss, separation_weight=settings.separation_weight)),
        batch_of=partial(supervised_batch_of, parts.compressor),
        work=partial(supervised_work, parts.backbone.config),
        held_out=rows_of(held_out=True) if aside else None,
    )
