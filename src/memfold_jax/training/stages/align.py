"""A warm start that is not in the paper: soft vector k learns the embedding of the memory's k-th slice.

The reader then starts from something that it can nearly read. No language model runs, so updates are cheap.
"""

from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax import losses, method
from memfold_jax.backbone import Backbone
from memfold_jax.compressor.base import FeatureBatch
from memfold_jax.compressor.perceiver_network import slice_means
from memfold_jax.data.pipeline import Draw, Row, Rows
from memfold_jax.losses import LossAndMetrics
from memfold_jax.method import Params
from memfold_jax.recipes.stage_settings import AlignStage
from memfold_jax.runtime.devices import jit, to_host
from memfold_jax.training.flops import compressor_work
from memfold_jax.training.rows import with_features
from memfold_jax.training.stage import Fields, Frozen, Stage, over_params
from memfold_jax.training.stage_data import StageData


class AlignBatch(NamedTuple):
    features: FeatureBatch
    tokens: Int[Array, "B T"]
    rarity: Float[Array, "B T"]  # Each token's weight in the mean of its slice, and 0 for padding.
    weight: Float[Array, " B"] | None = None


class EmbeddingStatistics(NamedTuple):
    """Describes what all embeddings share, which a mean would keep while it shrank the rest."""

    centre: Float[np.ndarray, " D"]
    spread: Float[np.ndarray, ""]


def align_loss(
    params: Params,
    backbone: Backbone,
    batch: AlignBatch,
    key: PRNGKeyArray | None = None,
    *,
    statistics: EmbeddingStatistics,
) -> LossAndMetrics:
    """Computes each vector's relative error from the mean embedding of its slice, both centred."""
    centre = statistics.centre[None, None]
    vectors = method.soft_tokens(params, backbone, batch.features).vectors - centre
    means = slice_means(backbone.embed(batch.tokens) - centre, batch.rarity, vectors.shape[1])
    directions = means * jax.lax.rsqrt(jnp.square(means).mean(axis=-1, keepdims=True) + 1e-20)
    loss = losses.anchor_loss(vectors, statistics.spread * directions)
    return losses.row_means({"loss": loss}, batch.weight)


def align_stage(data: StageData, settings: AlignStage) -> Stage:
    """Builds the stage. It weights tokens by rarity, since common words drown the rest in a mean."""
    parts = data.parts
    if settings.target == "answer":
        texts = [parts.recipe.prompts.open_reply(example.answer) or "\n" for example in data.train]
    else:
        texts = [memory.to_json() for memory in data.targets]
    tokens = [np.array(parts.tokenizer.encode(text), np.int32) for text in texts]
    memories_with = np.bincount(np.concatenate([np.unique(ids) for ids in tokens]))

    def row(draw: Draw) -> Row:
        ids = tokens[draw.item]
        rarity = (len(tokens) / memories_with[ids]) ** settings.rarity_power
        return {"tokens": ids, "rarity": rarity.astype(np.float32)}

    def batch_of(fields: Fields) -> AlignBatch:
        features = FeatureBatch.of(parts.compressor, fields)
        return AlignBatch(features, fields["tokens"], fields["rarity"], fields["weight"])

    sizes = [len(ids) for ids in tokens]
    rows = Rows([example.context for example in data.train], {"tokens": sizes, "rarity": sizes}, row)
    statistics = EmbeddingStatistics(*map(to_host, _centre_and_spread(parts.backbone)))
    # These move by at most the learning rate a step, so they start where they belong.
    with np.errstate(divide="ignore", invalid="ignore"):  # Under `memfold plan` every array is zeros.
        output = {
            "log_scale": np.log(statistics.spread),
            "projection_norm.bias": statistics.centre / statistics.spread,
        }
    return Stage(
        {"compressor": parts.learning_arrays(data.params) | output},
        Frozen(data.params, parts.backbone),
        with_features(rows, data.noted_features()),
        over_params(partial(align_loss, statistics=statistics)),
        batch_of=batch_of,
        work=lambda batch: compressor_work(parts.backbone.config, batch.features),
    )


@jit
def _centre_and_spread(backbone: Backbone) -> tuple[Float[Array, " D"], Float[Array, ""]]:
    table = backbone.weights["embed"].astype(jnp.float32)
    return table.mean(axis=0), jnp.sqrt(table.var(axis=0).mean())
