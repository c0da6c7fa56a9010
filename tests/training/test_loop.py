import json
import os
import shutil
import signal
import time

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from tensorboardX.proto.event_pb2 import Event

from memfold_jax import InputError
from memfold_jax.data.pipeline import Rows
from memfold_jax.errors import Preempted
from memfold_jax.recipes import load_recipe
from memfold_jax.runs import checkpoints, lock
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runtime import paths
from memfold_jax.runtime.preemption import deferring, watching
from memfold_jax.runtime.sharding import MeshSettings, make_mesh
from memfold_jax.training.flops import Work
from memfold_jax.training.loop import run_stage
from memfold_jax.training.monitor import measuring_setup
from memfold_jax.training.stage import Stage
from memfold_jax.training.stepper import Stepper

SETTINGS = [
    "stages.reader={updates: 12, batch_size: 3, learning_rate: 0.1, schedule: cosine}",
    "checkpoint_every=5",
]
TIMING = ("seconds", "input_wait", "tokens_per_second", "mfu", "compilations", "other_compilations")
TIMING += ("host_seconds", "compile_seconds", "overlapped")


class CrashError(Exception):
    pass


def train(path, *overrides, crash_at=None, devices=2, poison=None, accuracy=None, sigterm_at=None, **fields):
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
        if draws[0].step == sigterm_at:
            os.kill(os.getpid(), signal.SIGTERM)
        seen.append(draws[0].step)
        return batch | {"x": batch["x"] * np.nan} if draws[0].step == poison else batch

    def work(batch):
        return Work(batch["weight"], batch["weight"])

    rows = Rows(
        [str(n % 3) for n in range(10)], {"x": [2] * 10}, lambda draw: {"x": np.float32([draw.item, 1])}
    )
    stage = Stage(
        {"adapter": {"w": jnp.zeros(2)}},
        2.0,
        rows,
        loss,
        rollout=rollout,
        accuracy=accuracy,
        work=work,
        **fields,
    )
    folder, recipe = RunFolder(path), load_recipe("tiny", [*SETTINGS, *overrides])
    stepper = Stepper("reader", stage, recipe, make_mesh(MeshSettings(data=devices)))
    with watching(), folder.locked(), deferring():
        trained = run_stage(stepper, folder)
    return jax.device_get(trained), [line | dict.fromkeys(TIMING) for line in folder.metrics()], seen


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
    assert metrics == unbroken[1]
    assert [line["step"] for line in metrics] == list(range(1, 13))
    assert seen == list(range(resumes_at, 12))


@pytest.mark.parametrize("devices", [1, 4])
def test_it_resumes_on_another_number_of_devices(unbroken, tmp_path, devices):
    with pytest.raises(CrashError):
        train(tmp_path, crash_at=7)
    chex.assert_trees_all_close(train(tmp_path, devices=devices)[0], unbroken[0], atol=1e-5)


@pytest.mark.parametrize("every", [3, 5])
def test_a_save_that_fails_in_the_background_stops_the_run(unbroken, tmp_path, monkeypatch, every):
    """The second save fails: with `every` 5 it is the last, and with 3 another follows."""
    save = checkpoints.ocp.save_async

    class Failing:
        def result(self):
            raise OSError("No space left on device")

    def until_the_disk_is_full(path, *arguments, **options):
        return Failing() if path.name == f"step_{2 * every}" else save(path, *arguments, **options)

    with monkeypatch.context() as patch, pytest.raises(InputError, match=r"cannot save.*No space"):
        patch.setattr(checkpoints.ocp, "save_async", until_the_disk_is_full)
        train(tmp_path, f"checkpoint_every={every}")
    weights, _, seen = train(tmp_path)
    assert seen[0] == every
    chex.assert_trees_all_equal(weights, unbroken[0])


def test_overlapped_updates_are_logged_one_behind_and_change_nothing(unbroken, tmp_path):
    with pytest.raises(CrashError):
        train(tmp_path, crash_at=2, overlapped=True)
    assert len(RunFolder(tmp_path).metrics()) == 1  # The second was still running.
    with pytest.raises(InputError, match="Update 7 "):
        train(tmp_path, poison=6, overlapped=True)
    with pytest.raises(Preempted):
        train(tmp_path, sigterm_at=8, overlapped=True)
    weights, metrics, seen = train(tmp_path, overlapped=True)
    assert seen[0] == 9
    assert metrics == unbroken[1]
    chex.assert_trees_all_equal(weights, unbroken[0])


def test_sigterm_saves_the_update_under_way(unbroken, tmp_path):
    with pytest.raises(Preempted):
        train(tmp_path, sigterm_at=6)
    weights, metrics, seen = train(tmp_path)
    assert seen[0] == 7
    assert metrics == unbroken[1]
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    chex.assert_trees_all_equal(weights, unbroken[0])


@pytest.mark.parametrize("damage", ["emptied", "other values"])
def test_a_damaged_checkpoint_is_set_aside_with_a_warning(unbroken, tmp_path, caplog, damage):
    with pytest.raises(CrashError):
        train(tmp_path, crash_at=11)
    newest, older = (RunFolder(tmp_path).step("reader", step) for step in (10, 5))
    shutil.rmtree(newest / "state")
    if damage == "other values":
        shutil.copytree(older / "state", newest / "state")
    weights, metrics, seen = train(tmp_path)
    assert seen[0] == 5
    assert metrics == unbroken[1]
    assert "step_10: cannot load" in caplog.text
    assert len(list(newest.parent.glob("step_10.damaged-*"))) == 1
    chex.assert_trees_all_equal(weights, unbroken[0])


def test_a_folder_treated_as_an_object_store_resumes_on_a_new_machine(unbroken, tmp_path, monkeypatch):
    bucket = tmp_path / "bucket"
    monkeypatch.setattr(paths, "_STORES", (str(bucket),))
    monkeypatch.setattr(lock, "RENEWAL_SECONDS", 0.01)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "first"))
    with pytest.raises(CrashError):
        train(bucket, crash_at=11)
    (RunFolder(bucket).step("reader", 10) / checkpoints.COMMIT_FILE).unlink()  # An unfinished upload.
    (bucket / ".lease").write_text("a trainer that died")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "second"))
    weights, metrics, seen = train(bucket)
    assert seen[0] == 5
    assert metrics == unbroken[1]
    assert len(list(bucket.glob("tensorboard/reader/events*"))) == 1
    chex.assert_trees_all_equal(weights, unbroken[0])


def test_a_live_lease_refuses_a_second_trainer(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "RENEWAL_SECONDS", 0.01)
    with lock.lease(tmp_path):
        pause = time.sleep

        def until_renewed(_):
            before = (tmp_path / ".lease").read_text()
            while (tmp_path / ".lease").read_text() in (before, ""):
                pause(0.01)

        monkeypatch.setattr(lock.time, "sleep", until_renewed)
        with pytest.raises(InputError, match="another process"), lock.lease(tmp_path):
            pass


def test_tensorboard_holds_each_update_once_and_the_profiler_a_trace(tmp_path):
    with pytest.raises(CrashError):
        train(tmp_path, crash_at=8)
    _, metrics, _ = train(tmp_path, "monitor.profile=reader")
    (file,) = tmp_path.glob("tensorboard/reader/events*")
    data, losses = file.read_bytes(), []
    while data:
        size = int.from_bytes(data[:8], "little")
        event, data = Event.FromString(data[12 : 12 + size]), data[16 + size :]
        losses += [(event.step, each.simple_value) for each in event.summary.value if each.tag == "loss"]
    assert losses == [(line["step"], line["loss"]) for line in metrics]
    assert list(tmp_path.glob("tensorboard/reader/plugins/profile/*/*.xplane.pb"))


def test_a_loss_that_is_not_finite_is_neither_logged_nor_saved(tmp_path):
    with pytest.raises(InputError, match=r"Update 10 .* not finite"):
        train(tmp_path, poison=9)
    assert RunFolder(tmp_path).saved_steps("reader") == [5]
    assert json.loads((tmp_path / "metrics.jsonl").read_text().splitlines()[-1])["step"] == 9


def test_a_last_update_that_leaves_huge_but_finite_weights_stops_the_run(tmp_path):
    with pytest.raises(InputError, match=r"Update 1 of the stage reader .* not finite"):
        train(tmp_path, "stages.reader.updates=1", "stages.reader.learning_rate=1.0e+25")


def test_a_validation_score_that_is_not_finite_stops_the_run(tmp_path):
    with pytest.raises(InputError, match=r"Update 4 .* not finite"):
        train(tmp_path, "stages.reader.select=validation", accuracy=lambda trainable: np.nan)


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


def test_the_update_compiles_once_for_each_bucket_and_nothing_compiles_after_the_first_epoch(tmp_path):
    lengths = [1, 1, 2, 2, 9, 9, 10, 30, 31, 32]
    rows = Rows(
        list("abcdefghij"), {"x": lengths}, lambda draw: {"x": np.ones(lengths[draw.item], np.float32)}
    )

    def loss(trainable, frozen, batch, key):
        return {"loss": jnp.square(batch["x"].sum(axis=1) * trainable["adapter"] - 1)}

    stage = Stage({"adapter": jnp.zeros(())}, None, rows, loss, held_out=rows)
    recipe = load_recipe("tiny", [*SETTINGS, "buckets=3", "stages.reader.updates=16"])
    stepper = Stepper("reader", stage, recipe, make_mesh(MeshSettings(data=2)))
    run_stage(stepper, folder := RunFolder(tmp_path))
    counts = [(line["compilations"], line["other_compilations"]) for line in folder.metrics()]
    assert counts[0][0] == 1
    assert counts[3][0] == len(stepper.pipeline.shapes) == 3
    assert set(counts[3:]) == {counts[3]}


def test_a_longer_stage_does_not_choose_the_update_at_which_it_once_ended(tmp_path):
    settings, calls = ["stages.reader={select: validation, schedule: constant}"], []

    def peaking(trainable):
        calls.append(trainable["adapter"]["w"].tolist())
        return float(calls[-1] == calls[1]) if len(calls) > 1 else 0.5

    ended = train(tmp_path / "a", *settings, "stages.reader.updates=6", accuracy=peaking)[0]
    assert ended["adapter"]["w"].tolist() == calls[1]
    again, _, seen = train(tmp_path / "a", *settings, "stages.reader.updates=6", accuracy=peaking)
    assert not seen
    assert again["adapter"]["w"].tolist() == calls[1]
    extended, _, seen = train(tmp_path / "a", *settings, accuracy=peaking)
    assert seen[0] == 6
    assert extended["adapter"]["w"].tolist() == calls[0]


def test_each_batch_serves_its_iterations_and_is_rolled_out_once(unbroken, tmp_path):
    _, lines, seen = train(tmp_path, iterations=5)
    assert seen == [0, 1, 2]
    assert [line["item"] for line in lines] == [unbroken[1][update // 5]["item"] for update in range(12)]


def test_an_epoch_lasts_for_all_the_iterations_of_its_batches(tmp_path):
    _, lines, seen = train(tmp_path, "stages.reader.epochs=1", iterations=2)
    assert seen == [0, 1, 2, 3]
    assert len(lines) == 8


def test_the_hosts_seconds_leave_out_the_jitted_calls(tmp_path):
    def loss(trainable, frozen, batch, key):
        time.sleep(0.3)  # While it is traced.
        return {"loss": batch["x"][:, 0] * trainable["adapter"]}

    def rollout(trainable, batch, draws, key):
        time.sleep(0.1)
        return batch

    stage = Stage({"adapter": jnp.zeros(())}, None, Rows.of([{"x": np.ones(1, "f")}]), loss, rollout=rollout)
    recipe = load_recipe("tiny", ["stages.reader.updates=1", "keep_checkpoints=0"])
    with measuring_setup() as setup:
        stepper = Stepper("reader", stage, recipe, make_mesh(MeshSettings(data=1)))
        jax.jit(lambda x: x + 1)(0)
    run_stage(stepper, folder := RunFolder(tmp_path), setup=setup)
    (line,) = folder.metrics()
    assert 0.1 <= line["host_seconds"] <= line["seconds"] - 0.3
    assert line["setup_compilations"] >= 1
    assert line["compile_seconds"] > 0
