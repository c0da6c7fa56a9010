"""Waits that have no peer: a large export, `remember`, `eval`, and a store's `ingest`."""

import argparse
import itertools
import json
import statistics
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from _answering import CHATS, RUN, locomo_questions, memfold
from _efficiency import memory_rate, product_rate
from _side_by_side import Results, seconds, take_turns

from memfold_jax import MemFold
from memfold_jax.backbone.weights import parameter_count
from memfold_jax.data import load_dataset
from memfold_jax.data.sessions import sessions_of
from memfold_jax.gating import GatedStore
from memfold_jax.memory.writers.index import sentences_of

QUESTIONS = [
    "Which car do I drive?",
    "Where did I go on holiday?",
    "What is my job?",
    "Which books did I read?",
]


def export_of(data: Path, chats: int, file: Path) -> Path:
    """Joins LongMemEval's sessions. Each repeat rotates its words, so that none is known."""
    examples = load_dataset(f"longmemeval:{data}/longmemeval").examples
    sessions = [session for example in examples for session in sessions_of(example.history)]

    def turned(text: str, places: int) -> Iterator[str]:
        for words in map(str.split, sentences_of(text)):
            yield " ".join([*words[places:-1], *words[:-1][:places], words[-1]])

    messages = [
        {
            "role": said.role,
            "content": "\n".join(turned(said.content, n // len(sessions))) or "Hm.",
            "session": n,
        }
        for n, session in zip(range(chats), itertools.cycle(sessions))
        for said in session
    ]
    file.write_text(json.dumps(messages))
    return file


def export(options: argparse.Namespace) -> Results:
    """Times `memfold read` on the export and on a tenth of it, and then questions on the saved state."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "short.txt").write_text(CHATS[0][0])

        def short(number: int) -> float:
            return seconds(memfold, home, "ask", RUN, QUESTIONS[number % 4], "--history", f"{home}/short.txt")

        def saved(number: int) -> float:
            return seconds(memfold, home, "ask", RUN, QUESTIONS[number % 4], "--state", f"{home}/whole")

        short(0)
        reading = {}
        for name, chats in (("tenth", options.chats // 10), ("whole", options.chats)):
            file = export_of(options.data, chats, Path(home, "export.json"))
            took = seconds(memfold, home, "read", RUN, file, "--out", f"{home}/{name}")
            reading[name] = {"chats": chats, "bytes": file.stat().st_size, "seconds": took}
        saved(0)
        times = take_turns({"ours": saved, "two_lines": short}, options.repeats)
        found = {"saved": times["ours"], "two_lines": times["two_lines"], "times": times["times"]}
        found |= {"times_as_long": times["ours"] / times["two_lines"], "reading": reading}
        return {"export": found | {"state_bytes": Path(home, "whole").stat().st_size}}


def _median_after_first(work: Callable[[int], object], repeats: int) -> float:
    return statistics.median([seconds(work, number) for number in range(repeats + 1)][1:])


def remember(options: argparse.Namespace) -> Results:
    """Times new questions on a state of a LoCoMo conversation. The encoder's products count as useful."""
    model = MemFold.load(RUN)
    examples = locomo_questions(options.data, 17 * (options.repeats + 1))
    state = model.read(examples[0].history)
    questions = (example.question for example in examples)
    found = {}
    for count in (16, 1):
        before = model.parts.model.meter["encoder"]
        took = _median_after_first(
            lambda _, count=count: model.remember(state, [*itertools.islice(questions, count)]),
            options.repeats,
        )
        tokens = (model.parts.model.meter["encoder"] - before) / (options.repeats + 1)
        flops = _block_flops(model) * model.parts.encoder.depth * tokens
        found[f"remember_{count}"] = {"ours": took, "share_of_product_rate": flops / took / product_rate()}
    return found


def _block_flops(model: MemFold) -> float:
    """Counts the products of one token with one block's weights."""
    config = model.backbone.config
    return 2 * (parameter_count(config) - config.vocabulary * config.width) / config.layers


def evaluation(options: argparse.Namespace) -> Results:
    """Times `memfold eval` on 64 generated chats, with no control, after the first time."""
    with tempfile.TemporaryDirectory() as home:
        arguments = ("eval", RUN, "evaluation.controls=[]", "--data", "chat,train=0,test=64,seed=7", "--out")
        memfold(home, *arguments, f"{home}/first")
        took = seconds(memfold, home, *arguments, f"{home}/second")
        results = json.loads(Path(home, "second", "results.json").read_text())
    model, tokens = MemFold.load(RUN), results["cost"]
    blocks = tokens["computed_backbone"] * model.backbone.config.layers
    blocks += tokens["computed_encoder"] * model.parts.encoder.depth
    share = results["n"] * blocks * _block_flops(model) / took / product_rate()
    return {"eval": {"ours": took, "questions": results["n"], "share_of_product_rate": share}}


def ingest(options: argparse.Namespace) -> Results:
    """Times a new store with the default gate and style. Its work is in Python, and not in products."""
    peak = memory_rate()
    found = {}
    for chats in (20, 200):
        with tempfile.TemporaryDirectory() as home, GatedStore(f"{home}/store.sqlite", budget=2000) as store:
            file = export_of(options.data, chats, Path(home, "export.json"))
            took = seconds(store.ingest, "ann", file)
            rate = file.stat().st_size / took
            share = rate / peak
            found[f"ingest_{chats}"] = {"ours": took, "bytes_per_second": rate, "share_of_memory_rate": share}
    return found
