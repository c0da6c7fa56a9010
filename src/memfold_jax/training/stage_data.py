"""What a stage learns from: the examples, their memories, and the weights as it finds them."""

import copy
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from memfold_jax.compressor.base import Features
from memfold_jax.data.records import Example
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import questions_of, requests_of
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts


@dataclass
class StageData:
    """Holds the frozen parts, the weights as a stage finds them, and the examples that it learns from.

    Attributes:
      parts: What the recipe fixes, such as the `backbone` and the `tokenizer`.
      params: The weights that the stage before passed on.
      train: The examples to learn from.
      validation: Those to choose by.
    """

    parts: Parts
    params: Params
    train: Sequence[Example]
    validation: Sequence[Example]
    inherits_teacher: bool = False  # Whether the run of `init` has a teacher that was trained as one.

    def with_params(self, params: Params) -> "StageData":
        """Returns the next stage's data, which keeps the memories that have been made."""
        later = copy.copy(self)
        later.params = params
        return later

    def at_most(self, count: int | None) -> "StageData":
        """Returns the data with no more than so many training examples, drawn with `split.seed`."""
        if count is None or count >= len(self.train):
            return self
        numbers = random.Random(self.parts.recipe.split.seed).sample(range(len(self.train)), count)
        return replace(self, train=[self.train[number] for number in sorted(numbers)])

    @cached_property
    def targets(self) -> list[TextMemory]:
        return self.parts.targets(self.train)

    @cached_property
    def noted(self) -> list[TextMemory]:
        """Holds what the compressor first learns on."""
        return self.parts.writer.first_memories(self.written, lambda: self.targets)

    def noted_features(self) -> list[Features]:
        return self.parts.features(self.noted, questions_of(self.train))

    def written(self) -> list[TextMemory]:
        """Returns the training examples' memories, by the writer as it is now."""
        parts = self.parts
        if parts.writer is parts.extractor and parts.recipe.writer.targets.source == "extractive":
            return self.targets  # The same work, which is done once for all the stages.
        return parts.write(self.params, requests_of(self.train))
