"""The on-policy stage's savings change no result."""

import dataclasses
import logging
from functools import partial

import chex
import jax
import numpy as np
import pytest
from tests.models import on_policy_batch, trained_adapter

from memfold_jax.backbone import load_backbone, load_tokenizer, response_logprobs
from memfold_jax.backbone.inference.language_model import LanguageModel, prompt_in
from memfold_jax.backbone.prefix import continued_logprobs
from memfold_jax.data.pipeline import collate
from memfold_jax.recipes.stage_settings import OnPolicyStage
from memfold_jax.runtime.sharding import MeshSettings, make_mesh
from memfold_jax.training.on_policy_loss import OnPolicy
from memfold_jax.training.saved_activations import has_room
from memfold_jax.training.teacher_cache import teacher_caches, teacher_prefill
from memfold_jax.training.update import mean_gradients

BACKBONE = load_backbone("tiny")
STUDENT, TEACHER = {"adapter": trained_adapter(BACKBONE).factors}, trained_adapter(BACKBONE, seed=1)
KEY = jax.random.key(0)
METHOD = OnPolicy(OnPolicyStage(samples=3, gated_weight=0), 4, stop_ids=tuple(range(0, 256, 3)))
GRADIENT = jax.jit(partial(mean_gradients, METHOD.loss, microbatches=1))


def rewards_of(responses, wanted):
    return np.eye(3, dtype=np.float32)[: len(responses)]


@pytest.fixture(scope="module")
def sampled():
    return METHOD.rollout(STUDENT, (BACKBONE, TEACHER), on_policy_batch([9, 4]), KEY, rewards_of)


def without_products(batch):
    return {name: each for name, each in batch.items() if name != "products"}


def test_the_samplers_products_give_the_gradient_of_a_fresh_pass(sampled):
    assert len(np.unique(sampled["mask"].sum(axis=-1))) > 1
    reused, fresh = (
        GRADIENT(STUDENT, (BACKBONE, TEACHER), batch, KEY) for batch in (sampled, without_products(sampled))
    )
    chex.assert_trees_all_close(reused, fresh, atol=1e-5, rtol=1e-4)
    assert all(np.abs(leaf).max() > 1e-3 for leaf in jax.tree.leaves(fresh[0]))


def test_the_samplers_products_are_not_computed_again(sampled):
    def forward_products(batch):
        scoring = jax.jit(lambda *arguments: METHOD.loss(*arguments, None)["loss"])
        text = scoring.lower(STUDENT, (BACKBONE, TEACHER), batch).compile().as_text()
        return sum(
            " dot(" in line and f",{BACKBONE.config.mlp_width}]" in line.split(" dot(")[0]
            for line in text.splitlines()
        )

    assert forward_products(sampled) == 0 < forward_products(without_products(sampled))


def test_a_flat_group_is_drawn_again_with_its_products_until_it_has_an_advantage(sampled):
    asked = []

    def second_redraw_helps(responses, wanted):
        asked.append((responses, wanted.tolist()))
        return np.float32([[1, 0, 0] if len(asked) == 1 else [7, 7, 7], [0, 0, len(asked) == 3]])

    method = dataclasses.replace(METHOD, settings=METHOD.settings.model_copy(update={"redraws": 5}))
    batch = method.rollout(STUDENT, (BACKBONE, TEACHER), on_policy_batch([9, 4]), KEY, second_redraw_helps)
    assert [wanted for _, wanted in asked] == [[True, True], [False, True], [False, True]]
    assert len({responses[1].tobytes() for responses, _ in asked}) == 3
    np.testing.assert_array_equal(batch["responses"], [sampled["responses"][0], asked[2][0][1]])
    np.testing.assert_array_equal(batch["rewards"], [[1, 0, 0], [0, 0, 1]])
    reused, fresh = (
        GRADIENT(STUDENT, (BACKBONE, TEACHER), one, KEY) for one in (batch, without_products(batch))
    )
    chex.assert_trees_all_close(reused, fresh, atol=1e-5, rtol=1e-4)


def test_a_skipped_group_is_as_if_it_were_not_in_the_batch_but_is_still_logged():
    method = dataclasses.replace(METHOD, settings=OnPolicyStage(samples=3, skip_flat=True))
    gradient = jax.jit(partial(mean_gradients, method.loss, microbatches=1))

    def step(rewards, **changes):
        batch = method.rollout(STUDENT, (BACKBONE, TEACHER), on_policy_batch([9, 4]), KEY, lambda *_: rewards)
        return gradient(STUDENT, (BACKBONE, TEACHER), batch | changes, KEY)

    rewards = np.float32([[1, 0, 0], [1, 1, 1]])
    skipped, alone = step(rewards), step(rewards, weight=np.float32([1, 0]), scale=np.ones(2, np.float32))
    chex.assert_trees_all_close(skipped[0], alone[0], atol=1e-6)
    assert (skipped[1]["flat_groups"], skipped[1]["reward"]) == (0.5, pytest.approx(2 / 3))
    assert step(0 * rewards)[1]["loss"] == 0 != skipped[1]["loss"]


def test_no_products_are_kept_where_memory_is_being_saved():
    assert has_room(BACKBONE, 1)
    assert not has_room(dataclasses.replace(BACKBONE, remat=True), 1)
    assert not has_room(BACKBONE, 2)
    for mesh, room in [(MeshSettings(data=2, fsdp=2), True), (MeshSettings(data=2, tensor=2), False)]:
        with jax.set_mesh(make_mesh(mesh)):
            assert has_room(BACKBONE, 1) == room


def test_the_teachers_cache_scores_like_its_prompt_and_keeps_to_its_budget(caplog):
    model = LanguageModel(BACKBONE, load_tokenizer("tiny"), make_mesh(MeshSettings(data=1)), 4)
    rng = np.random.default_rng(0)
    prompts = [rng.integers(256, size=length, dtype=np.int32) for length in (7, 1, 12)]
    caches = teacher_caches(model, TEACHER, prompts, 1)
    rows = [{"teacher": ids, "teacher_cache": cache} for ids, cache in zip(prompts, caches, strict=True)]
    batch = collate(rows, {"teacher": 14, "teacher_cache": 14}, 3)
    responses = rng.integers(256, size=(3, 2, 3), dtype=np.int32)

    @jax.jit
    def cached(batch):
        return continued_logprobs(BACKBONE, TEACHER, teacher_prefill(BACKBONE, TEACHER, batch), responses)

    fresh = jax.jit(response_logprobs)(BACKBONE, TEACHER, prompt_in(batch, name="teacher"), responses)
    np.testing.assert_allclose(cached(batch), fresh, atol=1e-4)
    assert np.abs(cached(batch | {"teacher_cache": 0 * batch["teacher_cache"]}) - fresh).max() > 0.01

    used = sum(cache.nbytes for cache in caches) / 2**30
    chex.assert_trees_all_equal(teacher_caches(model, TEACHER, prompts, used), caches)
    with caplog.at_level(logging.INFO, "memfold_jax"):
        assert teacher_caches(model, TEACHER, prompts, 0.99 * used) == []
    assert "teacher_cache_gib" in caplog.text
