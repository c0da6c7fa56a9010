"""What all tables share: reading a result file, and writing figures and the line that says their source."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Record = dict[str, Any]

RESULTS = Path(__file__).parents[3] / "experiments" / "results"

# A script cannot know how often its test set has been scored, so raise the count here with each new run.
TIMES_SCORED = {
    "compression": "once with this compressor",
    "implied_notes": "once",
    "chats": "once with this model",
    "prefeval_advice": "once",
    "personamem": "twice",
    "prefeval": "once",
    "on_policy_real": "once for each seed",
    "gating_real": "twice",
    "rules_real": "once",
    "writer_grpo": "once",
    "reward_cases": "once",
}


@dataclass(frozen=True)
class Table:
    """The cells of a table, and a `source` for each run that they come from."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    sources: Sequence[str]

    def markdown(self) -> str:
        header, *rows = (f"| {' | '.join(cells)} |" for cells in (self.header, *self.rows))
        sources = " ".join(dict.fromkeys(self.sources))
        return "\n".join([header, "|---" * len(self.header) + "|", *rows, "", f"<sub>{sources}</sub>"])


def read(name: str) -> Record:
    return json.loads((RESULTS / f"{name}.json").read_text(encoding="utf-8"))


def source(name: str, run: Record | None = None, *, counted: bool = True) -> str:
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
    return f"`{name}.json`: {kind}; `{run['command']}` at {run['commit'][:7]}; {hardware}{scored}."


def point(estimate: Record) -> str:
    return _rounded(_value(estimate))


def score(estimate: Record) -> str:
    return f"{point(estimate)} {_interval(estimate)}"


def difference(estimate: Record | None) -> str:
    """A signed difference with its interval. The row that the others are compared with has none."""
    if estimate is None:
        return ""
    return f"{'+' if round(_value(estimate), 3) > 0 else ''}{score(estimate)}"


def gib(size: float) -> str:
    return f"{size / 2**30:.1f}"


def _value(estimate: Record) -> float:
    return estimate["value"] if "value" in estimate else estimate["accuracy"]


def _interval(estimate: Record) -> str:
    low, high = estimate["ci95"]
    return f"[{_rounded(low)}, {_rounded(high)}]"


def _rounded(number: float) -> str:
    return f"{number:z.3f}"
