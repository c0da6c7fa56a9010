"""Files of targets, and finding the line that belongs to each example."""

import json
import logging
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from memfold_jax.data.files import excerpt, fields_of, parse_json, read_json_lines
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.memory.schema import TextMemory, strict_memory
from memfold_jax.memory.writers.base import format_history
from memfold_jax.runtime.cache import digest

# Given a JSON value and its place, returns the memory in it or says what is wrong.
Strict = Callable[[Any, str], TextMemory]

_TARGET_FORM = 'a target as {"id": "...", "memory": {...}}'
_HASH = "example_hash"
_IDS_SHOWN = 5
# The id that a row without one gets, and that of a session.
_POSITION = re.compile(r"(mix \d+: )?example-\d+|.+/\d+")
_COMMON = 100  # A word that more examples have tells none of them apart.

_log = logging.getLogger(__name__)


def example_key(example: Example) -> str:
    """Names an example by its text alone, so that it is recognised in another file or under another id."""
    return digest(example.question, format_history(example.history))[:16]


def target_line(example: Example, memory: TextMemory) -> str:
    """Returns a line that will be matched by the example's text. The id is there for people."""
    record = {"id": example.id, _HASH: example_key(example), "memory": json.loads(memory.to_json())}
    return json.dumps(record) + "\n"


def read_targets(
    path: str | Path, examples: Sequence[Example], strict: Strict = strict_memory
) -> list[TextMemory]:
    """Reads each example's memory from JSON Lines of `{"id", "memory"}`. The file may hold others too.

    A line with an `example_hash` belongs to the examples with that text, whatever their ids.
    """
    by_hash, by_id = _read_lines(path, strict)
    found = [by_hash.get(example_key(example)) if by_hash else None for example in examples]
    unhashed = [example for example, memory in zip(examples, found, strict=True) if memory is None]
    if missing := [example.id for example in unhashed if example.id not in by_id]:
        more = f" and {len(missing) - _IDS_SHOWN} more" if len(missing) > _IDS_SHOWN else ""
        changed = "The data or the split has changed since it was written. Run `memfold prepare` again."
        remedy = changed if by_hash else "Add a line for each."
        raise InputError(f"{path}: no target for {', '.join(missing[:_IDS_SHOWN])}{more}. {remedy}")
    if by_position := [example for example in unhashed if _POSITION.fullmatch(example.id)]:
        _require_unmoved(path, by_position, [by_id[example.id] for example in by_position])
    return [memory or by_id[example.id] for example, memory in zip(examples, found, strict=True)]


def _read_lines(path: str | Path, strict: Strict) -> tuple[dict[str, TextMemory], dict[str, TextMemory]]:
    """Returns the memories of the lines that have a hash, by that, and those of the others, by id."""
    by_hash: dict[str, TextMemory] = {}
    by_id: dict[str, TextMemory] = {}
    for location, record in read_json_lines(Path(path).expanduser()):
        fields = fields_of(record, location, _TARGET_FORM)
        if type(fields.get("id")) not in (str, int) or "memory" not in fields:
            raise InputError(f"{location}: found {excerpt(record)}. Write {_TARGET_FORM}.")
        name = str(fields["id"]).strip()
        value = fields["memory"]
        if isinstance(value, str):
            value = parse_json(value, f"{location}, memory")
        memory = strict(value, location)
        if _HASH in fields:
            is_second = by_hash.setdefault(str(fields[_HASH]), memory) != memory
        else:
            is_second = name in by_id
            by_id[name] = memory
        if is_second:
            raise InputError(f"{location}: a second target for {name!r}. Keep one.")
    return by_hash, by_id


def _require_unmoved(path: str | Path, examples: Sequence[Example], memories: Sequence[TextMemory]) -> None:
    """Refuses a target that fits another example far better than its own, and than that one's target does."""
    remedy = "Run `memfold prepare` again, which requests nothing twice, or give the rows ids of your own."
    fits = _shared_words(examples, memories)
    for own, fit in enumerate(fits):
        for other, share in sorted(fit.items(), key=lambda item: -item[1]):
            if share > 2 * max(fit.get(own, 0), fits[other].get(other, 0)):
                raise InputError(
                    f"{path}: the target for {examples[own].id} is about {examples[other].id}. These ids are "
                    f"positions, so the data has changed since the targets were written. {remedy}"
                )
    _log.warning("%s: its ids are positions, which an edit of the data would shift. %s", path, remedy)


def _shared_words(examples: Sequence[Example], memories: Sequence[TextMemory]) -> list[dict[int, float]]:
    """Weighs the words that each memory has in common with each example, by their rarity."""
    noted = [keyword_stems(" ".join(memory.items())) for memory in memories]
    notes_with = Counter(word for words in noted for word in words)
    messages = {message.content for example in examples for message in example.history}
    said = {text: keyword_stems(text) & notes_with.keys() for text in messages}
    examples_with = defaultdict(list)
    for index, example in enumerate(examples):
        history = (said[message.content] for message in example.history)
        for word in keyword_stems(example.question).union(*history):
            examples_with[word].append(index)
    fits = []
    for words in noted:
        fit: dict[int, float] = defaultdict(float)
        for word in words:
            frequency = max(notes_with[word], len(examples_with[word]))
            if frequency < min(len(examples), _COMMON):
                for index in examples_with[word]:
                    fit[index] += 1 / frequency
        fits.append(fit)
    return fits
