"""The teacher of a stage: the adapter that reads the notes as text, its prompts and its validation."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from memfold_jax.backbone import Adapter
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
from memfold_jax.training.stage import StageData, target_memories


class Teacher(NamedTuple):
    """Holds a teacher with the parts and weights that write its notes, which may be another run's."""

    adapter: Adapter
    parts: Parts
    params: Params
    trained: bool = True  # As a teacher. If not, it was a reader or a writer.

    def notes(self, examples: Sequence[Example]) -> list[TextMemory]:
        if self.parts.recipe.writer.writes_notes:
            return self.parts.write(self.params, requests_of(examples))
        return target_memories(self.parts, examples)

    def training_notes(self, data: StageData, written: Sequence[TextMemory]) -> Sequence[TextMemory]:
        """Returns its notes on the training examples, given those that the student's writer made."""
        if not self.parts.recipe.writer.writes_notes:
            return data.targets
        return written if self.parts is data.parts else self.notes(data.train)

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
        return teacher_of_run(data.parts, settings.teacher_run)
    trained = data.inherits_teacher or data.parts.recipe.stages.teacher is not None
    return Teacher(data.params.teacher if trained else data.params.policy, data.parts, data.params, trained)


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
    recipe, examples = teacher.parts.recipe, data.validation
    wanted = settings.validates or teacher.trained or settings.teacher_run
    if not (wanted and examples and recipe.writer.notes_any_question):
        return None
    return lambda: teacher.accuracy(data.parts, examples, teacher.notes(examples))
