"""All around cuDNN, with a stand-in for it, and the private rules of JAX that lower the real one."""

import functools
import re
from types import SimpleNamespace

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax._src.cudnn import fused_attention_stablehlo as rules
from tests.kernels import oracle, test_causal
from tests.kernels.cudnn_stand_in import pose_as_an_a100
from tests.kernels.test_attention import awkward, check, problem
from tests.kernels.test_choice import H100, on_cpu

from memfold_kernels import cross_attention, devices, dispatch
from memfold_kernels.attention import cudnn, cudnn_calls
from memfold_kernels.attention.choice import ATTENTION
from memfold_kernels.attention.passes import Inputs

pytestmark = on_cpu
FORM = {"implementation": "cudnn"}
BRANCHES = np.stack([np.repeat([40, 7, 61, 0], [9, 11, 10, 5]), np.repeat([0, 30], [20, 15])])


@pytest.fixture
def calls(monkeypatch):
    for name, size in {
        "FEW_QUERIES": 8,
        "_TILE": 16,
        "_BLOCK": 8,
        "_THREAD_BLOCKS": 16,
        "_FEWEST_KEYS": 32,
    }.items():
        monkeypatch.setattr(cudnn, name, size)
    yield from pose_as_an_a100(monkeypatch)


@pytest.mark.parametrize(
    ("arguments", "biased"),
    [
        (awkward("bfloat16", 16), {True}),
        (problem("bfloat16", 35, 61, 4, 2, 16, kv_lengths=BRANCHES, batch=2), {False, True}),
        (problem("bfloat16", 35, 35, 2, 2, 16, kv_lengths=np.arange(1, 36)[None]), {False, True}),
        (problem("bfloat16", 3, 256, 4, 2, 16, kv_lengths=np.array([[1, 200, 64]])), {True}),
        (problem("bfloat16", 9, 61, 2, 1, 16), {False}),
    ],
    ids=["mask", "branches", "rising", "decoding", "dense"],
)
def test_values_and_gradients_equal_float64(calls, arguments, biased):
    check(FORM, arguments)
    assert {options["variadic_args"][0] for options in calls} == biased


@pytest.mark.parametrize("implementation", ["cudnn", "reference", "blocked", "tpu"])
def test_one_length_for_a_row_is_that_of_each_query_and_needs_no_bias(calls, implementation):
    lengths = np.repeat([[0], [100], [33]], 3, axis=1)
    *arguments, _, d_output, d_lse = problem("bfloat16", 3, 128, 2, 1, 16, kv_lengths=lengths, batch=3)
    attend = functools.partial(cross_attention, kv_lengths=lengths[:, :1], return_lse=True)
    form = {"implementation": implementation, "interpret": implementation == "tpu"}
    results, pullback = jax.vjp(functools.partial(attend, **form), *arguments[:3])
    expected = oracle.attention(*arguments, lengths, d_output, d_lse)
    for ours, wanted in zip([*results, *pullback((d_output, d_lse))], expected, strict=True):
        oracle.assert_close(ours, wanted, 2e-2)
    assert not any(options["variadic_args"][0] for options in calls)


def test_the_log_sum_exp_alone_has_its_gradient(calls):
    *arguments, d_output, d_lse = problem("bfloat16", 9, 20, 2, 1, 16)
    found = jax.grad(
        lambda q, k: (cross_attention(q, k, arguments[2], None, None, True, **FORM)[1] * d_lse).sum(), (0, 1)
    )
    for ours, wanted in zip(
        found(*arguments[:2]), oracle.attention(*arguments, 0 * d_output, d_lse)[2:], strict=False
    ):
        oracle.assert_close(ours, wanted, 2e-2)


def test_causal_attention_at_an_odd_length(calls):
    test_causal.check(13, 16, **FORM)
    assert {options["mask_type"].name for options in calls} == {"CAUSAL"}


def test_queries_alone_can_be_mapped(calls):
    q, k, v, *_ = problem("bfloat16", 10, 20, 2, 1, 16)

    def gradients(form):
        attend = jax.vmap(lambda q: cross_attention(q, k, v, implementation=form).astype("float32") ** 2)
        return jax.jit(jax.grad(lambda qs: attend(qs).sum()))(np.stack([q, -q]))

    assert dispatch.relative_error(gradients("cudnn"), gradients("reference")) < 2e-2


def shaped(queries, keys, lengths=None, masked=False, dtype="bfloat16"):
    q, k = (jax.ShapeDtypeStruct((1, *sizes, 128), dtype) for sizes in ((queries, 16), (keys, 2)))
    mask = jax.ShapeDtypeStruct((1, keys), bool) if masked else None
    return Inputs(q, k, k, mask, lengths and jax.ShapeDtypeStruct((1, lengths), "int32"))


@pytest.mark.parametrize(
    "inputs",
    [shaped(16, 2**15, 16), shaped(9000, 9000, 9000), shaped(600, 512, 1), shaped(256, 999, masked=True)],
)
def test_the_check_on_first_use_makes_the_same_kinds_of_call_and_passes(monkeypatch, inputs):
    for made in pose_as_an_a100(monkeypatch):
        plan, sizes = dispatch.Plan("cudnn"), ATTENTION.trial_sizes("cudnn", inputs)
        dispatch.run.trace(ATTENTION, plan, inputs)
        kinds = {options["variadic_args"] for options in made}
        made.clear()
        trial = dispatch.trial.__wrapped__(
            ATTENTION, plan, jax.devices()[0], (*sizes[:2], 8, sizes[3]), jnp.bfloat16
        )
        assert trial is None and {options["variadic_args"] for options in made} == kinds


@pytest.mark.parametrize("dtype", ["bfloat16", "float32"])
def test_a_decoding_step_on_a_long_history_has_no_loop_that_waits_for_the_host(monkeypatch, dtype):
    monkeypatch.setattr(devices, "known_target", lambda *_: H100)
    traced = jax.jit(cross_attention).trace(*shaped(16, 147_456, 16, dtype=dtype))
    text = traced.lower(lowering_platforms=("cuda",)).as_text()
    assert not re.search(r"\b(while|cond)\[", str(traced.jaxpr)) and ("__cudnn$" in text) == (
        dtype == "bfloat16"
    )


@pytest.mark.parametrize("kind", ["causal", "lengths", "bias"])
def test_the_private_rules_lower_to_the_calls_of_the_public_function(monkeypatch, kind):
    monkeypatch.setattr(rules, "check_cudnn_version", lambda: 91_500)

    def bind(primitive, *arrays, variadic_args, **options):
        if options.pop("score_mod", "absent") is None:
            options |= {"score_mod_name": None, "score_mod_jaxpr": None}
        return primitive.bind(*arrays, variadic_args=(variadic_args[0], False), **options)  # No d_bias.

    for name in ("fwd", "bwd"):  # The wrappers hide the calls until the program is partitioned.
        bare = functools.partial(bind, getattr(rules, f"_dot_product_attention_{name}_p"))
        monkeypatch.setattr(rules, f"_dot_product_attention_{name}_p_wrapper", SimpleNamespace(bind=bare))
    q, k, v = shaped(64, 64)[:3]
    lengths = None if kind == "causal" else jnp.array([40])
    bias = jnp.zeros((1, 1, 64, 64), "bfloat16") if kind == "bias" else None

    def ours(*qkv):
        call, causal = cudnn_calls.Call(*qkv, lengths, bias), kind == "causal"
        return cudnn_calls.backward(call, cudnn_calls.forward(call, causal), qkv[0], causal)

    def theirs(*qkv):
        mask = rules.MaskType.CAUSAL if kind == "causal" else rules.MaskType.PADDING
        options = {
            "bias": bias,
            "q_seqlen": lengths,
            "kv_seqlen": lengths,
            "mask_type": mask,
            "scale": 128**-0.5,
        }
        return jax.vjp(functools.partial(rules.dot_product_attention, **options), *qkv)[1](qkv[0])

    def custom_calls(function):
        text = jax.jit(function).trace(q, k, v).lower(lowering_platforms=("cuda",)).as_text()
        return [re.sub(r"%[\w#]+", "", call) for call in re.findall(r"__cudnn\$.*", text)]

    assert len(custom_calls(ours)) == 2 and custom_calls(ours) == custom_calls(theirs)
