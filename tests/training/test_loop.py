import json

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest

from memfold_jax import InputError
from memfold_jax._sharding import MeshSettings, make_mesh
from memfold_jax.data._pipeline import Rows
from memfold_jax.recipes import load_recipe
from memfold_jax.runs import _checkpoints
from memfold_jax.runs._folder import RunFolder
from memfold_jax.training._loop import run_stage
from memfold_jax.training._stage import Stage

SETTINGS = [
    "stages.reader={updates: 12, batch_size: 3, learning_rate: 0.1, schedule: cosine}",
    "checkpoint_every=5",
]


class CrashError(Exception):
    pass


def train(path, *overrides, crash_at=None, devices=2, poison=None, accuracy=None):
    """A regression on ten items with noise from the step's key, so that data and keys both matter."""
    seen = []

    def loss(trainable, frozen, batch, key):
        noise = 0.1 * jax.random.normal(key, ())
        return {
            "loss": jnp.square(batch["x"] @ trainable["adapter"]["w"] - frozen + noise),
            "item": batch["x"][:, 0],
        }

    def rollout(trainable, batch, draws, key):
        if draws[0].step == crash_at:
            raise CrashError
        seen.append(draws[0].step)
        return batch | {"x": batch["x"] * np.nan} if draws[0].step == poison else batch

    rows = Rows(
        [str(n % 3) for n in range(10)], {"x": [2] * 10}, lambda draw: {"x": np.float32([draw.item, 1])}
    )
    stage = Stage({"adapter": {"w": jnp.zeros(2)}}, 2.0, rows, loss, rollout=rollout, accuracy=accuracy)
    folder, recipe = RunFolder(path), load_recipe("tiny", [*SETTINGS, *overrides])
    with folder.locked():
        trained = run_stage("reader", stage, recipe, folder, make_mesh(MeshSettings(data=devices)))
    return jax.device_get(trained), [line | {"seconds": 0} for line in folder.metrics()], seen


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    return train(tmp_path_factory.mktemp("unbroken"))


@pytest.mark.parametrize(("crash_at", "resumes_at"), [(3, 0), (5, 5), (8, 5), (11, 10)])
def test_a_resumed_run_repeats_an_unbroken_one(unbroken, tmp_path, crash_at, resumes_at):
    with pytest.raises(CrashError):
        train(tmp_path, crash_at=crash_at)
    with (tmp_path / "metrics.jsonl").open("a") as file:
        file.write('{"stage": "rea')
    weights, metrics, seen = train(tmp_path)
    chex.assert_trees_all_equal(weights, unbroken[0])
    assert metrics == unbroken[1] and [line["step"] for line in metrics] == list(range(1, 13))
    assert seen == list(range(resumes_at, 12))


@pytest.mark.parametrize("devices", [1, 4])
def test_it_resumes_on_another_number_of_devices(unbroken, tmp_path, devices):
    with pytest.raises(CrashError):
        train(tmp_path, crash_at=7)
    chex.assert_trees_all_close(train(tmp_path, devices=devices)[0], unbroken[0], atol=1e-5)


def test_a_failed_save_stops_the_run_and_the_checkpoint_before_still_loads(unbroken, tmp_path, monkeypatch):
    save = _checkpoints.ocp.save

    def until_the_disk_is_full(path, *arguments, **options):
        if path.name == "step_10":
            raise OSError("No space left on device")
        save(path, *arguments, **options)

    with monkeypatch.context() as patch, pytest.raises(InputError, match=r"step_10: cannot save.*No space"):
        patch.setattr(_checkpoints.ocp, "save", until_the_disk_is_full)
        train(tmp_path)
    weights, _, seen = train(tmp_path)
    assert seen[0] == 5
    chex.assert_trees_all_equal(weights, unbroken[0])


def test_a_loss_that_is_not_finite_is_neither_logged_nor_saved(tmp_path):
    with pytest.raises(InputError, match=r"Update 10 .* not finite"):
        train(tmp_path, poison=9)
    assert RunFolder(tmp_path).saved_steps("reader") == [5]
    assert json.loads((tmp_path / "metrics.jsonl").read_text().splitlines()[-1])["step"] == 9


def test_the_best_epoch_is_passed_on_even_across_a_restart(tmp_path):
    scores, offered = iter([0.2, 0.9, 0.5]), []

    def accuracy(trainable):
        offered.append(jax.device_get(trainable))
        return next(scores)

    with pytest.raises(CrashError):
        train(tmp_path, "stages.reader.select=validation", crash_at=11, accuracy=accuracy)
    weights, metrics, _ = train(tmp_path, "stages.reader.select=validation", accuracy=accuracy)
    chex.assert_trees_all_equal(weights, offered[1])
    assert not np.array_equal(weights["adapter"]["w"], offered[2]["adapter"]["w"])
    assert [line["step"] for line in metrics if "validation_accuracy" in line] == [4, 8, 12]
