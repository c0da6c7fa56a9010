"""The parts that a user can write, and name in a recipe."""

import dataclasses
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

import numpy as np
import optax
from jaxtyping import Float

from memfold_jax.compressor.base import Features, MemoryCompressor
from memfold_jax.data.records import Dataset, Example, History
from memfold_jax.data.sources import DataSource
from memfold_jax.errors import InputError
from memfold_jax.losses import LossTerm, Rollout
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Writer
from memfold_jax.settings import Plugin, Settings

__all__ = [
    "DataSource",
    "Features",
    "Group",
    "HistoryFilter",
    "LossTerm",
    "MemoryCompressor",
    "Optimizer",
    "Reward",
    "Rollout",
    "WriterPlugin",
]


class HistoryFilter(Settings):
    """Decides what is kept of a history. Its fields are the plug-in's options."""

    def __call__(self, user: str, history: History) -> History:
        """Filters a history.

        Args:
          user: Whose it is.
          history: The messages before one question.

        Returns:
          The messages that the writer is to see.
        """
        raise NotImplementedError


class Group(NamedTuple):
    """The replies sampled for one question, and the memory that they were read from.

    Attributes:
      example: The question, with its history and its gold answer.
      memory: The notes that were written for it.
      replies: The text of each sample.
      labelled: Whether a reply is the label of an option.
      without_memory: The greedy reply from zero vectors, for a reward with `needs_reply_without_memory`.
    """

    example: Example
    memory: TextMemory
    replies: Sequence[str]
    labelled: bool = False
    without_memory: str | None = None


class Reward(Settings):
    """Scores sampled replies. Its fields are the plug-in's options.

    Its `weight` in `stages.on_policy.rewards` scales it, as `accuracy_weight` scales the right answer's.
    """

    needs_reply_without_memory: ClassVar[bool] = False

    def check(self) -> None:
        """Raises an `InputError`, before any long work, for whatever would fail later."""

    def __call__(self, groups: Sequence[Group]) -> Float[np.ndarray, "B G"]:
        """Scores a batch.

        Args:
          groups: The replies to each question, with its example and memory.

        Returns:
          A finite number for each reply.
        """
        raise NotImplementedError

    def checked(self, groups: Sequence[Group]) -> Float[np.ndarray, "B G"]:
        scores = np.asarray(self(groups), np.float32)
        shape = (len(groups), len(groups[0].replies))
        if scores.shape != shape or not np.isfinite(scores).all():
            raise InputError(
                f"The reward {type(self).__name__} must give a finite number for each of {list(shape)} "
                f"replies, but gave {str(scores.tolist())[:80]}."
            )
        return scores


class Optimizer(Settings):
    """Gives a stage its Optax optimiser. Its fields are the plug-in's options.

    It replaces AdamW and its `weight_decay`, after the clip by `clip_norm`. Its state is saved for resuming.
    """

    def __call__(self, learning_rate: optax.Schedule) -> optax.GradientTransformation:
        """Makes the optimiser. It is called for the adapter and for the compressor.

        Args:
          learning_rate: The schedule of that group of weights.

        Returns:
          What turns the clipped gradients into updates.
        """
        raise NotImplementedError


class WriterPlugin(Settings, Writer):
    """Writes memories. Its fields are the plug-in's options. Only one that learns needs more than `write`."""

    def attach(self, system: Any) -> None:
        """Is called once with the recipe's `Parts`, before any long work."""


def filtered(dataset: Dataset, plugin: Plugin | None) -> Dataset:
    """Returns each example with what the filter keeps of its own cut of the history."""
    if plugin is None:
        return dataset
    keep = plugin.build(HistoryFilter)
    kept: dict[tuple[str, str, int], History] = {}
    examples = []
    for example in dataset.examples:
        cut = (example.user, example.context, len(example.history))
        if cut not in kept:
            kept[cut] = keep(example.user, example.history)
        examples.append(dataclasses.replace(example, history=kept[cut]))
    return dataclasses.replace(dataset, examples=tuple(examples))
