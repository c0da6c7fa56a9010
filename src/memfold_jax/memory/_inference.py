"""Running jitted functions over lists of rows of any length, and the language model on top of that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import jax
import numpy as np
from jax.sharding import Mesh
from jaxtyping import Float

from memfold_jax._cache import digest
from memfold_jax._errors import InputError
from memfold_jax._progress import progress
from memfold_jax._sharding import place, whole_rows
from memfold_jax.backbone import Adapter, Backbone, Prompt, SamplingSettings, response_logprobs, sample
from memfold_jax.backbone._tokenizer import ChatTokenizer
from memfold_jax.data._pipeline import Batch, Row, collate, length_buckets, rounded_length

_BUCKETS = 3
_response_logprobs = jax.jit(response_logprobs)


class Query(NamedTuple):
    """A prompt on the host."""

    ids: Sequence[int]
    soft: Float[np.ndarray, "K D"] | None = None

    @property
    def positions(self) -> int:
        return len(self.ids) + (0 if self.soft is None else len(self.soft))

    def row(self) -> dict[str, np.ndarray]:
        ids = {"prompt": np.asarray(self.ids, np.int32)}
        return ids if self.soft is None else {**ids, "soft": self.soft}


def prompt_in(batch: dict[str, Any], soft: jax.Array | None = None, name: str = "prompt") -> Prompt:
    return Prompt(batch[name], batch[f"{name}_length"], soft)


def map_rows(
    function: Callable[[Batch], Any],
    rows: Sequence[Row],
    padded: Sequence[str],
    *,
    batch_size: int,
    mesh: Mesh,
    label: str,
) -> list[np.ndarray]:
    """The function's result for each row, in order, computed in batches of like length."""
    if not rows:
        return []
    lengths = {name: [len(row[name]) for row in rows] for name in padded}
    if len(rows) <= batch_size:
        # Small calls tend to be repeated with other inputs, so they share a ladder of shapes.
        lengths = {name: [rounded_length(max(each))] * len(rows) for name, each in lengths.items()}
        batch_size = min(batch_size, 1 << (len(rows) - 1).bit_length())
    batch_size = whole_rows(batch_size, mesh)
    bucket, shapes = length_buckets(lengths, min(_BUCKETS, max(1, len(rows) // (4 * batch_size))))
    order = np.argsort(bucket, kind="stable")
    results: list[Any] = [None] * len(rows)
    with jax.set_mesh(mesh), progress(label=label, total=len(rows)) as bar:
        for start in range(0, len(rows), batch_size):
            chosen = order[start : start + batch_size]
            batch = collate([rows[i] for i in chosen], shapes[bucket[chosen[-1]]], batch_size)
            for index, result in zip(chosen, np.asarray(function(place(batch, mesh, "batch"))), strict=False):
                results[index] = result
            bar.update(len(chosen))
    return results


@dataclass(frozen=True)
class LanguageModel:
    """The one backbone with its tokenizer and mesh. Each call names the adapter that gives it its role."""

    backbone: Backbone
    tokenizer: ChatTokenizer
    mesh: Mesh
    batch_size: int

    @property
    def identity(self) -> tuple[str, str, str]:
        """What a cached result of this model depends on: its weights, its shape and its precision."""
        return self.backbone.fingerprint, repr(self.backbone.config), self.backbone.dtype.name

    def require_fit(self, positions: int, what: str) -> None:
        if positions > self.backbone.config.window:
            raise InputError(
                f"{what} needs {positions:,} positions, but the backbone's window is "
                f"{self.backbone.config.window:,}. Shorten it, or use a backbone with a longer window."
            )

    def greedy(
        self, adapter: Adapter | None, queries: Sequence[Query], max_tokens: int, label: str
    ) -> list[str]:
        """The likeliest continuation of each query. Equal queries are computed once."""
        self.require_fit(max((query.positions for query in queries), default=0) + max_tokens, label)
        settings = SamplingSettings(max_tokens=max_tokens)
        names = [digest(*(array.tobytes() for array in query.row().values())) for query in queries]
        distinct = dict(zip(names, queries, strict=True))

        def decode(batch: Batch) -> jax.Array:
            prompt = prompt_in(batch, batch.get("soft"))  # type: ignore[arg-type]
            stops = self.tokenizer.stop_ids
            return sample(self.backbone, adapter, prompt, jax.random.key(0), settings, stops).tokens

        rows = [query.row() for query in distinct.values()]
        tokens = map_rows(decode, rows, ["prompt"], batch_size=self.batch_size, mesh=self.mesh, label=label)
        texts = {name: self.tokenizer.decode(each[0]) for name, each in zip(distinct, tokens, strict=True)}
        return [texts[name] for name in names]

    def mean_logprobs(
        self, adapter: Adapter | None, queries: Sequence[Query], choices: Sequence[Sequence[str]], label: str
    ) -> list[Float[np.ndarray, " choices"]]:
        """Each choice's mean token log-probability as a whole reply. A query's choices share its prompt."""
        encoded = [[self.tokenizer.encode_response(text) for text in texts] for texts in choices]
        group, rows = max(map(len, encoded)), []
        for query, replies in zip(queries, encoded, strict=True):
            tokens = np.zeros((max(map(len, replies)), group), np.int32)
            self.require_fit(query.positions + len(tokens), label)
            for index, reply in enumerate(replies):
                tokens[: len(reply), index] = reply
            rows.append({**query.row(), "replies": tokens})

        def score(batch: Batch) -> jax.Array:
            prompt = prompt_in(batch, batch.get("soft"))  # type: ignore[arg-type]
            return _response_logprobs(self.backbone, adapter, prompt, batch["replies"].swapaxes(1, 2))

        padded = ["prompt", "replies"]
        scores = map_rows(score, rows, padded, batch_size=self.batch_size, mesh=self.mesh, label=label)
        return [
            np.array([logp[index, : len(reply)].mean() for index, reply in enumerate(replies)])
            for logp, replies in zip(scores, encoded, strict=True)
        ]
