"""An evaluation as it lies in a folder: `results.json`, `predictions.jsonl`, and a run's `metrics.jsonl`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from memfold_jax.data.files import Located, read_json, read_json_lines
from memfold_jax.data.options import MAX_OPTIONS
from memfold_jax.data.records import Example
from memfold_jax.data.sources import data_fingerprint
from memfold_jax.errors import InputError, require_format
from memfold_jax.runs.folder import PREDICTIONS, RESULTS, RunFolder
from memfold_jax.runtime.cache import digest
from memfold_jax.settings import parsed_record

FORMAT = 1


class _Stored(BaseModel):
    """Is the base of the stored records. Fields with a default were added later, and older runs lack them."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Score(_Stored):
    accuracy: float
    ci95: tuple[float, float]


class Gain(_Stored):
    value: float | None
    ci95: tuple[float, float] | None
    clusters: int
    p_value: float | None = None
    warning: str = ""


class Figures(_Stored):
    n: int
    conditions: dict[str, Score]
    memory_gain: Gain
    history_free: dict[str, Score] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_a_score(self) -> Self:
        if "matched" not in self.conditions:
            raise ValueError("the conditions lack matched")
        return self


class Checkpoint(_Stored):
    run: str
    name: str
    stage: str
    step: int | None
    updates: int  # Of all stages, up to there.


class Results(Figures):
    backbone: str
    data: str
    split: str
    scoring: str
    trials: int
    seconds: float
    measure: str = "accuracy"
    judge: str | None = None
    warnings: list[str] = Field(default_factory=list)
    caveats: list[str] = Field(default_factory=list)
    users_also_in_training: int = 0
    hard: Figures | None = None
    benchmark: dict[str, Figures] = Field(default_factory=dict)
    kinds: dict[str, Figures] = Field(default_factory=dict)
    mean_of_kinds: dict[str, float] = Field(default_factory=dict)
    cost: dict[str, float] = Field(default_factory=dict)
    checkpoint: Checkpoint | None = None


class Gates(_Stored):
    tokens: list[str]
    values: list[float]


class Prediction(_Stored):
    id: str
    user: str
    kind: str
    question: str
    gold: str
    memory: str
    answers: dict[str, list[str]]
    scores: dict[str, float]
    options: list[str] = Field(default_factory=list, max_length=MAX_OPTIONS)
    hard: bool = False
    history: str | None = None
    gates: Gates | None = None

    @model_validator(mode="after")
    def _was_answered(self) -> Self:
        if "matched" not in self.scores or set(self.scores) != set(self.answers):
            raise ValueError("every condition, matched among them, needs its answers and its score")
        return self


class Update(_Stored):
    stage: str
    step: int
    loss: float
    seconds: float = 0
    reward: float | None = None
    validation_loss: float | None = None
    validation_accuracy: float | None = None
    initial_validation_loss: float | None = None
    initial_validation_accuracy: float | None = None


class Scored(NamedTuple):
    name: str
    results: Results
    predictions: list[Prediction]
    updates: list[Update]


def read_scored(path: str | Path) -> Scored:
    """Reads a finished run, or the `--out` of an evaluation. The weights are not needed."""
    folder = RunFolder(path)
    if not (folder.path / RESULTS).is_file():
        raise InputError(
            f"{folder.path}: no {RESULTS} here. Give the --out of a finished `memfold train` or `eval`."
        )
    if folder.recipe_file.is_file():
        folder.read()  # Refuses a run of a newer format.
    results = read_json(folder.path / RESULTS)
    if isinstance(results, dict):
        require_format(results.get("format", FORMAT), FORMAT, folder.path / RESULTS)
    return checked(folder, results, list(read_json_lines(folder.path / PREDICTIONS)), folder.metrics())


def scoring_fingerprint(examples: Sequence[Example]) -> str:
    """Hashes all of the examples that a score depends on, which includes their hidden annotations."""
    return digest(*data_fingerprint(examples).values(), *(repr(example.hidden) for example in examples))


def holds_predictions(folder: RunFolder) -> bool:
    """Tells an evaluation's predictions from any other file of that name."""
    file = folder.path / PREDICTIONS
    try:
        return file.is_file() and bool(
            [_parsed(Prediction, value, at) for at, value in read_json_lines(file)]
        )
    except InputError:
        return False


def checked(folder: RunFolder, results: Any, predictions: list[Located], metrics: list[Any]) -> Scored:
    scored = Scored(
        folder.path.name if folder.remote else folder.path.resolve().name,
        _parsed(Results, results, str(folder.path / RESULTS)),
        [_parsed(Prediction, value, source) for source, value in predictions],
        [_parsed(Update, line, f"{folder.metrics_file}, line {n}") for n, line in enumerate(metrics, 1)],
    )
    if len(predictions) != scored.results.n:
        raise InputError(
            f"{folder.path / PREDICTIONS}: {len(predictions)} lines, but {RESULTS} counts {scored.results.n} "
            "questions. Evaluate the run again."
        )
    return scored


def _parsed(kind: type[BaseModel], value: Any, source: str) -> Any:
    return parsed_record(kind, value, source, "the record", "Restore the file, or evaluate again.")
