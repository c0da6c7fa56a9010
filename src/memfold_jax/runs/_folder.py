"""The run folder: what is in it, and where."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

import filelock
import yaml

from memfold_jax._cache import digest
from memfold_jax._errors import InputError
from memfold_jax.data._files import read_text
from memfold_jax.data._records import Example
from memfold_jax.memory._writer import format_history
from memfold_jax.runs._checkpoints import FORMAT, require_known_format
from memfold_jax.runs._recipe import Recipe, parse_recipe
from memfold_jax.runs._yaml import differences, read_settings

_PACKAGES = ("memfold-jax", "jax", "flax", "optax", "orbax-checkpoint", "grain", "transformers")
_STEP = re.compile(r"step_(\d+)")
_TRAINED_ON = "trained_on.txt"
_LOCK = ".lock"


def example_key(example: Example) -> str:
    """Names an example by its text alone, so that it is recognised in another file or under another id."""
    return digest(example.question, format_history(example.history))[:16]


class RunFolder:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).expanduser()
        self.recipe_file = self.path / "recipe.yaml"
        self.metrics_file = self.path / "metrics.jsonl"
        self.cache_file = self.path / "cache.sqlite"

    def read(self) -> tuple[Recipe, dict[str, Any]]:
        """The recipe, and the versions of the format, the packages, the backbone and the data."""
        if not self.recipe_file.is_file():
            raise InputError(
                f"{self.path}: no recipe.yaml, so this is not a run. Give the --out of `memfold train`."
            )
        values = read_settings(self.recipe_file)
        versions = values.pop("versions", None)
        require_known_format(versions.get("format") if isinstance(versions, dict) else None, self.recipe_file)
        return parse_recipe(values, str(self.recipe_file)), versions

    def require_usable_for(self, recipe: Recipe) -> None:
        """The folder must be new, empty, or a run of this recipe."""
        if self.recipe_file.is_file():
            if changed := differences(self.read()[0].fixed_settings(), recipe.fixed_settings()):
                raise InputError(
                    f"{self.path} holds a run of another recipe: {'; '.join(changed)}. Use a new --out."
                )
        elif self.path.is_file() or any(not entry.name.startswith(".") for entry in self.path.glob("*")):
            raise InputError(f"{self.path} exists and is not a run. Use a new or empty folder as --out.")

    def record(self, recipe: Recipe, fingerprints: Mapping[str, str]) -> None:
        """Writes `recipe.yaml`, unless the fingerprints are not those that the run began with."""
        if self.recipe_file.is_file():
            known = self.read()[1]
            for name, fingerprint in fingerprints.items():
                if known.get(name) != fingerprint:
                    raise InputError(
                        f"{self.path}: the {name} changed since this run began. Restore the original, "
                        "or use a new --out."
                    )
        versions = {"format": FORMAT, **fingerprints, **{name: _version(name) for name in _PACKAGES}}
        values = recipe.model_dump(mode="json") | {"versions": versions}
        self.write(self.recipe_file.name, yaml.safe_dump(values, sort_keys=False, allow_unicode=True))

    def trained_on(self) -> set[str]:
        """The keys of the examples that this run, or one that it started from, was trained on."""
        file = self.path / _TRAINED_ON
        return set(read_text(file).split()) if file.is_file() else set()

    def record_trained_on(self, keys: set[str]) -> None:
        self.write(_TRAINED_ON, "".join(f"{key}\n" for key in sorted(keys)))

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            held = filelock.FileLock(self.path / _LOCK).acquire(blocking=False)
        except filelock.Timeout:
            raise InputError(
                f"{self.path}: another process is training here. Stop it, or use a new --out."
            ) from None
        except OSError as error:
            raise InputError(
                f"{self.path}: cannot write here ({error.strerror}). Use another --out."
            ) from None
        with held:
            yield

    def write(self, name: str, text: str) -> None:
        draft = self.path / f".{name}.draft"
        draft.write_text(text, encoding="utf-8")
        draft.replace(self.path / name)

    def weights(self, stage: str) -> Path:
        """The whole model as the stage left it. It exists once the stage has finished."""
        return self.path / "checkpoints" / stage / "weights"

    def step(self, stage: str, number: int) -> Path:
        return self.path / "checkpoints" / stage / f"step_{number}"

    def saved_steps(self, stage: str) -> list[int]:
        names = (entry.name for entry in (self.path / "checkpoints" / stage).glob("step_*"))
        return sorted(int(match[1]) for name in names if (match := _STEP.fullmatch(name)))

    def forget_steps(self, stage: str, keep: int) -> None:
        """Deletes all but the newest `keep` checkpoints within the stage."""
        steps = self.saved_steps(stage)
        for number in steps[: max(0, len(steps) - keep)]:
            shutil.rmtree(self.step(stage, number))

    def log(self, metrics: Mapping[str, Any]) -> None:
        with self.metrics_file.open("a", encoding="utf-8") as file:
            file.write(json.dumps(metrics) + "\n")

    def metrics(self) -> list[dict[str, Any]]:
        text = self.metrics_file.read_text(encoding="utf-8") if self.metrics_file.is_file() else ""
        # What follows the last newline was cut off by a crash.
        return [json.loads(line) for line in text.split("\n")[:-1]]

    def rewind_metrics(self, stage: str, step: int) -> None:
        """Drops the updates that will be made again, so that each stands in the log once."""
        kept = [line for line in self.metrics() if line["stage"] != stage or line["step"] <= step]
        self.write(self.metrics_file.name, "".join(json.dumps(line) + "\n" for line in kept))


def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "not installed"
