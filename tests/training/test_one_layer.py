"""Whole runs of the on-policy stage, on the smallest backbone there can be."""

import dataclasses

import pytest

from memfold_jax import InputError, MemFold
from memfold_jax.backbone import tiny
from memfold_jax.recipes import load_recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.training import train

OVERRIDES = [
    "mesh.data=1",
    "writer.kind=extractive",
    "synthetic={train_users: 2, validation_users: 1, test_users: 1}",
    "evaluation={controls: [], browse: 0}",
    "stages={writer: null, reconstruction: null, warmup: null, reasoning: null, reader: null}",
    "stages.on_policy={updates: 1, batch_size: 2, samples: 2}",
]


@pytest.fixture(autouse=True)
def one_layer(monkeypatch):
    monkeypatch.setattr(tiny, "CONFIG", dataclasses.replace(tiny.CONFIG, layers=1))


def test_it_trains_into_a_folder_with_brackets_and_loads(tmp_path):
    train(load_recipe("tiny", OVERRIDES), run := tmp_path / "rate[3]" / "run")
    assert RunFolder(run).metrics()[0]["gradient_norm"] > 0
    assert MemFold.load(run).params.policy.factors["k_proj"]["b"].any()


def test_a_last_update_that_blows_up_is_not_saved(tmp_path):
    with pytest.raises(InputError, match=r"Update 1 of the stage on_policy .* not finite"):
        train(load_recipe("tiny", [*OVERRIDES, "stages.on_policy.learning_rate=1.0e+28"]), tmp_path)
    assert not RunFolder(tmp_path).has_finished("on_policy")
