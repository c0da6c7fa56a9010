"""CI runs this under the oldest and the newest JAX, which name their options differently."""

import jax
import pytest

from memfold_jax.planning.compiler import compile_options


@pytest.mark.parametrize("thorough", [False, True])
def test_this_jax_takes_every_option_that_the_plan_passes(thorough):
    doubled = jax.jit(lambda x: 2 * x).lower(1.0).compile(compile_options(thorough))
    assert doubled(3.0) == 6
