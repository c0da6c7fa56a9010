import dataclasses
from functools import partial

import chex
import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest
from tests.models import prompt_batch, sampled_batch, stage_loss, trained_adapter

from memfold_jax.backbone import load_backbone
from memfold_jax.method import Params
from memfold_jax.recipes.stage_settings import OnPolicyStage, StageSettings
from memfold_jax.runtime.attention import KernelSettings
from memfold_jax.runtime.sharding import MeshSettings, make_mesh, shard
from memfold_jax.training.rollouts import Sampler
from memfold_jax.training.stage import Frozen, with_trained
from memfold_jax.training.update import make_update, mean_gradients, rate_factor, start_state

BACKBONE = load_backbone("tiny")
STUDENT = {"adapter": trained_adapter(BACKBONE).factors}
TEACHER = trained_adapter(BACKBONE, seed=1)
KEY = jax.random.key(0)


def gradients(settings, batch, microbatches=1, backbone=BACKBONE, teacher=TEACHER, student=STUDENT):
    step = jax.jit(partial(mean_gradients, stage_loss(settings), microbatches=microbatches))
    return jax.device_get(step(student, Frozen(Params(teacher, teacher, None), backbone), batch, KEY))


@pytest.mark.parametrize(
    ("average", "microbatches", "mesh"),
    [("response", 2, MeshSettings(data=1, fsdp=2, tensor=2, sequence=2)), ("token", 4, MeshSettings(data=4))],
)
def test_the_gradient_does_not_depend_on_how_the_batch_is_divided(average, microbatches, mesh):
    settings, batch = (
        OnPolicyStage(average=average, gated_weight=0.5),
        sampled_batch([8, 3, 5, 6, 2] * 3 + [4]),
    )
    batch.weight[-3:] = 0
    expected = gradients(settings, jax.tree.map(lambda x: x[:-3], batch))
    mesh = make_mesh(mesh)
    ids = np.pad(batch.prompt.ids, ((0, 0), (0, 1)))  # With the soft vectors, an even length.
    batch = batch._replace(prompt=batch.prompt._replace(ids=ids))
    with jax.set_mesh(mesh):
        weights = load_backbone("tiny", mesh=mesh), *shard((TEACHER, STUDENT), mesh)
        divided = gradients(settings, shard(batch, mesh, "batch"), microbatches, *weights)
    chex.assert_trees_all_close(divided, expected, atol=2e-5, rtol=1e-4)
    assert np.abs(expected[0]["adapter"]["q_proj"]["b"]).max() > 1e-2


def test_a_step_through_the_interpreted_tpu_kernel_equals_the_reference():
    def updated(kernels):
        update = make_update(stage_loss(OnPolicyStage()), OnPolicyStage(), lambda step: {"adapter": 1e-3})
        frozen = Frozen(Params(TEACHER, TEACHER, None), dataclasses.replace(BACKBONE, kernels=kernels))
        arguments = (start_state(STUDENT, OnPolicyStage()), frozen, sampled_batch([9, 4]), KEY)
        traced = update.trace(*arguments)
        state, metrics = traced.lower().compile()(*arguments)
        return "memfold_attention" in str(traced.jaxpr), (state.moments, metrics)

    in_kernel, fast = updated(KernelSettings(attention="tpu", interpret=True))
    in_reference, slow = updated(KernelSettings(attention="reference"))
    assert in_kernel
    assert not in_reference
    chex.assert_trees_all_close(fast, slow, atol=1e-6, rtol=1e-4)


def test_grpo_alone_makes_rewarded_answers_likelier():
    settings = OnPolicyStage(gated_weight=0, kl_weight=0.01, samples=32)
    frozen = Frozen(Params(TEACHER, TEACHER, None), BACKBONE)
    update = make_update(stage_loss(settings), settings, lambda step: {"adapter": 0.02})
    state = start_state({"adapter": TEACHER.factors}, settings)
    log = []
    for step in range(25):
        batch = Sampler(settings, 2, ()).rollout(
            with_trained(frozen.params, state.trainable),
            BACKBONE,
            prompt_batch([5, 3])._replace(teacher_prompt=None),
            jax.random.key(step),
            lambda tokens, wanted: np.float32(tokens[..., 0] % 4 == 0),
            reference=frozen.params,
        )
        state, metrics = update(state, frozen, batch, KEY)
        log.append(jax.device_get(metrics))
    assert log[0]["kl"] < 1e-10 < log[-1]["kl"]
    assert log[0]["reward"] < 0.5
    assert np.mean([metrics["reward"] for metrics in log[-3:]]) > 0.85


def test_the_on_policy_loss_uses_no_dropout():
    """The adapter has dropout 0.5, which would part the student from the policy that sampled."""
    plain = dataclasses.replace(TEACHER, settings=TEACHER.settings.model_copy(update={"dropout": 0}))
    found, expected = (
        gradients(OnPolicyStage(), sampled_batch([5, 3]), teacher=each) for each in (TEACHER, plain)
    )
    chex.assert_trees_all_equal(found, expected)


def test_the_update_is_adamw_with_one_clip_over_all_groups():
    def loss(trainable, frozen, batch, key):
        return {"loss": jnp.square(batch["x"] @ (trainable["adapter"] * trainable["compressor"]) - 3)}

    weights = {"adapter": jnp.array([1.0, -2.0]), "compressor": jnp.array([0.5, 4.0])}
    batch = {"x": np.float32([[1, 2], [3, -1]]), "weight": np.ones(2, np.float32)}
    rates = {"adapter": 0.1, "compressor": 0.01}
    adamw = {name: optax.adamw(rate, weight_decay=0.01) for name, rate in rates.items()}
    reference = optax.chain(
        optax.clip_by_global_norm(1), optax.multi_transform(adamw, {name: name for name in rates})
    )
    update = make_update(loss, StageSettings(learning_rate=1), lambda step: rates)
    state, moments = start_state(weights, StageSettings(learning_rate=1)), reference.init(weights)
    for _ in range(4):
        state, _ = update(state, None, batch, KEY)
        gradient = jax.grad(lambda w: loss(w, None, batch, None)["loss"].mean())(weights)
        changes, moments = reference.update(gradient, moments, weights)
        weights = optax.apply_updates(weights, changes)
    chex.assert_trees_all_close(state.trainable, weights, rtol=1e-5)


def test_the_schedule_warms_up_then_follows_a_cosine():
    settings = StageSettings(learning_rate=1, schedule="cosine", warmup_share=0.2)
    factors = rate_factor(settings, jnp.arange(10), 10)
    np.testing.assert_allclose(factors, [0.5, 1, *(1 + np.cos(np.pi * np.arange(8) / 8)) / 2], atol=1e-6)
