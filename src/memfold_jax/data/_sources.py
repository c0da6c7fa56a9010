"""From `FORMAT:PATH` to a data set, and from a data set to counts, records and a hash."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from memfold_jax._cache import digest
from memfold_jax._errors import InputError
from memfold_jax.data._history import load_history, message_record, warn_of_skips
from memfold_jax.data._jsonl import example_record, load_jsonl
from memfold_jax.data._personamem import load_personamem
from memfold_jax.data._records import Dataset, Example, Message
from memfold_jax.data._synthetic import SyntheticSettings, generate

_READERS: dict[str, Callable[[Path], Dataset]] = {
    "personamem": load_personamem,
    "jsonl": load_jsonl,
    "history": load_history,
}


def load_dataset(spec: str, synthetic: SyntheticSettings | None = None) -> Dataset:
    """Reads `FORMAT:PATH`, or generates `synthetic`. Whatever is left out is logged as a warning."""
    if spec.strip().lower() == "synthetic":
        return generate(synthetic or SyntheticSettings())
    name, _, path = spec.partition(":")
    reader = _READERS.get(name.strip().lower())
    if reader is None or not path:
        forms = ", ".join(f"{known}:PATH" for known in _READERS)
        raise InputError(f"{spec!r} does not name a data set. Write one of {forms} or synthetic.")
    dataset = reader(Path(path).expanduser())
    warn_of_skips(path, dataset.skipped)
    return dataset


def describe(dataset: Dataset) -> dict[str, Any]:
    """Counts. Messages and sessions are counted over whole histories, not once for each question."""
    examples, histories = dataset.examples, dataset.histories.values()
    return {
        "format": dataset.format,
        "questions": len(examples),
        "users": len({example.user for example in examples}),
        "histories": len(histories),
        "sessions": sum(len({message.session for message in history}) for history in histories),
        "messages": sum(map(len, histories)),
        "kinds": dict(Counter(example.kind for example in examples).most_common()),
        "skipped": dict(dataset.skipped),
    }


def dump_records(dataset: Dataset) -> Iterator[dict[str, Any]]:
    """Examples as `jsonl` reads them or, where there are none, messages as `history` reads them."""
    if dataset.examples:
        yield from map(example_record, dataset.examples)
    else:
        for history in dataset.histories.values():
            yield from map(message_record, history)


def fingerprint(examples: Iterable[Example]) -> str:
    """A hash of every field of the examples, in order."""

    @functools.cache  # Questions share most of their messages.
    def message_digest(message: Message) -> str:
        return digest(message.role, message.content, message.session)

    def example_digest(example: Example) -> str:
        labels = (example.id, example.user, example.context, example.kind, example.split)
        history = "".join(map(message_digest, example.history))
        return digest(
            *labels, history, example.question, example.answer, example.answer_index, *example.options
        )

    return digest(*map(example_digest, examples))
