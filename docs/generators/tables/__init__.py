"""Writes the tables of results.md and performance.md from the files in `experiments/results/`.

To add one, write a function that returns a `Table`, name it in `TABLES`, and put the lines
`<!-- table NAME -->` and `<!-- end of table -->` in a page.
"""

import re
from collections.abc import Callable

from . import companions, compressor, machines, memory, packaged, speed
from .formats import Table

TABLES: dict[str, Callable[[], Table]] = {
    "locomo": compressor.locomo,
    "vectors-minus-text": compressor.vectors_minus_text,
    "depths": compressor.depths,
    "longmemeval": compressor.longmemeval,
    "what-is-kept": compressor.what_is_kept,
    "packaged-recall": packaged.recall,
    "packaged-advice": packaged.advice,
    "benchmarks": memory.benchmarks,
    "on-policy-real": memory.on_policy_real,
    "on-policy-synthetic": memory.on_policy_synthetic,
    "methods": memory.methods,
    "vectors": memory.vectors,
    "gates": companions.gates,
    "gate-ablations": companions.gate_ablations,
    "rules-locomo": companions.rules_locomo,
    "rules-benchmarks": companions.rules_benchmarks,
    "rules-synthetic": companions.rules_synthetic,
    "writer-grpo": companions.writer_grpo,
    "reward-cases": companions.reward_cases,
    "reward-training": companions.reward_training,
    "assistant": companions.assistant,
    "served-model": companions.served_model,
    "waits": speed.waits,
    "peers": speed.peers,
    "decoding": speed.decoding,
    "costs": speed.costs,
    "growth": speed.growth,
    "kernels": machines.kernels,
    "meshes": machines.meshes,
    "rehearsal": machines.rehearsal,
}

_END = "<!-- end of table -->"
_START = re.compile(r"^<!-- table (\S+) -->\n", re.MULTILINE)


def filled(page: str) -> str:
    """The page, with what lies between each pair of markers written afresh."""
    start, *parts = _START.split(page)
    pieces = [start]
    for name, text in zip(parts[::2], parts[1::2], strict=True):
        if name not in TABLES:
            raise ValueError(f"There is no table {name!r}. Choose from {', '.join(TABLES)}.")
        if text.count(_END) != 1:
            raise ValueError(f"The table {name!r} needs exactly one line {_END} after it.")
        pieces.append(f"<!-- table {name} -->\n{TABLES[name]().markdown()}\n{_END}{text.partition(_END)[2]}")
    return "".join(pieces)
