import chex
import jax
import jax.numpy as jnp
import numpy as np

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
