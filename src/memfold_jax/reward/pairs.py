"""Reads and writes pairs of answers and people's ratings, in the authors' released format or in ours."""

import difflib
import itertools
import json
import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from memfold_jax.data.files import excerpt, fields_of, read_json_lines
from memfold_jax.errors import InputError, require_format
from memfold_jax.reward.features import Comparison
from memfold_jax.runtime.cache import digest
from memfold_jax.text.names import canonical_name

FORMAT = 1
PREFERENCES = {
    "memory_much": 2,
    "memory_slightly": 1,
    "tie": 0,
    "no_memory_slightly": -1,
    "no_memory_much": -2,
}
_FOR_A = {"a_much": 2, "a_slightly": 1, "tie": 0, "b_slightly": -1, "b_much": -2}
_OWN_FIELDS = (*Comparison._fields, "format", "participant", "preference", "generator", "variant", "repeat")
_FORM = (
    'a pair as {"participant": "...", "query": "...", "memories": ["..."], "with_memory": "...", '
    '"without_memory": "...", "preference": "memory_much"}'
)
_WHOLE_NUMBER = re.compile(r"\A(-?\d+)\.0+\Z")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pair:
    """Holds a comparison, and how someone rated it.

    Attributes:
        participant: The rater's name.
        comparison: The query, the memories and both answers.
        preference: From 2 (much better with memory) to -2, or None if it is not rated.
        generator: The model that wrote the answers.
        variant: The prompt of the answer with memory.
        repeat: Whether this is a second rating, which measures agreement and is never fitted.
    """

    participant: str
    comparison: Comparison
    preference: int | None = None
    generator: str = ""
    variant: str = ""
    repeat: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "participant", rater_name(str(self.participant)))

    @property
    def key(self) -> tuple[str, str]:
        return self.participant, self.comparison.id


def rater_name(name: str) -> str:
    """Returns one spelling for each rater, or one person could sit on both sides of a fold.

    Spreadsheets and data frames write the rater 3 as 3.0.
    """
    return _WHOLE_NUMBER.sub(r"\1", canonical_name(name).strip())


def load_pairs(path: str | Path) -> list[Pair]:
    """Reads pairs, rated or not.

    A line in our format has `participant`, `query`, `memories`, `with_memory` and `without_memory`. If it is
    rated, its `preference` is `memory_much`, `memory_slightly`, `tie`, `no_memory_slightly` or
    `no_memory_much`. The fields `id`, `generator`, `variant`, `repeat` and `format` are optional.

    Lines in the authors' format are recognised by `response_a`. Their redacted memories are dropped, and
    `filtered_memory_ids` is not read. Raters `3` and `3.0` are one person, and so are a name's composed and
    decomposed forms. If two such spellings share a pair's id, the later id gains `~2`, with a warning.

    Args:
        path: A JSON Lines file, in the authors' format or ours.

    Returns:
        A pair for each line, in order.
    """
    pairs: dict[tuple[tuple[str, str], bool], Pair] = {}
    locations: dict[tuple[str, str, bool], str] = {}
    for location, record in read_json_lines(Path(path).expanduser()):
        fields = fields_of(record, location, _FORM)
        released = "response_a" in fields
        pair = _released_pair(fields, location) if released else _own_pair(fields, location)
        spelling = name_field(fields, "participant_id" if released else "participant", location)
        if taken := locations.get((spelling, pair.comparison.id, pair.repeat)):
            raise InputError(
                f"{location}: {pair.participant!r} has the same pair at {taken}. Remove one, change its id, "
                'or mark a second rating with "repeat": true.'
            )
        locations[spelling, pair.comparison.id, pair.repeat] = location
        if (pair.key, pair.repeat) in pairs:
            # Two spellings of one rater share an id. Neither rating may be lost.
            names = (f"{pair.comparison.id}~{number}" for number in itertools.count(2))
            free = next(name for name in names if ((pair.participant, name), pair.repeat) not in pairs)
            _log.warning(
                "%s: %r has this id under another spelling too. It is read as %r.", location, spelling, free
            )
            pair = replace(pair, comparison=pair.comparison._replace(id=free))
        pairs[pair.key, pair.repeat] = pair
    if not pairs:
        raise InputError(f"{path}: no pairs. On each line, write {_FORM}.")
    return list(pairs.values())


def pair_record(pair: Pair) -> dict[str, Any]:
    """Returns the JSON form of a pair, which reads back to an equal one."""
    names = {value: name for name, value in PREFERENCES.items()}
    optional = {
        "preference": None if pair.preference is None else names[pair.preference],
        "generator": pair.generator,
        "variant": pair.variant,
        "repeat": pair.repeat,
    }
    record = {"format": FORMAT, "id": pair.comparison.id, "participant": pair.participant}
    return record | pair.comparison._asdict() | {name: value for name, value in optional.items() if value}


def pair_line(pair: Pair) -> str:
    return json.dumps(pair_record(pair), ensure_ascii=False) + "\n"


def first_ratings(pairs: Sequence[Pair], strong_only: bool) -> tuple[list[Pair], Counter[str]]:
    """Returns the pairs to fit, and how many were left out for each reason."""
    kept, left_out = [], Counter[str]()
    for pair in pairs:
        if pair.preference is None or pair.repeat:
            left_out["repeat" if pair.repeat else "not rated"] += 1
        elif strong_only and abs(pair.preference) < 2:
            left_out["slight or tied"] += 1
        else:
            kept.append(pair)
    return kept, left_out


def text_field(fields: dict[str, Any], name: str, location: str, default: str | None = None) -> str:
    value = fields.get(name, default)
    if value is None:
        raise InputError(f"{location}: no {name!r}. Add it.")
    if type(value) not in (str, int, float) or (default is None and not str(value).strip()):
        raise InputError(f"{location}: found {excerpt(value)} as {name}. Give it as text, in quotes.")
    return str(value)


def name_field(fields: dict[str, Any], name: str, location: str, default: str | None = None) -> str:
    return unicodedata.normalize("NFC", text_field(fields, name, location, default)).strip()


def memories_field(fields: dict[str, Any], location: str) -> tuple[str, ...]:
    """Reads memories that are texts, or objects with a `text`. Those marked `redacted` are dropped."""
    if not isinstance(listed := fields.get("memories"), list):
        raise InputError(f'{location}: the memories are {excerpt(listed)}. Write "memories": ["...", "..."].')
    memories = []
    for number, item in enumerate(listed, 1):
        where = f"{location}, memory {number}"
        memory = fields_of({"text": item} if isinstance(item, str) else item, where, "a text")
        if not _flag(memory, "redacted", where):
            memories.append(text_field(memory, "text", where))
    return tuple(memories)


def _own_pair(fields: dict[str, Any], location: str) -> Pair:
    require_format(fields.get("format", FORMAT), FORMAT, location)
    if lacking := [
        name for name in ("participant", "query", "with_memory", "without_memory") if name not in fields
    ]:
        raise InputError(f"{location}: no {lacking[0]!r}. Write {_FORM}.")
    for unknown in sorted(set(fields) - set(_OWN_FIELDS)):
        # Ignoring a misspelt rating would lose it.
        if meant := difflib.get_close_matches(unknown, set(_OWN_FIELDS) - set(fields), n=1, cutoff=0.8):
            raise InputError(
                f"{location}: unknown field {unknown!r}. Rename it to {meant[0]!r}, or remove it."
            )
    query, memories = text_field(fields, "query", location), memories_field(fields, location)
    answers = [text_field(fields, name, location, "") for name in ("with_memory", "without_memory")]
    name = name_field(fields, "id", location, "") or digest(query, *answers, *memories)[:12]
    return Pair(
        name_field(fields, "participant", location),
        Comparison(query, memories, answers[0], answers[1], name),
        _choice(fields, "preference", PREFERENCES, location),
        name_field(fields, "generator", location, ""),
        name_field(fields, "variant", location, ""),
        _flag(fields, "repeat", location) or False,
    )


def _released_pair(fields: dict[str, Any], location: str) -> Pair:
    def text_of(name: str) -> str:
        return text_field(
            fields_of(fields.get(name), location, f'{name} as {{"text": "..."}}'),
            "text",
            f"{location}, {name}",
        )

    side = _choice(fields, "memory_side", {"a": 1, "b": -1}, location)
    if side is None:
        raise InputError(
            f'{location}: no \'memory_side\'. Write "A" or "B", for the answer that had the memories.'
        )
    personal, other = [text_of("response_a"), text_of("response_b")][::side]
    label = fields_of(fields.get("label", {}), location, "the label as an object")
    for_a, preferred = (
        _choice(label, "preferred_response", _FOR_A, location),
        _flag(label, "memory_preferred", location),
    )
    preference = None if for_a is None else side * for_a
    if preference is None and preferred is not None:
        preference = 2 if preferred else -2
    if preference and preferred is not None and preferred != (preference > 0):
        raise InputError(
            f"{location}: memory_preferred contradicts preferred_response and memory_side. Correct one."
        )
    name = name_field(fields, "pair_id", location)
    return Pair(
        name_field(fields, "participant_id", location),
        Comparison(text_of("query"), memories_field(fields, location), personal, other, name),
        preference,
        name_field(fields, "generator", location, ""),
        name_field(fields, "prompt_variant", location, ""),
    )


def _choice(fields: dict[str, Any], name: str, choices: dict[str, int], location: str) -> int | None:
    word = "_".join(str(fields.get(name, "")).lower().replace("-", " ").split())
    if word and word not in choices:
        raise InputError(f"{location}: {name} is {excerpt(fields[name])}. Use one of {', '.join(choices)}.")
    return choices.get(word)


def _flag(fields: dict[str, Any], name: str, location: str) -> bool | None:
    value = _choice(fields, name, {"true": 1, "false": 0, "1": 1, "0": 0}, location)
    return None if value is None else bool(value)
