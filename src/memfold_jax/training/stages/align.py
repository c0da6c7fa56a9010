"""A warm start that is not in the paper: soft vector k learns the embedding of the memory's k-th slice.

The reader then starts from something that it can nearly read. No language model runs, so updates are cheap.
"""

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.backbone import Backbone
from memfold_jax.compressor.arrays import arrays_of, with_arrays
from memfold_jax.compressor.perceiver import states_of
from memfold_jax.compressor.perceiver_network import Compressor, slice_means
from memfold_jax.data.pipeline import Draw, Row, Rows
from memfold_jax.losses import anchor_loss
from memfold_jax.recipes.stage_settings import AlignStage
from memfold_jax.runtime.devices import jit, to_host
from memfold_jax.training.stage import DeviceBatch, RowMetrics, Stage, StageData, Trainable
from memfold_jax.training.stages.soft_rows import compress_field


def align_stage(data: StageData, settings: AlignStage) -> Stage:
    """Builds the stage. It weights tokens by rarity, since common words drown the rest in a mean."""
    parts, count = data.parts, data.parts.recipe.compressor.vectors
    states = states_of(data.noted_features())
    if settings.target == "answer":
        texts = [parts.recipe.prompts.open_reply(example.answer) or "\n" for example in data.train]
    else:
        texts = [memory.to_json() for memory in data.targets]
    tokens = [np.array(parts.tokenizer.encode(text), np.int32) for text in texts]
    memories_with = np.bincount(np.concatenate([np.unique(ids) for ids in tokens]))
    # Embeddings share a large common part, which a mean would keep while it shrank the rest.
    centre, spread = _centre_and_spread(parts.backbone)

    def make(draw: Draw) -> Row:
        ids = tokens[draw.item]
        rarity = (len(tokens) / memories_with[ids]) ** settings.rarity_power
        return {"states": np.asarray(states[draw.item]), "tokens": ids, "rarity": rarity.astype(np.float32)}

    def loss(
        trainable: Trainable,
        frozen: tuple[Backbone, Compressor, Array, Array],
        batch: DeviceBatch,
        key: PRNGKeyArray | None,
    ) -> RowMetrics:
        backbone, compressor, centre, spread = frozen
        vectors = compress_field(with_arrays(compressor, trainable["compressor"]), batch) - centre[None, None]
        means = slice_means(backbone.embed(batch["tokens"]) - centre[None, None], batch["rarity"], count)
        targets = means * jax.lax.rsqrt(jnp.square(means).mean(axis=-1, keepdims=True) + 1e-20)
        return {"loss": anchor_loss(vectors, spread * targets)}

    # These move by at most the learning rate a step, so they start where they belong.
    with np.errstate(divide="ignore", invalid="ignore"):  # Under `memfold plan` every array is zeros.
        output = {
            "log_scale": np.log(to_host(spread)),
            "projection_norm.bias": to_host(centre) / to_host(spread),
        }
    sizes = [len(ids) for ids in tokens]
    lengths = {"states": [len(encoded) for encoded in states], "tokens": sizes, "rarity": sizes}
    return Stage(
        {"compressor": arrays_of(data.params.compressor, nnx.Param) | output},
        (parts.backbone, data.params.compressor, centre, spread),
        Rows([example.context for example in data.train], lengths, make),
        loss,
    )


@jit
def _centre_and_spread(backbone: Backbone) -> tuple[Float[Array, " D"], Float[Array, ""]]:
    table = backbone.weights["embed"].astype(jnp.float32)
    return table.mean(axis=0), jnp.sqrt(table.var(axis=0).mean())
