"""Stage 4: soft vectors must support the reasoning that the text memory does, better than another's would."""

import dataclasses
import re
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax import losses, method
from memfold_jax.backbone import Backbone, init_adapter
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.data.records import Example
from memfold_jax.losses import LossAndMetrics
from memfold_jax.method import Params, SupervisedBatch
from memfold_jax.recipes.stage_settings import ReasoningStage
from memfold_jax.runtime.devices import jit
from memfold_jax.runtime.sharding import shard
from memfold_jax.training.flops import supervised_work
from memfold_jax.training.rows import extended, supervised_batch_of, supervised_rows, with_features
from memfold_jax.training.stage import Frozen, Stage, over_params
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stages.reconstruction import separation

_FINAL_ANSWER = re.compile(r"[*#]*\s?final answer.*", re.IGNORECASE | re.DOTALL)


class ReasoningBatch(NamedTuple):
    traces: SupervisedBatch  # With its own features and another context's.
    epoch: Int[Array, " B"]

    @property
    def weight(self) -> Float[Array, " B"] | None:
        return self.traces.weight


def reasoning_loss(
    params: Params,
    backbone: Backbone,
    batch: ReasoningBatch,
    key: PRNGKeyArray | None = None,
    *,
    settings: ReasoningStage,
) -> LossAndMetrics:
    """Computes the cross-entropy of each trace, its ranking against another memory, and their separation."""
    traces = batch.traces
    own = method.soft_tokens(params, backbone, losses.needed(traces.features, "features", "Reasoning"))
    other_features = losses.needed(traces.other_features, "other_features", "Reasoning")
    other = method.soft_tokens(params, backbone, other_features)
    # Both memories in one pass, with a row's two copies side by side so that they share a device.
    twice = jax.tree.map(lambda array: jnp.repeat(array, 2, axis=0), traces)
    vectors = jnp.stack([own.vectors, other.vectors], axis=1).reshape(-1, *own.vectors.shape[1:])
    both = method.cross_entropy(backbone, params.policy, twice.prompt._replace(soft=vectors), twice, key)
    matched, swapped = both.reshape(-1, 2).T
    first_epoch = batch.epoch == 0
    ranking = losses.ranking_loss(matched, swapped, jnp.where(first_epoch, *settings.margins))
    ranking_weight = jnp.where(first_epoch, *settings.ranking_weights)
    apart = separation(own.vectors, other.vectors)
    loss = matched + ranking_weight * ranking + settings.separation_weight * apart
    metrics = {"loss": loss, "cross_entropy": matched, "ranking": ranking, "separation": apart}
    return losses.row_means(metrics, batch.weight)


def reasoning_stage(data: StageData, settings: ReasoningStage) -> Stage:
    """Builds the stage. The bare backbone writes the traces, and the adapter is thrown away."""
    parts = data.parts

    def prompt(example: Example, notes: str | None) -> Query:
        options = parts.reader.shown_options(example)
        turns = parts.recipe.prompts.for_reasoning(example.question, options, notes)
        return Query(parts.tokenizer.encode_chat(turns))

    with_notes = [
        prompt(example, memory.to_json()) for example, memory in zip(data.train, data.targets, strict=True)
    ]
    traces = parts.model.greedy(None, with_notes, settings.max_tokens, "Writing reasoning")
    features = data.noted_features()
    rows = supervised_rows(
        parts.model,
        data.train,
        [prompt(example, None) for example in data.train],
        [parts.tokenizer.encode_response(without_final_answer(trace)) for trace in traces],
        [one.vectors for one in features],
    )
    rows = with_features(rows, features, paired=True)
    rows = extended(rows, lambda draw: {"epoch": np.array(draw.epoch, np.int32)}, {})

    def adapter_rate(epoch: Array) -> Array:
        return settings.learning_rate * jnp.where(epoch == 0, 1, settings.later_rate_factor)

    key = jax.random.fold_in(jax.random.key(parts.recipe.seed), 4)
    temporary = jit(init_adapter, static_argnums=(0, 1))(parts.backbone.config, settings.lora, key)
    temporary = shard(temporary, parts.mesh)
    return Stage(
        {"adapter": temporary.factors, "compressor": parts.learning_arrays(data.params)},
        Frozen(dataclasses.replace(data.params, policy=temporary), parts.backbone),
        rows,
        over_params(partial(reasoning_loss, settings=settings)),
        batch_of=lambda fields: ReasoningBatch(
            supervised_batch_of(parts.compressor, fields), fields["epoch"]
        ),
        work=lambda batch: supervised_work(parts.backbone.config, batch.traces, passes=2),
        rates={"adapter": adapter_rate, "compressor": lambda epoch: settings.compressor_learning_rate},
        keeps_adapter=False,
    )


def without_final_answer(trace: str) -> str:
    return _FINAL_ANSWER.sub("", trace).strip()
