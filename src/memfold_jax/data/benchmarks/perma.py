"""PERMA (Liu et al., arXiv:2603.23231): requests with eight replies, asked at three points of a timeline."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase

from memfold_jax.data.benchmarks.fields import Fields, objects_in, read_objects
from memfold_jax.data.files import read_json
from memfold_jax.data.grouping import full_extensions
from memfold_jax.data.locations import ReaderOptions
from memfold_jax.data.options import letter_index
from memfold_jax.data.records import Dataset, Example, History
from memfold_jax.data.sessions import Session, chat_turn, join_sessions, wording_of
from memfold_jax.errors import InputError

HEADLINE_KIND = "type-3"

_QUESTIONS = "evaluation/*/meta/overall/[!.]*.json"
_OFFICIAL = ("input_data_c.json", "input_data_multi_c.json")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_APPROXIMATE = (
    f"PERMA's histories are rebuilt from its timeline, because {_OFFICIAL[0]} and {_OFFICIAL[1]}, "
    "which hold the official ones, are missing."
)

# From a question of type 2 or 3 to the sessions before it.
_Sessions = Callable[[Fields], list[Session]]


class PermaOptions(ReaderOptions):
    """Stands for PERMA, which has no options. The path holds `evaluation` and `tasks`.

    A question of type 1 has an empty history. The others take theirs from `input_data_c.json` and
    `input_data_multi_c.json`, which has been tested only on made-up files. Without those, the history is
    rebuilt from the timeline: up to the question's date for type 2, and all of it for type 3. The `headline`
    score is the accuracy on type 3.
    """

    def hub_files(self) -> dict[str, list[str]]:
        tasks = (*_OFFICIAL, "interleaved_timeline.json", "raw_dialogues_c.json")
        return {"ustclsc/PERMA": [_QUESTIONS, *(f"tasks/*/{name}" for name in tasks)]}


def load_perma(path: Path) -> Dataset:
    """Reads the folder that holds `evaluation` and `tasks`. Questions of type 1 have an empty history."""
    files: dict[str, list[Path]] = {}
    for file in sorted(path.glob(_QUESTIONS)):
        files.setdefault(file.parents[2].name, []).append(file)
    if not files:
        raise InputError(f"{path}: no evaluation/USER/meta/overall here. Name PERMA's data folder.")
    counts: Counter[str] = Counter()
    examples: list[Example] = []
    histories: dict[str, History] = {}
    caveats = set()
    for user, questions in files.items():
        folder = path / "tasks" / user
        if all((folder / name).is_file() for name in _OFFICIAL):
            sessions_before = _official_sessions(folder)
        else:
            sessions_before = _timeline_sessions(folder)
            caveats.add(_APPROXIMATE)
        by_id: dict[str, Example] = {}
        for file in questions:
            item = Fields(read_json(file), str(file))
            example = _example(item, user, sessions_before)
            if by_id.setdefault(example.id, example) is not example:
                raise InputError(f"{file}: a second file for the question {example.id}. Delete one.")
            counts["several domains" if item.text("task_id").startswith("MD") else "one domain"] += 1
        counts["tasks"] += len({name.rpartition("_")[0] for name in by_id})
        examples += _with_contexts(list(by_id.values()), histories)
    return Dataset("perma", tuple(examples), histories, counts=dict(counts), caveats=tuple(caveats))


def _timeline_sessions(folder: Path) -> _Sessions:
    """Dates the dialogs by the timeline. Most of their own dates disagree with it."""
    topics = read_objects(folder / "raw_dialogues_c.json")
    dialogs = {dialog.text("task_id"): dialog for topic in topics for dialog in topic.children("dialogs")}
    dated = []
    for event in read_objects(folder / "interleaved_timeline.json"):
        if event.text("task_id") not in dialogs:
            raise event.fault(f"raw_dialogues_c.json has no dialog {event.text('task_id')!r}")
        turns = dialogs.pop(event.text("task_id")).children("conversation")
        dated.append((_day(event, "date"), Session(list(map(chat_turn, turns)), event.text("date"))))
    for name, dialog in dialogs.items():
        raise dialog.fault(f"the timeline has no event {name!r}")

    def sessions_before(item: Fields) -> list[Session]:
        whole = item.text("task_type").strip() == "3"
        return [session for day, session in dated if whole or day <= _day(item, "question_date")]

    return sessions_before


def _official_sessions(folder: Path) -> _Sessions:
    rows = {
        (row.text("task_id"), row.text("type")): row
        for name in _OFFICIAL
        for row in Fields(read_json(folder / name), str(folder / name)).children("overall")
    }

    def sessions_before(item: Fields) -> list[Session]:
        row = rows.get((item.text("task_id"), item.text("task_type").strip()))
        if row is None:
            raise item.fault(f"neither {' nor '.join(_OFFICIAL)} has this question")
        sessions = []
        for number, parts in enumerate(row.items("context"), 1):
            if not isinstance(parts, list) or not parts:
                raise row.fault(f"session {number} is not a list that begins with its messages")
            turns = objects_in(parts[0], f"{row.place}, session {number}, turn")
            dates = (part for part in parts[1:] if isinstance(part, str) and _DAY.match(part))
            sessions.append(Session(list(map(chat_turn, turns)), next(dates, "")))
        return sessions

    return sessions_before


def _day(record: Fields, name: str) -> str:
    match = _DAY.match(record.text(name).strip())
    if match is None:
        raise record.fault(f"the {name} {record.text(name)!r} does not begin like 2023-04-10")
    return match[0]


def _example(item: Fields, user: str, sessions_before: _Sessions) -> Example:
    stage = item.text("task_type").strip()
    if stage not in ("1", "2", "3"):
        raise item.fault(f"the task_type is {stage!r}, not 1, 2 or 3")
    options, index = _options(item), letter_index(item.text("gold_label"))
    if index is None or index >= len(options):
        raise item.fault(f"the gold_label {item.text('gold_label')!r} names none of the options")
    history = () if stage == "1" else join_sessions(sessions_before(item))
    name, question = f"{user}-{item.text('task_id')}_{stage}", item.text("question")
    return Example(name, user, user, history, question, options[index], options, index, f"type-{stage}")


def _options(item: Fields) -> tuple[str, ...]:
    """Splits the options. One may span lines, so only the next letter of the alphabet begins another."""
    options: list[list[str]] = []
    for line in item.text("options").strip().replace("\r\n", "\n").split("\n"):
        if len(options) < len(ascii_uppercase) and line.startswith(f"{ascii_uppercase[len(options)]}: "):
            options.append([line[len("A: ") :]])
        elif options:
            options[-1].append(line)
        else:
            break
    if len(options) < 2:
        raise item.fault("the options are not lines that begin with 'A: ', 'B: ' and so on")
    return tuple("\n".join(lines).strip() for lines in options)


def _with_contexts(examples: list[Example], histories: dict[str, History]) -> list[Example]:
    """Returns one user's examples, with a context for each history that no other extends."""
    keys = [wording_of(example.history) for example in examples]
    cuts = dict(zip(keys, (example.history for example in examples), strict=True))
    leaves, user = full_extensions(keys), examples[0].user
    names = {leaf: f"{user}-{number}" for number, leaf in enumerate(dict.fromkeys(leaves), 1)}
    histories |= {name: cuts[leaf] for leaf, name in names.items()}
    return [
        replace(example, context=names[leaf], history=cuts[key])
        for example, key, leaf in zip(examples, keys, leaves, strict=True)
    ]
