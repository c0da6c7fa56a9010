"""Builds the shipped tile settings for their chips, with no chip present."""

from pathlib import Path

import jax
import jax.numpy as jnp
import pytest
from tests.tpu_compiler import compiler_report

from memfold_kernels import _tiles, cross_attention, token_logprobs

ENTRIES = [name for name in _tiles.table()["H100"] if name != "tuned_with_jax"]


@pytest.fixture(scope="module")
def compiled():
    return compiler_report(Path(__file__).with_name("compile_for_tpu.py"))


@pytest.mark.tpu_compiler
def test_every_tpu_setting_compiles_in_both_passes(compiled):
    assert {name: report["error"] for name, report in compiled.items() if "error" in report} == {}
    for chip in ("v4", "v5e", "v5p", "v6e"):
        for entry in ENTRIES:
            expected = ["memfold_attention_backward", "memfold_attention_forward"]
            if "group" in entry:
                expected.insert(1, "memfold_attention_dq")
            if entry == "logprobs":
                expected = ["memfold_logprobs_sweep", "memfold_logprobs_unembed_gradient"]
            assert compiled[f"{chip} {entry}"]["kernels"] == expected


@pytest.mark.tpu_compiler
def test_memory_on_v5e(compiled):
    assert compiled["compressor"]["temporary_mib"] <= 2304 / 8  # What XLA needs for this shape.
    assert compiled["million keys"]["total_mib"] < 16 * 1024
    assert compiled["frozen logprobs"]["temporary_mib"] <= compiled["naive logprobs"]["temporary_mib"] / 8
    assert compiled["frozen logprobs"]["kernels"] == ["memfold_logprobs_sweep"]


@pytest.mark.parametrize(
    ("entry", "dtype"),
    [(entry, "bfloat16") for entry in ENTRIES] + [(ENTRIES[0], "float32"), ("logprobs", "float32")],
)
def test_every_gpu_setting_lowers_for_cuda(entry, dtype):
    if entry == "logprobs":
        shapes, calls = [(256, 128), (20_000, 128)], 1

        def function(hidden, unembed):
            return token_logprobs(hidden, unembed, jnp.zeros(256, int), "gpu")
    else:
        _, regime, dim = entry.split("/")
        rows = {"decode": 64, "compressor": 512, "group": 1024}[regime]
        shapes, calls = [(1, rows, 1, int(dim)), (1, 4099, 1, int(dim))], 3

        def function(q, k):
            return cross_attention(q, k, k, implementation="gpu")

    if jax.default_backend() != "cpu":
        pytest.skip("an accelerator runs the kernels instead")
    gradient = jax.jit(jax.grad(lambda *x: function(*x).astype(jnp.float32).sum(), (0, 1)))
    traced = gradient.trace(*(jax.ShapeDtypeStruct(shape, dtype) for shape in shapes))
    assert traced.lower(lowering_platforms=("cuda",)).as_text().count("custom_call @mosaic_gpu") == calls
