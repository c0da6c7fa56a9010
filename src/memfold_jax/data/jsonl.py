"""Users' own examples, one JSON object a line."""

import difflib
import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from memfold_jax.data.chat_rows import as_example
from memfold_jax.data.files import Located, excerpt, fields_of, normal_label
from memfold_jax.data.grouping import begins_with, full_extensions, shortest_leading_parts
from memfold_jax.data.histories.conversations import listed_skips
from memfold_jax.data.histories.reading import message_record, parse_history
from memfold_jax.data.options import MAX_OPTIONS, letter_index, without_marks
from memfold_jax.data.records import Dataset, Example, History, Message, SplitName
from memfold_jax.data.sessions import wording_of
from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import digest

_FIELDS = (
    "id",
    "user",
    "context",
    "history",
    "question",
    "answer",
    "options",
    "answer_index",
    "kind",
    "split",
)
_SPLITS: dict[str, SplitName] = {
    "train": "train",
    "validation": "validation",
    "valid": "validation",
    "val": "validation",
    "dev": "validation",
    "test": "test",
}
_EXAMPLE_FORM = 'an example as {"history": [...], "question": "...", "answer": "..."}'


def dataset_of(records: Iterable[Located], path: Path) -> Dataset:
    skipped: Counter[str] = Counter()
    shared: dict[Message, Message] = {}  # Lines repeat their history; memory need not.
    examples: list[Example] = []
    places: dict[str, str] = {}
    for place, record in records:
        example = _example(record, place, f"example-{len(examples) + 1}", skipped)
        if example is None:
            skipped["chat with nothing before its question"] += 1
            continue
        if example.id in places:
            raise InputError(f"{place}: the id {example.id!r} is taken by {places[example.id]}. Change one.")
        places[example.id] = place
        examples.append(replace(example, history=tuple(shared.setdefault(m, m) for m in example.history)))
    if not examples:
        only = f", only {listed_skips(skipped)}" if skipped else ""
        raise InputError(f"{path}: no examples{only}. On each line, write {_EXAMPLE_FORM}.")
    for name in ("user", "context", "split"):
        lacking = [example for example in examples if not getattr(example, name)]
        if 0 < len(lacking) < len(examples):
            raise InputError(
                f"{places[lacking[0].id]}: no {name!r}, though other examples have one. "
                "Give it in all of them or in none."
            )
    if not examples[0].user:
        examples = _with_users(examples)
    if not examples[0].context:
        examples = _with_contexts(examples)
    return Dataset("jsonl", tuple(examples), _whole_histories(examples, places), dict(skipped))


def example_record(example: Example) -> dict[str, Any]:
    """Returns the JSON form of an example, which reads back to an equal one."""
    record = {name: getattr(example, name) for name in _FIELDS}
    record["history"] = [message_record(message) for message in example.history]
    record["options"] = list(example.options) or None
    return {name: value for name, value in record.items() if value is not None}


def _example(record: Any, place: str, default_id: str, skipped: Counter[str]) -> Example | None:
    """Returns a record's example, or None for a chat of one exchange. User and context may stay empty."""
    fields = {name: value for name, value in fields_of(record, place, _EXAMPLE_FORM).items() if value != ""}

    def label(name: str, default: str = "") -> str:
        return _text(fields[name], name, place).strip() if name in fields else default

    fields = as_example(fields, label("user"), place, skipped)
    _count_unknown_fields(fields, place, skipped)
    for name in ("history", "question"):
        if name not in fields:
            raise InputError(f"{place}: no {name!r}. Write {_EXAMPLE_FORM}.")
    if fields["history"] == ():
        return None
    if label("split") and label("split").lower() not in _SPLITS:
        raise InputError(f"{place}: unknown split {label('split')!r}. Use train, validation or test.")
    options = _options(fields.get("options", []), place)
    answer, answer_index = _answer(fields, options, place)
    return Example(
        id=label("id", default_id),
        user=normal_label(label("user")),
        context=normal_label(label("context")),
        history=parse_history(fields["history"], f"{place}, history", skipped, label("user")),
        question=_text(fields["question"], "question", place),
        answer=answer,
        options=options,
        answer_index=answer_index,
        kind=normal_label(label("kind", "question")),
        split=_SPLITS.get(label("split").lower()),
    )


def _count_unknown_fields(fields: dict[str, Any], place: str, skipped: Counter[str]) -> None:
    absent = [name for name in _FIELDS if name not in fields and name != "answer_index"]
    for name in fields:
        if name in _FIELDS:
            continue
        # Ignoring `user_id` or `option` would change the splits or the task.
        if meant := difflib.get_close_matches(name, absent, n=1, cutoff=0.72):
            raise InputError(
                f"{place}: unknown field {name!r}. Rename it to {meant[0]!r} if that is meant, or remove it."
            )
        skipped[f"unknown field {excerpt(name)}"] += 1


def _text(value: Any, name: str, place: str) -> str:
    is_number = type(value) is int or (type(value) is float and math.isfinite(value))
    if not (is_number or (isinstance(value, str) and value.strip())):
        raise InputError(f"{place}: found {excerpt(value)} as {name}. Give it as text, in quotes.")
    return str(value)


def _options(value: Any, place: str) -> tuple[str, ...]:
    if isinstance(value, dict) and list(map(letter_index, value)) == list(range(len(value))):
        value = list(value.values())
    if not isinstance(value, list) or len(value) == 1 or len(value) > MAX_OPTIONS:
        raise InputError(f"{place}: the options are {excerpt(value)}. List 2 to {MAX_OPTIONS} texts.")
    texts = tuple(_text(option, "an option", place) for option in value)
    return without_marks(texts) or texts


def _answer(fields: dict[str, Any], options: tuple[str, ...], place: str) -> tuple[str, int | None]:
    answer, index = fields.get("answer"), fields.get("answer_index")
    if answer is None and index is None:
        raise InputError(f"{place}: no 'answer'. Write {_EXAMPLE_FORM}.")
    if index is None and not options:
        return _text(answer, "answer", place), None
    candidates = set(range(len(options))) if answer is None else _options_meant(answer, options, place)
    if index is not None:
        given = normal_label(str(index).strip())
        candidates = {candidate for candidate in candidates if str(candidate) == given}
        if not candidates:
            raise InputError(
                f"{place}: answer_index {excerpt(index)} is not the answer's place among the "
                f"{len(options)} options. Count from 0."
            )
    if not candidates:
        raise InputError(
            f"{place}: the answer {excerpt(answer)} is none of the {len(options)} options. "
            "Give an option's text, its letter, or its index counted from 0."
        )
    if len(candidates) > 1:
        raise InputError(
            f"{place}: the answer {excerpt(answer)} could mean any of the options {sorted(candidates)}, "
            "counted from 0. Add 'answer_index' to say which."
        )
    chosen = candidates.pop()
    return options[chosen], chosen


def _options_meant(answer: Any, options: tuple[str, ...], place: str) -> set[int]:
    """Returns the options that the answer could mean: as text, marked or not, as a letter or an index."""
    text = normal_label(_text(answer, "answer", place).strip())
    options = tuple(normal_label(option.strip()) for option in options)
    meant = {index for index, option in enumerate(options) if option == text}
    meant = meant or {index for index, option in enumerate(options) if option.casefold() == text.casefold()}
    mark, _, rest = text.partition(" ")
    is_index = not isinstance(answer, str) and answer == int(answer)
    position = int(answer) if is_index else letter_index(mark)
    if position is not None and 0 <= position < len(options) and rest.strip() in ("", options[position]):
        meant.add(position)
    return meant


def _with_users(examples: list[Example]) -> list[Example]:
    """Gives overlapping histories one user, so that no split can put them on both sides."""
    keys = [tuple((message.role, message.full_text) for message in example.history) for example in examples]
    names = _short_digests(shortest_leading_parts(keys))
    return [replace(example, user=f"user-{name}") for example, name in zip(examples, names, strict=True)]


def _with_contexts(examples: list[Example]) -> list[Example]:
    keys = [(example.user, *wording_of(example.history)) for example in examples]
    names = _short_digests(full_extensions(keys))
    return [
        replace(example, context=f"history-{name}") for example, name in zip(examples, names, strict=True)
    ]


def _short_digests(keys: list[tuple[Any, ...]]) -> list[str]:
    """Hashes each key, and each object only once, since many examples can share one long history."""
    distinct = {id(key): key for key in keys}
    digests = {identity: digest(repr(key))[:12] for identity, key in distinct.items()}
    return [digests[id(key)] for key in keys]


def _whole_histories(examples: list[Example], places: dict[str, str]) -> dict[str, History]:
    longest: dict[str, Example] = {}
    for example in examples:
        other = longest.get(example.context, example)
        part, whole = sorted((example, other), key=lambda one: len(one.history))
        if not begins_with(wording_of(whole.history), wording_of(part.history)):
            raise InputError(
                f"{places[example.id]}: shares the context {example.context!r} with {places[other.id]}, but "
                "neither history is a leading part of the other. Rename a context, or leave them all out."
            )
        longest[example.context] = whole
    return {context: example.history for context, example in longest.items()}
