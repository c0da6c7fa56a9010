"""Scoring a system on its own memories, and under the controls that show what the memories add."""

import logging
import time
from collections.abc import Container, Sequence
from typing import Any, NamedTuple, get_args

import numpy as np

from memfold_jax._cache import digest
from memfold_jax._errors import InputError
from memfold_jax._system import System, requests_of
from memfold_jax.data._records import Example
from memfold_jax.evaluation._intervals import accuracy, paired_gain
from memfold_jax.evaluation._reading import Marked, read
from memfold_jax.evaluation._shortcuts import history_free_rules
from memfold_jax.memory._inference import Query
from memfold_jax.memory._schema import TextMemory
from memfold_jax.runs._folder import example_key
from memfold_jax.runs._recipe import Condition, EvaluationSettings

_log = logging.getLogger(__name__)


class Evaluation(NamedTuple):
    results: dict[str, Any]
    predictions: list[dict[str, Any]]


def choose_examples(
    pool: Sequence[Example], settings: EvaluationSettings, what: str
) -> tuple[list[Example], list[Example]]:
    """The examples to score, and those that may lend a memory to the shuffled control."""
    scored = list(pool[: settings.limit])
    if not scored:
        raise InputError(
            f"{what} has no questions. Choose another split, or give this one a share of the users."
        )
    if settings.scoring == "likelihood" and (bare := [each.id for each in scored if not each.options]):
        raise InputError(f"{what}: {bare[0]} has no options to score by likelihood. Score by generation.")
    lenders = list(scored)
    if len({example.user for example in scored}) == 1:
        lenders += [example for example in pool if example.user != scored[0].user][: len(scored)]
    return scored, lenders


def lender_for(example: Example, lenders: Sequence[Example], trial: int) -> int | None:
    """Whose memory stands in for the example's own: another user's, or failing that another context's."""
    others = [number for number, other in enumerate(lenders) if other.user != example.user]
    others = others or [number for number, other in enumerate(lenders) if other.context != example.context]
    return others[int(digest(example.id, trial), 16) % len(others)] if others else None


def evaluate_examples(
    system: System,
    pool: Sequence[Example],
    fit_on: Sequence[Example],
    *,
    data: str,
    split: str,
    trained_on: Container[str] = (),
) -> Evaluation:
    """`fit_on` is what the history-free rules are fitted on, always without the user being scored."""
    started, settings = time.monotonic(), system.recipe.evaluation
    examples, lenders = choose_examples(pool, settings, f"The {split} split of {data}")
    warnings: list[str] = []

    def warn(count: int, message: str) -> None:
        if count:
            warnings.append(f"{count} of the {len(examples)} {message}")
            _log.warning(warnings[-1])

    warn(sum(example_key(example) in trained_on for example in examples), "examples were trained on.")
    if settings.scoring == "generation":
        too_long = sum(not system.can_answer(example) for example in examples)
        warn(too_long, "answers are longer than the reader may write. Score by likelihood instead.")
    memories = system.write(requests_of(lenders))
    vectors = system.fold(memories)

    def answers(condition: Condition, trial: int | None) -> list[Marked]:
        def query(number: int, options: Sequence[str]) -> Query:
            example = examples[number]
            if condition == "text":
                return system.teacher_query(example.question, options, memories[number])
            source = lender_for(example, lenders, trial or 0) if condition == "shuffled" else number
            soft = np.zeros_like(vectors[0]) if condition == "null" else vectors[source or 0]
            return system.reader_query(example.question, options, soft)

        adapter = system.adapters["teacher" if condition == "text" else "policy"]
        return read(system, adapter, examples, query, trial=trial, label=f"Answering, {condition} memory")

    can_shuffle = lender_for(examples[0], lenders, 0) is not None
    overlong = sum(not _fits_as_text(system, *pair) for pair in zip(examples, memories, strict=False))
    warn(overlong, "memories do not fit the window as text, so that control is left out.")
    possible = {"shuffled": can_shuffle, "text": not overlong}
    conditions = [name for name in get_args(Condition) if possible.get(name, True)]
    trials: Sequence[int | None] = range(settings.option_orders) or [None]
    marked = {name: [answers(name, trial) for trial in trials] for name in conditions}
    scores = {
        name: np.mean([[mark.correct for mark in run] for run in runs], axis=0).tolist()
        for name, runs in marked.items()
    }
    users = [example.user for example in examples]
    no_gain = {
        "value": None,
        "ci95": None,
        "clusters": 1,
        "warning": "The shuffled control needs a second history.",
    }
    results = {
        "backbone": system.recipe.backbone,
        "data": data,
        "split": split,
        "n": len(examples),
        "scoring": settings.scoring,
        "answer": system.recipe.reader.answer,
        "trials": len(trials),
        "writer": system.recipe.writer.kind,
        "writer_targets": system.recipe.writer.targets.source,
        "warnings": warnings,
        "conditions": {name: accuracy(each, users) for name, each in scores.items()},
        "memory_gain": paired_gain(scores["matched"], scores["shuffled"], users) if can_shuffle else no_gain,
        "history_free": {
            name: accuracy(each, users) for name, each in history_free_rules(examples, fit_on).items()
        },
        "seconds": round(time.monotonic() - started, 1),
    }
    predictions = [
        {
            "id": example.id,
            "user": example.user,
            "kind": example.kind,
            "question": example.question,
            "gold": example.answer,
            "memory": memories[number].to_json(),
            "answers": {name: [run[number].answer for run in runs] for name, runs in marked.items()},
            "scores": {name: each[number] for name, each in scores.items()},
        }
        for number, example in enumerate(examples)
    ]
    return Evaluation(results, predictions)


def _fits_as_text(system: System, example: Example, memory: TextMemory) -> bool:
    options = system.shown_options(example)
    prompt = system.teacher_query(example.question, options, memory)
    return prompt.positions + system.answer_tokens(bool(options)) <= system.backbone.config.window
