"""One whole on-policy update, beside PyTorch with transformers and PEFT.

Both sides sample G answers, score them with the teacher and the student, and take one clipped AdamW step on
the same model and adapter. Both peers generate with a cache and keep only the logits they need. `shared`
reads each prompt once in each pass, and `peer` has G copies of it. It needs `make bench-env`.

By default 8 answers of 5 tokens follow 256 soft vectors and 256 tokens, and the teacher reads its 512 tokens
anew. The prompts are synthetic users' chats: on random tokens a bfloat16 gradient can be ill-conditioned.
"""

import argparse
import multiprocessing
import resource
import statistics
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import jax
from _efficiency import product_rate, time_shares, useful_flops
from _side_by_side import Results, parser_for, report, take_turns
from _update_ours import POSITIONS, OurUpdate, agreement, rewards_of

from memfold_jax.recipes.stage_settings import OnPolicyStage


class Shape(NamedTuple):
    """Holds the arguments of `OurUpdate` but for the precision."""

    backbone: str
    settings: OnPolicyStage
    soft: int
    new_tokens: int
    questions: int
    positions: int
    rank: int


PAPER = Shape("HuggingFaceTB/SmolLM2-135M-Instruct", OnPolicyStage(), 256, 5, 1, POSITIONS, 16)
CHAT = Shape("HuggingFaceTB/SmolLM2-360M-Instruct", OnPolicyStage(samples=6), 48, 32, 4, 80, 4)
_hosted: list[Any] = []


class Apart(ProcessPoolExecutor):
    """An object in a process of its own, so that its peak memory is its own."""

    def __init__(self) -> None:
        super().__init__(1, multiprocessing.get_context("spawn"))

    def make(self, make: Callable[..., Any], *arguments: Any) -> None:
        self.submit(_host, make, *arguments).result()

    def __call__(self, method: str | Callable[..., Any], *arguments: Any) -> Any:
        return self.submit(_call, method, *arguments).result()


def _host(make: Callable[..., Any], *arguments: Any) -> None:
    _hosted.append(make(*arguments))


def _call(method: str | Callable[..., Any], *arguments: Any) -> Any:
    (hosted,) = _hosted
    return getattr(hosted, method)(*arguments) if isinstance(method, str) else method(hosted, *arguments)


def _new_peer(shape: Shape, dtype: str, *adapters: Any) -> Any:
    """The peer, or why it is not run. PyTorch is imported only in its process."""
    from _update_peer import TorchUpdate, why_not_run

    return why_not_run(dtype) or TorchUpdate(
        shape.backbone, dtype, *adapters, shape.settings, shape.new_tokens, rewards_of
    )


def _excuse(peer: Any) -> str | None:
    return peer if isinstance(peer, str) else None


def _peak_gib(_: Any) -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2 ** (30 if sys.platform == "darwin" else 20)


def _product_rate(_: Any) -> float:
    return product_rate()


def _efficiency(ours: OurUpdate, shape: Shape, took: float, rates: list[float]) -> Results:
    sizes = (shape.rank, shape.positions, shape.settings.samples, shape.new_tokens)
    flops = shape.questions * useful_flops(ours.backbone.config, *sizes)
    rate = statistics.median(rates)
    return {
        "useful_gflop": flops / 1e9,
        "product_gflop_per_second": rate / 1e9,
        "product_rates": [round(each / 1e9) for each in rates],
        "share_of_product_rate": flops / took / rate,
        "time_shares": time_shares(partial(ours.update, ours.new_batch(0), 0)),
    }


def compare(options: argparse.Namespace, dtype: str) -> Results:
    shape = options.shape
    with Apart() as ours, Apart() as peer:
        ours.make(OurUpdate, shape.backbone, dtype, *shape[1:])
        peer.make(_new_peer, shape, dtype, *ours("adapters"))
        excuse = peer(_excuse)
        first, sampled, outputs = ours("first_update")
        exact = None if dtype == "float32" else ours("in_float32", sampled)
        differences = {"shared": agreement(outputs, None if excuse else peer("forced", sampled), exact)}
        on_cpu, rates = dtype == "float32" and jax.default_backend() == "cpu", []

        def our_turn(number: int) -> float:
            if on_cpu:  # The machine's speed drifts, so its rate is taken beside each update.
                rates.append(ours(_product_rate))
            return ours("timed", number)

        def peers_turn(form: str, number: int) -> float:
            return peer("timed", ours("new_batch", number), form)

        sides = {"ours": our_turn} | ({} if excuse else {"peer": partial(peers_turn, "shared")})
        results = take_turns(sides, options.repeats)
        results |= {"compile_seconds": first - results["ours"], "questions": shape.questions}
        if excuse:
            return results | {"differences": differences, "peer_not_run": excuse}
        results |= {"peer_shared": results["peer"], "ratio_shared": results["ratio"]}
        if on_cpu:  # Before the copies raise the peer's peak.
            results |= {"ours_peak_gib": ours(_peak_gib), "peer_shared_peak_gib": peer(_peak_gib)}
            results |= ours(_efficiency, shape, results["ours"], rates)
        if not options.copies:
            return results | {"differences": differences}
        differences["copies"] = agreement(outputs, peer("forced", sampled, "copies"), exact)
        copies = peers_turn("copies", options.repeats + 1)  # Once, since it is slow.
        results |= {"peer": copies, "ratio": copies / results["ours"], "peer_peak_gib": peer(_peak_gib)}
        results["times"]["peer_shared"] = results["times"].pop("peer")
        return results | {"differences": differences}


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--questions", type=int, default=1, help="in each update")
    options = parser.parse_args()
    options.shape = PAPER._replace(backbone=options.backbone, questions=options.questions)
    options.copies = True
    report(partial(compare, options), options, "seconds per update", ["torch", "transformers", "peft"])
