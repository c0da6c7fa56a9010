"""What the benchmarks of whole workloads share: their options, taking turns, and the report."""

import argparse
import json
import operator
import statistics
import sys
import time
from collections.abc import Callable, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))
from common.study import provenance

from memfold_jax.backbone import load_tokenizer
from memfold_jax.data import load_dataset
from memfold_jax.runtime.process import compile_quickly

compile_quickly()  # As the command line does.

DTYPES = ["float32", "bfloat16"]
_SETTING_UP = 1.0  # The seconds by which a peer's first run may be slower than its next.
Results = dict[str, Any]


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--backbone", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--dtypes", nargs="+", choices=DTYPES, default=DTYPES)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    return parser


def conversation_tokens(backbone: str, count: int) -> np.ndarray:
    """Tokens of the synthetic users' conversations, to cut prompts from."""
    tokenizer, ids = load_tokenizer(backbone), list[int]()
    for history in {each.context: each.history for each in load_dataset("synthetic").examples}.values():
        ids += tokenizer.encode(" ".join(message.content for message in history) + "\n")
        if len(ids) >= count:
            break
    return np.resize(np.array(ids, np.int32), count)


def seconds(work: Callable[..., Any], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def take_turns(sides: Mapping[str, Callable[[int], float]], repeats: int) -> Results:
    """Each side is given the round's number, from 1, and returns its seconds. The medians are compared."""
    times: dict[str, list[float]] = {name: [] for name in sides}
    for number in range(1, repeats + 1):
        for name, side in sides.items():
            times[name].append(side(number))
        print(times, file=sys.stderr)
    medians = {name: statistics.median(each) for name, each in times.items()}
    ratio = medians["peer"] / medians["ours"] if "peer" in medians else None
    return {"peer": None, **medians, "ratio": ratio, "times": times}


def against_fastest(
    ours: Callable[[], Any],
    peers: Mapping[str, Callable[[], Any]],
    repeats: int,
    agree: Callable[[Any, Any], bool] = operator.eq,
) -> Results:
    """Runs every side once to compare outputs and find the fastest peer, which then takes turns with ours."""
    outputs: list[Any] = []

    def first_run(side: Callable[[], Any]) -> float:
        return seconds(lambda: outputs.append(side()))

    first = {name: first_run(side) for name, side in {"ours": ours, **peers}.items()}
    for name, output in zip(peers, outputs[1:], strict=True):
        if not agree(outputs[0], output):
            raise SystemExit(
                f"Ours and {name} disagree, so the times would mean nothing: {outputs[0]} {output}"
            )
    close = [name for name in peers if first[name] < min(map(first.__getitem__, peers)) + _SETTING_UP]
    if len(close) > 1:
        first |= {name: min(first[name], seconds(peers[name])) for name in close}
    fastest = min(peers, key=first.__getitem__)
    sides = {"ours": lambda _: seconds(ours), "peer": lambda _: seconds(peers[fastest])}
    return take_turns(sides, repeats) | {"fastest_peer": fastest, "first": first}


def report(
    compare: Callable[[str], Results], options: argparse.Namespace, unit: str, packages: list[str]
) -> None:
    """Compares in each precision. The first one's figures are at the top level."""
    runs = []
    for dtype in options.dtypes:
        runs.append({"dtype": dtype} | compare(dtype))
        print(json.dumps(runs[-1]), file=sys.stderr)  # So that a later failure does not lose it.
    first, *others = runs
    if options.json:
        setup = {"unit": unit, "backbone": options.backbone} | {name: version(name) for name in packages}
        print(json.dumps(first | {run["dtype"]: run for run in others} | setup | provenance(), indent=2))
        return
    for run in runs:
        figures = (f"{name} {value:.3g}" for name, value in run.items() if isinstance(value, float))
        print(f"{run['dtype']}, {unit}:", ", ".join(figures), run.get("peer_not_run", ""))
