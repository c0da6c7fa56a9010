"""From `FORMAT:PATH` to a data set, and from a data set to counts, records and a hash."""

import functools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from memfold_jax.data.benchmarks.ikat import load_ikat
from memfold_jax.data.benchmarks.laps import load_laps
from memfold_jax.data.benchmarks.locomo import LocomoOptions, load_locomo
from memfold_jax.data.benchmarks.longmemeval import LongMemEvalOptions, load_longmemeval
from memfold_jax.data.benchmarks.perma import PermaOptions, load_perma
from memfold_jax.data.benchmarks.permem import load_permem
from memfold_jax.data.benchmarks.personabench import PersonaBenchOptions, load_personabench
from memfold_jax.data.benchmarks.personamem import PersonaMemOptions, load_personamem
from memfold_jax.data.benchmarks.prefeval import PrefEvalOptions, load_prefeval
from memfold_jax.data.benchmarks.sgd import load_sgd
from memfold_jax.data.benchmarks.squad import load_squad
from memfold_jax.data.files import Located, plain_values, read_json_lines
from memfold_jax.data.generators.advice import AdviceOptions, generate_advice
from memfold_jax.data.generators.chat import ChatOptions, generate_chats
from memfold_jax.data.generators.lives import LifeOptions, written_lives
from memfold_jax.data.generators.synthetic import SyntheticSettings, generate
from memfold_jax.data.histories.reading import HistoryOptions, load_history, message_record, warn_of_skips
from memfold_jax.data.jsonl import dataset_of, example_record
from memfold_jax.data.locations import ReaderOptions, hub_copy, locate
from memfold_jax.data.records import Dataset, Example, Message
from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.hub import download
from memfold_jax.settings import Fault, Part, describe_fault, subclass_named, validated

_READERS: dict[str, tuple[Callable[[Path, Any], Dataset], type[ReaderOptions]]] = {
    "personamem": (load_personamem, PersonaMemOptions),
    "jsonl": (lambda path, _: dataset_of(read_json_lines(path), path), ReaderOptions),
    "history": (load_history, HistoryOptions),
    "prefeval": (load_prefeval, PrefEvalOptions),
    "locomo": (load_locomo, LocomoOptions),
    "longmemeval": (load_longmemeval, LongMemEvalOptions),
    "personabench": (load_personabench, PersonaBenchOptions),
    "perma": (lambda path, _: load_perma(path), PermaOptions),
    "permem": (lambda path, _: load_permem(path), ReaderOptions),
    "squad": (lambda path, _: load_squad(path), ReaderOptions),
    "sgd": (lambda path, _: load_sgd(path), ReaderOptions),
    "laps": (lambda path, _: load_laps(path), ReaderOptions),
    "ikat": (lambda path, _: load_ikat(path), ReaderOptions),
}
_GENERATORS: dict[str, tuple[Callable[[Any], Dataset], type[ReaderOptions]]] = {
    "advice": (generate_advice, AdviceOptions),
    "chat": (generate_chats, ChatOptions),
    "lives": (written_lives, LifeOptions),
}


class DataSource(ReaderOptions):
    """Reads a format of your own, named as `module.Class[,KEY=VALUE...]:PATH`. Its fields are the options."""

    def read(self, path: Path) -> Iterable[Mapping[str, Any]]:
        """Reads the examples.

        Args:
          path: The file or folder named after the colon.

        Returns:
          Each example as a line of the `jsonl` format would hold it. They get that format's checks.
        """
        raise NotImplementedError


def load_dataset(spec: str, synthetic: SyntheticSettings | None = None) -> Dataset:
    """Reads or generates a data set. What is left out is logged.

    Files may be in UTF-8, UTF-16 or UTF-32, with any line ends. Other encodings are refused, because they
    cannot be told apart safely, and so is half of a character (a lone surrogate). A file may hold 1 GiB, also
    when unpacked, and be nested 64 levels deep.

    - JSON records may span lines, and the field names of messages and examples may be in any case. Repeated
      keys, comments and trailing commas are refused. Examples and benchmarks may be gzipped as `*.gz`.
    - CSV may be divided by commas, semicolons, tabs or bars, with columns in any order and case, a header
      within the first 50 rows, and cells of up to 131,072 characters.
    - Parquet holds examples, histories or PrefEval's tables, and needs `pyarrow`.
    - Only a history may be zipped, in up to three levels, by Deflate and without a password. A zip that
      unpacks to over 16 MiB at more than 200 times its size is refused.

    Names of users, contexts and kinds are equal however their accents are stored, and `3.0` is `3`.

    In the format `jsonl`:

    - `options` may be an object keyed by letter. Marks such as `(a)` are removed if every option has one, in
      order.
    - `answer_index` gives the right option, from 0, beside or instead of `answer`. Numeric or repeated
      options can make it necessary.
    - `id` defaults to `example-1`, `example-2` and so on. As a `split`, `valid`, `val` and `dev` mean
      `validation`.
    - Without `user`, examples belong to one user only if their histories are equal, or one is a leading part
      of another.
    - A field that resembles a missing one, such as `user_id`, is an error. Other unknown fields are reported
      and ignored.
    - A row for fine-tuning has TRL's `messages`, its `prompt` with a `completion` or an `answer`, or
      ShareGPT's `conversations`. The user's last turn is the question, the reply to it is the answer, and
      what came before is the history. A row with nothing before its question is left out.

    Some other formats make their examples as follows:

    - `squad` gives each question its paragraph as the history. An article counts as a user, so a file of one
      article cannot be split.
    - `sgd` makes a question of a slot's description. The answer is the last value that the user gave for it.
    - `laps` asks model-written questions, such as "Which cuisines do I like?". The answer is the marked
      values that the user typed.
    - `ikat` reads the `*_topics.json` of 2023 to 2025. The history is the user's facts, and `hidden.evidence`
      marks those that the request needs.
    - `permem` reads `USER/session_0001.json` and so on, each with `dialogue`, `memory_required` and `domain`,
      and optionally `project_id`, `month` and the list `gt_memory`. A fact there has `type`, `fact`,
      `probing_question` and `answer`. One of the type `user_profile` is needed until the user's last session,
      and an `ongoing_state` until its project's last. `USER/shift.json`, which holds `{"format": 1,
      "sessions_before": N}`, says where the user's life changes; otherwise that is inferred.

    Args:
      spec: `FORMAT[,KEY=VALUE...]:PATH` for files, or a generator's name, such as `chat`.
      synthetic: The generator's settings, if `spec` is `synthetic`.

    Returns:
      The examples, their whole histories, and counts of what was skipped.

    Raises:
      InputError: If `spec` names no data set, or its files cannot be read.
    """
    if spec.strip().lower() == "synthetic":
        return generate(synthetic or SyntheticSettings())
    head, name, settings, path = _parsed(spec)
    if name.lower() in _GENERATORS and not path:
        generator, fields = _GENERATORS[name.lower()]
        return generator(_options(fields, settings, head))
    if not path or not (name.lower() in _READERS or names_code(spec)):
        forms = ", ".join([*(f"{known}:PATH" for known in _READERS), *_GENERATORS])
        raise InputError(f"{spec!r} does not name a data set. Write one of {forms} or synthetic.")
    read: Callable[[Path, Any], Dataset]
    kind: type[ReaderOptions]
    if names_code(spec):
        module, _, attribute = name.rpartition(".")
        read, kind = _read_source, subclass_named(module, attribute, DataSource)
    else:
        read, kind = _READERS[name.lower()]
    options = _options(kind, settings, head)
    if not (located := locate(path, options)).exists() and (copy := hub_copy(located, options)):
        raise InputError(
            f"{path}: no such file or folder. The hub's {copy[0]} would serve: `memfold prepare` fetches it "
            "to this place, or give that name as the path."
        )
    dataset = read(located, options)
    warn_of_skips(path, dataset.skipped)
    return dataset


def fetch_missing(spec: str) -> None:
    """Downloads a benchmark's official copy to the path that names it, if nothing is there."""
    head, name, settings, path = _parsed(spec)
    if not path or name.lower() not in _READERS:
        return
    options = _options(_READERS[name.lower()][1], settings, head)
    if (copy := hub_copy(located := locate(path, options), options)) is None:
        return
    source, patterns, folder = copy
    # An interrupted download leaves its working folder, and perhaps only some of the files.
    broken_off = (folder / ".cache" / "huggingface").is_dir() and not all(
        any(folder.glob(one)) for one in patterns
    )
    if broken_off or not located.exists():
        failure, remedy = (
            f"{path}: the hub did not supply {source}",
            f"Put {', '.join(patterns)} in {folder}.",
        )
        download(source, patterns, failure, remedy, repo_type="dataset", local_dir=folder)


def _parsed(spec: str) -> tuple[str, str, list[str], str]:
    """Returns all before the path, the format, its options and the path."""
    head, _, path = spec.partition(":")
    name, *settings = (part.strip() for part in head.split(","))
    return head, name, settings, path


def names_code(spec: str) -> bool:
    """Tells whether reading this data set would import a module."""
    return re.match(r"\s*\w+(\.\w+)+\s*[,:]", spec) is not None


def _read_source(path: Path, source: Any) -> Dataset:
    rows = ((f"{path}, example {number}", row) for number, row in enumerate(source.read(path), 1))
    return dataset_of((Located(place, plain_values(row, place)) for place, row in rows), path)


def _options(kind: type[Part], settings: list[str], head: str) -> Part:
    pairs = (setting.partition("=") for setting in settings)
    values = {key.strip(): value.strip() for key, _, value in pairs}
    if len(values) < len(settings):
        raise InputError(f"{head}: an option is given twice. Keep one.")

    def explain(fault: Fault) -> str:
        if fault["type"] != "extra_forbidden":
            return describe_fault(fault, show_value=True)
        known = ", ".join(kind.model_fields) or "none"
        return f"there is no option {fault['loc'][0]!r}. This format has {known}."

    return validated(kind, values, head, explain)


def describe(dataset: Dataset) -> dict[str, Any]:
    """Returns counts. Messages and sessions are counted over whole histories, not once for each question."""
    examples, histories = dataset.examples, dataset.histories.values()
    return {
        "format": dataset.format,
        "questions": len(examples),
        "users": len({example.user for example in examples}),
        "histories": len(histories),
        "sessions": sum(len({message.session for message in history}) for history in histories),
        "messages": sum(map(len, histories)),
        "kinds": dict(Counter(example.kind for example in examples).most_common()),
        **{name.lower().replace(" ", "_"): count for name, count in dataset.counts.items()},
        "skipped": dict(dataset.skipped),
        **({"caveats": list(dataset.caveats)} if dataset.caveats else {}),
    }


def dump_records(dataset: Dataset) -> Iterator[dict[str, Any]]:
    """Yields examples as `jsonl` reads them or, where there are none, messages as `history` reads them."""
    if dataset.examples:
        yield from map(example_record, dataset.examples)
    else:
        for history in dataset.histories.values():
            yield from map(message_record, history)


def data_fingerprint(examples: Sequence[Example]) -> dict[str, str]:
    """Returns that of the `data`, and of any `times` that its text does not show."""
    times = [message.time for example in examples for message in example.history if message.heading is None]
    return {"data": fingerprint(examples)} | ({"times": digest(*map(str, times))} if any(times) else {})


def fingerprint(examples: Iterable[Example]) -> str:
    """Hashes the examples in order, without their hidden annotations."""

    @functools.cache  # Questions share most of their messages.
    def message_digest(message: Message) -> str:
        return digest(message.role, message.full_text, message.session)

    def example_digest(example: Example) -> str:
        labels = (example.id, example.user, example.context, example.kind, example.split)
        history = "".join(map(message_digest, example.history))
        return digest(
            *labels, history, example.question, example.answer, example.answer_index, *example.options
        )

    return digest(*map(example_digest, examples))
