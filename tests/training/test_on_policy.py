"""The on-policy stage's savings change no result."""

import dataclasses
import logging
from functools import partial

import chex
import jax
import numpy as np
import pytest
from tests.models import prompt_batch, sampled_batch, trained_adapter

from memfold_jax import testing
from memfold_jax.backbone import Prompt, load_backbone, load_tokenizer
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.compressor.base import FeatureBatch
from memfold_jax.compressor.perceiver import Perceiver
from memfold_jax.data.pipeline import collate
from memfold_jax.method import GRPO, PAPERS_TERMS, on_policy_loss
from memfold_jax.recipes.stage_settings import OnPolicyStage
from memfold_jax.runtime.sharding import MeshSettings, make_mesh
from memfold_jax.training.rollouts import Sampler, has_room, trimmed
from memfold_jax.training.teacher_cache import teacher_caches

BACKBONE = load_backbone("tiny")
TEACHER = trained_adapter(BACKBONE, seed=1)
PARAMS = dataclasses.replace(testing.tiny_params(BACKBONE), policy=trained_adapter(BACKBONE), teacher=TEACHER)
KEY = jax.random.key(0)
PROMPTS = prompt_batch([9, 4])
GRPO_ALONE = ((0.3, GRPO()),)


@partial(jax.jit, static_argnames="terms")
def gradient(batch, terms=GRPO_ALONE):
    return jax.grad(on_policy_loss, has_aux=True)(PARAMS, BACKBONE, batch, terms)


def first_of_each_wins(responses, wanted):
    return np.eye(3, dtype=np.float32)[: len(responses)]


def rollout(rewards_of=first_of_each_wins, prompts=PROMPTS, single_use=True, **settings):
    sampler = Sampler(OnPolicyStage(samples=3, **settings), 4, tuple(range(0, 256, 3)), single_use)
    return sampler.rollout(PARAMS, BACKBONE, prompts, KEY, rewards_of)


def assert_activations_change_nothing(batch):
    """Returns the gradient."""
    assert batch.activations is not None
    fresh = gradient(batch._replace(activations=None))
    chex.assert_trees_all_close(gradient(batch), fresh, atol=1e-5, rtol=1e-4)
    return fresh[0]


@pytest.fixture(scope="module")
def sampled():
    return rollout()


def test_the_samplers_activations_give_the_gradient_of_a_fresh_pass(sampled):
    assert len(np.unique(sampled.mask.sum(axis=-1))) > 1
    found = assert_activations_change_nothing(sampled)
    assert all(np.abs(leaf).max() > 1e-3 for leaf in jax.tree.leaves(found.policy))


def test_the_compressors_gradient_passes_through_the_samplers_activations():
    states = np.random.default_rng(0).normal(size=(2, 6, 64)).astype(np.float32)
    features = FeatureBatch({"encoded": states, "encoded_length": np.int32([6, 3])}, Perceiver())
    found = assert_activations_change_nothing(rollout(prompts=PROMPTS._replace(features=features)))
    assert np.abs(found.compressor.projection.kernel[...]).max() > 1e-3


def test_the_samplers_activations_are_not_computed_again(sampled):
    def forward_products(batch):
        scoring = jax.jit(lambda *arguments: on_policy_loss(*arguments, GRPO_ALONE)[0])
        text = scoring.lower(PARAMS, BACKBONE, batch).compile().as_text()
        return sum(
            " dot(" in line and f",{BACKBONE.config.mlp_width}]" in line.split(" dot(")[0]
            for line in text.splitlines()
        )

    student_alone = sampled._replace(teacher_prompt=None)
    assert forward_products(student_alone) == 0
    assert forward_products(student_alone._replace(activations=None)) > 0


def test_a_batch_for_several_updates_has_the_gradient_of_one_for_a_single_update(sampled):
    batch = rollout(single_use=False)
    assert batch.activations is None
    assert batch.old_logp.shape == batch.responses.shape
    chex.assert_trees_all_close(gradient(batch), gradient(sampled), atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("single_use", [True, False])
def test_cutting_off_the_padding_changes_no_loss_or_gradient(single_use):
    sampler = Sampler(OnPolicyStage(samples=3), 32, tuple(range(0, 256, 3)), single_use)
    batch = sampler.rollout(PARAMS, BACKBONE, PROMPTS, KEY, first_of_each_wins)
    short = trimmed(batch)
    assert short.mask.shape[-1] < 32 and short.mask.sum() == batch.mask.sum()
    found, expected = gradient(short, PAPERS_TERMS), gradient(batch, PAPERS_TERMS)
    chex.assert_trees_all_close(found, expected, atol=1e-5, rtol=1e-4)


def test_a_response_that_fills_its_room_is_not_cut():
    batch = Sampler(OnPolicyStage(samples=3), 18, ()).rollout(
        PARAMS, BACKBONE, PROMPTS, KEY, first_of_each_wins
    )
    assert trimmed(batch) is batch


def test_a_flat_group_is_drawn_again_with_its_activations_until_it_has_an_advantage(sampled):
    asked = []

    def second_redraw_helps(responses, wanted):
        asked.append((responses, wanted.tolist()))
        return np.float32([[1, 0, 0] if len(asked) == 1 else [7, 7, 7], [0, 0, len(asked) == 3]])

    batch = rollout(second_redraw_helps, redraws=5)
    assert [wanted for _, wanted in asked] == [[True, True], [False, True], [False, True]]
    assert len({responses[1].tobytes() for responses, _ in asked}) == 3
    np.testing.assert_array_equal(batch.responses, [sampled.responses[0], asked[2][0][1]])
    np.testing.assert_array_equal(batch.rewards, [[1, 0, 0], [0, 0, 1]])
    assert_activations_change_nothing(batch)


def test_a_skipped_group_is_as_if_it_were_not_in_the_batch_but_is_still_logged():
    def step(rewards, **changes):
        return gradient(rollout(lambda *_: rewards, skip_flat=True)._replace(**changes), PAPERS_TERMS)

    rewards = np.float32([[1, 0, 0], [1, 1, 1]])
    skipped, metrics = step(rewards)
    alone, _ = step(rewards, weight=np.float32([1, 0]), loss_scale=np.ones(2, np.float32))
    chex.assert_trees_all_close(skipped, alone, atol=1e-6)
    assert metrics["flat_groups"] == 0.5
    assert metrics["reward"] == pytest.approx(2 / 3)
    assert metrics["loss"] != 0
    assert step(0 * rewards)[1]["loss"] == 0


def test_no_activations_are_kept_where_memory_is_being_saved():
    assert has_room(BACKBONE, 1)
    assert not has_room(dataclasses.replace(BACKBONE, remat=True), 1)
    assert not has_room(BACKBONE, 2)
    for mesh, room in [(MeshSettings(data=2, fsdp=2), True), (MeshSettings(data=2, tensor=2), False)]:
        with jax.set_mesh(make_mesh(mesh)):
            assert has_room(BACKBONE, 1) == room


@pytest.fixture(scope="module")
def cached():
    model = LanguageModel(BACKBONE, load_tokenizer("tiny"), make_mesh(MeshSettings(data=1)), 4)
    rng = np.random.default_rng(0)
    prompts = [rng.integers(256, size=length, dtype=np.int32) for length in (7, 1, 12)]
    return model, prompts, teacher_caches(model, TEACHER, prompts, 1)


def test_the_teachers_cache_teaches_like_its_prompt(cached):
    _, prompts, caches = cached
    rows = [{"ids": ids, "cache": cache} for ids, cache in zip(prompts, caches, strict=True)]
    fields = collate(rows, {"ids": 14, "cache": 14}, 3)
    batch = sampled_batch([5, 3, 4])._replace(teacher_prompt=Prompt(fields["ids"], fields["ids_length"]))
    fresh = gradient(batch, PAPERS_TERMS)
    from_cache = gradient(batch._replace(teacher_cache=fields["cache"]), PAPERS_TERMS)
    chex.assert_trees_all_close(from_cache, fresh, atol=1e-5, rtol=1e-4)
    _, from_zeros = gradient(batch._replace(teacher_cache=0 * fields["cache"]), PAPERS_TERMS)
    assert abs(from_zeros["gated"] - fresh[1]["gated"]) > 0.01


def test_the_teachers_cache_keeps_to_its_budget(cached, caplog):
    model, prompts, caches = cached
    used = sum(cache.nbytes for cache in caches) / 2**30
    chex.assert_trees_all_equal(teacher_caches(model, TEACHER, prompts, used), caches)
    with caplog.at_level(logging.INFO, "memfold_jax"):
        assert teacher_caches(model, TEACHER, prompts, 0.99 * used) == []
    assert "teacher_cache_gib" in caplog.text
