"""Running the model over a forest: each trunk is prefilled once, and its branches go in batches against it.

Shapes and batches depend on the whole forest, and never on which results are wanted. So a result is the same
to the bit whichever others were cached.
"""

import math
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import jax
import numpy as np
from jaxtyping import Array, Float, Int

from memfold_jax.backbone import Adapter, Backbone, SamplingSettings
from memfold_jax.backbone.branches import Branches, read_branches, read_trunks
from memfold_jax.backbone.drafting import StepShape, greedy_with_drafts, step_shape
from memfold_jax.backbone.inference.batching import Launched, Placed, collect_batches
from memfold_jax.backbone.inference.language_model import (
    LanguageModel,
    Query,
    means,
    padded_replies,
    prompt_in,
)
from memfold_jax.backbone.inference.prefix_tree import Branch, Forest, Place, Tree
from memfold_jax.backbone.prefix import KeyValues, continued_logprobs
from memfold_jax.backbone.resuming import Ids, common_tokens
from memfold_jax.backbone.sampling import decode_after, sound_tokens
from memfold_jax.data.pipeline import Shape, collate, rounded_length
from memfold_jax.runtime.devices import jit, to_host
from memfold_jax.runtime.sharding import shard, using, whole_rows

_TRUNK_POSITIONS = 16_384  # Trunks share a batch only while they hold fewer than this together.
_CHUNKS = 16  # The last chunk is partly padding, so a trunk is read in about this many.
_SMALLEST_CHUNK = 64
_LARGEST_CHUNK = 2048


class Segment(NamedTuple):
    """Holds the keys and values of some tokens, kept on the host."""

    ids: Ids
    keys: Float[np.ndarray, "layers T Hkv Dh"]
    values: Float[np.ndarray, "layers T Hkv Dh"]

    def first(self, count: int) -> "Segment":
        return Segment(self.ids[:count], self.keys[:, :count], self.values[:, :count])


class _Trunks(NamedTuple):
    cache: KeyValues
    ids: Int[Array, "R P"]


class _Layout(NamedTuple):
    """The shapes that all batches of a forest share."""

    rows: int  # Trunks in a batch.
    width: int  # Branches of each trunk in a batch.
    trunk_shape: Shape
    longest_branch: int
    packed_tokens: int  # Of one trunk's branches in a batch, end to end.


class _Batch(NamedTuple):
    """Some branches of each of some trunks, on the mesh. The trunks have been read."""

    trunks: _Trunks
    branches: Branches
    longest_branch: int
    places: list[Place | None]  # Of each branch. None where there is none, or it is not wanted.


@dataclass(frozen=True)
class TreeReader:
    """Decodes or scores the prompts of a forest. What `known` holds of a trunk is not computed again."""

    model: LanguageModel
    adapter: Adapter | None
    known: Sequence[Segment] = ()

    def greedy(
        self,
        forest: Forest,
        max_tokens: int,
        label: str,
        *,
        drafts: bool = False,
        skip: Container[Place] = (),
        save: Callable[[Place, str], None] = lambda place, text: None,
    ) -> dict[Place, str]:
        """Returns each prompt's likeliest continuation, which also goes to `save` once its batch is done.

        `drafts` speeds up long replies that quote their trunk.
        """
        model = self.model
        stop_ids = model.tokenizer.stop_ids
        on_cpu = getattr(model.mesh.abstract_mesh.abstract_device, "device_kind", None) == "cpu"
        longest_prompt = max(map(forest.positions, forest.places()), default=0)
        model.require_fit(longest_prompt + max_tokens, label)
        texts = {}

        def decode(batch: _Batch) -> Launched[Place]:
            width = batch.branches.lengths.shape[1]
            tokens = _decode(
                model.backbone,
                self.adapter,
                batch.trunks,
                batch.branches,
                batch.longest_branch,
                max_tokens,
                stop_ids,
                step_shape(width, on_cpu) if drafts else None,
            )
            return Launched(batch.places, tokens)

        def keep(place: Place, tokens: Int[np.ndarray, " T"]) -> None:
            texts[place] = model.text_of(tokens)
            save(place, texts[place])

        wanted = {place for place in forest.places() if place not in skip}
        launched = map(decode, self._batches(forest.trees, wanted))
        collect_batches(launched, keep, total=len(wanted), mesh=model.mesh, label=label)
        return texts

    def mean_logprobs(
        self, forest: Forest, choices: Mapping[Place, Sequence[str]], label: str
    ) -> dict[Place, Float[np.ndarray, " choices"]]:
        """Returns each choice's mean token log-probability as the whole reply to its prompt."""
        model = self.model
        encode = model.tokenizer.encode_response
        replies = {place: [encode(text) for text in texts] for place, texts in choices.items()}
        reply_lengths = {place: max(map(len, encoded)) for place, encoded in replies.items()}
        model.require_fit(max(forest.positions(place) + reply_lengths[place] for place in replies), label)
        most_choices = max(map(len, replies.values()))
        longest_reply = max(reply_lengths.values())
        scores = {}

        def score(batch: _Batch) -> Launched[Place]:
            rows = [() if place is None else replies[place] for place in batch.places]
            tokens = np.stack([padded_replies(row, most_choices, longest_reply) for row in rows])
            on_mesh: Any = shard(tokens, model.mesh, "batch")
            logp = _score(
                model.backbone,
                self.adapter,
                batch.trunks.cache,
                batch.branches,
                batch.longest_branch,
                on_mesh,
            )
            return Launched(batch.places, logp)

        def keep(place: Place, logp: Float[np.ndarray, "choices T"]) -> None:
            scores[place] = means(model.scores_of(logp, replies[place]))

        wanted = set(forest.places())
        launched = map(score, self._batches(forest.trees, wanted))
        collect_batches(launched, keep, total=len(wanted), mesh=model.mesh, label=label)
        return scores

    def segment(self, ids: Ids) -> Segment:
        """Returns the keys and values of these tokens."""
        known = self._known_part(ids)
        if known is not None and len(known.ids) == len(ids):
            return known
        with using(self.model.mesh):
            cache = self._prefill([Query(ids)], 1, {"prompt": _padded(len(ids))}).cache
            keys = to_host(cache.keys)[:, 0, : len(ids)].copy()
            values = to_host(cache.values)[:, 0, : len(ids)].copy()
        return Segment(ids, keys, values)

    def _batches(self, trees: Sequence[Tree], wanted: set[Place]) -> Iterator[_Batch]:
        """Yields the batches that hold a wanted branch.

        Do not draw one ahead, as `map_rows` does: the devices would hold two batches of trunks at once.
        """
        if not wanted:
            return
        layout = self._layout(trees)

        def rounds_and_length(index: int) -> tuple[int, int]:
            return math.ceil(len(trees[index].branches) / layout.width), len(trees[index].trunk)

        order = sorted(range(len(trees)), key=rounds_and_length)
        for first in range(0, len(order), layout.rows):
            group = {index: trees[index] for index in order[first : first + layout.rows]}
            yield from self._rounds(group, wanted, layout)

    def _rounds(self, group: Mapping[int, Tree], wanted: set[Place], layout: _Layout) -> Iterator[_Batch]:
        """Yields the batches of trees that are read together. The trunks are read only if one is needed."""
        trees = list(group.values())
        spare_rows = layout.rows - len(trees)
        trunks = None
        for start in range(0, max(len(tree.branches) for tree in trees), layout.width):
            stop = start + layout.width
            in_round = [Place(index, branch) for index in group for branch in range(start, stop)]
            if wanted.isdisjoint(in_round):
                continue
            if trunks is None:
                queries = [Query(tree.shared(), tree.soft, tree.soft_start) for tree in trees]
                trunks = self._prefill(queries, layout.rows, layout.trunk_shape)
            self.model.meter["backbone"] += sum(_tokens_in(tree.branches[start:stop]) for tree in trees)
            branches = shard(_pack(trees, start, layout), self.model.mesh, "batch")
            places = [place if place in wanted else None for place in in_round]
            places += [None] * (spare_rows * layout.width)
            yield _Batch(trunks, branches, layout.longest_branch, places)

    def _layout(self, trees: Sequence[Tree]) -> _Layout:
        batch_size = self.model.batch_size
        most_branches = max(len(tree.branches) for tree in trees)
        rounds = math.ceil(most_branches / batch_size)
        width = math.ceil(most_branches / rounds)  # Even rounds: 5 in batches of 4 are 3 and 2.

        trunk_shape = {"prompt": _padded(max(len(tree.shared()) for tree in trees))}
        soft_counts = {0 if tree.soft is None else len(tree.soft) for tree in trees}
        if len(soft_counts) > 1:
            trunk_shape["soft"] = _padded(max(soft_counts))

        rows = 1
        if len(trees) > 1 and not self.known:
            fitting = min(len(trees), batch_size // width, _TRUNK_POSITIONS // sum(trunk_shape.values()))
            rows = whole_rows(max(1, fitting), self.model.mesh)

        longest_branch = max(len(branch.ids) for tree in trees for branch in tree.branches)
        packed_tokens = max(
            _tokens_in(tree.branches[start : start + width])
            for tree in trees
            for start in range(0, len(tree.branches), width)
        )
        return _Layout(rows, width, trunk_shape, _padded(longest_branch), _padded(packed_tokens))

    def _prefill(self, trunks: Sequence[Query], rows: int, shape: Shape) -> _Trunks:
        model = self.model
        known = self._known_part(np.asarray(trunks[0].ids))
        start = 0 if known is None else len(known.ids)
        cache = None if known is None else self._cache_holding(known, shape["prompt"])
        model.meter["backbone"] += sum(trunk.positions - start for trunk in trunks)

        batch: Placed = shard(collate([trunk.row() for trunk in trunks], shape, rows), model.mesh, "batch")
        prompt = prompt_in(batch)
        start_on_mesh: Any = shard(np.int32(start), model.mesh)
        chunk = _chunk_size(sum(shape.values()) - start)
        cache = read_trunks(model.backbone, self.adapter, prompt, cache, start_on_mesh, chunk)
        return _Trunks(cache, prompt.ids)

    def _cache_holding(self, known: Segment, capacity: int) -> KeyValues:
        """Returns one trunk's cache on the mesh, which begins with the segment."""
        padding = ((0, 0), (0, capacity - len(known.ids)), (0, 0), (0, 0))
        dtype = self.model.backbone.activation_dtype  # A state may come from another kind of device.

        def as_row(array: np.ndarray) -> Any:
            return np.pad(array.astype(dtype, copy=False), padding)[:, None]

        cache = KeyValues(as_row(known.keys), as_row(known.values))
        return shard(cache, self.model.mesh, None, "batch", "keys", "heads")

    def _known_part(self, ids: Ids) -> Segment | None:
        parts = (segment.first(common_tokens(segment.ids, ids)) for segment in self.known)
        return max(parts, key=lambda part: len(part.ids), default=None)


def pack_branches(branches: Sequence[Branch], width: int) -> tuple[Ids, Ids, Ids]:
    """Returns the fields of `Branches` for one trunk."""
    lengths = np.zeros(width, np.int32)
    lengths[: len(branches)] = [len(branch.ids) for branch in branches]
    cuts = np.zeros(width, np.int32)
    cuts[: len(branches)] = [branch.cut for branch in branches]
    return np.concatenate([branch.ids for branch in branches]), lengths, cuts


def _pack(trees: Sequence[Tree], start: int, layout: _Layout) -> Branches:
    """Packs a round of branches. A tree that has run out repeats its first, and spare rows the first tree."""
    rows = []
    for tree in trees:
        branches = tree.branches[start : start + layout.width] or tree.branches[:1]
        ids, lengths, cuts = pack_branches(branches, layout.width)
        rows.append({"ids": ids, "lengths": lengths, "cuts": cuts + tree.soft_positions})
    batch: Placed = collate(rows, {"ids": layout.packed_tokens}, layout.rows)
    return Branches(batch["ids"], batch["lengths"], batch["cuts"])


def _tokens_in(branches: Sequence[Branch]) -> int:
    return sum(len(branch.ids) for branch in branches)


def _chunk_size(unread: int) -> int:
    power_of_two = 1 << (max(unread - 1, 0) // _CHUNKS).bit_length()
    return min(max(power_of_two, _SMALLEST_CHUNK), _LARGEST_CHUNK)


def _padded(length: int) -> int:
    """Rounds up to a ladder of shapes, with finer steps where padding would cost more than compiling."""
    if length <= 512:
        return rounded_length(length)
    step = 1 << (length.bit_length() - 4)
    return math.ceil(length / step) * step


@partial(jit, static_argnames=("longest", "max_tokens", "stop_ids", "step"))
def _decode(
    backbone: Backbone,
    adapter: Adapter | None,
    trunks: _Trunks,
    branches: Branches,
    longest: int,
    max_tokens: int,
    stop_ids: tuple[int, ...],
    step: StepShape | None,
) -> Int[Array, "R*G T"]:
    if step is not None:
        written = greedy_with_drafts(
            backbone, adapter, trunks.cache, trunks.ids, branches, longest, max_tokens, stop_ids, step
        )
        return written.tokens
    prefilled = read_branches(backbone, adapter, trunks.cache, branches, longest)
    greedy = SamplingSettings(max_tokens=max_tokens)
    samples = decode_after(backbone, adapter, prefilled, jax.random.key(0), greedy, stop_ids)
    return sound_tokens(samples)[:, 0]


@partial(jit, static_argnames="longest")
def _score(
    backbone: Backbone,
    adapter: Adapter | None,
    trunks: KeyValues,
    branches: Branches,
    longest: int,
    replies: Int[Array, "R*G choices T"],
) -> Float[Array, "R*G choices T"]:
    prefilled = read_branches(backbone, adapter, trunks, branches, longest)
    return continued_logprobs(backbone, adapter, prefilled, replies)
