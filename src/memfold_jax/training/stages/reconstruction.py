"""Stages 2 and 3: the compressor learns on raw histories."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.compressor.arrays import arrays_of, with_arrays
from memfold_jax.compressor.perceiver import states_of
from memfold_jax.compressor.perceiver_network import Compressor
from memfold_jax.data.pipeline import Draw, Row, Rows
from memfold_jax.data.records import Example
from memfold_jax.losses import memory_direction, warmup_loss
from memfold_jax.memory.writers.base import questions_of, requests_of
from memfold_jax.recipes.stage_settings import ReconstructionStage, WarmupStage
from memfold_jax.training.stage import DeviceBatch, RowMetrics, Stage, StageData, Trainable, cross_entropy
from memfold_jax.training.stages.soft_rows import (
    compress_field,
    held_out_contexts,
    separation,
    soft_prompt,
    soft_rows,
)

_VIEWS = ("first", "second")


def reconstruction_stage(data: StageData, settings: ReconstructionStage) -> Stage:
    """Builds the stage in which the bare backbone writes the target memory from soft vectors."""
    parts, tokenizer = data.parts, data.parts.tokenizer
    aside = held_out_contexts(data.train, settings.held_out_contexts, parts.recipe.seed, "reconstruction")

    own_source = settings.source == "memory"
    memories = data.noted if own_source else data.targets

    def rows_of(held_out: bool) -> Rows:
        numbers = [n for n, example in enumerate(data.train) if (example.context in aside) == held_out]
        examples, template = [data.train[n] for n in numbers], parts.recipe.prompts.reconstruction
        return soft_rows(
            parts,
            examples,
            parts.features([memories[n] for n in numbers], questions_of(examples))
            if own_source
            else parts.history_features(requests_of(examples)),
            [Query(tokenizer.encode(template.format(question=example.question))) for example in examples],
            [tokenizer.encode_response(memories[n].to_json()) for n in numbers],
            paired=True,
        )

    def loss(
        trainable: Trainable,
        frozen: tuple[Backbone, Compressor, Adapter],
        batch: DeviceBatch,
        key: PRNGKeyArray | None,
    ) -> RowMetrics:
        backbone, compressor = frozen[0], with_arrays(frozen[1], trainable["compressor"])
        matched: Any = soft_prompt(parts.compressor, compressor, batch, backbone, frozen[2])
        other: Any = soft_prompt(parts.compressor, compressor, batch, backbone, frozen[2], "other_states")
        text, apart = (
            cross_entropy(backbone, None, matched, batch, None),
            separation(matched.soft, other.soft),
        )
        return {"loss": text + settings.separation_weight * apart, "cross_entropy": text, "separation": apart}

    return Stage(
        {"compressor": parts.learning_arrays(data.params)},
        (parts.backbone, data.params.compressor, data.params.policy),
        rows_of(held_out=False),
        loss,
        held_out=rows_of(held_out=True) if aside else None,
    )


def warmup_stage(data: StageData, settings: WarmupStage) -> Stage:
    """Builds the stage that pushes different contexts apart, and holds cuts of one together."""
    parts, seed = data.parts, data.parts.recipe.seed
    aside = held_out_contexts(data.train, settings.held_out_contexts, seed, "warmup")
    cuts: dict[str, dict[int, Example]] = defaultdict(dict)
    for example in data.train:
        cuts[example.context][len(example.history)] = example

    def rows_of(contexts: Sequence[str]) -> Rows:
        examples = [cuts[name][cut] for name in contexts for cut in sorted(cuts[name])]
        encoded = iter(states_of(parts.history_features(requests_of(examples))))
        views = [[next(encoded) for _ in cuts[name]] for name in contexts]

        def make(draw: Draw) -> Row:
            encodings, first = views[draw.item], seed + draw.step + draw.item
            return {
                name: np.asarray(encodings[(first + offset) % len(encodings)])
                for offset, name in enumerate(_VIEWS)
            }

        longest = [max(map(len, encodings)) for encodings in views]
        return Rows(contexts, dict.fromkeys(_VIEWS, longest), make)

    def loss(
        trainable: Trainable, frozen: Compressor, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        compressor = with_arrays(frozen, trainable["compressor"])
        # As one batch, which compiles the compressor once.
        both = {
            f"states{suffix}": jnp.stack([batch[view + suffix] for view in _VIEWS], axis=1).reshape(
                -1, *batch[_VIEWS[0] + suffix].shape[1:]
            )
            for suffix in ("", "_length")
        }
        directions = memory_direction(compress_field(compressor, both)).reshape(
            len(batch["weight"]), len(_VIEWS), -1
        )
        return {"loss": jnp.full(len(directions), warmup_loss(directions, batch["weight"] > 0))}

    return Stage(
        {"compressor": arrays_of(data.params.compressor, nnx.Param)},
        data.params.compressor,
        rows_of([name for name in cuts if name not in aside]),
        loss,
        held_out=rows_of(sorted(aside)) if aside else None,
    )
