"""How the direct route's time and memory grow from a history of 100,000 tokens to one of a million.

The history is real: a data set's histories, one after another. Each length runs in a new process, from
messages to soft vectors, with nothing cached. The compressor has the paper's size and untrained weights.
"""

import argparse
import dataclasses
import gc
import itertools
import json
import multiprocessing
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jax
import numpy as np
import psutil
from _compiling import compile_seconds

sys.path.insert(0, str(Path(__file__).parents[1]))
from _study import provenance

from memfold_jax.compressor.perceiver import soft_vectors, states_of
from memfold_jax.data import Message, load_dataset
from memfold_jax.memory import Request
from memfold_jax.memory.writers.base import format_history
from memfold_jax.recipes.parts import Parts, build_parts
from memfold_jax.recipes.schema import parse_recipe
from memfold_jax.runs.weights import starting_params
from memfold_jax.runtime.cache import Cache

MEGABYTE = 1e6


def long_request(parts: Parts, tokens: int) -> Request:
    """Whole messages up to that many tokens. They are numbered, since a repeated chunk is encoded once."""
    dataset, messages, count = load_dataset(parts.recipe.data), list[Message](), 0
    for history in itertools.cycle(dataset.histories.values()):
        first = messages[-1].session + 1 if messages else 0
        for role, content, session in map(dataclasses.astuple, history):
            message = Message(role, f"[{len(messages)}] {content}", first + session)
            count += len(parts.tokenizer.encode(format_history((message,)) + "\n"))
            if count > tokens:
                return Request(tuple(messages), dataset.examples[0].question)
            messages.append(message)
    raise SystemExit(f"{parts.recipe.data} has no histories.")


@contextmanager
def watching_memory() -> Iterator[list[int]]:
    """Resident bytes, sampled every 10 ms. The process's own peak would be that of loading the weights."""
    process, finished = psutil.Process(), threading.Event()
    samples = [process.memory_info().rss]

    def watch() -> None:
        while not finished.wait(0.01):
            samples.append(process.memory_info().rss)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield samples
    finally:
        finished.set()
        watcher.join()


def measure(options: argparse.Namespace, tokens: int) -> dict[str, Any]:
    settings = {"backbone": options.backbone, "data": options.data, "dtype": options.dtype}
    route = {"writer": {"kind": "direct"}, "encoder": {"layer": options.layers}, "stages": {"reader": {}}}
    parts = build_parts(parse_recipe(settings | route | {"mesh": {"data": 1}}, "The benchmark"))
    params = starting_params(parts)
    memories = parts.write(params, [long_request(parts, tokens)])
    compiling = compile_seconds(lambda: parts.fold(params, memories, [""]), parts.mesh)
    parts = parts.with_cache(Cache(None))
    parts.model.meter.clear()
    gc.collect()
    with watching_memory() as resident:
        started = time.perf_counter()
        (states,) = states_of(parts.features(memories, [""]))
        encoded = time.perf_counter()
        (vectors,) = soft_vectors(parts.model, params.compressor, [states])
        ended = time.perf_counter()
    if not np.isfinite(vectors.astype(np.float32)).all():
        raise SystemExit("The soft vectors are not finite.")
    return {
        "tokens": tokens,
        "tokens_encoded": parts.model.meter["encoder"],
        "states": len(states),
        "seconds": ended - started,
        "compressor_seconds": ended - encoded,
        "compile_seconds": compiling,
        "peak_megabytes": max(resident) / MEGABYTE,
        "megabytes_before": resident[0] / MEGABYTE,
        "device_peak_bytes": (jax.devices()[0].memory_stats() or {}).get("peak_bytes_in_use"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backbone", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--data", default="personamem:data/personamem/questions_32k.csv")
    parser.add_argument("--dtype", choices=["float32", "bfloat16"], default="float32")
    parser.add_argument("--layers", type=int, default=1, help="of the encoder; the paper has 4")
    parser.add_argument("--tokens", type=int, nargs=2, default=[100_000, 1_000_000])
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        short, long = runs = [pool.submit(measure, options, tokens).result() for tokens in options.tokens]
    ratios = {
        "time_ratio": long["seconds"] / short["seconds"],
        "memory_ratio": long["peak_megabytes"] / short["peak_megabytes"],
    }
    if options.json:
        setup = {name: getattr(options, name) for name in ("backbone", "data", "dtype", "layers")}
        print(json.dumps(ratios | setup | {"runs": runs} | provenance(), indent=2))
        return
    for run in runs:
        print("{tokens:,} tokens: {seconds:.1f} s, {peak_megabytes:.0f} MB at the peak.".format(**run))
    print("{time_ratio:.2f} times as long, in {memory_ratio:.2f} times the memory.".format(**ratios))


if __name__ == "__main__":
    main()
