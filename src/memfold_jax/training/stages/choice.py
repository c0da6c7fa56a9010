"""A stage that is not in the paper: the reader learns to let its memory raise the right option most.

Gold answers alone cannot teach that a memory rules an option out, as "I avoid meat" does. The gain is taken
over another user's memory. Over none, having any memory at all could cue the reader to judge by style.
"""

import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone, response_logprobs
from memfold_jax.backbone.inference.language_model import padded_replies, prompt_in
from memfold_jax.data.pipeline import Row, Rows
from memfold_jax.evaluation.donors import shuffled_donors
from memfold_jax.evaluation.reading import ReaderInput
from memfold_jax.memory.writers.base import questions_of
from memfold_jax.recipes.stage_settings import ChoiceStage
from memfold_jax.training.stage import DeviceBatch, RowMetrics, Stage, StageData, Trainable
from memfold_jax.training.stages.reader import validation_accuracy


def choice_stage(data: StageData, settings: ChoiceStage) -> Stage:
    parts, reader, written = data.parts, data.parts.reader, data.written()
    numbers = [number for number, example in enumerate(data.train) if example.options]
    examples, memories = [data.train[n] for n in numbers], [written[n] for n in numbers]
    given = [*map(ReaderInput, memories, parts.fold(data.params, memories, questions_of(examples)))]
    most, items = max(len(example.options) for example in examples), list[Row]()
    for example, shown, donor in zip(
        examples, given, shuffled_donors(examples, examples, 0) or (), strict=True
    ):
        replies = [*map(parts.tokenizer.encode_response, reader.possible_replies(example.options))]
        sizes = np.array([*map(len, replies), *[0] * (most - len(replies))], np.int32)
        query, other = (
            read.query(parts, example.question, reader.shown_options(example))
            for read in (shown, given[donor])
        )
        parts.model.require_fit(
            max(query.positions, other.positions) + sizes.max(), f"The example {example.id}"
        )
        item = query.row() | {f"other_{name}": field for name, field in other.row().items()}
        item |= {"options": padded_replies(replies, most, sizes.max()).T, "option_sizes": sizes}
        items.append(item | {"right": np.array(example.answer_index or 0, np.int32)})

    def loss(
        trainable: Trainable, backbone: Backbone, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        adapter = Adapter(trainable["adapter"], parts.recipe.lora)
        options, sizes = batch["options"].swapaxes(1, 2), batch["option_sizes"]

        def totals(fields: DeviceBatch) -> Float[Array, "B options"]:
            logp = response_logprobs(backbone, adapter, prompt_in(fields, fields.get("soft")), options, key)
            return jnp.where(jnp.arange(logp.shape[-1])[None, None] < sizes[..., None], logp, 0).sum(axis=-1)

        other = {
            name.removeprefix("other_"): field for name, field in batch.items() if name.startswith("other_")
        }
        gains = jnp.where(sizes > 0, totals(batch) - totals(other), -1e9) / settings.temperature
        return {
            "loss": optax.softmax_cross_entropy_with_integer_labels(gains, batch["right"]),
            "chosen_rightly": 1.0 * (gains.argmax(axis=-1) == batch["right"]),
        }

    padded = [
        name for name in ("prompt", "other_prompt", "options", "soft", "other_soft") if name in items[0]
    ]
    lengths = {name: [len(item[name]) for item in items] for name in padded}
    return Stage(
        {"adapter": data.params.policy.factors},
        parts.backbone,
        Rows([example.context for example in examples], lengths, lambda draw: items[draw.item]),
        loss,
        accuracy=validation_accuracy(data) if settings.validates else None,
    )
