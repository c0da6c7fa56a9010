import jax
import numpy as np
import pytest

from memfold_jax import losses

ONE = {
    "rewards": [1, 0, 0],
    "mask": [[1, 1], [1, 0], [1, 1]],
    "logp": [[-0.2, -1.0], [-0.5, 0], [-1.5, -0.1]],
    "old": [[-0.2, -1.0], [-0.5, 0], [-1.5, -0.1]],
    "teacher": [[-0.1, -1.4], [-0.5, 0], [-0.5, -0.3]],
    "weights": (0.3, 0.02),
}
TWO = {
    "rewards": [0.75, 0.25],
    "mask": [[1, 1], [1, 1]],
    "logp": [[-0.5, -1.0], [-2.0, -0.3]],
    "old": [[-0.8, -0.9], [-1.6, -0.6]],
    "teacher": [[-0.3, -1.0], [-3.0, -0.2]],
    "weights": (1, 1),
}
TWO_GRADIENT = [[-0.182765, -0.351208], [-0.001673, 0.181849]]


def objective(case, average="response"):
    def total(logp):
        advantages = losses.group_advantages(case["rewards"])
        grpo = losses.grpo_loss(logp, case["old"], advantages, case["mask"], average=average)
        gated = losses.gated_token_loss(logp, case["teacher"], case["mask"], average=average)
        return case["weights"][0] * grpo + case["weights"][1] * gated, (grpo, gated)

    return jax.jit(jax.value_and_grad(total, has_aux=True))(np.array(case["logp"], np.float32))


@pytest.mark.parametrize(
    ("case", "expected", "gradient"),
    [
        (ONE, (0.007535, 0, 0.376758), [[-0.072785, -0.071108], [0.067377, 0], [0.032044, 0.034459]]),
        (TWO, (0.277668, 0.011255, 0.266413), TWO_GRADIENT),
    ],
)
def test_worked_examples_in_the_papers_form(case, expected, gradient):
    (total, parts), actual = objective(case)
    np.testing.assert_allclose([total, *parts], expected, atol=1e-5)
    np.testing.assert_allclose(actual, gradient, atol=1e-5)


@pytest.mark.parametrize(
    ("case", "expected", "gradient"),
    [
        (ONE, (-0.141421, 0.190817), [[-0.087342, -0.085329], [0.040426, 0], [0.038453, 0.041351]]),
        (TWO, (0.011255, 0.050441), TWO_GRADIENT),
    ],
)
def test_worked_examples_in_the_form_of_the_authors_code(case, expected, gradient):
    (_, (grpo, gated)), actual = objective(case, "token")
    # Their loss has a further term, avg[g * teacher_logp], which carries no gradient.
    teacher, mask = np.array(case["teacher"]), np.array(case["mask"], bool)
    constant = (teacher / (1 + np.exp(-5 * (teacher - case["logp"]))))[mask].mean()
    np.testing.assert_allclose([grpo, gated + constant], expected, atol=1e-5)
    np.testing.assert_allclose(actual, gradient, atol=1e-5)


def test_advantages():
    np.testing.assert_allclose(
        losses.group_advantages([1, 0, 0]), [1.414211, -0.707105, -0.707105], atol=1e-5
    )
    equal = np.repeat(np.float32([[0.1], [0.7], [0.95]]), 8, axis=1)
    np.testing.assert_array_equal(losses.group_advantages(equal), np.zeros((3, 8)))


@pytest.mark.parametrize("average", ["response", "token"])
def test_empty_rows_and_junk_under_the_mask_add_nothing(average):
    junk = [[np.nan, np.inf]]
    (expected, _), expected_gradient = objective(TWO, average)
    padded = {name: TWO[name] + junk for name in ("logp", "old", "teacher")}
    mask, advantages = np.array([[1, 1], [1, 1], [0, 0]]), np.array([0.999996, -0.999996, 5])

    @jax.jit
    @jax.value_and_grad
    def total(logp, mask):
        grpo = losses.grpo_loss(logp, padded["old"], advantages, mask, average=average)
        return grpo + losses.gated_token_loss(logp, padded["teacher"], mask, average=average)

    value, gradient = total(np.float32(padded["logp"]), mask)
    np.testing.assert_allclose(value, expected, atol=1e-5)
    np.testing.assert_allclose(gradient, [*expected_gradient, [0, 0]], atol=1e-5)
    value, gradient = total(np.float32(padded["logp"]), 0 * mask)
    assert value == 0 and not np.any(gradient)


@pytest.mark.parametrize("average", ["response", "token"])
def test_questions_count_equally_whatever_their_lengths(average):
    rng = np.random.default_rng(0)
    logp, teacher = -rng.random((2, 4, 3, 5))
    mask = np.arange(5) < rng.integers(1, 6, size=(4, 3, 1))
    each = [losses.gated_token_loss(*row, average=average) for row in zip(logp, teacher, mask, strict=True)]
    np.testing.assert_allclose(
        losses.gated_token_loss(logp, teacher, mask, average=average), np.mean(each), rtol=1e-5
    )


def test_bad_arguments_are_refused():
    ones = np.ones((2, 3))
    with pytest.raises(ValueError, match="average"):
        losses.gated_token_loss(ones, ones, ones, average="sum")
    with pytest.raises(AssertionError):
        losses.grpo_loss(ones, ones, np.ones(3), ones)


def test_the_mask_runs_through_the_first_stop():
    mask = losses.response_mask([[5, 2, 2, 7], [5, 6, 7, 8], [3, 2, 0, 0]], [2, 3])
    assert mask.tolist() == [[1, 1, 0, 0], [1, 1, 1, 1], [1, 0, 0, 0]]


def test_small_losses():
    np.testing.assert_allclose(losses.reference_kl_loss([[-1.0]], [[-2.0]], [[1]]), np.exp(-1), rtol=1e-5)
    np.testing.assert_allclose(losses.ranking_loss([1.0, 1.0], [0.9, 2.0], 0.05), [0.15, 0], atol=1e-6)
    np.testing.assert_allclose(losses.anchor_loss([[3.0, 2.0]], [[2.0, 2.0]]), 0.5 / 4)
    np.testing.assert_allclose(losses.memory_direction([[6.0, 0], [0, 8.0]]), [0.6, 0.8], rtol=1e-6)
    gaps = losses.separation_loss([[1.0, 0]] * 3, [[1.0, 0], [0.8, 0.6], [0, 1.0]])
    np.testing.assert_allclose(gaps, [0.4**0.5, 0, 0], atol=1e-6)


def test_warmup_equals_its_loops_and_has_a_finite_gradient_at_zero_distance():
    views = np.random.default_rng(0).normal(1, 0.5, (4, 2, 6)).astype(np.float32)
    views[1, 0] = views[0, 0]
    views /= np.linalg.norm(views, axis=-1, keepdims=True)
    pairs = [(i, j) for i in range(3) for j in range(3) if i != j]
    apart = [max(0, 0.4**0.5 - np.linalg.norm(u - v)) for i, j in pairs for u in views[i] for v in views[j]]
    prototypes = views.sum(axis=1) / np.linalg.norm(views.sum(axis=1), axis=-1, keepdims=True)
    expected = (
        np.mean(apart)
        + 0.1 * np.mean([1 - first @ second for first, second in views[:3]])
        + 0.1 * np.mean([(prototypes[i] @ prototypes[j]) ** 2 for i, j in pairs])
    )
    value, gradient = jax.jit(jax.value_and_grad(losses.warmup_loss))(views, np.arange(4) < 3)
    np.testing.assert_allclose(value, expected, rtol=1e-5)
    assert np.isfinite(gradient).all() and not np.any(gradient[3])
