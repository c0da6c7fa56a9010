"""Stage 4: soft vectors must support the reasoning that the text memory does, better than another's would."""

import re

import jax
import jax.numpy as jnp
from flax import nnx
from jaxtyping import PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone, init_adapter
from memfold_jax.backbone.inference.language_model import Query, prompt_in
from memfold_jax.compressor.arrays import arrays_of, with_arrays
from memfold_jax.compressor.perceiver_network import Compressor
from memfold_jax.losses import ranking_loss
from memfold_jax.recipes.stage_settings import ReasoningStage
from memfold_jax.runtime.devices import jit
from memfold_jax.training.stage import DeviceBatch, RowMetrics, Stage, StageData, Trainable, cross_entropy
from memfold_jax.training.stages.soft_rows import compress_field, separation, soft_rows

_FINAL_ANSWER = re.compile(r"[*#]*\s?final answer.*", re.IGNORECASE | re.DOTALL)


def without_final_answer(trace: str) -> str:
    return _FINAL_ANSWER.sub("", trace).strip()


def reasoning_stage(data: StageData, settings: ReasoningStage) -> Stage:
    """Builds the stage. The bare backbone writes the traces, and the adapter is thrown away."""
    parts, examples = data.parts, data.train
    memories = [memory.to_json() for memory in data.targets]

    def prompt(number: int, memory: str | None) -> list[int]:
        example = examples[number]
        turns = parts.recipe.prompts.for_reasoning(
            example.question, parts.reader.shown_options(example), memory
        )
        return parts.tokenizer.encode_chat(turns)

    queries = [Query(prompt(number, memory)) for number, memory in enumerate(memories)]
    traces = parts.model.greedy(None, queries, settings.max_tokens, "Writing reasoning")
    rows = soft_rows(
        parts,
        examples,
        data.noted_features(),
        [Query(prompt(number, None)) for number in range(len(examples))],
        [parts.tokenizer.encode_response(without_final_answer(trace)) for trace in traces],
        paired=True,
    )

    def loss(
        trainable: Trainable,
        frozen: tuple[Backbone, Compressor],
        batch: DeviceBatch,
        key: PRNGKeyArray | None,
    ) -> RowMetrics:
        backbone, compressor = frozen[0], with_arrays(frozen[1], trainable["compressor"])
        soft, other = (
            compress_field(compressor, batch, f"{name}.encoded") for name in ("states", "other_states")
        )
        apart = separation(soft, other)
        # Both branches in one pass, with a row's two copies side by side so that they share a device.
        twice = jax.tree.map(lambda array: jnp.repeat(array, 2, axis=0), batch)
        vectors = jnp.stack([soft, other], axis=1).reshape(-1, *soft.shape[1:])
        adapter = Adapter(trainable["adapter"], settings.lora)
        matched, swapped = (
            cross_entropy(backbone, adapter, prompt_in(twice, vectors), twice, key).reshape(-1, 2).T
        )
        first_epoch = batch["epoch"] == 0
        ranking = ranking_loss(matched, swapped, jnp.where(first_epoch, *settings.margins))
        total = (
            matched
            + jnp.where(first_epoch, *settings.ranking_weights) * ranking
            + settings.separation_weight * apart
        )
        return {"loss": total, "cross_entropy": matched, "ranking": ranking, "separation": apart}

    key = jax.random.fold_in(jax.random.key(parts.recipe.seed), 4)
    temporary = jit(init_adapter, static_argnums=(0, 1))(parts.backbone.config, settings.lora, key)
    return Stage(
        {"adapter": temporary.factors, "compressor": arrays_of(data.params.compressor, nnx.Param)},
        (parts.backbone, data.params.compressor),
        rows,
        loss,
        rates={
            "adapter": lambda epoch: (
                settings.learning_rate * jnp.where(epoch == 0, 1, settings.later_rate_factor)
            ),
            "compressor": lambda epoch: settings.compressor_learning_rate,
        },
        keeps_adapter=False,
    )
