"""A run's metrics for Weights & Biases, MLflow and a user's callback. None of them can stop training."""

import importlib.util
import logging
import queue
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Protocol

from memfold_jax.data.files import read_text
from memfold_jax.errors import InputError
from memfold_jax.recipes.schema import MonitorSettings, Recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.sharing import shareable
from memfold_jax.runtime.hosts import is_lead

Callback = Callable[[dict[str, Any]], None]

_ID_FILE = ".tracker_id"  # So that a resumed run goes on in the tracker's same run.
_PATIENCE = 60.0  # Seconds that a tracker gets at the end, to send what it has not.

_log = logging.getLogger(__name__)


class _Service(Protocol):
    def __init__(self, project: str, folder: RunFolder, identity: str, recipe: Recipe) -> None: ...
    def log(self, section: str, step: int, values: Mapping[str, float]) -> None: ...
    def close(self, failed: bool) -> None: ...


class _WeightsAndBiases:
    def __init__(self, project: str, folder: RunFolder, identity: str, recipe: Recipe) -> None:
        import wandb

        self._run = wandb.init(
            project=project,
            name=folder.path.name,
            id=identity,
            resume="allow",
            reinit="create_new",  # The caller may have a run of its own open.
            dir=folder.local,
            config=shareable(recipe),
            # A warning may quote a history, and the command line may name an endpoint.
            settings=wandb.Settings(console="off", x_disable_meta=True, disable_git=True, disable_code=True),
        )
        for stage in recipe.stages.chosen():
            self._run.define_metric(f"{stage}/*", step_metric=f"{stage}/step")

    def log(self, section: str, step: int, values: Mapping[str, float]) -> None:
        self._run.log({f"{section}/{name}": value for name, value in {**values, "step": step}.items()})

    def close(self, failed: bool) -> None:
        self._run.finish(exit_code=int(failed))


class _MLflow:
    def __init__(self, project: str, folder: RunFolder, identity: str, recipe: Recipe) -> None:
        import mlflow

        self._client = client = mlflow.MlflowClient()
        known = client.get_experiment_by_name(project)
        experiment = known.experiment_id if known else client.create_experiment(project)
        runs = client.search_runs([experiment], f"tags.memfold_id = '{identity}'")
        run = runs[0] if runs else client.create_run(experiment, tags={"memfold_id": identity})
        self._id = run.info.run_id
        client.update_run(self._id, status="RUNNING", name=folder.path.name)
        # Tags, since MLflow refuses to change a parameter, and a run's recipe may change.
        for name, value in shareable(recipe, exclude_defaults=True).items():
            client.set_tag(self._id, f"recipe.{name}", value)

    def log(self, section: str, step: int, values: Mapping[str, float]) -> None:
        from mlflow.entities import Metric

        now = round(time.time() * 1000)
        metrics = [Metric(f"{section}/{name}", value, now, step) for name, value in values.items()]
        self._client.log_batch(self._id, metrics)

    def close(self, failed: bool) -> None:
        self._client.set_terminated(self._id, "FAILED" if failed else "FINISHED")


_SERVICES: dict[str, type[_Service]] = {"wandb": _WeightsAndBiases, "mlflow": _MLflow}


class _Sender(threading.Thread):
    """Talks to one service beside the training, which so never waits for a server."""

    def __init__(self, name: str, *arguments: Any) -> None:
        super().__init__(name=name, daemon=True)
        self._arguments = arguments
        # Metrics and then, to end it, whether training has failed.
        self.waiting = queue.SimpleQueue[tuple[str, int, Mapping[str, float]] | bool]()

    def run(self) -> None:
        try:
            service = _SERVICES[self.name](*self._arguments)
            while not isinstance(item := self.waiting.get(), bool):
                service.log(*item)
            service.close(item)
        except Exception as error:
            _give_up(f"The tracker {self.name}", f"{type(error).__name__}: {error}")


class Tracker:
    def __init__(self, senders: list[_Sender], callback: Callback | None) -> None:
        self._senders, self._callback = senders, callback

    def add(self, line: dict[str, Any]) -> None:
        self._send(line["stage"], line["step"], {k: v for k, v in line.items() if k not in ("stage", "step")})
        try:
            if self._callback:
                self._callback(line)
        except Exception as error:  # Raised on one host alone, it would leave the others waiting.
            self._callback = None
            _give_up("The callback", f"{type(error).__name__}: {error}")

    def add_results(self, results: Mapping[str, Any]) -> None:
        scores = {name: score["accuracy"] for name, score in results["conditions"].items()}
        gain = results["memory_gain"]["value"]
        self._send("evaluation", 0, scores | ({} if gain is None else {"memory_gain": gain}))

    def _send(self, section: str, step: int, values: Mapping[str, float]) -> None:
        for sender in filter(_Sender.is_alive, self._senders):
            sender.waiting.put((section, step, values))


def require_trackers(settings: MonitorSettings, callback: Callback | None = None) -> None:
    if not (callback is None or callable(callback)):
        raise InputError(f"The callback is a {type(callback).__name__}. Give a function of one argument.")
    for name in _SERVICES:
        if getattr(settings, name) and not importlib.util.find_spec(name):
            raise InputError(f"monitor.{name} needs its package. Install memfold-jax[{name}].")


@contextmanager
def tracking(recipe: Recipe, folder: RunFolder, callback: Callback | None) -> Iterator[Tracker]:
    """Reports on the lead host. Every host enters it."""
    projects = {name: project for name in _SERVICES if (project := getattr(recipe.monitor, name))}
    identity = _identity(folder) if projects else ""
    senders = [_Sender(name, projects[name], folder, identity, recipe) for name in projects if is_lead()]
    for sender in senders:
        sender.start()
    failed = True
    try:
        yield Tracker(senders, callback if is_lead() else None)
        failed = False
    finally:
        deadline = time.monotonic() + _PATIENCE
        for sender in senders:
            sender.waiting.put(failed)
        for sender in senders:
            sender.join(max(deadline - time.monotonic(), 0))
            if sender.is_alive():
                _give_up(f"The tracker {sender.name}", f"it had not finished after {_PATIENCE:g} seconds")


def _identity(folder: RunFolder) -> str:
    file = folder.path / _ID_FILE
    identity = folder.on_lead(lambda: read_text(file).strip() if file.is_file() else uuid.uuid4().hex)
    folder.write(_ID_FILE, identity)
    return identity


def _give_up(who: str, reason: str) -> None:
    _log.warning("%s failed (%.300s), and gets no more metrics. metrics.jsonl has them all.", who, reason)
