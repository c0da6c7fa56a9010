"""cuDNN's contract in plain JAX, for machines with no card. What cuDNN leaves undefined is NaN here."""

from types import SimpleNamespace

import jax.numpy as jnp

from memfold_kernels import devices, dispatch
from memfold_kernels.attention import cudnn_calls


def _scores(q, k, bias, q_lengths, kv_lengths, *, scale, variadic_args, mask_type, **_):
    assert q.dtype == k.dtype and q.dtype.itemsize == 2 and q.shape[-1] % 8 == 0
    assert q.shape[1] % 2 == k.shape[1] % 2 == 0 and not variadic_args[1]
    scores = scale * jnp.einsum("bqhd,blhd->bhql", q.astype("float32"), _for_each_head(k, q))
    keys, seen = jnp.arange(k.shape[1]), jnp.ones((len(k), k.shape[1]), bool)
    if variadic_args[0]:
        assert bias.shape == (len(q), 1, q.shape[1], k.shape[1]) and bias.dtype == q.dtype
        scores += bias
    if mask_type.name == "PADDING":
        assert q_lengths.shape == kv_lengths.shape == (len(q),) and kv_lengths.dtype == jnp.int32
        seen = keys < kv_lengths[:, None]  # A row with none gives NaN.
    if mask_type.name == "CAUSAL":
        scores = jnp.where(keys <= jnp.arange(q.shape[1])[:, None], scores, -jnp.inf)
    return scores + jnp.where(seen, 0, -jnp.inf)[:, None, None], seen  # So does padding that holds NaN.


def _for_each_head(x, q):
    return jnp.repeat(x.astype("float32"), q.shape[2] // x.shape[2], axis=2)


def _forward(q, k, v, bias, q_lengths, kv_lengths, *_, **options):
    scores, _ = _scores(q, k, bias, q_lengths, kv_lengths, **options)
    peak = scores.max(axis=-1, keepdims=True)
    lse = peak + jnp.log(jnp.exp(scores - peak).sum(axis=-1, keepdims=True))
    output = jnp.einsum("bhql,blhd->bqhd", jnp.exp(scores - lse), _for_each_head(v, q))
    return [output.astype(q.dtype), lse[..., 0]]


def _backward(q, k, v, bias, q_lengths, kv_lengths, *rest, **options):
    assert rest[-1].dtype == rest[-2].dtype == q.dtype
    lse, output, d_output = (x.astype("float32") for x in rest[-3:])
    scores, seen = _scores(q, k, bias, q_lengths, kv_lengths, **options)
    p, delta = jnp.exp(scores - lse[..., None]), jnp.einsum("bqhd,bqhd->bhq", output, d_output)
    dp = jnp.einsum("bqhd,blhd->bhql", d_output, _for_each_head(v, q))
    ds = p * (dp - delta[..., None]) * options["scale"]

    def of_keys(weights, rows):
        by_head = jnp.einsum("bhql,bqhd->blhd", weights, rows).reshape(*k.shape[:3], -1, k.shape[3])
        return jnp.where(seen[..., None, None], by_head.sum(axis=3), jnp.nan)

    dq = jnp.einsum("bhql,blhd->bqhd", ds, _for_each_head(k, q))
    return [x.astype(q.dtype) for x in (dq, of_keys(ds, q.astype("float32")), of_keys(p, d_output))]


def pose_as_an_a100(monkeypatch):
    """Makes the CPU choose as an A100 does. Yields the options of the calls that cuDNN would get."""
    calls, known = [], devices.known_target

    def stand_in(function):
        return SimpleNamespace(bind=lambda *x, **options: calls.append(options) or function(*x, **options))

    def target(*arrays):
        return devices.Target("gpu", "NVIDIA A100-SXM4-80GB", getattr(known(*arrays), "partitioned", False))

    monkeypatch.setattr(cudnn_calls, "FORWARD", stand_in(_forward))
    monkeypatch.setattr(cudnn_calls, "BACKWARD", stand_in(_backward))
    monkeypatch.setattr(devices, "known_target", target)
    dispatch.run.clear_cache()
    yield calls
    dispatch.run.clear_cache()
