"""One whole on-policy update, beside PyTorch with transformers and PEFT.

Both sides sample G answers, score them with the teacher and the student, and take one clipped AdamW step on
the same model and adapter. The peer generates with its cache, keeps only the logits it needs, and has G
copies of each prompt. It needs `make bench-env`.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import jax
import numpy as np
from _update_peer import Forced, TorchUpdate, bfloat16_slowdown

sys.path.insert(0, str(Path(__file__).parents[1]))
from _study import provenance

from memfold_jax.backbone import LoraSettings, init_adapter, load_backbone, response_logprobs
from memfold_jax.memory._inference import prompt_in
from memfold_jax.runs._stage_settings import OnPolicyStage
from memfold_jax.training._on_policy import OnPolicy
from memfold_jax.training._update import make_update, mean_gradients, start_state

SOFT, PROMPT, TEACHER_PROMPT, NEW_TOKENS = 256, 256, 512, 5
SETTINGS = OnPolicyStage()
DTYPES = ["float32", "bfloat16"]
FLOAT32_TOLERANCE = 1e-3
# Without bfloat16 instructions PyTorch falls back to a plain loop, and one update takes about an hour.
SLOWEST_BFLOAT16_PEER = 8


def rewards_of(responses: np.ndarray) -> np.ndarray:
    """Costs nothing, and differs within a group."""
    return (responses.sum(axis=-1) % 2).astype(np.float32)


class Ours:
    """The same functions that the stage `on_policy` runs."""

    def __init__(self, name: str, dtype: str) -> None:
        self.backbone = load_backbone(name, dtype)
        fresh = init_adapter(self.backbone.config, LoraSettings(), jax.random.key(0))
        rng = np.random.default_rng(0)
        # A trained adapter's B is not zero, and the student is not the teacher.
        self.student, self.teacher = (
            jax.tree.map(lambda x: x + rng.normal(0, 0.002, x.shape).astype(np.float32), fresh)
            for _ in range(2)
        )
        self.frozen = (self.backbone, self.teacher)
        # With no stop token, both sides always decode all their tokens.
        self.method = OnPolicy(SETTINGS, NEW_TOKENS, stop_ids=())
        self.step = make_update(self.method.loss, SETTINGS, lambda step: {"adapter": SETTINGS.learning_rate})
        self.state = start_state({"adapter": self.student.factors})

    def new_batch(self, seed: int, questions: int) -> dict[str, np.ndarray]:
        rng = np.random.default_rng(seed)
        soft, prompt, teacher = (
            rng.integers(self.backbone.config.vocabulary, size=(questions, length), dtype=np.int32)
            for length in (SOFT, PROMPT, TEACHER_PROMPT)
        )
        return {
            "soft": np.asarray(self.backbone.embed(soft)),
            "prompt": prompt,
            "prompt_length": np.full(questions, PROMPT, np.int32),
            "teacher": teacher,
            "teacher_length": np.full(questions, TEACHER_PROMPT, np.int32),
            "weight": np.ones(questions, np.float32),
        }

    def rollout(self, batch: dict[str, Any], seed: int) -> dict[str, Any]:
        return self.method.rollout(self.state.trainable, self.frozen, batch, jax.random.key(seed), rewards_of)

    def update(self, batch: dict[str, Any], seed: int) -> None:
        self.state, _ = jax.block_until_ready(
            self.step(self.state, self.frozen, self.rollout(batch, seed), jax.random.key(seed))
        )

    def forced(self, batch: dict[str, Any]) -> Forced:
        """The student's and the teacher's log-probabilities of the batch's responses, and the gradient."""
        score = jax.jit(response_logprobs)
        student = score(self.backbone, self.student, prompt_in(batch, batch["soft"]), batch["responses"])
        teacher = score(self.backbone, self.teacher, prompt_in(batch, name="teacher"), batch["responses"])
        gradient = jax.jit(partial(mean_gradients, self.method.loss, microbatches=1))
        gradients, _ = gradient({"adapter": self.student.factors}, self.frozen, batch, jax.random.key(0))
        return np.stack([student, teacher]), gradients["adapter"]


def seconds(work: Callable[..., Any], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def gaps(result: Forced, exact: Forced) -> dict[str, float]:
    flat, exact_flat = (
        np.concatenate([np.ravel(x) for x in jax.tree.leaves(each[1])]) for each in (result, exact)
    )
    return {
        "logp_max": float(np.abs(result[0] - exact[0]).max()),
        "gradient_relative": float(np.linalg.norm(flat - exact_flat) / np.linalg.norm(exact_flat)),
    }


def check_agreement(name: str, ours: Ours, peer: TorchUpdate | None, batch: dict[str, Any]) -> dict[str, Any]:
    """In float32 the sides must agree. In bfloat16 each rounds its own way, so both are held to float32."""
    if peer and ours.backbone.dtype == np.float32:
        found = {"ours_from_peer": gaps(ours.forced(batch), peer.forced(batch))}
        agree = all(gap <= FLOAT32_TOLERANCE for gap in found["ours_from_peer"].values())
    else:
        exact = Ours(name, "float32").forced(batch)
        found = {"ours_from_float32": gaps(ours.forced(batch), exact)}
        if peer:
            found["peer_from_float32"] = gaps(peer.forced(batch), exact)
        # An unrelated gradient would be off by 1.4.
        agree = all(gap <= 0.5 for side in found.values() for gap in side.values())
    if not agree:
        raise SystemExit(f"The outputs disagree, so the times would mean nothing: {found}")
    return found


def compare(name: str, dtype: str, repeats: int, questions: int) -> dict[str, Any]:
    ours, peer, notes = Ours(name, dtype), None, {}
    if dtype == "bfloat16" and (slowdown := bfloat16_slowdown()) > SLOWEST_BFLOAT16_PEER:
        notes["peer_not_run"] = (
            f"PyTorch's bfloat16 products are {slowdown:.0f} times slower than float32 here."
        )
    else:
        peer = TorchUpdate(name, dtype, ours.student, ours.teacher, SETTINGS, NEW_TOKENS, rewards_of)
    batch = ours.new_batch(0, questions)
    first = seconds(ours.update, batch, 0)
    differences = check_agreement(name, ours, peer, jax.device_get(ours.rollout(batch, 0)))
    if peer and jax.default_backend() != "cpu":
        peer.update(batch)  # Loads its sampling kernels. On a CPU, the check has warmed it up.
    times: dict[str, list[float]] = {"ours": [], "peer": []}
    for seed in range(1, repeats + 1):
        batch = ours.new_batch(seed, questions)
        times["ours"].append(seconds(ours.update, batch, seed))
        if peer:
            times["peer"].append(seconds(peer.update, batch))
        print(dtype, times, file=sys.stderr)
    own, other = (statistics.median(each) if each else None for each in times.values())
    return {
        "dtype": dtype,
        "ours": own,
        "peer": other,
        "ratio": other / own if other else None,
        "compile_seconds": first - own,
        "times": times,
        "differences": differences,
    } | notes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backbone", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--dtypes", nargs="+", choices=DTYPES, default=DTYPES)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--questions", type=int, default=1, help="in each update")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    first, *others = runs = [
        compare(options.backbone, dtype, options.repeats, options.questions) for dtype in options.dtypes
    ]
    if options.json:
        setup = {"unit": "seconds per update", "backbone": options.backbone, "questions": options.questions}
        results = (
            first | setup | {run["dtype"]: run for run in others} | TorchUpdate.versions() | provenance()
        )
        print(json.dumps(results, indent=2))
    else:
        for run in runs:
            beside = run.get("peer_not_run") or "Peer {peer:.3f} s, ratio {ratio:.2f}.".format(**run)
            print(
                "{dtype}: ours {ours:.3f} s, after {compile_seconds:.0f} s of compiling.".format(**run),
                beside,
            )


if __name__ == "__main__":
    main()
