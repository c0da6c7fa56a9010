"""Padded batches in a few shapes, in an order that depends only on the seed and the step."""

import functools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import grain
import numpy as np
from jaxtyping import Int

from memfold_jax.runtime.devices import is_planning

Row = Mapping[str, np.ndarray]
Batch = dict[str, np.ndarray]
Shape = dict[str, int]

_WORTHWHILE_SAVING = 0.15  # A shape that saves less padding than this is not worth compiling.


class Draw(NamedTuple):
    """Says which item a row of a batch is made from, and when."""

    item: int
    partner: int  # The next item in the shuffled order from another context; itself if there is none.
    step: int
    epoch: int


@dataclass(frozen=True)
class Rows:
    """Holds items that become arrays only when they are drawn.

    Attributes:
      contexts: Each item's context. An item's partner is drawn from another.
      lengths: For each padded field, every item's length. Such a field is padded along its first axis, and
        gains a field `NAME_length`. The others must have one shape throughout.
      make: Returns the arrays of a drawn item.
      cheap: Fields that are always padded to their longest, so that the others alone decide which rows
        share a batch.
    """

    contexts: Sequence[str]
    lengths: Mapping[str, Sequence[int]]
    make: Callable[[Draw], Row]
    cheap: Sequence[str] = ()

    @classmethod
    def of(cls, rows: Sequence[Row], padded: Sequence[str] | None = None) -> "Rows":
        """Wraps rows that are arrays already.

        Args:
          rows: A dictionary of arrays for each item, all with the same fields.
          padded: The fields whose first axis may differ among rows; by default all that have an axis.

        Returns:
          The rows, ready for a stage.
        """
        names = padded or [name for name, array in rows[0].items() if np.ndim(array)]
        lengths = {name: [len(row[name]) for row in rows] for name in names}
        return cls([""] * len(rows), lengths, lambda draw: rows[draw.item])

    def with_field(self, name: str, arrays: Sequence[np.ndarray]) -> "Rows":
        """Adds a padded field, with an array for each item."""

        def make(draw: Draw) -> Row:
            return {**self.make(draw), name: arrays[draw.item]}

        lengths = {**self.lengths, name: [len(array) for array in arrays]}
        return Rows(self.contexts, lengths, make, self.cheap)

    def __len__(self) -> int:
        return len(self.contexts)


def rounded_length(length: int) -> int:
    """Rounds up to 16, 32, 48, 64, 96, 128, 192 and so on, for shapes that are not known in advance."""
    step = max(16, 1 << max(0, (length - 1).bit_length() - 2))
    return max(1, math.ceil(length / step)) * step


def length_buckets(
    lengths: Mapping[str, Sequence[int]], most: int
) -> tuple[Int[np.ndarray, " N"], list[Shape]]:
    """Returns each item's bucket, and at most `most` shapes. A shape also fits the buckets before it."""
    sizes = np.array(list(lengths.values()), dtype=np.int64).T
    in_whole_tiles = np.ceil(sizes / 128).astype(np.int64) * 128
    sizes = np.where(sizes > 512, in_whole_tiles, np.maximum(sizes, 1))
    groups = np.array_split(np.argsort(sizes.sum(axis=1), kind="stable"), min(most, len(sizes)))
    bounds = np.maximum.accumulate([sizes[group].max(axis=0) for group in groups])
    kept = [bounds[-1]]
    for bound in bounds[-2::-1]:
        if bound.sum() < (1 - _WORTHWHILE_SAVING) * kept[0].sum():
            kept.insert(0, bound)
    fits = (sizes[:, None] <= np.array(kept)[None]).all(axis=-1)
    shapes = [dict(zip(lengths, map(int, bound), strict=True)) for bound in kept]
    return fits.argmax(axis=1), shapes


def collate(rows: Sequence[Row], shape: Shape, size: int) -> Batch:
    """Stacks the rows. Copies of the first fill the batch to `size`, and `weight` is 0 for them.

    A row's own `weight`, if it has one, is kept.
    """
    filled = [*rows, *[rows[0]] * (size - len(rows))]
    batch = {"weight": (np.arange(size) < len(rows)).astype(np.float32)}
    for name, first in rows[0].items():
        if name == "weight":
            batch[name] *= np.stack([row[name] for row in filled])
            continue
        # A plan needs only the shape of states and vectors, and zeros that are never written take no memory.
        left_empty = is_planning() and first.ndim > 1 and first.dtype.kind not in "iub"
        if name not in shape:
            arrays = [row[name] for row in filled]
            batch[name] = np.zeros((size, *first.shape), first.dtype) if left_empty else np.stack(arrays)
            continue
        dtype = np.result_type(*{row[name].dtype for row in rows})
        batch[name] = np.zeros((size, shape[name], *first.shape[1:]), dtype)
        batch[f"{name}_length"] = np.array([len(row[name]) for row in filled], np.int32)
        if left_empty:
            continue
        for index, row in enumerate(filled):
            batch[name][index, : len(row[name])] = row[name]
    return batch


class Pipeline:
    """Shuffles anew each epoch, and batches items of like length. The step number is its whole state."""

    def __init__(
        self,
        rows: Rows,
        *,
        batch_size: int,
        padded_size: int,
        buckets: int,
        seed: int,
        own_rows: Sequence[int] | None = None,
    ) -> None:
        """`own_rows` are the rows of a padded batch, in order, that this host makes; by default all."""
        self._rows = rows
        self.batch_size = batch_size
        self.padded_size = padded_size
        self._own_rows = range(padded_size) if own_rows is None else own_rows
        costly = {name: lengths for name, lengths in rows.lengths.items() if name not in rows.cheap}
        if costly:
            self._bucket, shapes = length_buckets(costly, buckets)
        else:
            self._bucket = np.zeros(len(rows), int)
            shapes = [{}]
        cheap_shape = {name: max(1, *rows.lengths[name]) for name in rows.cheap}
        self.shapes = [shape | cheap_shape for shape in shapes]
        self.steps_per_epoch = math.ceil(len(rows) / batch_size)
        self._items = grain.MapDataset.range(len(rows)).shuffle(seed).repeat()
        self._batch_order = grain.MapDataset.range(self.steps_per_epoch).shuffle(seed + 1).repeat()
        self._epoch = functools.lru_cache(maxsize=2)(self._plan_epoch)

    def draws(self, step: int) -> list[Draw]:
        epoch = step // self.steps_per_epoch
        start = self._batch_order[step] * self.batch_size
        pairs = self._epoch(epoch)[start : start + self.batch_size]
        return [Draw(item, partner, step, epoch) for item, partner in pairs]

    def shape_of(self, draws: Sequence[Draw]) -> Shape:
        return self.shapes[max(self._bucket[draw.item] for draw in draws)]

    def batch(self, step: int) -> tuple[list[Draw], Batch]:
        draws = self.draws(step)
        shape = self.shape_of(draws)
        local = [draws[row] for row in self._own_rows if row < len(draws)]
        # A host that has only padding still needs arrays of the batch's shape.
        rows = [self._rows.make(draw) for draw in local or draws[:1]]
        batch = collate(rows, shape, len(self._own_rows))
        batch["weight"] *= bool(local)
        # Stored states are float16 only where they fit it, and a second type would be a second compilation.
        widened = {name: part.astype(np.float32) for name, part in batch.items() if part.dtype == np.float16}
        return draws, batch | widened

    def batches(self, start: int, stop: int) -> Iterator[tuple[list[Draw], Batch]]:
        """Returns the batches of these steps, prepared ahead on another thread."""
        ahead = grain.ReadOptions(num_threads=1, prefetch_buffer_size=2)
        return iter(grain.MapDataset.range(start, stop).map(self.batch).to_iter_dataset(ahead))

    def _plan_epoch(self, epoch: int) -> list[tuple[int, int]]:
        """Returns each item with its partner, shuffled within each bucket."""
        count = len(self._rows)
        contexts = self._rows.contexts
        order = [self._items[epoch * count + index] for index in range(count)]
        partners = list(order)
        # Twice round backwards, so that the last items find partners among the first.
        for index in reversed(range(2 * count)):
            here = index % count
            after = (index + 1) % count
            if contexts[order[here]] != contexts[order[after]]:
                partners[here] = order[after]
            elif contexts[partners[after]] != contexts[order[here]]:
                partners[here] = partners[after]
        return sorted(zip(order, partners, strict=True), key=lambda pair: self._bucket[pair[0]])
