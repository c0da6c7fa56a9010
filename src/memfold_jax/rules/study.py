"""Evolves and scores rules for a writer whose weights stay as they are."""

import json
import math
import random
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, PositiveInt

from memfold_jax.data.files import read_json
from memfold_jax.data.histories.reading import HistorySource, read_history
from memfold_jax.data.records import Dataset, Example, History, SplitName
from memfold_jax.data.sources import fingerprint, load_dataset
from memfold_jax.data.splits import SplitSettings, split_examples
from memfold_jax.data.yaml_files import differences, merged
from memfold_jax.errors import InputError, require_format
from memfold_jax.recipes.parts import Parts
from memfold_jax.recipes.schema import parse_settings
from memfold_jax.rules.book import FILE, FORMAT, Book, user_key
from memfold_jax.rules.evaluation import score_rules
from memfold_jax.rules.evolution import DAMAGE_REMEDY, Evolution, State
from memfold_jax.rules.notes import notes_of
from memfold_jax.rules.planted import NAME, PlantedSettings, planted
from memfold_jax.rules.readers import SoftReader, WordReader
from memfold_jax.rules.report import render_report
from memfold_jax.rules.settings import PAPER_LOOP, RuleSettings
from memfold_jax.rules.writers import ChunkWriter, ExecutingWriter, Job, PromptedWriter, ServedWriter
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.weights import load_run
from memfold_jax.runtime.cache import Cache
from memfold_jax.runtime.paths import as_path, write_whole
from memfold_jax.runtime.progress import progress
from memfold_jax.settings import parsed_record

_STATE = "state.json"
_SECONDS_BETWEEN_SAVES = 60
_ONCE_OFF = {"meaning": False, "phrases": False}  # As in a state that does not name them.
_FREE_ON_RESUME: Any = {
    "steps": True,
    "endpoint": {"api_key_env", "timeout", "retries", "backoff", "concurrency"},
}


class StudySettings(RuleSettings):
    """Configures `memfold rules evolve` and `memfold rules eval`.

    Attributes:
        steps: How many steps the evolution takes. It may be raised when resuming.
        batch_size: How many questions one step has.
        split: How the data is split.
        planted: The size and make-up of the data `planted`.
    """

    steps: PositiveInt = 200
    batch_size: PositiveInt = 16
    split: SplitSettings = SplitSettings()
    planted: PlantedSettings = PlantedSettings()


class _StateFile(BaseModel):
    of: dict[str, Any]  # The data, the run and the settings.
    state: str


def evolve(
    data: str, out: str | Path, *, run: str | Path | None = None, settings: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """Evolves rules on the training split, and scores them on the test split.

    Args:
      data: The data set, or `planted`.
      out: Gets `rules.json`, `results.json` and `report.html`. Given again, the evolution resumes.
      run: A run whose reader answers. By default answers are found by their words.
      settings: The study's, by name.

    Returns:
      What `results.json` holds.
    """
    folder = RunFolder(out)
    chosen = parse_settings(StudySettings, _as_begun(folder.path) | dict(settings or {}), "The settings")
    dataset = load_data(data, chosen)
    train, test = (questions_of(dataset, chosen, split, data) for split in ("train", "test"))
    identity = {"data": fingerprint(dataset.examples), "run": run and str(run)}
    identity |= chosen.model_dump(mode="json", exclude=_FREE_ON_RESUME)
    saved = _saved_state(folder.path, identity)
    evolution = evolution_for(chosen, run)
    with folder.locked():
        examples = evolution.prepare(train, Cache(folder.cache_file))
        if saved:
            evolution.restore(saved)
        saved_at = time.monotonic()
        for step in progress(range(evolution.step, chosen.steps), label="Evolving rules"):
            evolution.advance(batch_at(examples, step, chosen))
            if time.monotonic() - saved_at > _SECONDS_BETWEEN_SAVES or evolution.step == chosen.steps:
                state = {"format": FORMAT, "of": identity, "state": evolution.state()}
                folder.write(_STATE, json.dumps(state))
                saved_at = time.monotonic()
        folder.write(FILE, evolution.book.to_json())
        results = {"format": FORMAT, "data": data, "split": "test", "steps": evolution.step}
        results["gated_share"] = len(evolution.gated) / len({user_key(example.user) for example in train})
        results |= score_rules(evolution, test, dataset)
        folder.write("report.html", render_report(evolution.book, results))
        folder.write("results.json", json.dumps(results, indent=2) + "\n")
    return results


def evaluate(
    rules: str | Path,
    data: str,
    *,
    run: str | Path | None = None,
    split: str = "test",
    settings: Mapping[str, Any] | None = None,
    page: str | Path | None = None,
) -> dict[str, Any]:
    """Scores stored rules on any data.

    Args:
      rules: Their file, or the folder of `evolve`.
      data: The data set, or `planted`.
      run: A run whose reader answers. By default answers are found by their words.
      split: The part of the data to score.
      settings: The study's, by name.
      page: A report to write.

    Returns:
      The scores, in the form that `evolve` gives.
    """
    chosen, book = parse_settings(StudySettings, settings or {}, "The settings"), Book.load(rules)
    if page is not None and as_path(page).is_dir():
        raise InputError(f"{page}: this is a folder. Name the file to write, such as report.html.")
    dataset = load_data(data, chosen)
    examples, evolution = questions_of(dataset, chosen, split, data), evolution_for(chosen, run)
    evolution.use(book)
    results = {"format": FORMAT, "data": data, "split": split} | score_rules(evolution, examples, dataset)
    if page is not None:
        write_whole(as_path(page), render_report(book, results).encode())
    return results


def kept(
    rules: str | Path | Book,
    history: HistorySource,
    *,
    user: str = "",
    settings: Mapping[str, Any] | None = None,
) -> History:
    """Applies the shared rules and a user's own to a history.

    A short reply keeps the assistant's question. If that has a word which a rule drops, both go.

    Args:
      rules: A book, its file, or the folder of `evolve`.
      history: A file, a transcript or messages.
      user: Whose it is.
      settings: The writer's, by name. `items` limits how many sentences are kept. Without it, the
        extractive writer keeps all that no rule drops.

    Returns:
      What is kept, as a history with its speakers and dates, so `MemFold.remember` can take notes of it.
    """
    parsed = parse_settings(RuleSettings, settings or {}, "The settings")
    if parsed.writer == "extractive" and "items" not in parsed.model_fields_set:
        parsed = parsed.model_copy(update={"items": sys.maxsize})
    evolution = evolution_for(parsed, None)
    evolution.use(rules if isinstance(rules, Book) else Book.load(rules))
    messages = read_history(history, user=user)
    job = Job(messages, evolution.rules_for(user or None))
    if not isinstance(evolution.writer, ExecutingWriter):
        return notes_of(messages).as_history(evolution.memories([job])[0].items())
    binding = evolution.book.written_by_hand(user or None)
    checks = [rule.check for rule in (*job.rules, *binding) if rule.check]
    banned = [word for check in checks if not check.keep for word in check.words]
    notes = notes_of(messages, parsed.matcher)
    return notes.messages(notes.with_questions(evolution.writer.held(job, binding=binding), banned))


def load_data(data: str, settings: StudySettings) -> Dataset:
    return planted(settings.planted) if data == NAME else load_dataset(data)


def questions_of(dataset: Dataset, settings: StudySettings, split: Any, data: str) -> list[Example]:
    if split not in ("all", *get_args(SplitName)):
        raise InputError(f"The split is {split!r}. Use train, validation, test or all.")
    if split != "all" and data == NAME:  # Its users are in every split by design.
        pool = tuple(example for example in dataset.examples if example.split == split)
    else:
        pool = dataset.examples if split == "all" else split_examples(dataset, settings.split)[split]
    if not (scored := [example for example in pool if example.hidden.scored]):
        raise InputError(f"The {split} split of {data} has no questions. Give it some.")
    return scored


def evolution_for(settings: RuleSettings, run: str | Path | None) -> Evolution:
    if run is not None:
        parts, params = load_run(run)
        evolution = with_parts(settings, parts)
        evolution.bind(params, parts.cache)
        return evolution
    if settings.writer == "llm":
        raise InputError("writer=llm needs a model. Name a finished run with --run.")
    return Evolution(settings, _weightless_writer(settings), WordReader())


def with_parts(settings: RuleSettings, parts: Parts) -> Evolution:
    parts.writer.require_plain_notes("Rules")
    writer = PromptedWriter(settings, parts) if settings.writer == "llm" else _weightless_writer(settings)
    return Evolution(settings, writer, SoftReader(parts))


def _weightless_writer(settings: RuleSettings) -> ChunkWriter:
    return ServedWriter(settings) if settings.writer == "endpoint" else ExecutingWriter(settings)


def batch_at(examples: list[Example], step: int, settings: StudySettings) -> list[Example]:
    """Returns the questions of a step. Each epoch has its own order."""
    epoch, place = divmod(step, math.ceil(len(examples) / settings.batch_size))
    order = random.Random(f"{settings.seed} {epoch}").sample(examples, len(examples))
    return order[place * settings.batch_size : (place + 1) * settings.batch_size]


def _as_begun(folder: Path) -> dict[str, Any]:
    """Returns the settings that an earlier release's evolution keeps, whatever today's defaults are."""
    values = read_json(folder / _STATE) if (folder / _STATE).is_file() else None
    begun = values.get("of") if isinstance(values, dict) else None
    if not isinstance(begun, dict):
        return {}
    kept = {name: False for name in _ONCE_OFF if not begun.get(name)}
    if begun.get("preset") == "paper" and begun.get("loop", "ours") == "ours":
        kept |= {name: begun.get(name, StudySettings.model_fields[name].default) for name in PAPER_LOOP}
    return kept


def _saved_state(folder: Path, identity: Mapping[str, Any]) -> str | None:
    if not (file := folder / _STATE).is_file():
        if folder.is_file() or any(
            not path.name.startswith((".", "cache.sqlite")) for path in folder.glob("*")
        ):
            raise InputError(f"{folder} exists and holds something else. Use a new or empty folder as --out.")
        return None
    values = read_json(file)
    require_format(values.get("format") if isinstance(values, dict) else None, FORMAT, file)
    saved = parsed_record(_StateFile, values, str(file), "the file", DAMAGE_REMEDY)
    known = State.parse(saved.state, f"{file}, state").book
    # A setting that is newer than the file had its default then.
    defaults = StudySettings().model_dump(mode="json", exclude=_FREE_ON_RESUME) | _ONCE_OFF
    if changed := differences(merged(defaults, saved.of), identity):
        raise InputError(f"{folder} holds another evolution: {'; '.join(changed)}. Use a new --out.")
    book = Book.load(folder) if (folder / FILE).is_file() else known
    if book.events and book.events == known.events and book != known:
        raise InputError(f"{folder / FILE} has been edited. Go on from it with file=... and a new --out.")
    return saved.state
