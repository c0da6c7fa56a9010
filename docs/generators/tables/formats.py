"""What all tables share: reading a result file, and writing figures and the line that says their source."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

Record = dict[str, Any]

RESULTS = Path(__file__).parents[3] / "experiments" / "results"

# A script cannot know how often its test set has been scored, so raise the count here with each new run.
TIMES_SCORED = {
    "compression": "twice with a scorer",
    "implied_notes": "once",
    "chats": "once with these weights, and also with others",
    "prefeval_advice": "three times",
    "personamem": "twice",
    "prefeval": "once",
    "on_policy_real": "once for each seed",
    "gating_real": "twice",
    "rules_real": "once",
    "writer_grpo": "once",
    "reward_cases": "once",
}


class Source(NamedTuple):
    file: str
    kind: str
    command: str
    commit: str
    remarks: str  # The hardware, and how often the test set was scored.


@dataclass(frozen=True)
class Table:
    """The cells of a table, and a `source` for each run that they come from."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    sources: Sequence[Source]

    def markdown(self) -> str:
        header, *rows = (f"| {' | '.join(cells)} |" for cells in (self.header, *self.rows))
        return "\n".join(
            [header, "|---" * len(self.header) + "|", *rows, "", f"<sub>{_credit(self.sources)}</sub>"]
        )


def _credit(sources: Sequence[Source]) -> str:
    """Says each thing once: the runs that have their kind and remarks in common share a sentence."""
    groups = defaultdict[tuple[str, str], list[Source]](list)
    for one in sources:
        groups[one.kind, one.remarks].append(one)
    sentences = []
    for (kind, remarks), group in groups.items():
        files = ", ".join(dict.fromkeys(f"`{one.file}.json`" for one in group))
        runs = ", ".join(dict.fromkeys(f"`{one.command}` at {one.commit}" for one in group))
        sentences.append(f"{files}: {kind}; {runs}; {remarks}.")
    return " ".join(sentences)


def read(name: str) -> Record:
    return json.loads((RESULTS / f"{name}.json").read_text(encoding="utf-8"))


def source(name: str, run: Record | None = None, *, counted: bool = True) -> Source:
    """How a result file was made.

    Args:
        name: The file's name, without its suffix.
        run: The record of one run, where the file holds several.
        counted: Whether `TIMES_SCORED` speaks of this run's test set.
    """
    run = run or read(name)
    if not run.get("commit"):
        raise ValueError(f"{name}.json names no commit. Run its study again from a clean checkout of main.")
    kind, hardware = run.get("figures") or run["kind"], run["hardware"].replace("(R)", "")
    scored = f"; test scored {TIMES_SCORED[name]}" if counted and name in TIMES_SCORED else ""
    return Source(
        name, kind, run["command"].removeprefix("python experiments/"), run["commit"][:7], hardware + scored
    )


def point(estimate: Record) -> str:
    return _rounded(_value(estimate))


def score(estimate: Record) -> str:
    return f"{point(estimate)} {_interval(estimate)}"


def difference(estimate: Record | None) -> str:
    """A signed difference with its interval. The row that the others are compared with has none."""
    if estimate is None:
        return ""
    return f"{'+' if round(_value(estimate), 3) > 0 else ''}{score(estimate)}"


def _value(estimate: Record) -> float:
    return estimate["value"] if "value" in estimate else estimate["accuracy"]


def _interval(estimate: Record) -> str:
    low, high = estimate["ci95"]
    return f"[{_rounded(low)}, {_rounded(high)}]"


def _rounded(number: float) -> str:
    return f"{number:z.3f}"
