"""Further data sets whose examples join a recipe's training split."""

import dataclasses
import logging
import random
from collections.abc import Sequence

from pydantic import Field, PositiveInt

from memfold_jax.data.records import Dataset, Example
from memfold_jax.errors import InputError
from memfold_jax.settings import Settings

_log = logging.getLogger(__name__)


class MixedData(Settings):
    """Names a further data set whose examples join the training split.

    Attributes:
      data: The data set, named as a recipe's `data` is.
      examples: How many examples to draw from it, with `split.seed`. Unless it is set, all are taken.
    """

    data: str = Field(min_length=1)
    examples: PositiveInt | None = None


def mixed_in(
    parts: Sequence[MixedData], datasets: Sequence[Dataset], held_out: Sequence[Example], seed: int
) -> tuple[Example, ...]:
    """Draws from each data set, but never from a validation or test split that it assigns.

    Ids and contexts get the part's number, so that those of two sets cannot collide.
    """
    guarded, drawn = {(example.history, example.question) for example in held_out}, []
    for number, (part, dataset) in enumerate(zip(parts, datasets, strict=True), 1):
        pool = [example for example in dataset.examples if example.split in (None, "train")]
        if len(pool) < (part.examples or 1):
            raise InputError(
                f"mix: {part.data} has {len(pool):,} training examples, and {part.examples or 1:,} "
                "are needed. Lower `examples`, or name other data."
            )
        if leaked := [example.id for example in pool if (example.history, example.question) in guarded]:
            raise InputError(
                f"mix: {part.data} holds {len(leaked):,} of the run's validation or test questions, first "
                f"{leaked[0]}. Mix in other data."
            )
        for place in sorted(random.Random(seed).sample(range(len(pool)), part.examples or len(pool))):
            example, mark = pool[place], f"mix {number}: "
            drawn.append(dataclasses.replace(example, id=mark + example.id, context=mark + example.context))
        _log.info("Mixing in %d examples of %s.", part.examples or len(pool), part.data)
    return tuple(drawn)
