"""The teacher of a stage: the adapter that reads the notes as text, its prompts and its validation."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from memfold_jax.backbone import Adapter
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.data.records import Example
from memfold_jax.evaluation.reading import read_as_text
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts
from memfold_jax.recipes.stage_settings import TaughtStage
from memfold_jax.runs.published import open_run
from memfold_jax.runs.saved_models import has_trained_teacher
from memfold_jax.runs.weights import weights_of_run
from memfold_jax.training.stage_data import StageData


class Teacher(NamedTuple):
    """Holds a teacher with the parts and weights that write its notes, which may be another run's."""

    adapter: Adapter
    parts: Parts
    params: Params
    trained: bool = True  # As a teacher. If not, it was a reader or a writer.
    reads_rubric: bool = False

    @property
    def config(self) -> BackboneConfig:
        """Returns its backbone's config, since another run may stretch the window otherwise."""
        return self.parts.backbone.config

    def held_out_notes(self, examples: Sequence[Example]) -> Sequence[TextMemory]:
        """Returns its notes on examples that are not for training, or none if there is no source of them."""
        parts = self.parts
        return parts.writer.teacher_notes(
            written=lambda: parts.write(self.params, requests_of(examples)),
            # A file or an endpoint has targets for the training examples alone.
            targets=lambda: (
                parts.targets(examples) if parts.recipe.writer.targets.source == "extractive" else []
            ),
        )

    def training_notes(self, data: StageData, by_student: Sequence[TextMemory]) -> Sequence[TextMemory]:
        """Returns its notes on the training examples, given those that the student's writer made."""

        def written() -> Sequence[TextMemory]:
            if self.parts is data.parts:
                return by_student
            return self.parts.write(self.params, requests_of(data.train))

        notes = self.parts.writer.teacher_notes(written, targets=lambda: data.targets)
        if not self.reads_rubric:
            return notes
        return [
            TextMemory((f"User: {example.hidden.rubric}",)) if example.hidden.rubric else memory
            for example, memory in zip(data.train, notes, strict=True)
        ]

    def prompts(
        self, student: Parts, examples: Sequence[Example], notes: Sequence[TextMemory]
    ) -> list[Query]:
        return [
            self.parts.reader.teacher_prompt(example.question, student.reader.shown_options(example), memory)
            for example, memory in zip(examples, notes, strict=True)
        ]

    def accuracy(self, student: Parts, examples: Sequence[Example], notes: Sequence[TextMemory]) -> float:
        (marks,) = read_as_text(
            dataclasses.replace(student, model=self.parts.model),
            self.adapter,
            examples,
            notes,
            reader=self.parts.reader,
            label="Validating the teacher",
        )
        return float(np.mean([mark.correct for mark in marks]))


def teacher_of(data: StageData, settings: TaughtStage) -> Teacher:
    """Returns the teacher of `teacher_run`, or of the stage `teacher`, or else the policy as it is now."""
    if settings.teacher_run:
        teacher = teacher_of_run(data.parts, settings.teacher_run)
    else:
        trained = data.inherits_teacher or data.parts.recipe.stages.teacher is not None
        teacher = Teacher(
            data.params.teacher if trained else data.params.policy, data.parts, data.params, trained
        )
    return teacher._replace(reads_rubric=settings.teacher_reads_rubric)


def teacher_of_run(parts: Parts, run: str) -> Teacher:
    folder = open_run(run)
    other = parts.beside(folder.read()[0])
    theirs = weights_of_run(folder, other)
    trained = has_trained_teacher(folder)
    writer = theirs if trained else dataclasses.replace(theirs, policy=theirs.teacher)
    return Teacher(theirs.teacher, other, writer, trained)


def teacher_validation(
    data: StageData, settings: TaughtStage, teacher: Teacher
) -> Callable[[], float] | None:
    """Returns the scorer of the teacher, for a stage that validates or whose teacher was trained as one."""
    wanted = settings.validates or teacher.trained or settings.teacher_run
    notes = teacher.held_out_notes(data.validation) if wanted and data.validation else []
    if not notes:
        return None
    return lambda: teacher.accuracy(data.parts, data.validation, notes)
