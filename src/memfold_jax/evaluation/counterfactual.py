"""Edits one preference in a history, and sees whether the answer follows its latest version."""

import dataclasses
import random
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from memfold_jax.data.records import Dataset, Example, History
from memfold_jax.errors import InputError
from memfold_jax.evaluation.controls import remember
from memfold_jax.evaluation.reading import correctness
from memfold_jax.evaluation.summaries import counted_accuracy
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.method import Params
from memfold_jax.recipes.parts import Parts


class Edits(NamedTuple):
    """Holds examples with a new value among their options, and as answer what a faithful reader would say."""

    unedited: list[Example]
    latest: list[Example]  # The answer's last mention became the new value.
    outdated: list[Example]  # An earlier mention of a wrong option did, which should change nothing.


def edits(examples: Sequence[Example], dataset: Dataset) -> Edits:
    """Edits the questions with options whose user has said the answer word for word."""
    values = defaultdict[str, dict[str, None]](dict)
    for example in dataset.examples:
        values[example.kind] |= dict.fromkeys(example.options)
    found = Edits([], [], [])
    for example in (example for example in examples if len(example.options) > 1):
        if not (said := _mentions(example.history, example.answer)):
            continue
        candidates = random.Random(example.id).sample(list(values[example.kind]), len(values[example.kind]))
        new = next((value for value in candidates if not _mentions(example.history, value)), None)
        if new is None:
            continue
        options = example.options if new in example.options else _with_option(example, new)
        plain = dataclasses.replace(example, options=options)
        found.unedited.append(plain)
        history = _replaced(example.history, said[-1], example.answer, new)
        found.latest.append(
            dataclasses.replace(plain, history=history, answer=new, answer_index=options.index(new))
        )
        earlier = (
            (index, wrong)
            for wrong in example.options
            if wrong != example.answer
            for index in _mentions(example.history, wrong)
            if index < said[-1]
        )
        if first := min(earlier, default=None):
            found.outdated.append(dataclasses.replace(plain, history=_replaced(example.history, *first, new)))
    if not found.latest:
        raise InputError("No test question has options and an answer that its user has said word for word.")
    return found


def counterfactual(parts: Parts, params: Params, edited: Edits) -> dict[str, Any]:
    def share_right(examples: Sequence[Example]) -> dict[str, Any] | None:
        if not examples:
            return None
        given = remember(parts, params, requests_of(examples))
        return counted_accuracy(examples, correctness(parts, params, examples, given, "Editing"))

    names = ("unedited", "follows_latest", "ignores_outdated")
    return dict(zip(names, map(share_right, edited), strict=True))


def _with_option(example: Example, new: str) -> tuple[str, ...]:
    """Puts the new option in place of a wrong one, so that the number of options stays."""
    wrong = [index for index in range(len(example.options)) if index != example.answer_index]
    replaced = random.Random(example.id).choice(wrong)
    return tuple(new if index == replaced else option for index, option in enumerate(example.options))


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(text)}(?!\w)", re.IGNORECASE)


def _mentions(history: History, text: str) -> list[int]:
    pattern = _pattern(text)
    said = ((index, message.content) for index, message in enumerate(history) if message.role == "user")
    return [index for index, text in said if pattern.search(text)]


def _replaced(history: History, index: int, old: str, new: str) -> History:
    content = _pattern(old).sub(lambda _: new, history[index].content)
    return (*history[:index], dataclasses.replace(history[index], content=content), *history[index + 1 :])
