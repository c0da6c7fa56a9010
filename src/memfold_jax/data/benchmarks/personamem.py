"""PersonaMem v1 (Jiang et al., arXiv:2504.14225): a CSV of questions beside a file of shared contexts."""

import ast
import re
import warnings
from pathlib import Path
from typing import Any, Literal

from memfold_jax.data.benchmarks.fields import file_in
from memfold_jax.data.files import (
    excerpt,
    fields_of,
    normal_label,
    parse_json,
    read_json_lines,
    read_table,
    require_unicode,
)
from memfold_jax.data.locations import ReaderOptions
from memfold_jax.data.options import letter_index, without_marks
from memfold_jax.data.records import Dataset, Example, History, Message
from memfold_jax.errors import InputError

_COLUMNS = (
    "persona_id",
    "question_id",
    "question_type",
    "user_question_or_message",
    "correct_answer",
    "all_options",
    "shared_context_id",
    "end_index_in_shared_context",
)
_THOUSANDS_MARK = re.compile(r"(?<=\d)[,.'\s](?=\d{3}$)")


class PersonaMemOptions(ReaderOptions):
    """Sets how PersonaMem v1 is read. PersonaMem v2 is another format.

    The path is a folder with `questions_SIZE.csv` and `shared_contexts_SIZE.jsonl`, or that CSV. A question
    sees the messages before its `end_index_in_shared_context`, and a system message opens each session.
    Contents stay as released, with their own `User:` and `Assistant:` prefixes.

    A reply is right if it names the right letter and no other, as a whole or after `<final_answer>`. In 17
    questions of 32k a second option has the right answer's text, and only the listed letter scores.

    Attributes:
      size: Which size to read. Unless it is set, that is the folder's only one, or 32k on the hub. The real
        files of 128k and 1M have not been tried.
    """

    size: Literal["32k", "128k", "1M"] | None = None

    def hub_files(self) -> dict[str, list[str]]:
        files = [f"questions_{self.size or '32k'}.csv", f"shared_contexts_{self.size or '32k'}.jsonl"]
        return dict.fromkeys(("bowen-upenn/PersonaMem-v1", "bowen-upenn/PersonaMem"), files)


def load_personamem(path: Path, options: PersonaMemOptions) -> Dataset:
    """Reads a `questions_SIZE.csv`, or a folder that holds one."""
    questions = file_in(path, f"questions_{options.size or '*'}.csv")
    rows = read_table(questions, _COLUMNS)
    if not rows:
        raise InputError(f"{questions}: no questions under the header. Download the file again.")
    histories = _read_contexts(_contexts_file(questions))
    cuts: dict[tuple[str, int], History] = {}
    examples: dict[str, Example] = {}
    for place, row in rows:
        if empty := [name for name in _COLUMNS if not row[name]]:
            raise InputError(f"{place}: {empty[0]} is empty. Fill it in, or delete the row.")
        if row["question_id"] in examples:
            raise InputError(f"{place}: question_id {row['question_id']!r} is used twice. Delete one row.")
        context = row["shared_context_id"]
        if context not in histories:
            raise InputError(
                f"{place}: no shared context has the id {context!r}. Use two files of the same size."
            )
        end = _end_index(row["end_index_in_shared_context"], len(histories[context]), place)
        texts = _options(row["all_options"], place)
        answer_index = letter_index(row["correct_answer"])
        if answer_index is None or answer_index >= len(texts):
            raise InputError(
                f"{place}: correct_answer is {excerpt(row['correct_answer'])}. "
                f"Give the letter of one of the {len(texts)} options, such as (a)."
            )
        examples[row["question_id"]] = Example(
            id=row["question_id"],
            user=normal_label(row["persona_id"]),
            context=context,
            history=cuts.setdefault((context, end), histories[context][:end]),
            question=row["user_question_or_message"],
            answer=texts[answer_index],
            options=texts,
            answer_index=answer_index,
            kind=normal_label(row["question_type"]),
        )
    return Dataset("personamem", tuple(examples.values()), histories)


def _contexts_file(questions: Path) -> Path:
    found = sorted(questions.parent.glob("shared_contexts_*.jsonl"))
    size = re.search(r"\d+[km]", questions.stem.lower())
    if size:
        found = [file for file in found if file.stem.lower() == f"shared_contexts_{size[0]}"]
    if len(found) != 1:
        raise InputError(
            f"{questions}: cannot find its contexts. Keep the released names, with both files in one "
            "folder: questions_32k.csv goes with shared_contexts_32k.jsonl, and likewise 128k and 1M."
        )
    return found[0]


def _read_contexts(path: Path) -> dict[str, History]:
    histories: dict[str, History] = {}
    for place, record in read_json_lines(path):
        if not isinstance(record, dict) or not all(isinstance(value, list) for value in record.values()):
            raise InputError(f'{place}: found {excerpt(record)}. Write {{"CONTEXT_ID": [messages]}}.')
        for context, messages in record.items():
            if context in histories:
                raise InputError(f"{place}: the context {context!r} appears twice. Delete one.")
            histories[context] = _history(messages, place)
    return histories


def _history(records: list[Any], place: str) -> History:
    """Returns all the messages, even empty ones, because questions cut the history by position."""
    messages: list[Message] = []
    session = 0
    for number, record in enumerate(records, 1):
        where = f"{place}, message {number}"
        fields = fields_of(record, where, "an object with a role and a content")
        role: Any = str(fields.get("role")).strip().lower()
        if role not in ("system", "user", "assistant") or not isinstance(fields.get("content"), str):
            raise InputError(
                f"{where}: found {excerpt(record)}. "
                "Give it a role (system, user or assistant) and a string as content."
            )
        if role == "system" and messages:
            session += 1
        messages.append(Message(role, fields["content"], session))
    return tuple(messages)


def _end_index(cell: str, length: int, place: str) -> int:
    try:  # A spreadsheet may have written 1,204 or 182,0 or 1.82E+02.
        end = float(_THOUSANDS_MARK.sub("", cell).replace(",", ".").replace("\u2212", "-"))
    except ValueError:
        end = 0.0
    if not (end.is_integer() and end != 0 and -length < end <= length):
        raise InputError(
            f"{place}: end_index_in_shared_context is {excerpt(cell)}, and the context has {length} "
            "messages. Give a whole number that cuts within it."
        )
    return int(end)


def _options(cell: str, place: str) -> tuple[str, ...]:
    try:
        listed = parse_json(cell, place)
    except InputError:
        listed = _python_literal(cell)  # Half of the released rows are written so.
    is_texts = isinstance(listed, list) and all(isinstance(option, str) for option in listed)
    options = without_marks(listed) if is_texts else None
    if not options:
        raise InputError(f'{place}: all_options is {excerpt(cell)}. Write it as ["(a) ...", "(b) ..."].')
    require_unicode(options, place)
    return options


def _python_literal(text: str) -> Any:
    """Returns the value of a Python literal, or None if the text is not one. It runs no code."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None
