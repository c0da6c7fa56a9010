"""The reader's accuracy on the validation split, while a stage trains it."""

import functools
from collections.abc import Callable

import numpy as np

from memfold_jax.evaluation.reading import ReaderInput, correctness
from memfold_jax.memory.writers.base import questions_of, requests_of
from memfold_jax.training.stage import Trainable, with_trained
from memfold_jax.training.stage_data import StageData


def validation_accuracy(data: StageData) -> Callable[[Trainable], float]:
    """Returns the scorer of the validation split, whose memories are written once, as the stage starts."""
    parts = data.parts
    examples = data.validation
    memories = parts.write(data.params, requests_of(examples))
    features = parts.features(memories, questions_of(examples)) if parts.reads_vectors else []
    first_vectors = functools.cache(lambda: parts.fold(data.params, memories, questions_of(examples)))

    def accuracy(trainable: Trainable) -> float:
        params = with_trained(data.params, trainable)
        if "compressor" in trainable:
            vectors = parts.compressor.compress(parts.model, params.compressor, params.policy, features)
        else:
            vectors = first_vectors()
        given = [ReaderInput(memory, soft) for memory, soft in zip(memories, vectors, strict=True)]
        return float(np.mean(correctness(parts, params, examples, given, "Validating")))

    return accuracy
