"""Decoding with drafts, held to the twin that writes one token at a time."""

import dataclasses
import re

import jax
import numpy as np
import pytest
from tests.models import trained_adapter

from memfold_jax.backbone import Prompt, SamplingSettings, load_backbone
from memfold_jax.backbone.branches import Branches, read_branches, read_trunks
from memfold_jax.backbone.drafting import (
    LONGEST_MATCH,
    StepShape,
    allot,
    greedy_with_drafts,
    propose,
    step_shape,
)
from memfold_jax.backbone.sampling import decode_after

TINY = load_backbone("tiny")
# With sharper and stronger attention, each token depends on all before it and not just on the last.
SHARPER = {"q_proj": 16 * TINY.layers["q_proj"], "o_proj": 4 * TINY.layers["o_proj"]}
BACKBONE = dataclasses.replace(TINY, layers=TINY.layers | SHARPER)
ADAPTER = trained_adapter(BACKBONE)
TOKENS, LONGEST = 20, 5
RNG = np.random.default_rng(0)
TRUNKS = Prompt(RNG.integers(256, size=(2, 72), dtype=np.int32), np.int32([72, 72]))
BRANCHES = Branches(
    RNG.integers(256, size=(2, 12), dtype=np.int32),
    np.int32([[5, 1, 4], [3, 2, 0]]),
    np.int32([[70, 66, 68], [67, 71, 0]]),
)
REAL = BRANCHES.lengths.reshape(-1) > 0
drafted = jax.jit(greedy_with_drafts, static_argnums=(5, 6, 7, 8))


@pytest.fixture(scope="module")
def cache():
    return read_trunks(BACKBONE, ADAPTER, TRUNKS, None, np.int32(0), 72)


@pytest.fixture(scope="module")
def plain(cache):
    @jax.jit
    def decode(backbone, cache):
        read = read_branches(backbone, ADAPTER, cache, BRANCHES, LONGEST)
        return decode_after(
            backbone, ADAPTER, read, jax.random.key(0), SamplingSettings(max_tokens=TOKENS), ()
        )

    return np.asarray(decode(BACKBONE, cache).tokens)[:, 0]


@pytest.mark.parametrize("shape", [StepShape(4, 3), step_shape(3, on_cpu=True)])
def test_the_tokens_are_the_same_whatever_the_drafts_and_good_ones_save_steps(cache, plain, shape):
    stops = (int(plain[0, 2]), int(plain[1, 4]), int(plain[4, 8]))
    is_stop = np.isin(plain, stops)
    wanted = is_stop.cumsum(axis=1) - is_stop == 0
    assert wanted[REAL].sum(axis=1).max() == TOKENS
    # The drafts come from ids that need not be the trunk's, so a random model can seem to quote.
    quoted = np.pad(plain.reshape(2, -1), ((0, 0), (0, 12)))
    half_right = np.where(np.arange(72) % 4 == 0, TRUNKS.ids, quoted)
    steps = []
    for ids in (TRUNKS.ids, half_right, quoted):
        written = drafted(BACKBONE, ADAPTER, cache, ids, BRANCHES, LONGEST, TOKENS, stops, shape)
        np.testing.assert_array_equal(written.tokens[REAL], np.where(wanted, plain, 0)[REAL])
        steps.append(int(written.steps))
    assert TOKENS >= steps[0] >= steps[1] > steps[2] and steps[2] <= 0.6 * TOKENS

    norm = BACKBONE.weights["final_norm"] * np.nan
    damaged = dataclasses.replace(BACKBONE, weights=BACKBONE.weights | {"final_norm": norm})
    written = drafted(damaged, ADAPTER, cache, quoted, BRANCHES, LONGEST, TOKENS, stops, shape)
    assert (written.tokens[REAL, 0] == -1).all() and written.steps == 1


def test_a_draft_follows_the_longest_match_before_the_cut_or_in_what_has_been_written():
    rng = np.random.default_rng(1)
    trunks, cuts = rng.integers(3, size=(8, 30)), rng.integers(1, 30, size=(8, 4))
    replies, counts = rng.integers(3, size=(8, 4, LONGEST_MATCH + 14)), rng.integers(1, 12, size=(8, 4))
    replies[..., : LONGEST_MATCH - 1] = -2
    draft, matched = jax.jit(propose, static_argnums=4)(trunks, cuts, replies, counts, 1)
    for row, branch in np.ndindex(cuts.shape):
        written = [
            one[: LONGEST_MATCH + count].tolist()
            for one, count in zip(replies[row], counts[row], strict=True)
        ]
        sources = [(trunks[row, : cuts[row, branch]].tolist(), 0), *((one, LONGEST_MATCH) for one in written)]
        found = [
            (length, source[place])
            for source, first in sources
            for place in range(first, len(source))
            for length in range(min(place, LONGEST_MATCH) + 1)
            if not length or source[place - length : place] == written[branch][-length:]
        ]
        assert matched[row, branch] == max(found)[0]
        assert not matched[row, branch] or (matched[row, branch], draft[row, branch, 0]) in found


def test_every_writing_branch_has_a_place_and_the_rest_go_to_the_longest_matches():
    matched, writing = np.int32([[6, 0, 6, 2], [1, 1, 1, 1]]), np.array([[1, 1, 0, 1], [0, 0, 1, 0]], bool)
    assert allot(matched, writing, 4, 7).tolist() == [[4, 1, 0, 2], [0, 0, 4, 0]]


def test_a_step_is_not_split_along_the_sequence_however_many_places_it_has(cache):
    mesh = jax.sharding.AbstractMesh((2,), ("sequence",), (jax.sharding.AxisType.Auto,))
    with jax.sharding.use_abstract_mesh(mesh):
        traced = drafted.trace(
            BACKBONE, ADAPTER, cache, TRUNKS.ids, BRANCHES, LONGEST, TOKENS, (), StepShape(128, 8)
        )
    layouts = re.findall(
        r"f32\[2,128,64\] = sharding_constraint\[.*?spec=P\w*\((.*?)\)", str(traced.jaxpr), re.S
    )
    assert layouts
    assert not any("sequence" in layout for layout in layouts)
