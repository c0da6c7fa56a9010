"""Float64 NumPy versions of both operations, with gradients derived by hand. They share no code with ours."""

import numpy as np


def attention(q, k, v, kv_mask, kv_lengths, d_output, d_lse):
    """Returns output, lse, dq, dk and dv, one query at a time over the keys that it sees."""
    q, k, v, d_output, d_lse = (np.asarray(x).astype(np.float64) for x in (q, k, v, d_output, d_lse))
    batch, queries, heads, dim = q.shape
    group = heads // k.shape[2]
    output, lse = np.zeros(q.shape), np.full(q.shape[:3], -np.inf)
    dq, dk, dv = np.zeros(q.shape), np.zeros(k.shape), np.zeros(v.shape)
    for b, i in np.ndindex(batch, queries):
        seen = np.arange(k.shape[1])
        if kv_lengths is not None:
            seen = seen[seen < kv_lengths[b, i]]
        if kv_mask is not None:
            seen = seen[kv_mask[b, seen]]
        for h in range(heads if len(seen) else 0):
            keys, values = k[b, seen, h // group], v[b, seen, h // group]
            scores = keys @ q[b, i, h] / np.sqrt(dim)
            lse[b, i, h] = np.logaddexp.reduce(scores)
            p = np.exp(scores - lse[b, i, h])
            output[b, i, h] = p @ values
            dp = values @ d_output[b, i, h]
            d_scores = p * (dp - p @ dp + d_lse[b, i, h]) / np.sqrt(dim)
            dq[b, i, h] = d_scores @ keys
            dk[b, seen, h // group] += np.outer(d_scores, q[b, i, h])
            dv[b, seen, h // group] += np.outer(p, d_output[b, i, h])
    return output, lse, dq, dk, dv


def logprobs(hidden, unembed, targets, cotangent):
    """Returns the log-probabilities and the gradients for hidden and unembed."""
    hidden, unembed, cotangent = (np.asarray(x).astype(np.float64) for x in (hidden, unembed, cotangent))
    logits = hidden @ unembed.T
    log_p = logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)
    tokens = np.arange(len(targets))
    d_logits = -np.exp(log_p)
    d_logits[tokens, targets] += 1
    d_logits *= cotangent[:, None]
    return log_p[tokens, targets], d_logits @ unembed, d_logits.T @ hidden


def assert_close(ours, expected, tolerance, name=""):
    """Infinities and zeros must match exactly; the rest to a fraction of the largest value."""
    ours = np.asarray(ours).astype(np.float64)
    exact = np.isinf(expected) | (expected == 0)
    np.testing.assert_array_equal(ours[exact], expected[exact], err_msg=name)
    scale = np.abs(expected[~exact]).max(initial=0)
    np.testing.assert_allclose(ours[~exact], expected[~exact], rtol=0, atol=tolerance * scale, err_msg=name)
