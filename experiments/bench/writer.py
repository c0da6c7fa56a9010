"""Memories for 32 questions that cut one real history at different points, beside transformers' `generate`.

The writer has learned to quote its history, and stops where it likes. The peer reuses its cache between
questions, with its prompt lookup on. Each side runs once, and `--progress` lets a run be made in several
sittings. It needs `make bench-env`.
"""

import argparse
import copy
import functools
import itertools
import json
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

import jax
import numpy as np
from _compiling import compile_seconds
from _quoting_writer import quoting_writer
from _side_by_side import provenance
from _update_peer import bfloat16_slowdown
from _writer_peer import TorchWriter

from memfold_jax.backbone import load_backbone, load_tokenizer
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.backbone.inference.tree_reader import TreeReader
from memfold_jax.backbone.resuming import common_tokens
from memfold_jax.data import load_dataset
from memfold_jax.memory import Request
from memfold_jax.memory.prompts import Prompts
from memfold_jax.memory.writers.base import format_history
from memfold_jax.memory.writers.llm import LLMWriter
from memfold_jax.runtime.cache import Cache
from memfold_jax.runtime.sharding import MeshSettings, make_mesh, shard

DTYPES = ["float32", "bfloat16"]
SLOWEST_BFLOAT16_PEER = 2
PEERS = ["peer", "peer_with_cache"]  # The first reads each question's whole prompt, and is far slower.
SIDES = ["ours", "ours_without_drafts", *PEERS]
FACTS = ["compile_seconds", "tokens_computed", "prompt_tokens"]
Step = dict[str, Any]


class Bench:
    def __init__(self, options: argparse.Namespace, dtype: str) -> None:
        self.options, self.dtype, self.mesh = options, dtype, make_mesh(MeshSettings(data=1))
        self.tokenizer = load_tokenizer(options.backbone)
        self.dataset = load_dataset(options.data)
        self.requests = self._requests()
        turns = (Prompts().for_writer(format_history(cut), question) for cut, question, _ in self.requests)
        self.prompts = [np.array(self.tokenizer.encode_chat(each)) for each in turns]
        self.backbone = load_backbone(options.backbone, dtype, mesh=self.mesh)
        unseen = self.dataset.examples[0].user
        self.adapter = shard(
            quoting_writer(options.backbone, options.data, unseen, options.adapter), self.mesh
        )

    def ours(self) -> Step:
        """What a run's writer does, from messages to memories, with nothing cached."""
        compiling = self._compile_seconds
        writer = self._writer()
        seconds, memories = timed(writer.write, self.requests)
        tokens = [[*map(int, memory.evidence[0].split())] for memory in memories]
        facts = compiling, writer.model.meter["backbone"], sum(map(len, self.prompts))
        return {"seconds": seconds, "tokens": tokens, **dict(zip(FACTS, facts, strict=True))}

    def ours_without_drafts(self) -> Step:
        def write() -> list[list[int]]:
            writer = self._writer()
            forest, pieces = writer.pieces(self.requests)
            texts = TreeReader(writer.model, self.adapter).greedy(forest, writer.max_tokens, "Writing")
            return [[*map(int, texts[piece.place].split())] for (piece,) in pieces]

        compile_seconds(write, self.mesh)
        return dict(zip(("seconds", "tokens"), timed(write), strict=True))

    def peer(self, question: int) -> Step:
        seconds, tokens = timed(self._peer.write, self.prompts[question])
        return {"seconds": seconds, "tokens": [tokens]}

    def cached_peer(self) -> Step:
        seconds, tokens = timed(self._peer.write_with_cache, self.prompts)
        return {"seconds": seconds, "tokens": tokens}

    def _requests(self) -> list[Request]:
        """The first history's own questions, each with its own cut in the last third of its beginning."""
        dataset, count, size = self.dataset, self.options.questions, self.options.tokens
        context = dataset.examples[0].context
        history = dataset.histories[context]
        ends = np.cumsum([len(self.tokenizer.encode(format_history((each,)))) + 1 for each in history])
        cuts = np.flatnonzero((ends > size * 2 / 3) & (ends <= size)) + 1
        questions = [*dict.fromkeys(each.question for each in dataset.examples if each.context == context)]
        if min(len(cuts), len(questions)) < count:
            raise SystemExit(
                f"The history has {len(cuts)} such cuts and {len(questions)} questions, not {count}."
            )
        chosen = cuts[np.linspace(0, len(cuts) - 1, count).round().astype(int)]
        return [Request(history[:cut], question) for cut, question in zip(chosen, questions, strict=False)]

    def _writer(self) -> LLMWriter:
        # As text, a memory spells out its token ids.
        spelling, stops = copy.copy(self.tokenizer), self.tokenizer.stop_ids
        spelling.decode = lambda ids: " ".join(map(str, itertools.takewhile(lambda id: id not in stops, ids)))
        model = LanguageModel(self.backbone, spelling, self.mesh, self.options.questions)
        window = self.backbone.config.window
        return LLMWriter(model, self.adapter, Prompts(), self.options.new_tokens, window, Cache(None))

    @functools.cached_property
    def _compile_seconds(self) -> float:
        return compile_seconds(lambda: self._writer().write(self.requests), self.mesh)

    @functools.cached_property
    def _peer(self) -> TorchWriter:
        device = "cuda" if jax.default_backend() == "gpu" else "cpu"
        return TorchWriter(
            self.options.backbone,
            self.dtype,
            self.adapter,
            self.options.new_tokens,
            self.tokenizer.stop_ids,
            device,
        )


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def steps(options: argparse.Namespace, sides: list[str]) -> Iterator[tuple[str, Callable[[Bench], Step]]]:
    """The sides take turns, so that a change in the machine's speed reaches both."""
    for turn, questions in enumerate(np.array_split(range(options.questions), options.repeats)):
        yield f"ours {turn}", Bench.ours
        yield f"ours_without_drafts {turn}", Bench.ours_without_drafts
        for question in questions.tolist() if "peer" in sides else ():
            yield f"peer {question}", functools.partial(Bench.peer, question=question)
    if "peer_with_cache" in sides:
        yield "peer_with_cache 0", Bench.cached_peer


def summary(dtype: str, done: dict[str, Step], exact: list[list[int]]) -> dict[str, Any]:
    """`exact` is our first result in the first precision. In float32 every side must give just that."""
    results: dict[str, Any] = {"dtype": dtype, "agreement": {}}
    for side in SIDES:
        own = [step for name, step in done.items() if name.split()[0] == side]
        times = [step["seconds"] for step in own]
        written = [tokens for step in (own if side in PEERS else own[-1:]) for tokens in step["tokens"]]
        if side == "ours":
            results |= {"ours": statistics.median(times)} | {name: own[0][name] for name in FACTS}
            results["memory_tokens"] = np.quantile([*map(len, written)], [0, 0.5, 1]).tolist()
        elif side not in PEERS:
            median = statistics.median(times) if times else None
            results |= {side: median, "ratio_without_drafts": median and median / results["ours"]}
        else:
            ratio, whole = side.replace("peer", "ratio"), len(written) == len(exact)
            results |= (
                {side: sum(times), ratio: sum(times) / results["ours"]}
                if whole
                else {side: None, ratio: None}
            )
            if written and not whole:
                so_far = {"questions": len(written), "seconds": sum(times)}
                results[f"{side}_unfinished"] = so_far | {"ratio_at_least": sum(times) / results["ours"]}
        if equal := [common_tokens(np.array(a), np.array(b)) for a, b in zip(written, exact, strict=False)]:
            identical = sum(a == b for a, b in zip(written, exact, strict=False))
            found = {
                "memories": len(equal),
                "identical": identical,
                "mean_equal_leading_tokens": np.mean(equal),
            }
            results["agreement"][side] = found
            if dtype == "float32" and identical < len(equal):
                raise SystemExit(f"The outputs of {side} disagree, so the times would mean nothing: {found}")
    return results | {"times": {name: step["seconds"] for name, step in done.items()}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backbone", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--data", default="locomo:data/locomo", help="its first history is used")
    parser.add_argument("--tokens", type=int, default=4000)
    parser.add_argument("--questions", type=int, default=32)
    parser.add_argument("--new-tokens", type=int, default=256, help="at most")
    parser.add_argument(
        "--adapter", type=Path, default=Path("runs/quoting-writer.safetensors"), help="made if missing"
    )
    parser.add_argument("--dtypes", nargs="+", choices=DTYPES, default=DTYPES)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS[1:])
    parser.add_argument("--repeats", type=int, default=1, help="of ours")
    parser.add_argument("--progress", type=Path, help="a file of finished steps, to go on from")
    parser.add_argument(
        "--pause-after", type=float, default=float("inf"), help="seconds; reports what is done"
    )
    parser.add_argument("--json", action="store_true")
    options, started = parser.parse_args(), time.monotonic()
    setup = {
        name: getattr(options, name) for name in ("backbone", "data", "tokens", "questions", "new_tokens")
    }
    saved: dict[str, Any] = {"setup": setup}
    if options.progress and options.progress.is_file():
        saved = json.loads(options.progress.read_text())
        if saved["setup"] != setup:
            raise SystemExit(f"{options.progress} is of {saved['setup']}. Name another file.")
    bench, runs = functools.lru_cache(maxsize=1)(functools.partial(Bench, options)), []
    for dtype in options.dtypes:
        done, slowdown = saved.setdefault(dtype, {}), bfloat16_slowdown() if dtype == "bfloat16" else 1
        for name, step in steps(options, options.peers if slowdown <= SLOWEST_BFLOAT16_PEER else []):
            if name not in done and time.monotonic() - started < options.pause_after:
                done[name] = step(bench(dtype))
                print(dtype, name, f"{done[name]['seconds']:.1f} s", file=sys.stderr)
                if options.progress:
                    options.progress.write_text(json.dumps(saved))
        if done:
            runs.append(summary(dtype, done, saved[options.dtypes[0]]["ours 0"]["tokens"]))
            if slowdown > SLOWEST_BFLOAT16_PEER:
                runs[-1]["peer_not_run"] = (
                    f"PyTorch's bfloat16 products are {slowdown:.0f} times slower here."
                )
    if options.json:
        setup |= {"unit": "seconds"} | {name: version(name) for name in ("torch", "transformers")}
        print(json.dumps(runs[0] | setup | {run["dtype"]: run for run in runs[1:]} | provenance(), indent=2))
        return
    for run in runs:
        times = (f"{side} {run[side]:.0f} s" if run[side] else f"{side} not run to its end" for side in SIDES)
        print(f"{run['dtype']}: {', '.join(times)}.")


if __name__ == "__main__":
    main()
