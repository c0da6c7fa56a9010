"""A CPU's sums are right at the shape where jaxlib 0.10.2, left to itself, gets one wrong."""

import os
import subprocess
import sys

import jaxlib.version
import pytest

from memfold_jax.runtime.process import reduce_correctly

FLAG = "--xla_cpu_experimental_ynn_fusion_type"
PROGRAM = """
import jax
import numpy as np
import memfold_jax

rows = np.random.default_rng(0).normal(size=(32769, 3)).astype(np.float32)
matrix = np.random.default_rng(1).normal(size=(3, 3)).astype(np.float32)
sums = jax.jit(jax.vmap(lambda row: ((matrix @ row) ** 2).sum()))(rows)
print(np.abs(sums - ((rows @ matrix.T) ** 2).sum(axis=1)).max())
"""


def test_a_program_that_imports_the_library_sums_correctly():
    environment = os.environ | {"XLA_FLAGS": "", "JAX_PLATFORMS": "cpu"}
    assert float(subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment)) < 1e-3


@pytest.mark.parametrize(("version", "given"), [("0.10.2", True), ("0.11.2", True), ("0.12.1", False)])
def test_the_flag_is_given_only_to_releases_that_know_it(monkeypatch, version, given):
    monkeypatch.setattr(jaxlib.version, "__version__", version)
    monkeypatch.setenv("XLA_FLAGS", "")
    reduce_correctly()
    assert (FLAG in os.environ["XLA_FLAGS"]) == given
