"""The trackers' own clients: Weights & Biases offline, and MLflow on a file."""

import json
import sys
import threading

import pytest
from tests.training.test_continuing import recipe

from memfold_jax import InputError
from memfold_jax.runs import trackers
from memfold_jax.runs.folder import RunFolder
from memfold_jax.training import train

LINE = {"stage": "reader", "step": 1, "loss": 0.5}


@pytest.fixture(autouse=True)
def offline(monkeypatch, tmp_path):
    settings = {"WANDB_MODE": "offline", "WANDB_ERROR_REPORTING": "false", "MLFLOW_DISABLE_TELEMETRY": "true"}
    settings |= {f"WANDB_{name}_DIR": str(tmp_path / name) for name in ("CACHE", "CONFIG", "DATA")}
    settings["MLFLOW_TRACKING_URI"] = f"sqlite:///{tmp_path}/mlflow.db"
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)


def wandb_rows(file):
    """Reads the records of an offline run: a header, then chunks in blocks of 32 KiB as in LevelDB's log."""
    from wandb.proto.wandb_internal_pb2 import Record

    data, at, record = file.read_bytes(), 7, b""
    while at + 7 <= len(data):
        size, kind = int.from_bytes(data[at + 4 : at + 6], "little"), data[at + 6]
        record += data[at + 7 : (at := at + 7 + size)]
        at += left if (left := -at % 2**15) < 7 else 0
        if kind in (1, 4):
            items, record = Record.FromString(record).history.item, b""
            yield {item.key or "/".join(item.nested_key): json.loads(item.value_json) for item in items}


@pytest.mark.peers
def test_both_trackers_get_every_update_of_a_run_that_is_made_longer(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["memfold", "--secret"])
    mlflow, wandb = pytest.importorskip("mlflow"), pytest.importorskip("wandb")
    settings = ["stages.on_policy=null", "monitor={wandb: project, mlflow: experiment}"]
    for updates in (2, 3):
        results = train(recipe(*settings, f"stages.reader.updates={updates}"), tmp_path / "run")
    wandb.teardown()
    expected = [(line["step"], line["loss"]) for line in RunFolder(tmp_path / "run").metrics()]
    assert len(expected) == 3 and "failed" not in caplog.text

    client = mlflow.MlflowClient()
    (run,) = client.search_runs([client.get_experiment_by_name("experiment").experiment_id])
    logged = client.get_metric_history(run.info.run_id, "reader/loss")
    assert sorted((one.step, one.value) for one in logged) == expected and run.info.status == "FINISHED"
    assert run.data.metrics["evaluation/matched"] == results["conditions"]["matched"]["accuracy"]

    files = sorted(tmp_path.glob("run/wandb/offline-run-*/*.wandb"))
    rows = [row for file in files for row in wandb_rows(file) if "reader/loss" in row]
    assert [(row["reader/step"], row["reader/loss"]) for row in rows] == expected
    assert len({file.name for file in files}) == 1 and b"--secret" not in files[0].read_bytes()


@pytest.mark.peers
def test_a_tracker_that_fails_does_not_stop_training(tmp_path, monkeypatch, caplog):
    pytest.importorskip("mlflow")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", "nowhere://at-all")
    assert train(recipe("stages.on_policy=null", "monitor.mlflow=experiment"), tmp_path / "run")["n"] == 4
    assert caplog.text.count("The tracker mlflow failed") == 1


def test_a_tracker_that_hangs_holds_up_nothing(tmp_path, monkeypatch, caplog):
    released = threading.Event()
    monkeypatch.setitem(trackers._SERVICES, "mlflow", lambda *arguments: released.wait() / 0)
    monkeypatch.setattr(trackers, "_PATIENCE", 0.01)
    with trackers.tracking(recipe("monitor.mlflow=x"), RunFolder(tmp_path), (lines := []).append) as tracker:
        tracker.add(LINE)
    assert lines == [LINE] and "had not finished" in caplog.text
    released.set()


def test_a_missing_extra_is_named_before_any_work(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "wandb", None)
    with pytest.raises(InputError, match=r"Install memfold-jax\[wandb\]"):
        train(recipe("monitor.wandb=project"), tmp_path / "run")
    assert not (tmp_path / "run").exists()
