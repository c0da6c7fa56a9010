import dataclasses

import chex
import jax
import numpy as np
import pytest
from tests.models import random_prompt, trained_adapter

from memfold_jax.backbone import Prompt, SamplingSettings, load_backbone, response_logprobs, sample
from memfold_jax.backbone.prefix import SharedPrefix, prefill
from memfold_jax.backbone.sampling import _choose, nucleus
from memfold_jax.runtime.sharding import MeshSettings, make_mesh, shard

BACKBONE = load_backbone("tiny")
ADAPTER = trained_adapter(BACKBONE)
PROMPT = random_prompt([30, 4])
KEY = jax.random.key(0)


def test_cached_greedy_decoding_equals_a_full_pass_whatever_its_neighbour():
    settings = SamplingSettings(max_tokens=6)
    tokens = np.asarray(sample(BACKBONE, ADAPTER, PROMPT, KEY, settings, ()).tokens)[1, 0]
    sequence = np.concatenate([PROMPT.soft[1], BACKBONE.embed(np.concatenate([PROMPT.ids[1, :4], tokens]))])
    logits = jax.jit(type(BACKBONE).logits_from_embeddings)(BACKBONE, sequence[None], ADAPTER)
    np.testing.assert_array_equal(np.argmax(logits[0, 6:-1, : BACKBONE.token_count], axis=-1), tokens)
    alone = Prompt(PROMPT.ids[1:, :4], PROMPT.lengths[1:], PROMPT.soft[1:])
    np.testing.assert_array_equal(sample(BACKBONE, ADAPTER, alone, KEY, settings, ()).tokens[0, 0], tokens)


def test_prompts_after_cuts_of_one_prefix_decode_like_whole_prompts():
    history, cuts = random_prompt([20], seed=1)._replace(soft=None), np.array([20, 7])
    questions = random_prompt([3, 5], seed=2)._replace(soft=None)
    shared = SharedPrefix(jax.jit(prefill)(BACKBONE, ADAPTER, history).cache, cuts)
    whole = np.zeros((2, 25), np.int32)
    for row, cut in enumerate(cuts):
        whole[row, : cut + 5] = [*history.ids[0, :cut], *questions.ids[row]]
    settings = SamplingSettings(max_tokens=4, samples=2, temperature=1)
    chex.assert_trees_all_close(
        sample(BACKBONE, ADAPTER, questions, KEY, settings, (), shared)[:2],
        sample(BACKBONE, ADAPTER, Prompt(whole, cuts + questions.lengths), KEY, settings, ())[:2],
        atol=1e-4,
    )


def test_recorded_logprobs_are_untempered_and_the_mask_ends_at_the_first_stop():
    stops = tuple(range(0, 256, 4))  # Includes 0, which also fills the places after the end.
    settings = SamplingSettings(max_tokens=6, samples=8, temperature=0.6, top_p=0.9)
    tokens, logp, mask = jax.device_get(sample(BACKBONE, ADAPTER, PROMPT, KEY, settings, stops))
    fresh = np.asarray(jax.jit(response_logprobs)(BACKBONE, ADAPTER, PROMPT, tokens))
    np.testing.assert_allclose(logp[mask], fresh[mask], atol=1e-4)
    lengths = [
        next((n + 1 for n, token in enumerate(row) if token in stops), 6) for row in tokens.reshape(-1, 6)
    ]
    assert mask.sum(axis=-1).ravel().tolist() == lengths
    assert len(set(lengths)) > 2


def test_samples_differ_within_a_group_between_devices_and_between_keys():
    mesh = make_mesh(MeshSettings(data=4))
    uniform = dataclasses.replace(BACKBONE, weights=BACKBONE.weights | {"unembed": 0 * BACKBONE.unembedding})
    prompt = jax.tree.map(lambda x: np.repeat(x[:1], 4, axis=0), PROMPT)
    settings = SamplingSettings(max_tokens=4, samples=4, temperature=1)
    with jax.set_mesh(mesh):
        inputs = (shard(uniform, mesh), None, shard(prompt, mesh, "batch"))
        drawn = np.array([sample(*inputs, jax.random.key(seed), settings, ()).tokens for seed in (0, 1)])
    assert len(np.unique(drawn.reshape(-1, 4), axis=0)) == 32
    assert (drawn[..., 0] != drawn[..., 1]).mean() > 0.9


@pytest.mark.parametrize("top_p", [0.01, 0.5, 0.9, 0.98])
def test_the_nucleus_equals_that_found_by_sorting(top_p):
    probabilities = np.random.default_rng(0).dirichlet(np.full(300, 0.1), size=20).astype(np.float32)
    order = np.argsort(-probabilities, axis=-1)
    ranked = np.take_along_axis(probabilities, order, axis=-1)
    expected = np.take_along_axis(ranked.cumsum(-1) - ranked <= top_p, np.argsort(order), axis=-1)
    np.testing.assert_array_equal(jax.jit(nucleus)(probabilities, top_p), expected)


def test_with_a_key_of_its_own_a_prompt_draws_the_same_in_any_place():
    keys, settings = jax.random.split(KEY), SamplingSettings(max_tokens=4, samples=3, temperature=1)
    forward = sample(BACKBONE, ADAPTER, PROMPT, keys, settings, ()).tokens
    backward = sample(BACKBONE, ADAPTER, jax.tree.map(lambda x: x[::-1], PROMPT), keys[::-1], settings, ())
    np.testing.assert_array_equal(forward, backward.tokens[::-1])
    assert len(np.unique(np.reshape(forward, (6, 4)), axis=0)) > 2


def test_tokens_are_drawn_from_the_tempered_nucleus():
    logp = np.log(np.tile(np.float32([0.5, 0.3, 0.15, 0.05]), (1, 20_000, 1)))
    chosen = jax.jit(_choose, static_argnums=2)(
        logp, KEY, SamplingSettings(max_tokens=1, temperature=0.5, top_p=0.9)
    )
    np.testing.assert_allclose(
        np.bincount(chosen[0], minlength=4) / 20_000, [25 / 34, 9 / 34, 0, 0], atol=0.01
    )
