"""Greedy decoding of branches that guesses their next tokens, and checks several at once.

A writer mostly copies from the history, into a frame that all its replies share. So what followed its last
tokens there, or in the replies so far, is a good draft of what comes next.
Each step has N places for a trunk. A branch that is still writing takes one, and the rest go to the drafts
with the longest matches. So a finished branch costs nothing, and hastens the others.

Axes: R trunks of P tokens, G branches of each, T tokens of a reply, and at most W of them in one step.
"""

from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Int, Shaped

from memfold_jax.backbone.branches import Branches, Packing, pick, read_branches
from memfold_jax.backbone.decoder import Backbone, final_norm, run_layers, unembed
from memfold_jax.backbone.lora import Adapter
from memfold_jax.backbone.prefix import KeyValues, attend_own, attend_prefix, merged
from memfold_jax.backbone.sampling import without_spare_rows
from memfold_jax.runtime.attention import attend
from memfold_jax.runtime.devices import at_most

LONGEST_MATCH = 6
_NO_TOKEN = -1
_WIDEST = 8
# A step of so few tokens spends most of its time reading the weights and the keys.
_CHEAP_ON_A_CPU, _CHEAP_ON_AN_ACCELERATOR = 32, 128


class StepShape(NamedTuple):
    places: int  # N, which is at least G.
    width: int  # W.


def step_shape(branches: int, on_cpu: bool) -> StepShape:
    places = min(
        max(_CHEAP_ON_A_CPU if on_cpu else _CHEAP_ON_AN_ACCELERATOR, 2 * branches), _WIDEST * branches
    )
    return StepShape(places, min(_WIDEST, 2 * places // branches))


class Written(NamedTuple):
    tokens: Int[Array, "R*G T"]  # Zeros follow a stop token, and -1 marks scores that are not finite.
    steps: Int[Array, ""]


class _Writing(NamedTuple):
    steps: Int[Array, ""]
    tokens: Int[Array, "R G _"]  # The reply begins at `LONGEST_MATCH`, after the prompt's last token.
    counts: Int[Array, "R G"]
    ended: Bool[Array, "R G"]
    cache: KeyValues


def greedy_with_drafts(
    backbone: Backbone,
    adapter: Adapter | None,
    trunks: KeyValues,
    trunk_ids: Int[Array, "R P"],
    branches: Branches,
    longest: int,
    max_tokens: int,
    stop_ids: tuple[int, ...],
    step_shape: StepShape,
) -> Written:
    """Returns what `decode_after` writes at temperature 0."""
    read = read_branches(backbone, adapter, trunks, branches, longest)
    kernels, stops = backbone.kernels, jnp.array((_NO_TOKEN, *stop_ids))
    shape, (places, width) = branches.lengths.shape, step_shape
    first_position, offsets = read.last_position.reshape(shape), jnp.arange(width)[None, None]

    def step(state: _Writing) -> _Writing:
        draft, matched = propose(trunk_ids, branches.cuts, state.tokens, state.counts, width - 1)
        lengths = allot(matched, ~state.ended, width, places)
        packing, fed = (
            Packing.of(lengths, places),
            jnp.concatenate([_recent(state.tokens, state.counts, 1), draft], axis=-1),
        )
        apart, starts = partial(packing.unpack, longest=width), state.counts.reshape(-1)
        cuts = jnp.where(packing.real, pick(branches.cuts, packing.branch), 0)

        def attention(q: Array, k: Array, v: Array, layer: Array, own: KeyValues) -> tuple[Array, KeyValues]:
            # The keys of a rejected draft lie past `counts`, where the next step overwrites them.
            own = own.write_each(layer, starts, apart(k), apart(v))
            in_branch = (
                attend_prefix(apart(q), *read.cache.read(layer), read.lengths - 1, kernels),
                attend_own(apart(q), *own.read(layer), starts[:, None], kernels),
            )
            in_trunk = attend(q, *trunks.read(layer), kernels, lengths=cuts)
            return merged([in_trunk, *jax.tree.map(packing.pack, in_branch)]), own

        embeddings = backbone.embed(packing.pack(fed.reshape(-1, width)))
        positions = pick(first_position + state.counts, packing.branch) + packing.offset
        x, cache = run_layers(backbone, adapter, embeddings, positions, attention, state.cache, decoding=True)
        logits = unembed(backbone, final_norm(backbone, x))
        best = without_spare_rows(logits, backbone, stop_ids).argmax(axis=-1).astype(jnp.int32)
        chosen = apart(jnp.where(jnp.isfinite(jax.nn.logsumexp(logits, axis=-1)), best, _NO_TOKEN))
        chosen = chosen.reshape(fed.shape)
        # A choice counts if each draft before it was itself the choice, and did not end the reply.
        is_stop = jnp.isin(chosen, stops)
        goes_on = ((chosen[..., :-1] == draft) & ~is_stop[..., :-1]).cumprod(axis=-1)
        gained = jnp.minimum(1 + goes_on.sum(axis=-1), jnp.minimum(lengths, max_tokens - state.counts))
        kept, count = offsets < gained[..., None], state.counts + gained
        tokens = _put(state.tokens, jnp.where(kept, chosen, 0), LONGEST_MATCH + state.counts)
        ended = state.ended | (kept & is_stop).any(axis=-1) | (count == max_tokens)
        return _Writing(state.steps + 1, tokens, count, ended, cache)

    last = pick(branches.ids, (branches.lengths.cumsum(axis=1) - 1).clip(0))
    tokens = jnp.zeros((*shape, LONGEST_MATCH + max_tokens + width), jnp.int32)
    start = _Writing(
        jnp.int32(0),
        tokens.at[..., : LONGEST_MATCH - 1].set(_NO_TOKEN).at[..., LONGEST_MATCH - 1].set(last),
        jnp.zeros(shape, jnp.int32),
        branches.lengths == 0,
        KeyValues.empty(backbone, branches.lengths.size, max_tokens + width),
    )
    with at_most(max_tokens):
        final = jax.lax.while_loop(lambda state: ~state.ended.all(), step, start)
    replies = final.tokens[..., LONGEST_MATCH : LONGEST_MATCH + max_tokens]
    return Written(replies.reshape(-1, max_tokens), final.steps)


def propose(
    trunks: Int[Array, "R P"],
    cuts: Int[Array, "R G"],
    replies: Int[Array, "R G L"],
    counts: Int[Array, "R G"],
    size: int,
) -> tuple[Int[Array, "R G size"], Int[Array, "R G"]]:
    """Returns the tokens after the last of the longest matches, and that match's length.

    The replies are laid out as in `_Writing`. A draft begins in the trunk before the branch's cut, or at a
    token that any of its branches has written.
    """
    rows, group, length = replies.shape
    in_reply = jnp.arange(length)[None, None] - LONGEST_MATCH
    written = ((in_reply >= 0) & (in_reply < counts[..., None])).reshape(rows, 1, -1)
    before_cut = jnp.arange(trunks.shape[1])[None, None] < cuts[..., None]
    matching = jnp.concatenate([before_cut, written.repeat(group, axis=1)], axis=-1)
    source = jnp.concatenate([trunks, replies.reshape(rows, -1)], axis=1)
    total, source = (
        source.shape[1],
        jnp.pad(source, ((0, 0), (LONGEST_MATCH, size)), constant_values=_NO_TOKEN),
    )
    recent, matched = _recent(replies, counts, LONGEST_MATCH), jnp.zeros((), jnp.int32)
    for back in reversed(range(LONGEST_MATCH)):
        matching &= source[:, None, back : back + total] == recent[..., back, None]
        matched += matching
    best = (matched * total + jnp.arange(total)[None, None]).argmax(axis=-1)
    return pick(source, LONGEST_MATCH + best[..., None] + jnp.arange(size)[None, None]), matched.max(axis=-1)


def allot(
    matched: Int[Array, "R G"], writing: Bool[Array, "R G"], width: int, places: int
) -> Int[Array, "R G"]:
    """Returns each branch's number of places. A draft is worth less the further it runs from its match."""
    offsets = jnp.arange(width)[None, None]
    worth = jnp.where(offsets == 0, jnp.inf, 2.0 * matched[..., None] - offsets)
    worth = jnp.where(writing[..., None], worth, -jnp.inf)
    rank = jnp.argsort(jnp.argsort(-worth.reshape(len(worth), -1))).reshape(worth.shape)
    return jnp.where(writing, (rank < places).sum(axis=-1), 0)


def _recent(replies: Int[Array, "R G L"], counts: Int[Array, "R G"], size: int) -> Int[Array, "R G size"]:
    places = LONGEST_MATCH + counts[..., None] + jnp.arange(-size, 0)[None, None]
    return jnp.take_along_axis(replies, places, axis=-1)


def _put(x: Array, values: Shaped[Array, "R G W"], starts: Int[Array, "R G"]) -> Shaped[Array, "R G L"]:
    return jax.vmap(jax.vmap(partial(jax.lax.dynamic_update_slice_in_dim, axis=0)))(x, values, starts)
