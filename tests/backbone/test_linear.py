import dataclasses

import chex
import jax
import jax.numpy as jnp
import numpy as np
from tests.models import trained_adapter

from memfold_jax.backbone import Prompt, load_backbone, response_logprobs
from memfold_jax.backbone._linear import times_transpose


def test_the_product_for_few_tokens_equals_the_plain_one_in_values_and_gradients():
    rng = np.random.default_rng(0)
    x, weights = (rng.normal(0, 0.3, shape).astype(np.float32) for shape in [(2, 3, 200), (400, 200)])
    assert "optimization_barrier" in jax.jit(times_transpose).lower(x, weights).as_text()
    fast, slow = (
        jax.jit(jax.value_and_grad(lambda x, w, f=f: jnp.sin(f(x, w)).sum(), (0, 1)))(x, weights)
        for f in (times_transpose, lambda x, w: x @ w.T)
    )
    chex.assert_trees_all_close(fast, slow, atol=1e-3)


def test_bfloat16_on_a_cpu_equals_the_accelerators_form_and_never_widens_the_stack():
    fast = load_backbone("tiny", "bfloat16")
    slow, exact = dataclasses.replace(fast, widened=False), jax.tree.map(np.float32, fast)
    adapter, rng = trained_adapter(fast), np.random.default_rng(0)
    prompt, responses = (
        Prompt(rng.integers(256, size=(2, 9)), np.array([9, 5])),
        rng.integers(256, size=(2, 2, 3)),
    )
    step = jax.jit(
        jax.value_and_grad(lambda *weights: response_logprobs(*weights, prompt, responses).mean(), (0, 1))
    )
    expected = jax.tree.leaves(step(dataclasses.replace(exact, widened=False), adapter))
    for backbone in (fast, slow):
        for found, wanted in zip(jax.tree.leaves(step(backbone, adapter)), expected, strict=True):
            assert np.linalg.norm(np.float32(found) - wanted) < 0.06 * np.linalg.norm(wanted)

    def widens(backbone):
        text = jax.jit(response_logprobs).lower(backbone, adapter, prompt, responses).compile().as_text()
        return f"f32{list(backbone.layers['up_proj'].shape)}".replace(" ", "") in text

    assert fast.widened and not widens(fast)
