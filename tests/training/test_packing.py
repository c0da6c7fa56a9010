from functools import partial

import chex
import jax
import numpy as np
import pytest
from tests.models import trained_adapter

from memfold_jax.backbone import Adapter, load_backbone
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.data.pipeline import Pipeline, Rows
from memfold_jax.method import cross_entropy
from memfold_jax.runtime.sharding import MeshSettings, make_mesh, shard
from memfold_jax.training.packing import Packer
from memfold_jax.training.rows import shared_tokens, supervised_batch_of
from memfold_jax.training.update import mean_gradients

SYSTEM = [7, 8, 9]


def packed(count=330, batch_size=8, devices=1, microbatches=1, shared=0, spread=12, **fields):
    """Returns a pipeline of uneven rows that begin alike, and its packer."""
    rng = np.random.default_rng(0)
    rows = Rows.of(
        [
            {
                "prompt": np.int32([*SYSTEM, *rng.integers(256, size=3 + rng.integers(spread))]),
                "target": np.int32(rng.integers(256, size=1 + rng.integers(min(spread, 5)))),
                "soft": rng.normal(0, 0.1, (2, 64)).astype(np.float32),
                **fields,
            }
            for _ in range(count)
        ],
        ["prompt", "target"],
    )
    pipeline = Pipeline(rows, batch_size=batch_size, padded_size=batch_size, buckets=1, seed=0)
    return pipeline, Packer(pipeline, rows, devices, microbatches, shared)


@pytest.mark.parametrize(
    ("devices", "microbatches", "shared"),
    [(1, 1, 0), (1, 1, len(SYSTEM)), (2, 2, 0), (2, 1, len(SYSTEM))],
)
def test_packed_rows_equal_padded_ones_in_losses_and_gradients(devices, microbatches, shared):
    """Shared tokens come before the vectors. Without them the vectors come first, and there is dropout."""
    fields = {"prompt_soft_start": np.int32(shared)} if shared else {}
    pipeline, packer = packed(660, 16, devices, microbatches, shared, **fields)
    mesh = make_mesh(MeshSettings(data=devices))
    adapter = trained_adapter(backbone := load_backbone("tiny", mesh=mesh))

    def loss(trainable, backbone, batch, key):
        prompt = batch.prompt._replace(soft=batch.prompt.soft * trainable["scale"])
        student = Adapter(trainable["adapter"], adapter.settings)
        return {"loss": cross_entropy(backbone, student, prompt, batch, None if shared else key)}

    step = jax.jit(partial(mean_gradients, loss, microbatches=microbatches))
    fitting = [n for n in range(pipeline.steps_per_epoch) if packer.savings(pipeline.draws(n))]
    lengths = [sum(pipeline.batch(n)[1]["prompt_length"] * pipeline.batch(n)[1]["weight"]) for n in fitting]
    assert len(pipeline.draws(fitting[np.argmin(lengths)])) == 4, "The short last batch is among them."
    trainable = {"adapter": adapter.factors, "scale": np.float32(1)}
    with jax.set_mesh(mesh):
        for number in fitting:
            draws, fields = pipeline.batch(number)
            batch = supervised_batch_of(None, shard(fields, mesh, "batch"))
            found, expected = (
                jax.device_get(step(trainable, backbone, batch._replace(packing=packing), jax.random.key(0)))
                for packing in (packer.savings(draws), None)
            )
            chex.assert_trees_all_close(found, expected, atol=2e-5, rtol=1e-4)


def test_nearly_every_batch_takes_one_packed_size_and_the_longest_stay_padded():
    pipeline, packer = packed()
    found = [packer.savings(pipeline.draws(n)) for n in range(3 * pipeline.steps_per_epoch)]
    assert len(set(found)) == 2
    assert 0 < found.count(None) < 0.15 * len(found)


@pytest.mark.parametrize("settings", [{"count": 80}, {"spread": 1}, {"devices": 8}])
def test_rows_stay_padded_where_packing_would_not_repay_its_compilation(settings):
    pipeline, packer = packed(**settings)
    assert not any(packer.savings(pipeline.draws(n)) for n in range(pipeline.steps_per_epoch))


def test_tokens_are_shared_only_up_to_a_difference_or_the_vectors():
    ids = [[1, 2, 3, 4, 5], [1, 2, 3, 9]]
    assert shared_tokens([Query(row) for row in ids], has_vectors=False) == 3
    assert shared_tokens([Query(row, soft_start=2) for row in ids], has_vectors=True) == 2
    assert shared_tokens([Query(row) for row in ids], has_vectors=True) == 0
    assert shared_tokens([Query(ids[0])] * 2, has_vectors=False) == 4
