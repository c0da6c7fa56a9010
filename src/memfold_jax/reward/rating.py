"""Collects blind ratings in the terminal, and measures how far people agree with themselves."""

import dataclasses
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from rich.console import Console
from rich.table import Table
from rich.text import Text

from memfold_jax.data.files import read_text
from memfold_jax.errors import InputError
from memfold_jax.evaluation.intervals import accuracy
from memfold_jax.reward.pairs import Pair, load_pairs, pair_line, rater_name
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.paths import write_whole

_FOR_LEFT = {"1": 2, "2": 1, "3": 0, "4": -1, "5": -2}
_SCALE = "1 A much better   2 A slightly   3 tie   4 B slightly   5 B much better   s skip   q quit"


def rate_pairs(pairs: Sequence[Pair], out: Path, participant: str | None, repeats: float) -> dict[str, Any]:
    """Asks for each rating that `out` lacks, and saves it at once. Repeats come last, with sides swapped."""
    people = sorted({pair.participant for pair in pairs})
    participant = participant and rater_name(participant)
    if participant not in people and (participant is not None or len(people) > 1):
        raise InputError(
            f"People rate their own pairs. Give --participant as one of {', '.join(people[:20])}."
        )
    participant = participant or people[0]
    to_rate = [pair for pair in pairs if pair.participant == participant and not pair.repeat]
    saved = _saved(out)
    _require_unchanged(to_rate, saved, out)
    out.parent.mkdir(parents=True, exist_ok=True)
    done = {(pair.key, pair.repeat) for pair in saved}
    order = sorted(to_rate, key=lambda pair: digest("order", *pair.key))
    # The earliest pairs are the ones repeated, so that most time has passed.
    again = [dataclasses.replace(pair, repeat=True) for pair in order[: round(repeats * len(order))]]
    waiting = [pair for pair in (*order, *again) if (pair.key, pair.repeat) not in done]
    console = Console(stderr=True, highlight=False)
    for number, pair in enumerate(waiting, 1):
        if pair.repeat and (pair.key, False) not in done:
            continue
        memory_left = bool(int(digest("side", *pair.key), 16) % 2) != pair.repeat
        _show(console, pair, memory_left, f"{number} of {len(waiting)}")
        if (key := _ask(console)) == "q":
            break
        if key != "s":
            _append(out, dataclasses.replace(pair, preference=_FOR_LEFT[key] * (1 if memory_left else -1)))
            done.add((pair.key, pair.repeat))
    mine = [pair for pair in _saved(out) if pair.participant == participant]
    return {
        "rated": sum(not pair.repeat for pair in mine),
        "repeated": sum(pair.repeat for pair in mine),
        "left": sum((pair.key, pair.repeat) not in done for pair in waiting),
        "agreement": agreement(mine),
    }


def agreement(pairs: Sequence[Pair]) -> dict[str, Any]:
    """Returns the share of repeats with the same winner, or a tie again, by the first rating's strength."""
    first = {pair.key: pair.preference for pair in pairs if not pair.repeat}
    both = [
        (before, pair.preference, pair.participant)
        for pair in pairs
        if pair.repeat and pair.preference is not None and (before := first.get(pair.key)) is not None
    ]
    shares = {}
    for name, strength in (("strong", 2), ("slight", 1), ("tie", 0)):
        if chosen := [rating for rating in both if abs(rating[0]) == strength]:
            same = [float(np.sign(before) == np.sign(after)) for before, after, _ in chosen]
            share = accuracy(same, [person for *_, person in chosen])
            shares[name] = {"n": len(same), "value": share["accuracy"], "ci95": share["ci95"]}
    return shares


def _saved(out: Path) -> list[Pair]:
    return load_pairs(out) if out.exists() and read_text(out).strip() else []


def _require_unchanged(pairs: Sequence[Pair], saved: Sequence[Pair], out: Path) -> None:
    texts = {pair.key: pair.comparison for pair in pairs}
    for pair in saved:
        if pair.preference is None or texts.get(pair.key, pair.comparison) != pair.comparison:
            raise InputError(
                f"{out}: its pair {pair.comparison.id!r} is not rated, or has other texts than the pair to "
                "rate. Save these ratings in a new file."
            )


def _append(out: Path, pair: Pair) -> None:
    """Saves a rating. The file is read again each time, since several people may be rating into it."""
    with FileLock(out.with_name(f".{out.name}.lock")):
        if all((saved.key, saved.repeat) != (pair.key, pair.repeat) for saved in _saved(out)):
            before = read_text(out).rstrip() if out.exists() else ""
            write_whole(out, f"{before}\n{pair_line(pair)}".lstrip().encode())


def _show(console: Console, pair: Pair, memory_left: bool, position: str) -> None:
    answers = [pair.comparison.with_memory, pair.comparison.without_memory][:: 1 if memory_left else -1]
    table = Table(expand=True)
    for heading in "AB":
        table.add_column(heading, ratio=1, overflow="fold")
    table.add_row(*map(_inert, answers))
    console.rule(position)
    console.print(_inert(pair.comparison.query), table)


def _inert(text: str) -> Text:
    """Returns text in which neither markup nor escape codes take effect."""
    controls = {
        character for character in set(text) - {"\n", "\t"} if unicodedata.category(character) == "Cc"
    }
    return Text(
        text.replace("\r\n", "\n").translate({ord(control): repr(control)[1:-1] for control in controls})
    )


def _ask(console: Console) -> str:
    while True:
        console.print(f"{_SCALE}\n> ", end="")
        try:
            line = sys.stdin.readline()
        except KeyboardInterrupt:
            return "q"
        if (key := line.strip().lower() if line else "q") in (*_FOR_LEFT, "s", "q"):
            return key
