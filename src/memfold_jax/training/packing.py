"""Which of a supervised stage's batches are packed, and into how many positions."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Int

from memfold_jax.backbone.packing import Savings
from memfold_jax.data.pipeline import Draw, Pipeline, Rows

_FIELDS = ("prompt", "target")
_LEFT_PADDED = 0.05  # The share of batches, the longest, that do not fit the packed size.
# Packing is one more program to compile, so it must save enough, in enough updates of an epoch.
_LEAST_SAVING = 0.1
_FEWEST_UPDATES = 32


class Packer:
    """Sizes each shape's packed form from the first epoch alone, so a longer run packs the same way."""

    def __init__(self, pipeline: Pipeline, rows: Rows, devices: int, microbatches: int, shared: int) -> None:
        self._pipeline = pipeline
        self._layout = (devices, -1, microbatches)
        self._lengths: Int[np.ndarray, " N"] = np.sum([rows.lengths[name] for name in _FIELDS], axis=0)
        paddings: dict[int, list[int]] = {}
        for draws in map(pipeline.draws, range(pipeline.steps_per_epoch)):
            paddings.setdefault(self._row_length(draws), []).append(self._padding(draws, shared))
        rows_together = pipeline.padded_size // devices // microbatches
        self._savings = {}
        for row_length, found in paddings.items():
            padding = int(np.quantile(found, _LEFT_PADDED, method="lower"))
            saved = padding + (rows_together - 1) * shared
            if len(found) >= _FEWEST_UPDATES and saved >= _LEAST_SAVING * rows_together * row_length:
                self._savings[row_length] = Savings(devices, padding, shared)

    def savings(self, draws: Sequence[Draw]) -> Savings | None:
        """Returns the `packing` of the batch of these draws, which is None if it stays padded."""
        savings = self._savings.get(self._row_length(draws))
        if savings is None or self._padding(draws, savings.shared) < savings.padding:
            return None
        return savings

    def _row_length(self, draws: Sequence[Draw]) -> int:
        return sum(self._pipeline.shape_of(draws)[name] for name in _FIELDS)

    def _padding(self, draws: Sequence[Draw], shared: int) -> int:
        """Returns the least that a device has in any microbatch. Rows that fill the batch are all padding."""
        lengths = np.full(self._pipeline.padded_size, shared + 1)
        lengths[: len(draws)] = self._lengths[[draw.item for draw in draws]]
        return int((self._row_length(draws) - lengths).reshape(self._layout).sum(axis=1).min())
