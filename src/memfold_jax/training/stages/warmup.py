"""Stage 3: the compressor learns to push different histories apart, and to hold cuts of one together."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax import losses, method
from memfold_jax.backbone import Backbone
from memfold_jax.compressor.base import FeatureBatch
from memfold_jax.compressor.perceiver import states_of
from memfold_jax.data.pipeline import Draw, Row, Rows
from memfold_jax.data.records import Example
from memfold_jax.losses import LossAndMetrics
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.method import Params
from memfold_jax.recipes.stage_settings import WarmupStage
from memfold_jax.training.flops import compressor_work
from memfold_jax.training.rows import held_out_contexts
from memfold_jax.training.stage import Fields, Frozen, Stage, over_params
from memfold_jax.training.stage_data import StageData

_VIEWS = ("first", "second")


class WarmupBatch(NamedTuple):
    """Holds two cuts of each row's history."""

    first: FeatureBatch
    second: FeatureBatch
    weight: Float[Array, " B"]


def warmup_stage_loss(
    params: Params, backbone: Backbone, batch: WarmupBatch, key: PRNGKeyArray | None = None
) -> LossAndMetrics:
    """Computes `losses.warmup_loss` on the directions of the compressor's vectors."""

    def interleaved(first: Array, second: Array) -> Array:
        return jnp.stack([first, second], axis=1).reshape(-1, *first.shape[1:])

    both = jax.tree.map(interleaved, batch.first, batch.second)  # So the compressor is compiled once.
    directions = losses.memory_direction(method.soft_tokens(params, backbone, both).vectors)
    loss = losses.warmup_loss(directions.reshape(len(batch.weight), len(_VIEWS), -1), batch.weight > 0)
    return loss, {"loss": loss}


def warmup_stage(data: StageData, settings: WarmupStage) -> Stage:
    parts = data.parts
    aside = held_out_contexts(data.train, settings.held_out_contexts, parts.recipe.seed, "warmup")
    cuts: dict[str, dict[int, Example]] = defaultdict(dict)
    for example in data.train:
        cuts[example.context][len(example.history)] = example

    def rows_of(contexts: Sequence[str]) -> Rows:
        examples = [cuts[context][cut] for context in contexts for cut in sorted(cuts[context])]
        features = iter(parts.history_features(requests_of(examples)))
        views = [[next(features) for _ in cuts[context]] for context in contexts]

        def row(draw: Draw) -> Row:
            choices = views[draw.item]
            start = parts.recipe.seed + draw.step + draw.item
            fields: Fields = {}
            for offset, name in enumerate(_VIEWS):
                fields |= choices[(start + offset) % len(choices)].fields(name)
            return {name: np.asarray(array) for name, array in fields.items()}

        longest = [max(map(len, states_of(choices))) for choices in views]
        padded = [field for name in _VIEWS for field in views[0][0].padded_fields(name)]
        return Rows(contexts, dict.fromkeys(padded, longest), row)

    def batch_of(fields: Fields) -> WarmupBatch:
        first, second = (FeatureBatch.of(parts.compressor, fields, name) for name in _VIEWS)
        return WarmupBatch(first, second, fields["weight"])

    return Stage(
        {"compressor": parts.learning_arrays(data.params)},
        Frozen(data.params, parts.backbone),
        rows_of([context for context in cuts if context not in aside]),
        over_params(warmup_stage_loss),
        batch_of=batch_of,
        work=lambda batch: compressor_work(parts.backbone.config, batch.first, batch.second),
        held_out=rows_of(sorted(aside)) if aside else None,
        overlapped=True,
    )
