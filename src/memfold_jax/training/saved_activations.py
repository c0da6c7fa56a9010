"""The student's gradient from the sampler's matrix products, with no forward pass of its own."""

from functools import partial

import jax
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone, Prompt, SamplingSettings
from memfold_jax.backbone.prefix import continued_states, recorded_prefill, response_states
from memfold_jax.backbone.sampling import recorded_decode
from memfold_jax.runtime.devices import jit
from memfold_jax.runtime.sharding import axis_size
from memfold_jax.training.stage import DeviceBatch

FIELD = "products"


def has_room(backbone: Backbone, microbatches: int) -> bool:
    """Says whether to save them. They are less than a backward pass keeps, but are split only by rows."""
    mesh = jax.sharding.get_abstract_mesh()
    by_rows = mesh.empty or axis_size(mesh, "batch") == mesh.size
    return by_rows and microbatches == 1 and not backbone.remat


@partial(jit, static_argnames=("settings", "stop_ids", "save"))
def sampled_fields(
    backbone: Backbone,
    adapter: Adapter,
    prompt: Prompt,
    key: PRNGKeyArray,
    settings: SamplingSettings,
    stop_ids: tuple[int, ...],
    save: bool,
) -> DeviceBatch:
    """Samples `responses` and their `mask`, and adds the activations if they are to be saved."""
    read, of_prompt = recorded_prefill(backbone, adapter, prompt)
    samples, of_responses = recorded_decode(backbone, adapter, read, key, settings, stop_ids, save)
    saved = {FIELD: {"prompt": of_prompt, "responses": of_responses}} if save else {}
    return {"responses": samples.tokens, "mask": samples.mask, **saved}


def student_states(
    backbone: Backbone, student: Adapter, prompt: Prompt, batch: DeviceBatch
) -> Float[Array, "B G T D"]:
    """Returns the final state that predicts each token of the batch's responses."""
    if FIELD not in batch:
        return response_states(backbone, student, prompt, batch["responses"])
    read, _ = recorded_prefill(backbone, student, prompt, known=batch[FIELD]["prompt"])
    return continued_states(backbone, student, read, batch["responses"], batch[FIELD]["responses"])
