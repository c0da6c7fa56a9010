"""Holds every form of causal_attention to float64, and checks when splash and cuDNN are chosen."""

import functools
import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.experimental.pallas.ops.tpu import splash_attention
from tests.kernels import compile_for_tpu, oracle
from tests.kernels.test_attention import TOLERANCE, problem
from tests.kernels.test_choice import H100, V5E, on_cpu

from memfold_kernels import causal_attention, dispatch
from memfold_kernels import devices as devices_module
from memfold_kernels.attention import splash
from memfold_kernels.attention.causal import CAUSAL
from memfold_kernels.attention.passes import Inputs
from memfold_kernels.devices import Target


def check(length, dim, **form):
    lengths = np.tile(np.arange(1, length + 1), (2, 1))
    *arguments, d_output, d_lse = problem("bfloat16", length, length, 4, 2, dim, None, lengths, batch=2)

    @jax.jit
    def evaluate(*qkv):
        output, pullback = jax.vjp(functools.partial(causal_attention, **form), *qkv)
        return output, *pullback(d_output)

    output, _, *gradients = oracle.attention(*arguments, d_output, 0 * d_lse)
    # The first query's gradient is zero only up to rounding.
    gradients[0][:, 0] = 1e-30
    for ours, expected in zip(evaluate(*arguments[:3]), [output, *gradients], strict=True):
        assert ours.dtype == jnp.bfloat16
        oracle.assert_close(ours, expected, TOLERANCE["bfloat16"])


def shapes(length, dim=64, dtype="bfloat16"):
    return Inputs(*(jax.ShapeDtypeStruct((2, length, heads, dim), dtype) for heads in (4, 2, 2)), None, None)


@pytest.mark.parametrize(("implementation", "length"), [("splash", 261), ("blocked", 13), (None, 5)])
def test_output_and_gradients(implementation, length, small_tiles):
    check(length, 32, implementation=implementation, interpret=True)


@pytest.mark.hardware
@pytest.mark.parametrize("dim", [64, 128])
def test_splash_or_cudnn_on_the_chip(dim):
    if jax.default_backend() == "cpu":
        pytest.skip("needs a TPU or a GPU")
    check(1101, dim, implementation={"tpu": "splash", "gpu": "cudnn"}[jax.default_backend()])


def test_corners_give_splash_the_same_tables_as_whole_blocks():
    ours, expected = (
        jax.tree.leaves(
            splash_attention.make_splash_mha_single_device(splash_attention.MultiHeadMask([mask]))
        )
        for mask in (splash._CausalCorners((640, 640)), splash_attention.CausalMask((640, 640)))
    )
    jax.tree.map(np.testing.assert_array_equal, ours, expected)


@on_cpu
@pytest.mark.parametrize(
    ("target", "inputs", "expected"),
    [
        (Target("cpu"), shapes(384), "reference"),
        (Target("cpu"), shapes(385), "blocked"),
        (V5E, shapes(200), "reference"),
        (V5E, shapes(8192), "splash"),
        (V5E, shapes(8192, dtype="float32"), "tpu"),
        (V5E, shapes(2**20), "tpu"),
        (V5E._replace(partitioned=True), shapes(8192), "blocked"),
        (H100, shapes(8192), "cudnn"),
        (Target("gpu", "NVIDIA A100-SXM4-80GB"), shapes(8192, dtype="float16"), "cudnn"),
        (H100, shapes(8192, dtype="float32"), "blocked"),
        (H100, shapes(8192, dim=20), "blocked"),
    ],
)
def test_choice_by_device_and_shape(target, inputs, expected):
    assert dispatch.choose(CAUSAL, target, inputs).implementation == expected


@on_cpu
@pytest.mark.parametrize(("check_vma", "kernel"), [(False, "splash_mha"), (True, "memfold_attention")])
def test_our_kernel_stands_in_where_shard_map_tracks_varying_axes(check_vma, kernel, monkeypatch):
    monkeypatch.setattr(devices_module, "known_target", lambda *_: V5E)
    mesh, rows = jax.sharding.Mesh(jax.devices()[:2], "x"), jax.P("x")
    attend = jax.shard_map(causal_attention, mesh=mesh, in_specs=rows, out_specs=rows, check_vma=check_vma)
    assert kernel in str(jax.make_jaxpr(attend)(*shapes(4096)[:3]))


@on_cpu
def test_cudnn_lowers_for_cuda_under_shard_map_scan_and_checkpoint(monkeypatch):
    monkeypatch.setattr(devices_module, "known_target", lambda *_: H100)
    gradient, _ = compile_for_tpu.causal(4099, 4, 64)
    with jax.set_mesh(jax.sharding.Mesh(jax.devices()[:2], "x")):
        text = jax.jit(gradient).trace(*shapes(4099)[:3]).lower(lowering_platforms=("cuda",)).as_text()
    assert set(re.findall(r"__cudnn\$(\w+)", text)) == {"fmhaSoftmax", "fmhaSoftmaxBackward"}
    assert "CAUSAL" in text and "4100x4100" not in text


@on_cpu
def test_cudnn_is_checked_on_first_use_even_on_a_tuned_chip(monkeypatch):
    monkeypatch.setattr(devices_module, "local_device", lambda _: jax.devices()[0])
    monkeypatch.setattr(dispatch.tile_table, "table", lambda: {"cpu": {"tuned_with_jax": jax.__version__}})
    with pytest.warns(RuntimeWarning, match="using its blocked form: the cudnn kernel failed its check"):
        plan = dispatch.choose(CAUSAL, Target("gpu", "cpu"), shapes(8192, dim=8))
    assert plan.implementation == "blocked"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"q": np.zeros((1, 3, 4, 8), "float16")}, "as many queries as keys; got 3 and 5"),
        ({"implementation": "splash", "interpret": True}, "takes bfloat16, not float16"),
        ({"implementation": "cudnn", "interpret": True}, "needs an NVIDIA GPU, and has no interpreter"),
    ],
)
def test_refusals(change, message):
    k = np.zeros((1, 5, 2, 8), "float16")
    with pytest.raises(ValueError, match=message):
        causal_attention(**{"q": k, "k": k, "v": k} | change)
