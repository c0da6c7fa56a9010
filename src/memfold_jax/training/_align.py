"""A warm start that is not in the paper: soft vector k learns the mean embedding of the memory's k-th slice.

The reader then starts from something that it can nearly read. No language model runs, so updates are cheap.
"""

import dataclasses
import itertools

import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax._system import arrays_of, with_arrays
from memfold_jax.backbone import Backbone
from memfold_jax.compressor import Compressor
from memfold_jax.data._pipeline import Draw, Row, Rows
from memfold_jax.losses import anchor_loss
from memfold_jax.runs._stage_settings import AlignStage
from memfold_jax.training._soft_rows import fold
from memfold_jax.training._stage import DeviceBatch, Material, RowMetrics, Stage, Trainable

_SCALE_SAMPLE = 32


def slice_means(
    embeddings: Float[Array, "B T D"], lengths: Int[Array, " B"], count: int
) -> Float[Array, "B K D"]:
    """Means over `count` equal slices of each row's real tokens. A token on a boundary counts in part."""
    edges = lengths[:, None, None] * jnp.linspace(0, 1, count + 1)[None, :, None]
    starts = jnp.arange(embeddings.shape[1])[None, None]
    overlap = (jnp.minimum(edges[:, 1:], starts + 1) - jnp.maximum(edges[:, :-1], starts)).clip(0)
    shares = overlap / overlap.sum(axis=-1, keepdims=True)
    return jnp.matmul(shares, embeddings.astype(jnp.float32), precision="highest")


def align_stage(material: Material, settings: AlignStage) -> Stage:
    system, count = material.system, material.system.recipe.compressor.vectors
    states = system.encoder.encode([memory.to_json() for memory in material.targets])
    tokens = []
    for memory in material.targets:
        # JSON's keys and quotes would use up vectors and say nothing.
        items = "".join(f" {item}" for item in itertools.chain(*dataclasses.astuple(memory)))
        if settings.target == "json":
            items = ""
        tokens.append(np.array(system.tokenizer.encode(items or memory.to_json()), np.int32))

    def make(draw: Draw) -> Row:
        return {"states": states[draw.item].array(), "tokens": tokens[draw.item]}

    def loss(
        trainable: Trainable,
        frozen: tuple[Backbone, Compressor],
        batch: DeviceBatch,
        key: PRNGKeyArray | None,
    ) -> RowMetrics:
        vectors = fold(with_arrays(frozen[1], trainable["compressor"]), batch)
        return {
            "loss": anchor_loss(
                vectors, slice_means(frozen[0].embed(batch["tokens"]), batch["tokens_length"], count)
            )
        }

    # The output scale moves by at most the learning rate a step, so it starts at the embeddings' own.
    embeddings = np.asarray(system.backbone.embed(np.concatenate(tokens[:_SCALE_SAMPLE])), np.float32)
    scale = {"log_scale": jnp.log(0.7 * np.sqrt(np.square(embeddings).mean()))}
    lengths = {"states": [len(each) for each in states], "tokens": [len(each) for each in tokens]}
    return Stage(
        {"compressor": arrays_of(system.compressor, nnx.Param) | scale},
        (system.backbone, system.compressor),
        Rows([example.context for example in material.train], lengths, make),
        loss,
    )
