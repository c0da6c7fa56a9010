"""Fixtures that run one test on every implementation."""

import gc

import jax
import pytest
from jax.experimental.pallas import tpu as pltpu

from memfold_kernels import devices as devices_module
from memfold_kernels import dispatch, hopper, tile_table

# Small enough that a test of a few hundred keys crosses every kind of block edge.
SMALL_TILES = {
    "v4": {
        "attention": {"block_rows": 48, "block_keys": 128},
        "splash": {"block": 128},
        "logprobs": {"block_tokens": 32, "block_vocab": 128, "vmem_mib": 15},
    },
    "H100": {
        "attention": {"forward": [2, 64, 3, 8], "dq": [2, 64, 2, 8], "dkv": [2, 64, 2]},
        "logprobs": {"warpgroups": 2, "block_vocab": 128, "stages": 3, "chunk": 256},
    },
}
SMALL_BLOCKS = {
    "cross_attention": {"block_rows": 48, "block_keys": 64},
    "causal_attention": {"block_rows": 48, "block_keys": 64},
    "token_logprobs": {"block_vocab": 128},
}


@pytest.fixture
def small_tiles(monkeypatch):
    table = {
        chip: {
            name: tiles[name.split("/")[0]] for name in tile_table.table()[chip] if name != "tuned_with_jax"
        }
        for chip, tiles in SMALL_TILES.items()
    }
    monkeypatch.setattr(tile_table, "table", lambda: table)
    plan = dispatch.plan_for

    def with_small_blocks(operation, *arguments):
        return plan(operation._replace(block_sizes=lambda *_: SMALL_BLOCKS[operation.name]), *arguments)

    monkeypatch.setattr(dispatch, "plan_for", with_small_blocks)


@pytest.fixture(
    params=["reference", "blocked", "tpu", "gpu", pytest.param("chip", marks=pytest.mark.hardware)]
)
def form(request):
    """Keyword arguments for an implementation: the kernels interpreted, and "chip" with its shipped tiles."""
    target = devices_module.target_of_kind(jax.devices()[0].device_kind)
    if request.param == "chip":
        if target.platform != "tpu" and not target.is_hopper:
            pytest.skip("needs a TPU or a Hopper GPU")
        return {"implementation": target.platform}
    if request.param in dispatch.KERNELS and target.platform != "cpu":
        pytest.skip("the interpreters are tested on the CPU")
    request.getfixturevalue("small_tiles")
    return {"implementation": request.param, "interpret": request.param in dispatch.KERNELS}


@pytest.fixture(autouse=True, scope="module")
def quick_compilation():
    """On the CPU these tests spend their time compiling programs that run once."""
    before = jax.config.values["jax_disable_most_optimizations"]
    jax.config.update("jax_disable_most_optimizations", before or jax.default_backend() == "cpu")
    # Tracing makes many small objects, and collecting them as often as usual takes a twentieth of the time.
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*thresholds)
    jax.config.update("jax_disable_most_optimizations", before)


@pytest.fixture
def simulator(implementation):
    """The interpreter of the test's kernel, with race detection."""
    if jax.default_backend() != "cpu":
        pytest.skip("the interpreters are tested on the CPU")
    return {
        "tpu": pltpu.InterpretParams(detect_races=True, num_cores_or_threads=2),
        "gpu": hopper.interpreter(detect_races=True),
    }[implementation]
