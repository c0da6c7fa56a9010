"""The FLOPs from notes to answer, and the attention of shallower encoders."""

import dataclasses
import io
from collections.abc import Sequence

import jax
import numpy as np

from memfold_jax.compressor.attention import Passage, attention_to_notes, cache_key, feature_count, passage_of
from memfold_jax.compressor.salience import scored_tokens
from memfold_jax.data.records import Example
from memfold_jax.memory.encoder import Encoder, EncoderSettings
from memfold_jax.memory.schema import TextMemory
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts
from memfold_jax.training.flops import forward_flops


def flops_per_question(
    parts: Parts,
    params: Params,
    examples: Sequence[Example],
    notes: Sequence[TextMemory],
    answers: Sequence[str],
    *,
    as_text: bool,
) -> dict[str, float]:
    """Counts the products of real tokens, in GFLOPs. Each compressor's weight counts once for each token."""
    config = parts.backbone.config
    encoder_config = dataclasses.replace(config, layers=parts.encoder.depth)
    weights = sum(array.size for array in jax.tree.leaves(params.compressor))
    rows = []
    for example, memory, passage, answer in zip(
        examples, notes, _passages(parts, examples, notes), answers, strict=True
    ):
        noted = len(passage.ids[passage.notes])
        if as_text:
            prompt = parts.reader.teacher_prompt(example.question, (), memory)
        else:
            prompt = parts.reader.prompt_for(min(noted, parts.most_vectors), example.question, ())
        written = len(parts.tokenizer.encode(answer)) + 1
        read = prompt.positions + written
        encoded = 0 if as_text else len(passage.ids)
        encoder = forward_flops(encoder_config, encoded, encoded**2 / 2, 0)
        compressor = 0 if as_text else 2 * weights * noted
        rows.append([encoder, compressor, forward_flops(config, read, read**2 / 2, written)])
    means = dict(zip(("encoder", "compressor", "reader"), np.mean(rows, axis=0) / 1e9, strict=True))
    return means | {"total": sum(means.values())}


def share_shallower_attention(
    parts: Parts, examples: Sequence[Example], notes: Sequence[TextMemory], depths: Sequence[int]
) -> None:
    """Fills the cache for shallower encoders, whose features are the first of a deeper one's."""
    passages = _passages(parts, examples, notes)
    for passage, deepest in zip(passages, attention_to_notes(parts.encoder, passages), strict=True):
        for depth in depths:
            buffer = io.BytesIO()
            np.save(buffer, deepest[:, : feature_count(parts.backbone.config, depth)])
            encoder = Encoder(parts.model, EncoderSettings(layer=depth), parts.cache)
            parts.cache.put(cache_key(encoder, passage), buffer.getvalue())


def _passages(parts: Parts, examples: Sequence[Example], notes: Sequence[TextMemory]) -> list[Passage]:
    tokenizer = parts.tokenizer
    return [
        passage_of(
            tokenizer, scored_tokens(tokenizer, memory, example.question).ids.tolist(), example.question
        )
        for example, memory in zip(examples, notes, strict=True)
    ]
