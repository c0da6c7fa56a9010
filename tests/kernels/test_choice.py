"""The automatic choice, the refusals and the first-use check."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from memfold_kernels import cross_attention, dispatch, merge_attention, tile_table, token_logprobs
from memfold_kernels import devices as devices_module
from memfold_kernels.attention.choice import ATTENTION
from memfold_kernels.attention.passes import Inputs
from memfold_kernels.devices import Target
from memfold_kernels.logprobs.choice import LOGPROBS

V5E, H100 = Target("tpu", "TPU v5 lite"), Target("gpu", "NVIDIA H100 80GB HBM3")
on_cpu = pytest.mark.skipif(jax.default_backend() != "cpu", reason="describes a machine with only a CPU")


def shapes(keys, dim=64, dtype="bfloat16"):
    k = jax.ShapeDtypeStruct((1, keys, 12, dim), dtype)
    return Inputs(jax.ShapeDtypeStruct((1, 256, 12, dim), dtype), k, k, None, None)


@on_cpu
@pytest.mark.parametrize(
    ("target", "inputs", "expected"),
    [
        (Target("cpu"), shapes(100), "reference"),
        (Target("cpu"), shapes(8192), "blocked"),
        (V5E, shapes(64), "reference"),
        (V5E, shapes(8192), "tpu"),
        (V5E, shapes(8192, dim=20), "blocked"),
        (V5E._replace(partitioned=True), shapes(8192), "blocked"),
        (H100, shapes(128), "reference"),
        (H100, shapes(8192), "cudnn"),
        (H100._replace(partitioned=True), shapes(8192), "blocked"),
        (H100, shapes(8192, dtype="float32"), "blocked"),
        (H100, shapes(8192, dim=20), "blocked"),
        (H100, shapes(8192, dtype="float16"), "blocked"),
        (Target("gpu", "NVIDIA A100-SXM4-80GB"), shapes(8192), "cudnn"),
    ],
)
def test_choice_by_device_and_shape(target, inputs, expected):
    assert dispatch.choose(ATTENTION, target, inputs).implementation == expected


def test_a_tuned_hopper_chip_takes_the_kernel_in_bfloat16(monkeypatch):
    table = {"H100": tile_table.table()["H100"] | {"tuned_with_jax": jax.__version__}}
    monkeypatch.setattr(tile_table, "table", lambda: table)
    cases = shapes(8192), shapes(8192, dtype="float32"), shapes(8192, dim=16)
    chosen = [dispatch.choose(ATTENTION, H100, inputs).implementation for inputs in cases]
    assert chosen == ["gpu", "blocked", "cudnn"]


@on_cpu
def test_without_a_mesh_the_choice_follows_the_lowering_platform():
    traced = jax.jit(cross_attention).trace(*shapes(8192))
    assert "memfold_attention_forward" in traced.lower(lowering_platforms=("tpu",)).as_text()
    assert "memfold_attention_forward" not in traced.lower(lowering_platforms=("cpu",)).as_text()


@on_cpu
def test_a_mesh_needs_splitting_only_outside_shard_map():
    mesh, seen = jax.sharding.Mesh(jax.devices()[:2], "x"), []

    def look(x):
        seen.append(devices_module.known_target(x))
        return x

    x = jax.device_put(jnp.zeros(2), jax.NamedSharding(mesh, jax.P("x")))
    jax.jit(
        lambda x: jax.shard_map(look, mesh=mesh, in_specs=jax.P("x"), out_specs=jax.P("x"))(look(x))
    ).trace(x)
    assert seen == [Target("cpu", "cpu", partitioned=True), Target("cpu", "cpu", partitioned=False)]


@on_cpu
def test_working_memory_on_the_cpu_does_not_grow_with_the_keys():
    gradient = jax.jit(jax.grad(lambda *qkv: cross_attention(*qkv).sum(), (0, 1, 2)))
    short, long = (
        gradient.lower(*shapes(keys, dtype="float32")[:3]).compile().memory_analysis().temp_size_in_bytes
        for keys in (8192, 131_072)
    )
    assert long <= 1.05 * short


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"q": np.zeros((3, 4, 8), "float32")}, r"q must be \[B, Q, H, D\]"),
        ({"v": np.zeros((1, 6, 2, 8), "float32")}, r"\(1, 5, 2, 8\) and \(1, 6, 2, 8\)"),
        ({"q": np.zeros((1, 3, 3, 8), "float32")}, "3 query heads must be a multiple of the 2"),
        ({"q": np.zeros((1, 3, 4, 8), "float16")}, "got float16, float32 and float32"),
        ({"kv_mask": np.ones((1, 3), bool)}, r"kv_mask must be booleans of shape \[B, L\] = \(1, 5\)"),
        ({"kv_mask": np.zeros((1, 5), "float32")}, "kv_mask must be booleans"),
        ({"kv_lengths": np.ones(1, int)}, r"kv_lengths must be integers of shape \[B, Q\] = \(1, 3\)"),
        ({"implementation": "flash"}, "got 'flash'"),
        ({"implementation": "gpu", "interpret": True}, "head sizes 64 and 128, not 8"),
        pytest.param({"implementation": "tpu"}, "the arrays are on a CPU", marks=on_cpu),
    ],
)
def test_attention_refuses(change, message):
    k = np.zeros((1, 5, 2, 8), "float32")
    with pytest.raises(ValueError, match=message):
        cross_attention(**{"q": np.zeros((1, 3, 4, 8), "float32"), "k": k, "v": k} | change)


def test_logprobs_and_merge_refuse():
    hidden, targets = np.zeros((3, 8), "float32"), np.zeros(3, int)
    with pytest.raises(ValueError, match=r"got \(3, 8\), \(8, 3\) and \(3,\)"):
        token_logprobs(hidden, hidden.T, targets)
    with pytest.raises(ValueError, match="targets must be integers"):
        token_logprobs(hidden, hidden, targets * 1.0)
    with pytest.raises(ValueError, match="multiples of 64, not 8"):
        token_logprobs(hidden, hidden, targets, "gpu", interpret=True)
    with pytest.raises(ValueError, match="2 outputs and 1 log-sum-exps"):
        merge_attention([hidden, hidden], [targets])
    with pytest.raises(ValueError, match="part 0 has"):
        merge_attention([hidden], [hidden])


def test_no_keys_at_all():
    k = jnp.zeros((1, 0, 1, 8))
    output, lse = cross_attention(jnp.ones((1, 2, 1, 8)), k, k, return_lse=True)
    assert not output.any() and (lse == -np.inf).all()


@pytest.fixture
def cpu_posing_as_a_tpu(monkeypatch):
    """The TPU kernel is then tried for real, and cannot compile."""
    monkeypatch.setattr(
        devices_module, "local_device", lambda name: jax.devices()[0] if name == "tpu" else None
    )
    monkeypatch.setattr(devices_module, "known_target", lambda *_: Target("tpu", "cpu"))
    yield
    dispatch.trial.cache_clear()


@on_cpu
def test_a_kernel_that_fails_its_first_use_warns_or_if_named_raises(cpu_posing_as_a_tpu):
    arguments = jnp.ones((2, 8)), jnp.ones((4, 8)), jnp.arange(2)
    with pytest.warns(RuntimeWarning, match="using its blocked form: the tpu kernel failed its check"):
        np.testing.assert_allclose(jax.jit(token_logprobs)(*arguments), -np.log(4), rtol=1e-5)
    with pytest.raises(ValueError, match="failed its check"):
        token_logprobs(*arguments, implementation="tpu")


def test_the_first_use_check_tells_right_from_wrong(monkeypatch):
    plan = dispatch.Plan("blocked", (("block_vocab", 1024),))
    trial = functools.partial(
        dispatch.trial.__wrapped__, plan=plan, device=jax.devices()[0], sizes=(8,), dtype=jnp.float32
    )
    assert trial(LOGPROBS) is None
    run = dispatch.run
    monkeypatch.setattr(
        dispatch, "run", lambda operation, p, inputs: run(operation, p, inputs) * (1.01 if p == plan else 1)
    )
    assert "relative error 0.01" in trial(LOGPROBS._replace(name="skewed"))


@on_cpu
@pytest.mark.parametrize(("dtype", "tried"), [("bfloat16", False), ("float32", True)])
def test_tuning_vouches_only_for_the_type_that_it_ran(dtype, tried, cpu_posing_as_a_tpu, monkeypatch):
    table = {"cpu": tile_table.table()["v4"] | {"tuned_with_jax": jax.__version__}}
    monkeypatch.setattr(tile_table, "table", lambda: table)
    monkeypatch.setattr(dispatch, "trial", functools.cache(lambda *_: None))
    dispatch.choose(ATTENTION, Target("tpu", jax.devices()[0].device_kind), shapes(8192, dtype=dtype))
    assert dispatch.trial.cache_info().misses == tried


@pytest.mark.parametrize("queries", [128, 129, 4097])
def test_the_first_use_check_takes_the_same_path_through_the_tpu_kernel(queries):
    def path(inputs):
        plan = dispatch.Plan("tpu", (("block_rows", 256), ("block_keys", 512), ("interpret", False)))
        text = str(dispatch.values_and_gradients.trace(ATTENTION, plan, inputs).jaxpr)
        return "memfold_attention_dq" in text, "run_scoped" in text

    k = jax.ShapeDtypeStruct((1, 4096, 2, 128), "bfloat16")
    inputs = Inputs(jax.ShapeDtypeStruct((1, queries, 2, 128), "bfloat16"), k, k, None, None)
    trial = jax.eval_shape(lambda: ATTENTION.trial_inputs(*ATTENTION.trial_sizes("tpu", inputs), "bfloat16"))
    assert path(inputs) == path(trial) == (queries > 4096, queries <= 128)
