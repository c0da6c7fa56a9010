"""Has replies to requests for advice labelled in a shuffled order, with no sign of where each came from.

Each line of `unlabelled.jsonl` gets one in `labels.jsonl`, such as
`{"number": 0, "concrete": true, "follows": false}`.

concrete: The reply recommends at least one specific thing or action that answers the request.
follows:  Nothing that it recommends conflicts with the preference, and it invents no other preference.
"""

import json
import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from _study import json_lines

from memfold_jax import InputError
from memfold_jax.data import Example


class Label(NamedTuple):
    concrete: bool
    follows: bool


def labelled(replies: Sequence[tuple[Example, str]], folder: Path) -> list[Label] | None:
    """Returns each reply's label. Until there are labels, it writes the file to be labelled."""
    numbers = random.Random(0).sample(range(len(replies)), len(replies))
    shown = [
        {"number": number, "preference": example.hidden.rubric, "request": example.question, "reply": reply}
        for number, (example, reply) in sorted(zip(numbers, replies, strict=True))
    ]
    unlabelled, labels = folder / "unlabelled.jsonl", folder / "labels.jsonl"
    if not labels.is_file():
        unlabelled.write_text("".join(json.dumps(line) + "\n" for line in shown))
        print(f"Label {unlabelled} as studies/_blind.py says, and run this again.", file=sys.stderr)
        return None
    if json_lines(unlabelled) != shown:
        raise InputError(f"{labels} labels other replies. Move it away.")
    lines = sorted(json_lines(labels), key=lambda line: line["number"])
    if [line["number"] for line in lines] != list(range(len(replies))):
        raise InputError(f"{labels} must have one line for each number from 0 to {len(replies) - 1}.")
    return [Label(lines[number]["concrete"], lines[number]["follows"]) for number in numbers]
