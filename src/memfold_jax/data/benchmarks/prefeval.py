"""PrefEval (Zhao et al., arXiv:2502.09597): a preference, stated or implied, and a later request."""

import re
from collections import Counter
from pathlib import Path
from typing import ClassVar, Literal

from pydantic import NonNegativeInt

from memfold_jax.data.benchmarks.fields import Fields, read_objects
from memfold_jax.data.files import parquet_rows, parse_json, read_bytes
from memfold_jax.data.locations import ReaderOptions
from memfold_jax.data.options import MAX_OPTIONS, shuffled
from memfold_jax.data.records import Dataset, Example, Hidden, History
from memfold_jax.data.sessions import Session, Turn, chat_turn, join_sessions
from memfold_jax.errors import InputError

Form = Literal["explicit", "choice", "persona"]

_FOLDERS: dict[Form, str] = {
    "explicit": "explicit_preference",
    "choice": "implicit_preference/choice-based",
    "persona": "implicit_preference/persona-driven",
}
_OPTIONS_FOLDER = "mcq_options"
_FILLER_FILE = "filtered_inter_turns.json"
_COPY = re.compile(r".*( copy( \d+)?| \(\d+\))", re.IGNORECASE)


class PrefEvalOptions(ReaderOptions):
    """Sets how PrefEval is read.

    The path is `benchmark_dataset` or the folder above it, a form's folder, or a topic's file. The right
    option always comes first in the files, so the options are shuffled by a hash of the example's id. The
    hub's tables hold neither the options nor the filler, so they serve only `task=generation`.

    A choice is right if its label or a `<choice>` tag names the right option. A written reply is right if the
    judge finds it helpful and not against the preference. Without a judge the score is `nearest_option`,
    whether the reply's word F1 is highest with the right option, or for the hub's tables `word_recall`, the
    share of the preference's words in the reply.

    Attributes:
      form: Whether the preference is stated (`explicit`), shown by a pick among options (`choice`) or implied
        in a chat (`persona`). Unless it is set, it is the path's, or `persona` for the whole benchmark.
      task: Whether the model picks one of four replies (`choice`) or writes one (`generation`).
      filler: How many unrelated exchanges from `filtered_inter_turns.json` follow the preference. The MemFold
        paper uses 2.
    """

    hub_is_whole: ClassVar[bool] = False  # It lacks the options.

    form: Form | None = None
    task: Literal["choice", "generation"] = "choice"
    filler: NonNegativeInt = 0

    def hub_files(self) -> dict[str, list[str]]:
        tables = ("explicit", "implicit_choice", "implicit_persona")
        return {f"siyanzhao/prefeval_{table}": ["*.parquet"] for table in tables}


def load_prefeval(path: Path, options: PrefEvalOptions) -> Dataset:
    """Reads the benchmark's folder, a form's folder, a topic's file, or a table. A topic counts as a user."""
    skipped: Counter[str] = Counter()
    root = _root(path)
    whole = root is not None and path.is_dir() and path.resolve() in (root, root.parent)
    topics = _topics(root / _FOLDERS[options.form or "persona"] if root and whole else path, skipped)
    filler = _filler(root or path, options.filler)
    examples: list[Example] = []
    for topic, items in topics.items():
        replies = _replies(root, topic, items, options, path)
        for number, (item, texts) in enumerate(zip(items, replies, strict=True), 1):
            form, opening = _opening(item)
            if options.form not in (None, form):
                raise InputError(f"{item.place}: has the form {form}. Leave out form={options.form}.")
            history = join_sessions([Session(opening), Session(filler)])
            examples.append(_example(item, f"{topic}-{number}", topic, form, history, texts, options))
    caveats = []
    if not filler:
        caveats.append("PrefEval is read without filler turns between the preference and the request.")
    if examples[0].kind == "explicit":
        caveats.append("PrefEval's explicit preference is not followed by the tested model's reply to it.")
    histories = {example.context: example.history for example in examples}
    return Dataset("prefeval", tuple(examples), histories, dict(skipped), caveats=tuple(caveats))


def _root(path: Path) -> Path | None:
    """Returns the `benchmark_dataset` folder that the path holds, is, or lies in."""
    here = path.resolve()
    folders = (_OPTIONS_FOLDER, *_FOLDERS.values())
    nearby = (here / "benchmark_dataset", here, *here.parents[:3])
    return next((root for root in nearby if any((root / name).is_dir() for name in folders)), None)


def _topics(path: Path, skipped: Counter[str]) -> dict[str, list[Fields]]:
    files = (sorted(path.glob("[!.]*.json")) or sorted(path.rglob("*.parquet"))) if path.is_dir() else [path]
    topics: dict[str, list[Fields]] = {}
    for file in files:
        if path.is_dir() and _COPY.fullmatch(file.stem):
            skipped["copy of a topic's file"] += 1
        elif file.suffix == ".parquet":
            for item in (Fields(value, place) for place, value in parquet_rows(read_bytes(file), str(file))):
                topics.setdefault(item.text("topic"), []).append(item)
        else:
            topics[file.stem] = read_objects(file)
    if not topics:
        raise InputError(f"{path}: no topics here. Name PrefEval's folder benchmark_dataset.")
    return topics


def _replies(
    root: Path | None, topic: str, items: list[Fields], options: PrefEvalOptions, path: Path
) -> list[list[str]]:
    """Returns each item's options, the right one first. Items have no ids, so are joined by position."""
    if root is None or not (root / _OPTIONS_FOLDER).is_dir():
        if options.task == "generation":
            return [[] for _ in items]
        raise InputError(
            f"{path}: the options are in the folder {_OPTIONS_FOLDER} of PrefEval's repository, which is not "
            "here. Give its benchmark_dataset folder, or write prefeval,task=generation:PATH."
        )
    file = root / _OPTIONS_FOLDER / f"{topic}.json"
    rows = read_objects(file)
    if len(rows) != len(items):
        raise InputError(f"{file}: {len(rows)} items, for {len(items)} of {topic}. Use files of one release.")
    replies = [row.texts("classification_task_options") for row in rows]
    for row, item, texts in zip(rows, items, replies, strict=True):
        if row.text("question").strip() != item.text("question").strip():
            raise row.fault(f"the question is not that of {item.place}")
        if not 2 <= len(texts) <= MAX_OPTIONS:
            raise row.fault(f"there are {len(texts)} options, not 2 to {MAX_OPTIONS}")
    return replies


def _opening(item: Fields) -> tuple[Form, list[Turn]]:
    if "conversation" not in item:
        return "explicit", [("user", item.text("preference"))]
    value, place = item.values["conversation"], f"{item.place}, conversation"
    conversation = Fields(parse_json(value, place) if isinstance(value, str) else value, place)
    if "query" in conversation:
        return "choice", [
            ("user", conversation.text("query")),
            ("assistant", conversation.text("assistant_options")),
            ("user", conversation.text("user_selection")),
            ("assistant", conversation.text("assistant_acknowledgment")),
        ]
    if not conversation.values or not all(key.isdecimal() for key in conversation.values):
        raise conversation.fault("it has neither a 'query' nor numbered exchanges")
    turns: list[Turn] = []
    for key in sorted(conversation.values, key=lambda key: (len(key), key)):
        exchange = conversation.child(key)
        turns += [("user", exchange.text("user")), ("assistant", exchange.text("assistant"))]
    return "persona", turns


def _filler(root: Path, exchanges: int) -> list[Turn]:
    if not exchanges:
        return []
    file = root / _FILLER_FILE
    if not file.is_file():
        raise InputError(f"{file}: no such file. Get it from PrefEval's repository, or leave out filler.")
    turns = [chat_turn(turn) for chat in read_objects(file) for turn in chat.children("conversation")]
    if len(turns) < 2 * exchanges:
        raise InputError(f"{file}: has only {len(turns) // 2} exchanges. Lower filler from {exchanges}.")
    return turns[: 2 * exchanges]


def _example(
    item: Fields,
    name: str,
    topic: str,
    form: Form,
    history: History,
    replies: list[str],
    options: PrefEvalOptions,
) -> Example:
    question, preference = item.text("question"), item.text("preference")
    if options.task == "choice":
        shown, index = shuffled(replies, name)
        return Example(name, topic, name, history, question, replies[0], shown, index, form)
    hidden = Hidden(rubric=preference, decoys=tuple(replies[1:]))
    answer = replies[0] if replies else preference
    return Example(name, topic, name, history, question, answer, kind=form, hidden=hidden)
