"""A stage that is not in the paper: the reader learns to let its memory raise the right option most.

Gold answers alone cannot teach that a memory rules an option out, as "I avoid meat" does. The gain is taken
over another user's memory. Over none, having any memory at all could cue the reader to judge by style.
"""

from functools import partial
from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax import losses
from memfold_jax.backbone import Backbone, Prompt, response_logprobs
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.inference.language_model import padded_replies, prompt_in
from memfold_jax.data.pipeline import Row, Rows
from memfold_jax.data.records import Example
from memfold_jax.evaluation.donors import shuffled_donors
from memfold_jax.evaluation.reading import ReaderInput
from memfold_jax.losses import LossAndMetrics
from memfold_jax.memory.writers.base import questions_of
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts
from memfold_jax.recipes.stage_settings import ChoiceStage
from memfold_jax.training.flops import Work, continued_pairs, positions, trained_flops
from memfold_jax.training.stage import Fields, Frozen, Stage, over_params
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.validation import validation_accuracy


class ChoiceBatch(NamedTuple):
    prompt: Prompt
    other_prompt: Prompt  # The same question, after another user's memory.
    options: Int[Array, "B T options"]
    option_lengths: Int[Array, "B options"]  # 0 where a question has fewer options.
    right: Int[Array, " B"]
    weight: Float[Array, " B"] | None = None


def choice_loss(
    params: Params,
    backbone: Backbone,
    batch: ChoiceBatch,
    key: PRNGKeyArray | None = None,
    *,
    temperature: float = 1.0,
) -> LossAndMetrics:
    """Computes the cross-entropy of the right option, in a softmax over what the memory adds to each."""
    options = batch.options.swapaxes(1, 2)
    real = jnp.arange(options.shape[-1])[None, None] < batch.option_lengths[..., None]

    def likelihoods(prompt: Prompt) -> Float[Array, "B options"]:
        logp = response_logprobs(backbone, params.policy, prompt, options, key)
        return jnp.where(real, logp, 0).sum(axis=-1)

    gains = likelihoods(batch.prompt) - likelihoods(batch.other_prompt)
    logits = jnp.where(batch.option_lengths > 0, gains, -1e9) / temperature
    metrics = {
        "loss": optax.softmax_cross_entropy_with_integer_labels(logits, batch.right),
        "chosen_rightly": 1.0 * (logits.argmax(axis=-1) == batch.right),
    }
    return losses.row_means(metrics, batch.weight)


def choice_stage(data: StageData, settings: ChoiceStage) -> Stage:
    parts = data.parts
    written = data.written()
    numbers = [number for number, example in enumerate(data.train) if example.options]
    examples = [data.train[number] for number in numbers]
    memories = [written[number] for number in numbers]
    vectors = parts.fold(data.params, memories, questions_of(examples))
    given = [ReaderInput(memory, soft) for memory, soft in zip(memories, vectors, strict=True)]
    donors = shuffled_donors(examples, examples, 0) or ()
    most_options = max(len(example.options) for example in examples)
    rows = [
        _row(parts, example, own, given[donor], most_options)
        for example, own, donor in zip(examples, given, donors, strict=True)
    ]
    padded = [name for name in ("prompt", "other_prompt", "options", "soft", "other_soft") if name in rows[0]]
    lengths = {name: [len(row[name]) for row in rows] for name in padded}
    return Stage(
        {"adapter": data.params.policy.factors},
        Frozen(data.params, parts.backbone),
        Rows([example.context for example in examples], lengths, lambda draw: rows[draw.item]),
        over_params(partial(choice_loss, temperature=settings.temperature)),
        batch_of=_batch_of,
        work=partial(choice_work, parts.backbone.config),
        accuracy=validation_accuracy(data) if settings.validates else None,
    )


def choice_work(config: BackboneConfig, batch: ChoiceBatch) -> Work:
    options = batch.option_lengths.astype(jnp.float32)
    own = positions(batch.prompt)
    other = positions(batch.other_prompt)
    pairs = own**2 / 2 + continued_pairs(own, options) + other**2 / 2 + continued_pairs(other, options)
    scored = 2 * options.sum(axis=1)
    tokens = own + other + scored
    return Work(tokens, trained_flops(config, tokens, pairs, scored))


def _row(parts: Parts, example: Example, own: ReaderInput, other: ReaderInput, most_options: int) -> Row:
    replies = [
        parts.tokenizer.encode_response(text) for text in parts.reader.possible_replies(example.options)
    ]
    sizes = np.zeros(most_options, np.int32)
    sizes[: len(replies)] = [len(reply) for reply in replies]
    shown = parts.reader.shown_options(example)
    query = own.query(parts, example.question, shown)
    other_query = other.query(parts, example.question, shown)
    longest = max(query.positions, other_query.positions) + sizes.max()
    parts.model.require_fit(longest, f"The example {example.id}")
    return {
        **query.row(),
        **{f"other_{name}": array for name, array in other_query.row().items()},
        "options": padded_replies(replies, most_options, sizes.max()).T,
        "option_lengths": sizes,
        "right": np.array(example.answer_index or 0, np.int32),
    }


def _batch_of(fields: Fields) -> ChoiceBatch:
    return ChoiceBatch(
        prompt=prompt_in(fields),
        other_prompt=prompt_in(fields, "other_"),
        options=fields["options"],
        option_lengths=fields["option_lengths"],
        right=fields["right"],
        weight=fields["weight"],
    )
