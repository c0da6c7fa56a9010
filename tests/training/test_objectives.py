"""Each on-policy objective, as training assembles it, against its formula on whole sequences."""

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.lax import stop_gradient
from tests.models import sampled_batch, stage_loss, trained_adapter

from memfold_jax import InputError
from memfold_jax.backbone import Adapter, load_backbone
from memfold_jax.method import Params, memfold_loss
from memfold_jax.plugins import LossTerm
from memfold_jax.recipes.stage_settings import OnPolicyStage
from memfold_jax.training.stage import Frozen
from memfold_jax.training.update import mean_gradients

BACKBONE = load_backbone("tiny")
STUDENT, INITIAL, OTHER = (trained_adapter(BACKBONE, seed) for seed in range(3))
# One group has two right answers and the other has one, so that SDPO's teacher is absent for a response.
BATCH = sampled_batch([7, 4])._replace(rewards=np.array([[1, 0.25, 1], [0, 1, 0]], np.float32))
MASK, REWARDS = BATCH.mask, BATCH.rewards
PROMPTS = {"prompt": BATCH.prompt, "teacher": BATCH.teacher_prompt}
ADVANTAGES = ((REWARDS - REWARDS.mean(1, keepdims=True)) / REWARDS.std(1, keepdims=True))[..., None]


class Gap(LossTerm):
    power: int = 2

    def __call__(self, rollout):
        return (rollout.mask * (rollout.teacher_logp - rollout.logp) ** self.power).sum(axis=(1, 2))


class Scalar(LossTerm):
    def __call__(self, rollout):
        return rollout.logp.mean()


@jax.jit(static_argnames=("name", "soft", "temperature"))
def distributions(factors, name="prompt", soft=True, temperature=1.0):
    """Reads each response after its own copy of the prompt. Returns [B, G, T, V] log-probabilities."""
    _, samples, tokens = BATCH.responses.shape
    sequences, starts = [], []
    for row, length in enumerate(PROMPTS[name].lengths):
        vectors = BATCH.prompt.soft[row] if soft else BATCH.prompt.soft[row, :0]
        for response in BATCH.responses[row]:
            ids = np.concatenate([PROMPTS[name].ids[row, :length], response, PROMPTS[name].ids[row, length:]])
            sequences.append(jnp.concatenate([vectors, BACKBONE.embed(ids)]))
            starts.append(len(vectors) + length - 1)
    logits = BACKBONE.logits_from_embeddings(jnp.stack(sequences), Adapter(factors, STUDENT.settings))
    logits = jnp.stack([logits[number, start : start + tokens] for number, start in enumerate(starts)])
    return jax.nn.log_softmax(logits / temperature).reshape(-1, samples, tokens, logits.shape[-1])


def logp_of(factors, **options):
    return jnp.take_along_axis(distributions(factors, **options), BATCH.responses[..., None], -1)[..., 0]


def by_response(values):
    return ((values * MASK).sum(axis=-1) / MASK.sum(axis=-1)).mean()


def by_token(values):
    return ((values * MASK).sum(axis=(1, 2)) / MASK.sum(axis=(1, 2))).mean()


def grpo(logp, advantages=ADVANTAGES):
    return -jnp.exp(logp - stop_gradient(logp)) * advantages


def gated(logp, teacher, beta):
    taught = logp_of(teacher.factors, name="teacher", soft=False)
    return -stop_gradient(jax.nn.sigmoid(beta * (taught - logp))) * logp


def paper(factors):
    logp = logp_of(factors)
    return by_response(0.3 * grpo(logp) + 0.02 * gated(logp, INITIAL, 5))


def every_term(factors):
    logp = logp_of(factors)
    gap = logp_of(INITIAL.factors) - logp
    return by_token(0.5 * grpo(logp) + 0.7 * gated(logp, OTHER, 2) + 3 * (jnp.exp(gap) - gap - 1))


def distilled(factors):
    teacher = distributions(OTHER.factors, name="teacher", soft=False)
    divergence = (jnp.exp(teacher) * (teacher - distributions(factors))).sum(axis=-1)
    return by_response(0.3 * grpo(logp_of(factors)) + 2 * divergence)


def opsd(factors):
    student = distributions(factors, temperature=0.5)
    teacher = distributions(INITIAL.factors, name="teacher", temperature=0.5)
    return by_response(jnp.minimum(jnp.exp(teacher) * (teacher - student), 0.005).sum(axis=-1))


def sdpo(factors):
    logp, another_is_right = logp_of(factors), np.array([[1, 1, 1], [1, 0, 1]])[..., None]
    gap = another_is_right * (logp_of(OTHER.factors, name="teacher") - stop_gradient(logp))
    return by_response(grpo(logp, 0.6 * ADVANTAGES + 0.4 * gap))


def plugged_in(factors):
    logp = logp_of(factors)
    gap = logp_of(INITIAL.factors, name="teacher", soft=False) - logp
    return by_response(0.3 * grpo(logp)) + 0.5 * (MASK * gap**4).sum(axis=(1, 2)).mean()


def trained(settings, teacher=INITIAL, batch=BATCH):
    """Returns the gradients in both adapters, and the metrics."""
    settings = OnPolicyStage(**settings)
    if settings.objective != "gated":
        batch = batch._replace(teacher_prompt=batch.teacher_prompt._replace(soft=batch.prompt.soft))
    if settings.kl_weight:
        batch = batch._replace(reference_logp=logp_of(INITIAL.factors))
    trainable = {"adapter": STUDENT.factors, "teacher": teacher.factors}
    frozen = Frozen(Params(INITIAL, INITIAL, None), BACKBONE)
    step = jax.jit(mean_gradients, static_argnums=(0, 5))
    return step(stage_loss(settings), trainable, frozen, batch, jax.random.key(0), 1)


def assert_follows(formula, loss, gradients):
    expected = jax.value_and_grad(formula)(STUDENT.factors)
    scale = max(np.abs(leaf).max() for leaf in jax.tree.leaves(expected[1]))
    np.testing.assert_allclose(loss, expected[0], rtol=1e-3, atol=1e-6)
    chex.assert_trees_all_close(gradients, expected[1], rtol=0, atol=1e-3 * scale)


WEIGHTS = {"grpo_weight": 0.5, "gated_weight": 0.7, "kl_weight": 3, "beta": 2, "average": "token"}
GAP = {"use": f"{__name__}:Gap", "weight": 0.5, "options": {"power": 4}}


@pytest.mark.parametrize(
    ("formula", "settings", "more"),
    [
        (paper, {}, {}),
        (every_term, WEIGHTS, {"teacher": OTHER}),
        (distilled, {"gated_weight": 0, "distill_weight": 2}, {"teacher": OTHER}),
        (opsd, {"objective": "opsd", "temperature": 0.5, "divergence_clip": 0.005}, {}),
        (sdpo, {"objective": "sdpo", "teacher_share": 0.4}, {"teacher": OTHER}),
        (plugged_in, {"gated_weight": 0, "terms": [GAP]}, {}),
    ],
)
def test_the_loss_and_its_gradient_follow_the_formula(formula, settings, more):
    gradients, metrics = trained(settings, **more)
    assert_follows(formula, metrics["loss"], gradients.pop("adapter"))
    assert not any(leaf.any() for leaf in jax.tree.leaves(gradients))


def test_the_figures_that_explain_a_run_follow_their_formulas():
    metrics, every = trained({})[1], distributions(STUDENT.factors)
    gate = jax.nn.sigmoid(
        5 * (logp_of(INITIAL.factors, name="teacher", soft=False) - logp_of(STUDENT.factors))
    )
    expected = {
        "entropy": by_token(-(jnp.exp(every) * every).sum(axis=-1)),
        "gate_mean": by_token(gate),
        "gate_spread": np.mean([row[real].std() for row, real in zip(gate, MASK, strict=True)]),
        "flat_groups": 0,
        "ratio": 1,
        "clip_fraction": 0,
    }
    assert {name: float(metrics[name]) for name in expected} == pytest.approx(
        jax.tree.map(float, expected), rel=1e-3
    )


def test_the_ratio_and_the_share_of_tokens_beyond_the_clip_are_logged():
    ratios = np.broadcast_to(np.float32([1.25, 0.95, 0.5, 1.05]), MASK.shape)
    batch = BATCH._replace(old_logp=logp_of(STUDENT.factors) - np.log(ratios))
    metrics = trained({"clip": 0.3}, batch=batch)[1]
    assert metrics["ratio"] == pytest.approx(by_token(ratios), rel=1e-3)
    assert metrics["clip_fraction"] == pytest.approx(by_token(ratios == 0.5))
    assert metrics["clip_fraction"] > 0


def test_the_public_loss_is_the_papers_and_trains_only_the_policy():
    prompts = BATCH.prompt, BATCH.teacher_prompt
    (loss, _), gradients = jax.jit(jax.value_and_grad(memfold_loss, has_aux=True))(
        Params(STUDENT, INITIAL, None), BACKBONE, *prompts, BATCH.responses, MASK, REWARDS
    )
    assert_follows(paper, loss, gradients.policy.factors)
    assert not any(leaf.any() for leaf in jax.tree.leaves(gradients.teacher))


def test_a_term_of_the_wrong_shape_is_named():
    with pytest.raises(InputError, match=r"Scalar must give .* \[2\], but gave \[\]"):
        trained({"terms": [{"use": f"{__name__}:Scalar"}]})
