"""The public functions keep to their shape annotations, at run time. No two axes have the same size."""

import jax
import jax.numpy as jnp
import pytest
from beartype import beartype
from jaxtyping import TypeCheckError, jaxtyped

import memfold_kernels as kernels
from memfold_jax import backbone as bb
from memfold_jax import losses, method, testing


def shapes(function, *arguments, **options):
    checked = jaxtyped(typechecker=beartype)(function)
    return jax.eval_shape(lambda *arrays: checked(*arrays, **options), *arguments)


TOKENS, MASK, GROUPS = jnp.ones((2, 3, 4)), jnp.ones((2, 3, 4), bool), jnp.ones((2, 3))
LOGITS = jnp.ones((2, 3, 4, 5))
LOSSES = {
    "response_mask": (TOKENS.astype(int), jnp.arange(6)),
    "group_advantages": (GROUPS,),
    "grpo_loss": (TOKENS, TOKENS, GROUPS, MASK),
    "gated_token_loss": (TOKENS, TOKENS, MASK),
    "reference_kl_loss": (TOKENS, TOKENS, MASK),
    "clipped_divergence_loss": (LOGITS, LOGITS, MASK),
    "self_distilled_advantages": (GROUPS, TOKENS, TOKENS, GROUPS > 0),
    "memory_direction": (TOKENS,),
    "separation_loss": (GROUPS, GROUPS),
    "warmup_loss": (TOKENS, jnp.ones(2, bool)),
    "ranking_loss": (GROUPS, GROUPS, 0.1),
    "anchor_loss": (TOKENS, TOKENS),
}


@pytest.mark.parametrize("name", losses.__all__)
def test_a_loss(name):
    assert shapes(getattr(losses, name), *LOSSES[name]).shape in ((), (2,), (2, 3), (2, 4), (2, 3, 4))


def test_a_shape_that_would_broadcast_is_noticed():
    with pytest.raises(TypeCheckError):
        shapes(losses.anchor_loss, TOKENS, TOKENS[:, :1])


def test_the_method():
    model, batch = testing.tiny_backbone(), jaxtyped(typechecker=beartype)(testing.tiny_batch)(2, 3)
    params = testing.tiny_params(model)
    assert shapes(method.compress, params, batch.states, batch.state_mask).shape == (2, 4, 64)
    assert shapes(method.reader_logprobs, params, model, batch.prompt, batch.responses).shape == (2, 3, 5)
    sampled = batch.responses, batch.mask, batch.rewards
    assert shapes(method.memfold_loss, params, model, batch.prompt, batch.prompt, *sampled)[0].shape == ()


def test_the_backbones_functions():
    model, batch = testing.tiny_backbone(), testing.tiny_batch(rows=2, samples=3)
    adapter, settings = testing.tiny_adapter(model), bb.SamplingSettings(max_tokens=7, samples=3)
    assert shapes(bb.response_logprobs, model, adapter, batch.prompt, batch.responses).shape == (2, 3, 5)
    samples = shapes(
        bb.sample, model, adapter, batch.prompt, jax.random.key(0), settings=settings, stop_ids=(1,)
    )
    assert samples.tokens.shape == (2, 3, 7)
    embedded = shapes(bb.Backbone.embed, model, batch.prompt.ids)
    logits = shapes(bb.Backbone.logits, model, batch.prompt.ids, adapter)
    assert shapes(bb.Backbone.logits_from_embeddings, model, embedded, adapter).shape == logits.shape


def test_the_kernels():
    q, keys = jnp.ones((2, 3, 4, 8)), jnp.ones((2, 5, 1, 8))
    assert shapes(kernels.cross_attention, q, keys, keys, jnp.ones((2, 5), bool)).shape == q.shape
    assert shapes(kernels.causal_attention, q, keys[:, :3], keys[:, :3]).shape == q.shape
    targets = jnp.zeros((2, 3), int)
    assert shapes(kernels.token_logprobs, jnp.ones((2, 3, 8)), jnp.ones((11, 8)), targets).shape == (2, 3)
