"""Running the model over a forest: each trunk is prefilled once, and its branches go in batches against it.

Shapes and batches depend on the whole forest, and never on which results are wanted. So a result is the same
to the bit whichever others were cached.
"""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import jax
import numpy as np
from jaxtyping import Array, Float, Int

from memfold_jax.backbone import Adapter, Backbone, SamplingSettings
from memfold_jax.backbone.branches import Branches, read_branches, read_trunks
from memfold_jax.backbone.drafting import StepShape, greedy_with_drafts, step_shape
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
from memfold_jax.runtime.progress import progress
from memfold_jax.runtime.sharding import shard, using, whole_rows

_TRUNK_POSITIONS = 16_384  # Trunks share a batch only while they hold fewer than this together.
_CHUNKS = 16  # The last chunk is partly padding, so a trunk is read in about this many,
_CHUNK_SIZES = (64, 2048)  # within these bounds.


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


# Given the trunks, the branches, the longest one's padded length, and the place of each row.
_Finish = Callable[[_Trunks, Branches, int, Sequence[Place | None]], Array]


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
        model, texts = self.model, {}
        on_cpu = getattr(model.mesh.abstract_mesh.abstract_device, "device_kind", None) == "cpu"
        model.require_fit(max(map(forest.positions, forest.places()), default=0) + max_tokens, label)

        def decode(trunks: _Trunks, branches: Branches, longest: int, rows: Sequence[Place | None]) -> Array:
            stops = model.tokenizer.stop_ids
            step = step_shape(branches.lengths.shape[1], on_cpu) if drafts else None
            return _decode(model.backbone, self.adapter, trunks, branches, longest, max_tokens, stops, step)

        def keep(at: Place, tokens: Int[np.ndarray, " T"]) -> None:
            texts[at] = model.text_of(tokens)
            save(at, texts[at])

        self._run(forest, decode, keep, skip, label)
        return texts

    def mean_logprobs(
        self, forest: Forest, choices: Mapping[Place, Sequence[str]], label: str
    ) -> dict[Place, Float[np.ndarray, " choices"]]:
        """Returns each choice's mean token log-probability as the whole reply to its prompt."""
        model, scores = self.model, {}
        replies = {at: [*map(model.tokenizer.encode_response, texts)] for at, texts in choices.items()}
        most_tokens = {at: max(map(len, encoded)) for at, encoded in replies.items()}
        model.require_fit(max(forest.positions(at) + count for at, count in most_tokens.items()), label)
        shape = max(map(len, replies.values())), max(most_tokens.values())

        def score(trunks: _Trunks, branches: Branches, longest: int, rows: Sequence[Place | None]) -> Array:
            tokens = np.stack([padded_replies(replies[at] if at else (), *shape) for at in rows])
            placed: Any = shard(tokens, model.mesh, "batch")
            return _score(model.backbone, self.adapter, trunks.cache, branches, longest, placed)

        def keep(at: Place, logp: Float[np.ndarray, "choices T"]) -> None:
            scores[at] = means(model.scores_of(logp, replies[at]))

        self._run(forest, score, keep, (), label)
        return scores

    def segment(self, ids: Ids) -> Segment:
        known = self._known_part(ids)
        if known is not None and len(known.ids) == len(ids):
            return known
        with using(self.model.mesh):
            cache = self._prefill([Query(ids)], 1, {"prompt": _padded(len(ids))}).cache
            return Segment(ids, *(to_host(array)[:, 0, : len(ids)].copy() for array in cache))

    def _run(
        self,
        forest: Forest,
        finish: _Finish,
        keep: Callable[[Place, np.ndarray], None],
        skip: Container[Place],
        label: str,
    ) -> None:
        model, trees = self.model, forest.trees
        wanted = {at for at in forest.places() if at not in skip}
        if not wanted:
            return
        most = max(len(tree.branches) for tree in trees)
        width = -(-most // -(-most // model.batch_size))  # Even rounds: 5 in batches of 4 are 3 and 2.
        capacity = _padded(max(len(tree.shared()) for tree in trees))
        soft_counts = {0 if tree.soft is None else len(tree.soft) for tree in trees}
        shape = {"prompt": capacity} | ({"soft": _padded(max(soft_counts))} if len(soft_counts) > 1 else {})
        rows = 1
        if len(trees) > 1 and not self.known:
            fitting = min(len(trees), model.batch_size // width, _TRUNK_POSITIONS // sum(shape.values()))
            rows = whole_rows(max(1, fitting), model.mesh)
        sizes = [[len(branch.ids) for branch in tree.branches] for tree in trees]
        longest = _padded(max(map(max, sizes)))
        packed = _padded(
            max(sum(lengths[at : at + width]) for lengths in sizes for at in range(0, len(lengths), width))
        )
        order = sorted(range(len(trees)), key=lambda n: (-(-len(sizes[n]) // width), len(trees[n].trunk)))

        with using(model.mesh), progress(label=label, total=len(wanted)) as bar:
            for first in range(0, len(order), rows):
                numbers, read = order[first : first + rows], None
                chosen = [trees[number] for number in numbers]
                for start in range(0, max(len(tree.branches) for tree in chosen), width):
                    places = [
                        Place(number, branch) if Place(number, branch) in wanted else None
                        for number in numbers
                        for branch in range(start, start + width)
                    ] + [None] * (width * (rows - len(numbers)))
                    if not any(places):
                        continue
                    if read is None:
                        trunks = [Query(tree.shared(), tree.soft, tree.soft_start) for tree in chosen]
                        read = self._prefill(trunks, rows, shape)
                    model.meter["backbone"] += sum(sum(sizes[n][start : start + width]) for n in numbers)
                    branches = shard(_pack(chosen, start, rows, width, packed), model.mesh, "batch")
                    results = to_host(finish(read, branches, longest, places))
                    for at, result in zip(places, results, strict=True):
                        if at:
                            keep(at, result)
                            bar.update()

    def _prefill(self, trunks: Sequence[Query], rows: int, shape: Shape) -> _Trunks:
        model, cache, start, capacity = self.model, None, 0, shape["prompt"]
        if (known := self._known_part(np.asarray(trunks[0].ids))) is not None:
            start = len(known.ids)
            padding = ((0, 0), (0, capacity - start), (0, 0), (0, 0))
            dtype = model.backbone.activation_dtype  # A state may come from another kind of device.
            on_host: Any = [np.pad(array.astype(dtype, copy=False), padding)[:, None] for array in known[1:]]
            cache = shard(KeyValues(*on_host), model.mesh, None, "batch", "keys", "heads")
        model.meter["backbone"] += sum(trunk.positions - start for trunk in trunks)
        batch = shard(collate([trunk.row() for trunk in trunks], shape, rows), model.mesh, "batch")
        unread = max(sum(shape.values()) - start - 1, 0)
        chunk = int(np.clip(1 << (unread // _CHUNKS).bit_length(), *_CHUNK_SIZES))
        prompt = prompt_in(batch, batch.get("soft"))  # type: ignore[arg-type]
        at: Any = shard(np.int32(start), model.mesh)
        return _Trunks(read_trunks(model.backbone, self.adapter, prompt, cache, at, chunk), prompt.ids)

    def _known_part(self, ids: Ids) -> Segment | None:
        parts = (segment.first(common_tokens(segment.ids, ids)) for segment in self.known)
        return max(parts, key=lambda part: len(part.ids), default=None)


def pack_branches(branches: Sequence[Branch], width: int) -> tuple[Ids, Ids, Ids]:
    """Returns the fields of `Branches` for one trunk."""
    lengths, cuts = np.zeros((2, width), np.int32)
    lengths[: len(branches)] = [len(branch.ids) for branch in branches]
    cuts[: len(branches)] = [branch.cut for branch in branches]
    return np.concatenate([branch.ids for branch in branches]), lengths, cuts


def _pack(trees: Sequence[Tree], start: int, rows: int, width: int, packed: int) -> Branches:
    """Packs a round of branches. A tree that has run out repeats its first, and spare rows the first tree."""
    listed = []
    for tree in trees:
        ids, lengths, cuts = pack_branches(tree.branches[start : start + width] or tree.branches[:1], width)
        listed.append({"ids": ids, "lengths": lengths, "cuts": cuts + tree.soft_positions})
    batch = collate(listed, {"ids": packed}, rows)
    return Branches(*(batch[name] for name in Branches._fields))  # type: ignore[arg-type]


def _padded(length: int) -> int:
    """Rounds up to a ladder of shapes, with finer steps where padding would cost more than compiling."""
    step = 1 << max(0, length.bit_length() - 4)
    return rounded_length(length) if length <= 512 else -(-length // step) * step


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
            backbone, adapter, *trunks, branches, longest, max_tokens, stop_ids, step
        )
        return written.tokens
    read = read_branches(backbone, adapter, trunks.cache, branches, longest)
    settings = SamplingSettings(max_tokens=max_tokens)
    return sound_tokens(decode_after(backbone, adapter, read, jax.random.key(0), settings, stop_ids))[:, 0]


@partial(jit, static_argnames="longest")
def _score(
    backbone: Backbone,
    adapter: Adapter | None,
    trunks: KeyValues,
    branches: Branches,
    longest: int,
    replies: Int[Array, "R*G choices T"],
) -> Float[Array, "R*G choices T"]:
    read = read_branches(backbone, adapter, trunks, branches, longest)
    return continued_logprobs(backbone, adapter, read, replies)
