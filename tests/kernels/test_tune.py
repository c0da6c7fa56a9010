"""The table of tile sizes, and the command that rewrites it."""

import contextlib
import json
from types import SimpleNamespace

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.experimental import pallas as pl
from jax.experimental.pallas.ops.tpu.splash_attention import splash_attention_kernel
from tests.kernels.test_choice import V5E, on_cpu

from memfold_kernels import devices, dispatch, hopper, tile_table, tune, workloads
from memfold_kernels.devices import Target


def test_the_tuner_passes_over_settings_that_fail_or_are_wrong(monkeypatch):
    def function(candidate, x):
        return x.reshape(candidate["size"]) * candidate["gain"]

    seconds = iter([1, 3, 2])
    monkeypatch.setattr(workloads, "median_seconds", lambda *_, **__: next(seconds))
    candidates = [
        {"size": 3, "gain": 1},
        {"size": 4, "gain": 2},
        {"size": 4, "gain": 1},
        {"size": -1, "gain": 1},
    ]
    search = tune._Search(candidates, function, (jnp.ones(4),), jnp.ones(4))
    assert tune.fastest(search, "test", contextlib.nullcontext()) == candidates[3]


def test_the_table_is_complete_and_survives_rewriting(tmp_path):
    entries = {tile_table.attention_entry(rows, dim) for rows in (1, 256, 4096) for dim in (64, 128)}
    for chip, stored in tile_table.table().items():
        assert set(stored) == entries | {"logprobs", "tuned_with_jax"} | (
            {"splash"} if chip[0] == "v" else set()
        )
    tile_table.write(tile_table.table(), tmp_path / "tiles.json")
    assert json.loads((tmp_path / "tiles.json").read_text()) == tile_table.table()


@pytest.fixture
def simulated_chip(target, monkeypatch):
    """The CPU poses as a chip, with interpreted kernels, tiny workloads and one candidate for each search."""
    monkeypatch.setattr(devices, "target_of_kind", lambda _: target)
    call, machine, fastest = pl.pallas_call, hopper.Machine.for_rows, tune.fastest
    for pallas in {pl, splash_attention_kernel.pl}:  # Two modules from JAX 0.12.2 on.
        monkeypatch.setattr(pallas, "pallas_call", lambda *a, **k: call(*a, **k | {"interpret": True}))
    monkeypatch.setattr(hopper.Machine, "for_rows", lambda *sizes: machine(*sizes[:-1], True))
    monkeypatch.setattr(
        tune, "fastest", lambda s, *rest: fastest(s._replace(candidates=s.candidates[:1]), *rest)
    )
    normal = np.random.default_rng(0).normal
    monkeypatch.setattr(
        workloads,
        "random_arrays",
        lambda shapes: [jax.device_put(normal(size=x.shape).astype(x.dtype)) for x in shapes],
    )
    monkeypatch.setattr(workloads, "median_seconds", lambda *_, **__: 1.0)
    monkeypatch.setattr(workloads, "LOGPROBS_SHAPE", {"tokens": 8, "width": 64, "vocab": 256})
    shape = workloads.AttentionShape(batch=1, queries=128, keys=128, heads=1, kv_heads=1, dim=64)
    monkeypatch.setattr(workloads, "ATTENTION_SHAPES", {"decode": shape, "causal": shape})
    kept = "attention/decode/64", "splash", "logprobs"
    table = {chip: {name: x[name] for name in kept if name in x} for chip, x in tile_table.table().items()}
    monkeypatch.setattr(tile_table, "table", lambda: table)
    yield
    # Their traces hold interpreted kernels.
    dispatch.run.clear_cache()
    dispatch.values_and_gradients.clear_cache()


@on_cpu
@pytest.mark.parametrize(
    ("target", "attention"),
    [
        (V5E, {"block_rows": 128, "block_keys": 512}),
        (
            Target("gpu", "NVIDIA H200"),
            {"forward": [1, 64, 2, 264], "dq": [1, 64, 2, 264], "dkv": [1, 64, 2]},
        ),
    ],
)
def test_tuning_runs_every_search_and_rewrites_only_its_chip(target, attention, simulated_chip, tmp_path):
    assert tune.main(["--out", str(tmp_path / "tiles.json")]) == 0
    table = json.loads((tmp_path / "tiles.json").read_text())
    tuned = table.pop(target.chip)
    assert table == {chip: entries for chip, entries in tile_table.table().items() if chip != target.chip}
    assert tuned.pop("tuned_with_jax") == jax.__version__
    assert tuned["attention/decode/64"] == attention
    assert jax.tree.structure(tuned) == jax.tree.structure(tile_table.chip_entries(target))


def test_a_tuning_that_is_cut_short_keeps_its_winners_but_vouches_for_nothing(monkeypatch):
    clock = iter([0, 9])
    monkeypatch.setattr(tune, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    monkeypatch.setattr(tune, "_tune", lambda *_: {"block_rows": 8})
    winners = dict(tune.tuned_in_turn(V5E, deadline=5))
    entries = tune.table_with(V5E, winners)["v5e"]
    assert [name for name, _ in winners] == ["attention/compressor/64", "attention/decode/128"]
    assert entries["attention/decode/128"]["block_rows"] == 8 and entries["tuned_with_jax"] is None


@on_cpu
def test_tuning_refuses_before_it_starts(monkeypatch, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        tune.main([])
    assert "needs a TPU or a Hopper GPU" in capsys.readouterr().err
    monkeypatch.setattr(devices, "target_of_kind", lambda _: V5E)
    with pytest.raises(SystemExit, match="2"):
        tune.main(["--out", str(tmp_path / "absent" / "tiles.json")])
    assert "cannot write the table" in capsys.readouterr().err
