"""Scoring a model on its own memories, and under the controls that show what the memories add."""

import functools
import logging
import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np

from memfold_jax.data.records import Dataset, Example
from memfold_jax.errors import InputError
from memfold_jax.evaluation.answers import labelled_index
from memfold_jax.evaluation.browsing import browsed, shown_history, token_gates
from memfold_jax.evaluation.cost import Cost
from memfold_jax.evaluation.donors import shuffled_donors
from memfold_jax.evaluation.intervals import accuracy
from memfold_jax.evaluation.measures import Measure, Reply, choose_measure
from memfold_jax.evaluation.official import personabench_retrieval
from memfold_jax.evaluation.reading import (
    Prediction,
    ReaderInput,
    Trial,
    read_as_text,
    read_baseline,
    read_given,
    read_samples,
    shared_prompts,
    shown_order,
)
from memfold_jax.evaluation.shortcuts import rule_credits
from memfold_jax.evaluation.stored import FORMAT
from memfold_jax.evaluation.summaries import Scores, hard_questions, summarise
from memfold_jax.memory.writers.base import Request, questions_of, requests_of
from memfold_jax.memory.writers.direct import unwritten
from memfold_jax.method import Params
from memfold_jax.recipes.evaluation_settings import EvaluationSettings
from memfold_jax.recipes.parts import Parts
from memfold_jax.runs.folder import example_key

_log = logging.getLogger(__name__)

# For each condition and trial, the answer to each question.
_Answers = dict[str, list[list[Prediction]]]


class Evaluation(NamedTuple):
    results: dict[str, Any]
    predictions: list[dict[str, Any]]


def choose_examples(
    pool: Sequence[Example], settings: EvaluationSettings, what: str
) -> tuple[list[Example], list[Example]]:
    """Returns the examples to score, and the donors of memories for the shuffled control."""
    scored = [example for example in pool if example.hidden.scored][: settings.limit]
    if not scored:
        raise InputError(
            f"{what} has no questions. Choose another split, or give this one a share of the users."
        )
    open_ended = [example.id for example in scored if not example.options]
    if settings.scoring != "generation" and open_ended:
        raise InputError(
            f"{what}: {open_ended[0]} has no options to score by {settings.scoring}. Score by generation."
        )
    donors = list(scored)
    if "shuffled" in settings.controls and len({example.user for example in scored}) == 1:
        donors += [example for example in pool if example.user != scored[0].user][: len(scored)]
    return scored, donors


def evaluate_examples(
    parts: Parts,
    params: Params,
    pool: Sequence[Example],
    dataset: Dataset,
    *,
    data: str,
    split: str,
    trained_on: Collection[str] = (),
) -> Evaluation:
    """Scores the pool, a part of the data set. The history-free rules are fitted on the set's other users."""
    started = time.monotonic()
    settings = parts.recipe.evaluation
    examples, donors = choose_examples(pool, settings, f"The {split} split of {data}")
    require_room(parts, examples)
    measure = choose_measure(dataset.format, examples, settings, parts.cache)
    warnings: list[str] = []

    def warn(count: int, message: str) -> None:
        if count:
            warnings.append(f"{count} of the {len(examples)} {message}")
            _log.warning(warnings[-1])

    trained, known_users = _met_in_training(examples, dataset, trained_on)
    warn(trained, "examples were trained on.")
    warn(
        sum(example.user in known_users for example in examples) - trained,
        "examples are of users in training.",
    )
    if settings.scoring == "generation":
        warn(
            sum(not parts.reader.can_answer(example) for example in examples),
            "answers are longer than the reader may write. Raise reader.text_tokens, or score by likelihood.",
        )
    meter = Cost(parts)
    given = remember(parts, params, requests_of(donors))
    controls = _applicable_controls(parts, examples, donors, given)
    if "text" in controls or "untouched" in controls:
        overlong = sum(
            not _fits_as_text(parts, example, shown) for example, shown in zip(examples, given, strict=False)
        )
        warn(overlong, "memories do not fit the window as text, so that control is left out.")
        if overlong:
            controls = [name for name in controls if name not in ("text", "untouched")]
    trials: Sequence[Trial] = range(settings.option_orders) or [None]
    baseline = read_baseline(parts, params.policy, examples, given[: len(examples)], trials)
    answer = functools.partial(_answer, parts, params, examples, donors, given, trials, baseline)
    answers = {"matched": answer("matched")}
    cost = meter.per_question(examples, given, answers["matched"])  # Before the controls add theirs.
    answers |= {name: answer(name) for name in controls}
    scores, extras, by_trial = _score(parts, measure, examples, answers, trials)
    rules = rule_credits(examples, dataset)
    predictions = _predictions(parts, params, examples, given, answers, scores, set(hard_questions(rules)))
    results = {
        "format": FORMAT,
        "backbone": parts.recipe.backbone,
        "data": data,
        "split": split,
        "scoring": settings.scoring,
        "measure": measure.name,
        "judge": measure.judge,
        "answer": parts.recipe.reader.answer,
        "reads": parts.recipe.reader.reads,
        "trials": len(trials),
        **({"by_trial": by_trial, "best_trial": max(by_trial)} if len(trials) > 1 else {}),
        "writer": parts.recipe.writer.kind,
        "writer_targets": parts.recipe.writer.targets.source,
        "warnings": warnings,
        "caveats": _caveats(pool, dataset, measure),
        "users_also_in_training": len(known_users),
        **summarise(examples, scores, rules, extras),
        **({"sampled": _sampled(parts, params, examples, given)} if settings.samples else {}),
        **_retrieval(examples, given),
        "cost": cost,
        "seconds": round(time.monotonic() - started, 1),
    }
    return Evaluation(results, predictions)


def require_room(parts: Parts, examples: Sequence[Example]) -> None:
    """Refuses examples that overflow the window, as far as that is known before any memory is written."""
    shared_prompts(parts, examples, unwritten(requests_of(examples)))
    for example in examples:
        prompt = parts.reader.prompt(example.question, parts.reader.shown_options(example))
        needed = prompt.positions + parts.reader.answer_room(example)
        parts.model.require_fit(parts.most_vectors + needed, f"The example {example.id}")


def remember(parts: Parts, params: Params, requests: Sequence[Request]) -> list[ReaderInput]:
    memories = parts.write(params, requests)
    vectors = parts.fold(params, memories, questions_of(requests))
    return [ReaderInput(memory, soft) for memory, soft in zip(memories, vectors, strict=True)]


def _met_in_training(
    examples: Sequence[Example], dataset: Dataset, trained_on: Collection[str]
) -> tuple[int, set[str]]:
    """Returns how many of the examples were trained on, and which of their users have any that was."""
    users = {example.user for example in examples} if trained_on else set()
    met = {
        example.id: example.user
        for example in dataset.examples
        if example.user in users and example_key(example) in trained_on
    }
    return sum(example.id in met for example in examples), set(met.values())


def _applicable_controls(
    parts: Parts, examples: Sequence[Example], donors: Sequence[Example], given: Sequence[ReaderInput]
) -> list[str]:
    """Returns the recipe's controls, without those that this model or this data cannot have."""
    has_notes = any(shown.memory.own_text() for shown in given)
    applies = {
        "shuffled": shuffled_donors(examples, donors, 0) is not None,
        "text": has_notes and parts.reads_vectors,  # For a reader of text alone it would repeat `matched`.
        "untouched": has_notes,
        "cut_text": has_notes and parts.most_vectors > 0,
    }
    if parts.recipe.evaluation.scoring == "gain":  # No memory has no gain, so every option would tie.
        applies |= {"null": False, "no_history": False}
    return [name for name in dict.fromkeys(parts.recipe.evaluation.controls) if applies.get(name, True)]


def _fits_as_text(parts: Parts, example: Example, given: ReaderInput) -> bool:
    prompt = parts.reader.teacher_prompt(example.question, parts.reader.shown_options(example), given.memory)
    return prompt.positions + parts.reader.answer_room(example) <= parts.backbone.config.window


def _answer(
    parts: Parts,
    params: Params,
    examples: Sequence[Example],
    donors: Sequence[Example],
    given: Sequence[ReaderInput],
    trials: Sequence[Trial],
    baseline: list[list[Prediction]] | None,
    condition: str,
) -> list[list[Prediction]]:
    """Answers under one condition. `given` has an input for each donor, and the examples come first."""
    label = f"Answering ({condition})"
    inputs = given[: len(examples)]
    if condition in ("text", "cut_text", "untouched"):
        tokens = parts.most_vectors if condition == "cut_text" else None
        adapter = None if condition == "untouched" else params.teacher
        notes = [shown.memory for shown in inputs]
        return read_as_text(parts, adapter, examples, notes, trials, label=label, tokens=tokens)
    if condition == "null":
        inputs = [shown.blank() for shown in inputs]
    elif condition == "no_history":
        inputs = remember(
            parts, params, [Request((), example.question, example.user) for example in examples]
        )

    def in_trial(trial: Trial) -> Sequence[ReaderInput]:
        donated = shuffled_donors(examples, donors, trial or 0) if condition == "shuffled" else None
        return [given[number] for number in donated] if donated else inputs

    return read_given(parts, params.policy, examples, in_trial, trials, label=label, baseline=baseline)


def _sampled(
    parts: Parts, params: Params, examples: Sequence[Example], given: Sequence[ReaderInput]
) -> dict[str, Any]:
    count = parts.recipe.evaluation.samples
    users = [example.user for example in examples]
    groups = read_samples(parts, params, examples, given, count)
    right = np.array([[mark.correct for mark in group] for group in groups])
    figures = {"mean": right.mean(axis=1), "any": right.any(axis=1).astype(float)}
    return {"samples": count} | {name: accuracy(values.tolist(), users) for name, values in figures.items()}


def _retrieval(examples: Sequence[Example], given: Sequence[ReaderInput]) -> dict[str, Any]:
    """Scores the retrieved sessions against those that the benchmark marks as evidence."""
    found = []
    for example, shown in zip(examples, given, strict=False):
        ranked = shown.memory.retrieved_sessions()
        if ranked is not None and example.hidden.evidence_sessions:
            found.append((example.user, *personabench_retrieval(ranked, example)))
    if not found:
        return {}
    users, recall, ndcg = zip(*found, strict=True)
    return {"retrieval": {"n": len(users), "recall": accuracy(recall, users), "ndcg": accuracy(ndcg, users)}}


def _score(
    parts: Parts,
    measure: Measure,
    examples: Sequence[Example],
    answers: _Answers,
    trials: Sequence[Trial],
) -> tuple[Scores, dict[str, Scores], list[float]]:
    """Returns each question's mean score over the trials, its further figures, and each trial's score."""
    replies = [
        _reply(parts, example, marked, trial)
        for runs in answers.values()
        for run, trial in zip(runs, trials, strict=True)
        for example, marked in zip(examples, run, strict=True)
    ]

    def by_condition(values: Sequence[float | None]) -> Scores:
        means = np.array(values, float).reshape(len(answers), len(trials), len(examples)).mean(axis=1)
        return dict(zip(answers, means.tolist(), strict=True))

    scores = measure.score(replies)
    extras = {name: by_condition(list(map(extra, replies, scores))) for name, extra in measure.extras.items()}
    matched = np.reshape(scores, (len(answers), len(trials), len(examples)))[0]
    return by_condition(scores), extras, matched.mean(axis=1).tolist()


def _reply(parts: Parts, example: Example, marked: Prediction, trial: Trial) -> Reply:
    options = parts.reader.shown_options(example)
    if not options:
        return Reply(example, marked.answer, marked.correct)
    index = labelled_index(marked.answer)
    if index is not None and 0 <= index < len(options):
        return Reply(example, options[index], marked.correct)
    if parts.recipe.reader.labels != "benchmark":  # Its own rule gets no second look at the reply.
        return Reply(example, marked.answer, False)
    gold_slot = shown_order(parts, example, trial).index(example.answer_index or 0)
    return Reply(example, marked.answer, False, gold_slot)


def _predictions(
    parts: Parts,
    params: Params,
    examples: Sequence[Example],
    given: Sequence[ReaderInput],
    answers: _Answers,
    scores: Scores,
    hard: Collection[int],
) -> list[dict[str, Any]]:
    predictions: list[dict[str, Any]] = [
        {
            "id": example.id,
            "user": example.user,
            "kind": example.kind,
            "question": example.question,
            "options": list(parts.reader.shown_options(example)),
            "gold": example.answer,
            "memory": given[number].memory.to_json(),
            "answers": {name: [run[number].answer for run in runs] for name, runs in answers.items()},
            "scores": {name: values[number] for name, values in scores.items()},
            "hard": number in hard,
        }
        for number, example in enumerate(examples)
    ]
    shown = browsed(len(examples), parts.recipe.evaluation.browse)
    for number in shown:
        predictions[number]["history"] = shown_history(examples[number])
    if "text" in answers:  # Without it there is no teacher.
        answered = {n: (examples[n], given[n], answers["matched"][0][n].answer) for n in shown}
        for number, gates in token_gates(parts, params, answered).items():
            predictions[number]["gates"] = gates
    return predictions


def _caveats(pool: Sequence[Example], dataset: Dataset, measure: Measure) -> list[str]:
    unscored = sum(not example.hidden.scored for example in pool)
    skips = f"The benchmark does not score {unscored} of these questions, so they are left out."
    return [caveat for caveat in (*dataset.caveats, measure.caveat, skips if unscored else "") if caveat]
