"""The frozen teacher's keys and values, computed once for each example and kept on the host."""

import logging
from collections.abc import Sequence

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from memfold_jax.backbone import Adapter, Backbone, Prompt
from memfold_jax.backbone.inference.batching import map_rows
from memfold_jax.backbone.inference.language_model import LanguageModel, prompt_in
from memfold_jax.backbone.prefix import prefill
from memfold_jax.runtime.devices import is_planning, jit

_log = logging.getLogger(__name__)


def teacher_caches(
    model: LanguageModel, teacher: Adapter, prompts: Sequence[Int[np.ndarray, " P"]], budget_gib: float
) -> list[Float[np.ndarray, "P 2 layers Hkv Dh"]]:
    """Returns a `teacher_cache` for every prompt, or for none if they exceed the budget.

    All are made before the first update, in batches that the prompts alone decide, so a resumed run gets the
    same bits. Keeping only some would save nothing on a mesh, where a batch waits for its slowest row.
    """
    needed = sum(map(len, prompts)) * model.backbone.cache_bytes_per_token / 2**30
    if needed > budget_gib:
        _log.info(
            "The teacher reads its prompts again in every epoch. Keeping them takes %.3g GiB on each host, "
            "and stages.on_policy.teacher_cache_gib is %g.",
            needed,
            budget_gib,
        )
        return []

    def unpadded(index: int, cache: np.ndarray) -> np.ndarray:
        # A copy frees the padding. While planning there are only zeros, which take no memory until copied.
        return np.array(cache[: len(prompts[index])], copy=not is_planning())

    return map_rows(
        lambda batch: _cache_rows(model.backbone, teacher, prompt_in(batch)),
        [{"prompt": ids} for ids in prompts],
        ["prompt"],
        batch_size=1,
        mesh=model.mesh,
        label="Reading as the teacher",
        finish=unpadded,
    )


@jit
def _cache_rows(backbone: Backbone, teacher: Adapter, prompt: Prompt) -> Float[Array, "B P 2 layers Hkv Dh"]:
    return jnp.moveaxis(jnp.stack(prefill(backbone, teacher, prompt).cache), (0, 1), (2, 3))
