"""Reading YAML settings safely, and the nested dictionaries that they become."""

import copy
import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from memfold_jax.data.files import read_text
from memfold_jax.errors import InputError

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 32
MAX_VALUES = 100_000


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, where YAML would keep the last value without a word."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(None, None, f"{key.value!r} is set twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def parse_yaml(text: str, source: str) -> Any:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{source}: over {MAX_CHARACTERS:,} characters, which is too long for a recipe.")
    try:
        _check_extent(text, source)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        remedy = "Replace its no-break spaces with plain ones" if "\u00a0" in text else "Mend the YAML"
        raise InputError(f"{source}{line}: {error.problem}. {remedy}.") from None
    except InputError:
        raise
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{source}: {str(error).splitlines()[0]}. Mend the YAML.") from None


_parsed = functools.lru_cache(maxsize=8)(parse_yaml)  # Opening a run reads its recipe several times.


def read_settings(path: Path) -> dict[str, Any]:
    values = copy.deepcopy(_parsed(read_text(path), str(path)))
    if not isinstance(values, dict):
        raise InputError(f"{path}: expected lines of `key: value`, such as `extends: synthetic-perceiver`.")
    return values


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Lays `changes` over `base`, section by section."""
    result = dict(base)
    for key, value in changes.items():
        both_sections = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        result[key] = merged(base[key], value) if both_sections else value
    return result


def differences(before: Any, after: Any, path: str = "") -> list[str]:
    if isinstance(before, Mapping) and isinstance(after, Mapping):
        return [
            line
            for key in {**before, **after}
            for line in differences(before.get(key), after.get(key), f"{path}.{key}" if path else key)
        ]
    return [] if before == after else [f"{path} was {str(before)[:60]} and is now {str(after)[:60]}"]


def _check_extent(text: str, source: str) -> None:
    """Counts values as aliases would expand them, without building any."""
    count, sizes, opened = 0, dict[str | None, int](), list[tuple[str | None, int]]()
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            sizes[event.anchor] = MAX_VALUES  # An alias inside its own anchor never ends.
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = count - start
        count += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH or count > MAX_VALUES:
            raise InputError(
                f"{source}: more than {MAX_DEPTH} levels or {MAX_VALUES:,} values: too much for a recipe."
            )
