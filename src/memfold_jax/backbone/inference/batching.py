"""The host's one loop over batches for inference, and the batches of rows that are independent."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import jax
import numpy as np
from jax.sharding import Mesh

from memfold_jax.data.pipeline import Shape, collate, length_buckets, rounded_length
from memfold_jax.runtime.devices import to_host
from memfold_jax.runtime.preemption import stop_if_requested
from memfold_jax.runtime.progress import progress
from memfold_jax.runtime.sharding import shard, using, whole_rows

_MOST_BUCKETS = 3
_BATCHES_FOR_A_BUCKET = 4  # Fewer do not repay the compilation of another shape.
SHORT_CHAT = 64  # Tokens. Below this, reading padding costs far less than compiling for each length.

Key = TypeVar("Key")
Placed = dict[str, Any]  # A batch on the mesh.


class Launched(NamedTuple, Generic[Key]):
    """A batch that the devices have been given."""

    keys: Sequence[Key | None]  # Of the leading rows. None marks a row whose result is not wanted.
    output: jax.Array


class _Layout(NamedTuple):
    indices: list[int]
    shape: Shape
    size: int


def collect_batches(
    batches: Iterable[Launched[Key]],
    keep: Callable[[Key, np.ndarray], None],
    *,
    total: int,
    mesh: Mesh,
    label: str,
) -> None:
    """Draws each batch with the mesh active, and hands its wanted rows to `keep`. `total` counts those."""
    with using(mesh), progress(label=label, total=total) as bar:
        for batch in batches:
            for key, result in zip(batch.keys, to_host(batch.output), strict=False):
                if key is not None:
                    keep(key, result)
                    bar.update()
            stop_if_requested()  # All hosts pass here in step, with the batch's results kept.


def map_rows(
    function: Callable[[Placed], Any],
    rows: Sequence[Mapping[str, Any]],
    padded: Sequence[str],
    *,
    batch_size: int,
    mesh: Mesh,
    label: str,
    shortest: int = 1,
    skip: Container[int] = (),
    finish: Callable[[int, np.ndarray], np.ndarray] = lambda index, result: result,
) -> list[np.ndarray]:
    """Returns the function's result for each row, in order, computed in batches of like length.

    Rows in `skip` give None, and stay in their batches, so the others' results do not depend on them. The
    host collates the next batch, and applies `finish` to the last, while the device works. A call of one
    batch pads to at least `shortest`.
    """
    if not rows:
        return []
    results: list[Any] = [None] * len(rows)

    def launch() -> Iterator[Launched[int]]:
        for layout in _layouts(rows, padded, batch_size, mesh, shortest):
            if all(index in skip for index in layout.indices):
                continue
            arrays = [_as_arrays(rows[index]) for index in layout.indices]
            batch = shard(collate(arrays, layout.shape, layout.size), mesh, "batch")
            keys = [None if index in skip else index for index in layout.indices]
            yield Launched(keys, function(batch))

    def keep(index: int, result: np.ndarray) -> None:
        results[index] = finish(index, result)

    wanted = sum(index not in skip for index in range(len(rows)))
    collect_batches(_one_ahead(launch()), keep, total=wanted, mesh=mesh, label=label)
    return results


def _layouts(
    rows: Sequence[Mapping[str, Any]], padded: Sequence[str], batch_size: int, mesh: Mesh, shortest: int
) -> Iterator[_Layout]:
    lengths = {name: [len(row[name]) for row in rows] for name in padded}
    if len(rows) <= batch_size:
        # Small calls tend to be repeated with other inputs, so they share a ladder of shapes.
        lengths = {
            name: [rounded_length(max(shortest, *sizes))] * len(rows) for name, sizes in lengths.items()
        }
        next_power_of_two = 1 << (len(rows) - 1).bit_length()
        batch_size = min(batch_size, next_power_of_two)
    batch_size = whole_rows(batch_size, mesh)

    affordable_buckets = max(1, len(rows) // (_BATCHES_FOR_A_BUCKET * batch_size))
    bucket_of, shapes = length_buckets(lengths, min(_MOST_BUCKETS, affordable_buckets))
    order = np.argsort(bucket_of, kind="stable")
    for start in range(0, len(rows), batch_size):
        indices = order[start : start + batch_size].tolist()
        largest_bucket = bucket_of[indices[-1]]
        yield _Layout(indices, shapes[largest_bucket], batch_size)


def _as_arrays(row: Mapping[str, Any]) -> dict[str, np.ndarray]:
    return {name: np.asarray(value) for name, value in row.items()}


def _one_ahead(batches: Iterable[Launched[Key]]) -> Iterator[Launched[Key]]:
    """Yields each batch only once the next has been launched, so that the devices do not wait."""
    previous = None
    for batch in batches:
        if previous is not None:
            yield previous
        previous = batch
    if previous is not None:
        yield previous
