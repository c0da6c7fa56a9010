"""The session route's two stages before the reader's: the mapper, and then the compressor alone."""

import dataclasses
import json
from collections.abc import Iterator

import numpy as np
from flax import nnx
from jaxtyping import PRNGKeyArray

from memfold_jax.backbone import Backbone
from memfold_jax.compressor.arrays import arrays_of, with_arrays
from memfold_jax.compressor.sessions import SessionCompressor
from memfold_jax.data.pipeline import Draw, Row, Rows
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.losses import anchor_loss
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.records import session_examples
from memfold_jax.recipes.stage_settings import FieldsStage, MapperStage, ReaderStage
from memfold_jax.training.stage import DeviceBatch, RowMetrics, Stage, StageData, Trainable
from memfold_jax.training.stages.reader import reader_stage


def mapper_stage(data: StageData, settings: MapperStage) -> Stage:
    """Builds the stage that maps each token's state to its own input embedding."""
    parts, written = data.parts, _written_sessions(data)
    texts = [memory.to_json() for _, memory in written]
    states = [encoded.array() for encoded in parts.encoder.encode(texts)]
    tokens = [np.array(parts.tokenizer.encode(text), np.int32) for text in texts]

    def make(draw: Draw) -> Row:
        chance = np.random.default_rng((parts.recipe.seed, draw.step, draw.item))
        places = chance.integers(len(tokens[draw.item]), size=settings.positions)
        return {"encoded": states[draw.item][places], "tokens": tokens[draw.item][places]}

    def loss(
        trainable: Trainable,
        frozen: tuple[Backbone, SessionCompressor],
        batch: DeviceBatch,
        key: PRNGKeyArray | None,
    ) -> RowMetrics:
        mapped = with_arrays(frozen[1], trainable["compressor"]).mapper(batch["encoded"])
        return {"loss": anchor_loss(mapped, frozen[0].embed(batch["tokens"]))}

    arrays = arrays_of(data.params.compressor, nnx.Param)
    return Stage(
        {"compressor": {name: array for name, array in arrays.items() if name.startswith("mapper.")}},
        (parts.backbone, data.params.compressor),
        Rows(
            [example.context for example, _ in written], {"tokens": [settings.positions] * len(texts)}, make
        ),
        loss,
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
    if written := [pair for pair in zip(sessions, memories, strict=True) if pair[1].evidence]:
        return written
    raise InputError("The writer gave no valid record for any session. Train stages.writer for longer.")
