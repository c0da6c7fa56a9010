"""The session variant's two stages before the reader's: the mapper, and then the compressor alone."""

import dataclasses
import json
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from flax import nnx
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax import losses
from memfold_jax.backbone import Backbone
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.data.pipeline import Draw, Row, Rows
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.losses import LossAndMetrics
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.records import session_examples
from memfold_jax.method import Params
from memfold_jax.recipes.stage_settings import FieldsStage, MapperStage, ReaderStage
from memfold_jax.training.stage import Frozen, Stage, over_params
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stages.reader import reader_stage


class MapperBatch(NamedTuple):
    states: Float[Array, "B N D"]
    tokens: Int[Array, "B N"]  # The token that each state is of.
    weight: Float[Array, " B"] | None = None


def mapper_loss(
    params: Params, backbone: Backbone, batch: MapperBatch, key: PRNGKeyArray | None = None
) -> LossAndMetrics:
    """Computes the relative error of each mapped state from its token's input embedding."""
    loss = losses.anchor_loss(params.compressor.mapper(batch.states), backbone.embed(batch.tokens))
    return losses.row_means({"loss": loss}, batch.weight)


def mapper_stage(data: StageData, settings: MapperStage) -> Stage:
    parts = data.parts
    written = _written_sessions(data)
    texts = [memory.to_json() for _, memory in written]
    states = [encoded.array() for encoded in parts.encoder.encode(texts)]
    tokens = [np.array(parts.tokenizer.encode(text), np.int32) for text in texts]

    def row(draw: Draw) -> Row:
        rng = np.random.default_rng((parts.recipe.seed, draw.step, draw.item))
        positions = rng.integers(len(tokens[draw.item]), size=settings.positions)
        return {"states": states[draw.item][positions], "tokens": tokens[draw.item][positions]}

    arrays = arrays_of(data.params.compressor, nnx.Param)
    contexts = [example.context for example, _ in written]
    return Stage(
        {"compressor": {name: array for name, array in arrays.items() if name.startswith("mapper.")}},
        Frozen(data.params, parts.backbone),
        Rows(contexts, {"tokens": [settings.positions] * len(texts)}, row),
        over_params(mapper_loss),
        batch_of=lambda fields: MapperBatch(fields["states"], fields["tokens"], fields["weight"]),
    )


def fields_stage(data: StageData, settings: FieldsStage) -> Stage:
    """Builds the reader's stage with its adapter frozen, on questions made from the records."""
    template = data.parts.recipe.prompts.field
    questions = [
        dataclasses.replace(session, id=f"{session.id} {number}", question=question, answer=answer)
        for session, memory in _written_sessions(data)
        for number, (question, answer) in enumerate(field_questions(memory, template))
    ]
    if not questions:
        raise InputError("No record has two text fields to ask about. Set stages.fields=null.")
    reading = ReaderStage(
        select="last",
        adapter=False,
        compressor="all",
        compressor_learning_rate=settings.learning_rate,
        anchor_weight=0,
        ranking_weight=settings.ranking_weight,
        margin=settings.margin,
    )
    return reader_stage(StageData(data.parts, data.params, questions, ()), reading)


def field_questions(memory: TextMemory, template: str) -> Iterator[tuple[str, str]]:
    """Yields a question on each field, which names the record by another field that only it has."""
    records = [
        {name: value for name, value in json.loads(item).items() if isinstance(value, str) and value.strip()}
        for item in memory.evidence
    ]
    for record in records:
        unique = [
            name for name, value in record.items() if sum(other.get(name) == value for other in records) == 1
        ]
        for name, value in record.items():
            if cues := [cue for cue in unique if cue != name]:
                cue = min(cues, key=lambda cue: len(record[cue]))
                yield template.format(field=name, cue=cue, value=record[cue]), value


def _written_sessions(data: StageData) -> list[tuple[Example, TextMemory]]:
    sessions = session_examples(data.train)
    memories = StageData(data.parts, data.params, sessions, ()).written()
    written = [
        (session, memory) for session, memory in zip(sessions, memories, strict=True) if memory.evidence
    ]
    if not written:
        raise InputError("The writer gave no valid record for any session. Train stages.writer for longer.")
    return written
