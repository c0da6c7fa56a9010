"""Builds the shipped tile settings for their chips, with no chip present."""

from pathlib import Path

import jax
import pytest
from tests.kernels import compile_for_gpu
from tests.tpu_compiler import compiler_report

from memfold_kernels import tile_table

ENTRIES = [name for name in tile_table.table()["H100"] if name != "tuned_with_jax"]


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
        assert compiled[f"{chip} splash"]["kernels"] == ["splash_mha_dkv", "splash_mha_dq", "splash_mha_fwd"]


@pytest.mark.tpu_compiler
def test_memory_on_v5e(compiled):
    assert compiled["compressor"]["temporary_mib"] <= 2304 / 8  # What XLA needs for this shape.
    assert compiled["decode"]["temporary_mib"] < 16  # A copy of the keys would take 256.
    assert compiled["v5e splash"]["temporary_mib"] < 1024  # One head's scores would take 65,536.
    assert compiled["million keys"]["total_mib"] < 16 * 1024
    assert compiled["frozen logprobs"]["temporary_mib"] <= compiled["naive logprobs"]["temporary_mib"] / 8
    assert compiled["frozen logprobs"]["kernels"] == ["memfold_logprobs_sweep"]


@pytest.mark.parametrize("name", compile_for_gpu.programs())
def test_every_gpu_setting_lowers_for_cuda(name):
    if jax.default_backend() != "cpu":
        pytest.skip("an accelerator runs the kernels instead")
    gradient, shapes = compile_for_gpu.programs()[name]
    traced = jax.jit(gradient).trace(*(jax.ShapeDtypeStruct(*shape) for shape in shapes))
    text = traced.lower(lowering_platforms=("cuda",)).as_text()
    assert text.count("custom_call @mosaic_gpu") == (3 if name.startswith("attention") else 1)


@pytest.mark.peers
def test_every_gpu_setting_compiles_to_machine_code_for_an_h100():
    pytest.importorskip("jax_cuda13_plugin", reason="needs JAX's CUDA plugin and ptxas, but no card")
    reports = compiler_report(Path(compile_for_gpu.__file__))
    assert list(reports) == [*compile_for_gpu.programs(), "attention/transformed"]
    for name, report in reports.items():
        assert len(report["kernels"]) == (3 if name.startswith("attention") else 1)
        # ptxas says so when it has to make the tensor cores' products wait for each other.
        assert not any("Performance Loss" in warning for warning in report["warnings"])
        if "float32" not in name:
            assert max(kernel["spilled_bytes"] for kernel in report["kernels"].values()) <= 128
