"""The run folder: what is in it, and where."""

import json
import logging
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any, TypeVar

import jax
import numpy as np
import yaml

from memfold_jax.data.files import read_json, read_text
from memfold_jax.data.records import Example
from memfold_jax.data.sources import fingerprint
from memfold_jax.data.yaml_files import read_settings
from memfold_jax.errors import InputError, require_format
from memfold_jax.memory.writers.target_files import example_key as example_key
from memfold_jax.recipes.schema import Recipe, parse_recipe
from memfold_jax.runs.checkpoints import COMMIT_FILE, DamagedCheckpoint, read_notes
from memfold_jax.runs.lock import file_lock, lease
from memfold_jax.runs.migrations import FORMAT, migrated_recipe
from memfold_jax.runs.replies import CacheWithCopies
from memfold_jax.runtime.cache import Cache, digest, user_cache
from memfold_jax.runtime.hosts import from_lead, is_lead, on_every_host
from memfold_jax.runtime.paths import (
    as_path,
    is_remote,
    remove_tree,
    storing,
    write_whole,
    writing,
)

Value = TypeVar("Value")

BUILT_IN = "builtin:"  # Begins the name of a run inside the package.
PACKAGES = ("memfold-jax", "jax", "flax", "optax", "orbax-checkpoint", "grain", "transformers")
INHERITED_TEACHER = {"teacher": "trained"}  # Recorded with the fingerprints.
SOURCE = "weights of "  # Begins the fingerprint of a run that this one learns from.
RESCHEDULED = "rescheduled"
FINISHED_AT = "finished_at"  # The stage at which a run had ended, before it was given more.
RESULTS = "results.json"
PREDICTIONS = "predictions.jsonl"
REPORT = "report.html"
_STEP = re.compile(r"step_(\d+)")
_EARLIER = re.compile(r"finished_(\d+)")
_TRAINED_ON = "trained_on.txt"
_EXAMPLES = "examples.json"
_DAMAGED = ".damaged-"

_log = logging.getLogger(__name__)


class RunFolder:
    """Manages a run's files, on disk or in an object store. All hosts call each method; the lead writes."""

    def __init__(self, path: str | Path) -> None:
        if str(path).startswith(BUILT_IN):
            raise InputError(f"{path} is a model in the package, and no folder to work in. Name a folder.")
        self.path = as_path(path)
        self.remote = is_remote(self.path)
        # Files that are appended to or opened in place need a disk.
        self.local = user_cache("runs", digest(str(self.path))[:16]) if self.remote else self.path
        self.recipe_file = self.path / "recipe.yaml"
        self.metrics_file = self.path / "metrics.jsonl"
        self.cache_file = self.local / "cache.sqlite"

    def on_lead(self, work: Callable[[], Value]) -> Value:
        """Works on the folder on the lead alone. Every host gets the result, or the store's failure."""
        return from_lead(storing(self.path)(work))

    def open_cache(self, file: Path | None = None) -> Cache:
        """Opens this host's own file, since SQLite cannot be shared over a network."""
        file = file or self.cache_file
        if not is_lead():
            return Cache(file.with_suffix(f".host{jax.process_index()}{file.suffix}"))
        return CacheWithCopies(file, self.path / ".replies") if self.remote else Cache(file)

    def read(self) -> tuple[Recipe, dict[str, Any]]:
        """Returns the recipe, and the versions of the format, the packages, the backbone and the data."""
        with storing(self.path):
            is_run = self.recipe_file.is_file()
        if not is_run:
            raise InputError(
                f"{self.path}: no recipe.yaml, so this is not a run. Give the --out of `memfold train`."
            )
        values = read_settings(self.recipe_file)
        versions = values.pop("versions", None)
        stated = versions.get("format") if isinstance(versions, dict) else None
        require_format(stated, FORMAT, self.recipe_file, oldest=1)
        return parse_recipe(migrated_recipe(values), str(self.recipe_file)), versions

    def backbone_revision(self, backbone: str) -> str | None:
        """Returns the hub's commit that the run was trained on, if its backbone has that name."""
        if not self.on_lead(self.recipe_file.is_file):
            return None
        recipe, versions = self.read()
        revision = versions.get("backbone_revision")
        return str(revision) if revision and recipe.backbone == backbone else None

    def record(
        self,
        recipe: Recipe,
        fingerprints: Mapping[str, str],
        *,
        rescheduled: str | None = None,
        finished_at: str | None = None,
        revision: str | None = None,
    ) -> None:
        """Writes `recipe.yaml`, unless the fingerprints are not those that the run began with.

        `rescheduled` names a stage whose rates so far were not those that this recipe gives. `revision` is
        the backbone's on the hub. `finished_at` names the stage whose model serves until the last one ends.
        """
        known = self.require_fingerprints(fingerprints)
        versions: dict[str, Any] = {"format": FORMAT, **fingerprints, **package_versions()}
        rescheduled_stages = set(known.get(RESCHEDULED, ()))
        if rescheduled:
            rescheduled_stages.add(rescheduled)
        if rescheduled_stages:
            versions[RESCHEDULED] = sorted(rescheduled_stages)
        if finished_at := finished_at or known.get(FINISHED_AT):
            versions[FINISHED_AT] = finished_at
        if revision:
            versions["backbone_revision"] = revision
        values = recipe.model_dump(mode="json") | {"versions": versions}
        self.write(self.recipe_file.name, yaml.safe_dump(values, sort_keys=False, allow_unicode=True))

    def require_fingerprints(self, fingerprints: Mapping[str, str]) -> dict[str, Any]:
        """Refuses any that the run did not begin with, and returns its `versions`."""
        known = self.on_lead(lambda: self.read()[1] if self.recipe_file.is_file() else dict(fingerprints))
        # A stage that had not begun may name a new run. Format 1 may record no such run, and no times.
        unrecorded = {
            name for name in fingerprints if name.startswith(SOURCE) or name in ("times", "evidence")
        }
        known = {name: fingerprints[name] for name in unrecorded} | known
        same = on_every_host(np.array([known.get(name) == value for name, value in fingerprints.items()]))
        if changed := [name for name, unchanged in zip(fingerprints, same, strict=True) if not unchanged]:
            hosts = ", or differs between hosts" if jax.process_count() > 1 else ""
            raise InputError(
                f"{self.path}: the {' and the '.join(changed)} changed since this run began{hosts}. "
                "Restore the original, or use a new --out."
            )
        return known

    def record_examples(self, examples: Sequence[Example]) -> None:
        self.write(_EXAMPLES, json.dumps(_hashes(examples)))

    def require_same_examples(self, examples: Sequence[Example]) -> None:
        """Refuses changed data. Unlike the data's one fingerprint, this says which examples differ."""

        def compare() -> None:
            if not (file := self.path / _EXAMPLES).is_file():
                return
            before = read_json(file)
            now = _hashes(examples)
            groups = {
                "added": [name for name in now if name not in before],
                "removed": [name for name in before if name not in now],
                "changed": [name for name in now if before.get(name, now[name]) != now[name]],
            }
            if found := [f"{len(ids)} {how} (first {ids[0]})" for how, ids in groups.items() if ids]:
                raise InputError(
                    f"{self.path}: the data changed since this run began. Examples: {', '.join(found)}. "
                    "Restore the original, or use a new --out."
                )

        self.on_lead(compare)

    def trained_on(self) -> set[str]:
        """Returns the keys of the examples that this run, or one that it started from, was trained on."""
        file = self.path / _TRAINED_ON
        return set(read_text(file).split()) if file.is_file() else set()

    def record_trained_on(self, keys: set[str]) -> None:
        self.write(_TRAINED_ON, "".join(f"{key}\n" for key in sorted(keys)))

    @contextmanager
    def locked(self) -> Iterator[None]:
        with ExitStack() as stack:
            self.on_lead(lambda: stack.enter_context((lease if self.remote else file_lock)(self.path)))
            yield

    def write(self, name: str, text: str) -> None:
        self.on_lead(lambda: write_whole(self.path / name, text.encode()))

    def publish(self, file: Path) -> None:
        """Copies a file under `local` to its place in the run, if that is elsewhere."""
        if self.remote:
            write_whole(self.path / file.relative_to(self.local), file.read_bytes())

    def weights(self, stage: str) -> Path:
        """Returns the path of the whole model as the stage left it."""
        return self.path / "checkpoints" / stage / "weights"

    def step(self, stage: str, number: int) -> Path:
        return self.path / "checkpoints" / stage / f"step_{number}"

    def earlier_weights(self, stage: str, length: int) -> Path:
        """Returns the path of the model that a stage passed on after so many updates, before it got more."""
        return self.path / "checkpoints" / stage / f"finished_{length}"

    def earlier_lengths(self, stage: str) -> list[int]:
        """Returns the numbers of updates at which the stage had finished before. It asks no other host."""
        return self._numbered(stage, _EARLIER)

    def has_finished(self, stage: str) -> bool:
        return self.on_lead(lambda: self._is_whole(self.weights(stage)))

    def saved_steps(self, stage: str) -> list[int]:
        return self.on_lead(lambda: self._saved_steps(stage))

    def saved(self, stage: str) -> list[int | None]:
        """Returns the stage's saved steps, and then None if it has finished. It asks no other host."""
        steps: list[int | None] = [*self._saved_steps(stage)]
        return [*steps, None] if self._is_whole(self.weights(stage)) else steps

    def retire_weights(self, stage: str, length: int) -> None:
        """Makes a finished stage an unfinished one, and keeps its model as `earlier_weights`."""
        weights = self.weights(stage)
        kept = self.earlier_weights(stage, length)
        if self.on_lead(lambda: self._is_whole(kept)):
            if read_notes(kept).get("checksum") != read_notes(weights).get("checksum"):
                raise InputError(f"{kept} holds another model than {weights}. Move it elsewhere.")
        else:
            self.on_lead(lambda: self._keep(weights, kept))
        self.on_lead(lambda: self._delete(weights) if self._is_whole(weights) else None)

    def retire_evaluation(self, name: str) -> None:
        """Moves the run's evaluation to `earlier/NAME`."""

        def move() -> None:
            files = [self.path / file for file in (RESULTS, PREDICTIONS, REPORT)]
            files = [file for file in files if file.is_file()]
            for file in reversed(files):
                write_whole(self.path / "earlier" / name / file.name, file.read_bytes())
            for file in files:
                with writing(file):
                    file.unlink()

        self.on_lead(move)

    def forget_steps(self, stage: str, keep: int | None) -> None:
        """Deletes what interrupted saves left and, unless it is None, all but the newest `keep` steps."""

        # Orbax deletes a step in place by default, so a crash could leave half of one that looks whole.
        def forget() -> None:
            newest_first = self._saved_steps(stage)[::-1]
            kept = {self.step(stage, number).name for number in newest_first[:keep]}
            for path in list(self.weights(stage).parent.glob("step_*")):
                if path.name not in kept and _DAMAGED not in path.name:
                    self._delete(path)

        self.on_lead(forget)

    def newest_intact(self, checkpoints: Sequence[Path], load: Callable[[Path], None]) -> int:
        """Loads the last of them that is not damaged, and returns its number from 1, or else 0."""
        for number, path in reversed(list(enumerate(checkpoints, 1))):
            fault = None
            try:
                load(path)
            except DamagedCheckpoint as error:
                fault = str(error)
            if on_every_host(np.array([fault is None]))[0]:
                return number
            aside = self.on_lead(lambda path=path: _set_aside(path))  # type: ignore[misc]
            _log.warning("%s It is kept as %s, and training resumes from before it.", fault or path, aside)
        return 0

    def metrics(self) -> list[dict[str, Any]]:
        text = self.metrics_file.read_bytes() if self.metrics_file.is_file() else b""
        lines = []
        # What follows the last newline was cut off by a crash.
        for number, line in enumerate(text.split(b"\n")[:-1], 1):
            try:
                lines.append(json.loads(line))
            except ValueError:
                raise InputError(f"{self.metrics_file}, line {number}: damaged. Delete that line.") from None
        return lines

    def training_digest(self, updates: int) -> str:
        """Hashes the log of the first updates. That tells a run from any other, however it goes on."""
        names = ("stage", "step", "loss", "gradient_norm", "learning_rate")
        return digest(*(line.get(name) for line in self.metrics()[:updates] for name in names))[:32]

    def write_metrics(self, lines: Sequence[Mapping[str, Any]]) -> None:
        self.write(self.metrics_file.name, "".join(json.dumps(line) + "\n" for line in lines))

    def _is_whole(self, checkpoint: Path) -> bool:
        # On a disk, a checkpoint gets its name only once it is whole. An object store cannot rename.
        return (checkpoint / COMMIT_FILE).is_file() if self.remote else checkpoint.is_dir()

    def _keep(self, checkpoint: Path, target: Path) -> None:
        with writing(target):
            if self.remote:
                _copy_checkpoint(checkpoint, target)
            else:
                checkpoint.rename(target)

    def _delete(self, checkpoint: Path) -> None:
        """Deletes a checkpoint in such a way that it never looks whole when half deleted."""
        with writing(checkpoint):
            if self.remote:
                (checkpoint / COMMIT_FILE).unlink(missing_ok=True)
            elif checkpoint.name == "weights" or _STEP.fullmatch(checkpoint.name):
                checkpoint = checkpoint.rename(checkpoint.parent / f"step_deleted-{time.time_ns()}")
            remove_tree(checkpoint)

    def _saved_steps(self, stage: str) -> list[int]:
        return self._numbered(stage, _STEP)

    def _numbered(self, stage: str, pattern: re.Pattern[str]) -> list[int]:
        paths = self.weights(stage).parent.glob("*_*")
        return sorted(
            int(match[1])
            for path in paths
            if (match := pattern.fullmatch(path.name)) and self._is_whole(path)
        )


def _hashes(examples: Sequence[Example]) -> dict[str, str]:
    return {example.id: fingerprint([example])[:12] for example in examples}


def _copy_checkpoint(source: Path, target: Path) -> None:
    """Copies within an object store. The file that marks a checkpoint as whole goes last."""
    target.mkdir(parents=True, exist_ok=True)
    for entry in sorted(source.glob("*"), key=lambda entry: entry.name == COMMIT_FILE):
        if entry.is_dir():
            _copy_checkpoint(entry, target / entry.name)
        else:
            write_whole(target / entry.name, entry.read_bytes())


def _set_aside(checkpoint: Path) -> str:
    name = f"{checkpoint.name}{_DAMAGED}{time.time_ns()}"
    with writing(checkpoint):
        checkpoint.rename(checkpoint.parent / name)
    return name


def package_versions(names: Sequence[str] = PACKAGES) -> dict[str, str]:
    def version_of(name: str) -> str:
        try:
            return version(name)
        except PackageNotFoundError:
            return "not installed"

    return {name: version_of(name) for name in names}
