import dataclasses

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from tests.models import LORA, random_prompt, trained_adapter

from memfold_jax.backbone import LoraSettings, Prompt, init_adapter, load_backbone, response_logprobs
from memfold_jax.backbone.lora import Origins, layer_noise, low_rank_update
from memfold_jax.runtime.attention import KernelSettings

BACKBONE = load_backbone("tiny")
ADAPTER = trained_adapter(BACKBONE)
RESPONSES = np.random.default_rng(1).integers(256, size=(2, 3, 4), dtype=np.int32)
PROMPT = random_prompt([9, 4])
score = jax.jit(response_logprobs)


def with_copies(backbone, adapter, prompt, responses):
    """The slow twin: every response after its own unpadded copy of the prompt, with all the logits."""
    rows = []
    for row, length in enumerate(prompt.lengths):
        prefix = jnp.concatenate([prompt.soft[row], backbone.embed(prompt.ids[row, :length])])
        copies = jnp.concatenate(
            [jnp.stack([prefix] * responses.shape[1]), backbone.embed(responses[row])], axis=1
        )
        logp = jax.nn.log_softmax(backbone.logits_from_embeddings(copies, adapter))[:, len(prefix) - 1 : -1]
        rows.append(jnp.take_along_axis(logp, responses[row][..., None], axis=-1)[..., 0])
    return jnp.stack(rows)


def values_and_gradients(function, backbone, prompt=PROMPT, responses=RESPONSES):
    def total(adapter, soft):
        logp = function(backbone, adapter, prompt._replace(soft=soft), responses)
        return (logp * np.cos(np.arange(12).reshape(1, 3, 4))).sum(), logp

    return jax.jit(jax.grad(total, (0, 1), has_aux=True))(ADAPTER, prompt.soft)


@pytest.fixture(scope="module")
def naive():
    return values_and_gradients(with_copies, BACKBONE)


@pytest.mark.parametrize(("attention", "remat"), [(None, False), ("blocked", True)])
def test_shared_prefix_equals_copies_in_values_and_gradients(naive, attention, remat):
    backbone = dataclasses.replace(BACKBONE, kernels=KernelSettings(attention=attention), remat=remat)
    chex.assert_trees_all_close(
        values_and_gradients(response_logprobs, backbone), naive, atol=1e-4, rtol=1e-4
    )
    assert all(np.abs(leaf).max() > 1e-2 for leaf in jax.tree.leaves(naive))


def test_an_example_scores_the_same_alone_as_beside_a_longer_one(naive):
    alone = Prompt(PROMPT.ids[1:, :4], PROMPT.lengths[1:], PROMPT.soft[1:])
    (_, soft_gradient), logp = values_and_gradients(response_logprobs, BACKBONE, alone, RESPONSES[1:])
    chex.assert_trees_all_close((soft_gradient, logp), (naive[0][1][1:], naive[1][1:]), atol=1e-4, rtol=1e-4)


def test_responses_of_one_token(naive):
    np.testing.assert_allclose(
        score(BACKBONE, ADAPTER, PROMPT, RESPONSES[..., :1]), naive[1][..., :1], atol=1e-4
    )


def test_a_new_adapter_changes_nothing_and_dropout_needs_a_key(naive):
    fresh = jax.jit(init_adapter, static_argnums=(0, 1))(BACKBONE.config, LORA, jax.random.key(0))
    np.testing.assert_allclose(
        score(BACKBONE, fresh, PROMPT, RESPONSES), score(BACKBONE, None, PROMPT, RESPONSES), atol=1e-5
    )
    assert 0.9 / 8 < np.abs(fresh.factors["q_proj"]["a"]).max() <= 1 / 8
    assert np.abs(score(BACKBONE, ADAPTER, PROMPT, RESPONSES, jax.random.key(0)) - naive[1]).max() > 0.01


@pytest.mark.parametrize("share", [0.5, 0.95])
def test_dropout_keeps_its_share_independently_across_tokens_features_and_keys(share):
    config = dataclasses.replace(BACKBONE.config, mlp_width=400)
    noises = (layer_noise(config, jax.random.key(seed), 0, Origins((1, 400)))["q_proj"] for seed in (0, 1))
    first, second = (np.asarray(noise.kept(400, share))[0] for noise in noises)
    assert first.mean() == pytest.approx(share, abs=0.005)
    for vectors in (first, first.T, np.concatenate([first[:200], second[:200]])):
        correlations = np.corrcoef(vectors)[np.triu_indices(400, 1)]
        assert abs(correlations.mean()) < 0.002
        assert correlations.std() == pytest.approx(400**-0.5, rel=0.1)


def test_an_adapter_equals_its_merged_weights(naive):
    merged = dict(BACKBONE.layers)
    for name, factors in ADAPTER.factors.items():
        merged[name] = merged[name] + 6 / 2 * (np.asarray(factors["a"]) @ np.asarray(factors["b"])).mT
    logp = score(dataclasses.replace(BACKBONE, layers=merged), None, PROMPT, RESPONSES)
    np.testing.assert_allclose(logp, naive[1], atol=1e-4)
    np.testing.assert_allclose(
        score(load_backbone("tiny", "bfloat16"), ADAPTER, PROMPT, RESPONSES), logp, atol=0.2
    )


def test_the_low_rank_gradient_equals_the_automatic_one():
    rng = np.random.default_rng(0)
    x, a, b = (rng.normal(size=shape).astype(np.float32) for shape in [(2, 3, 5), (5, 2), (2, 7)])
    settings = LoraSettings(rank=2, alpha=3)
    fast = jax.jit(
        jax.grad(
            lambda x, a, b: jnp.sin(low_rank_update(x, {"a": a, "b": b}, settings, None)).sum(), (0, 1, 2)
        )
    )
    slow = jax.jit(jax.grad(lambda x, a, b: jnp.sin(1.5 * x @ a @ b).sum(), (0, 1, 2)))
    chex.assert_trees_all_close(fast(x, a, b), slow(x, a, b), atol=1e-4)
