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
from _update_peer import TorchUpdate

sys.path.insert(0, str(Path(__file__).parents[1]))
from _study import provenance

from memfold_jax.backbone import Adapter, LoraSettings, init_adapter, load_backbone, response_logprobs
from memfold_jax.memory._inference import prompt_in
from memfold_jax.runs._stage_settings import OnPolicyStage
from memfold_jax.training._on_policy import OnPolicy
from memfold_jax.training._update import make_update, mean_gradients, start_state

SOFT, PROMPT, TEACHER_PROMPT, NEW_TOKENS = 256, 256, 512, 5
SETTINGS = OnPolicyStage()
# Of log-probabilities, in nats, and of the gradient, relative to its norm.
TOLERANCES = {"float32": (1e-3, 1e-3), "bfloat16": (0.5, 0.25)}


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

    def forced(self, batch: dict[str, Any]) -> tuple[np.ndarray, Adapter]:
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


def check_agreement(ours: Ours, peer: TorchUpdate, batch: dict[str, Any], dtype: str) -> dict[str, float]:
    (logp, gradient), (peer_logp, peer_gradient) = ours.forced(batch), peer.forced(batch)
    flat, peer_flat = (
        np.concatenate([np.ravel(x) for x in jax.tree.leaves(g)]) for g in (gradient, peer_gradient)
    )
    gaps = {
        "logp_max_difference": float(np.abs(logp - peer_logp).max()),
        "gradient_relative_difference": float(np.linalg.norm(flat - peer_flat) / np.linalg.norm(peer_flat)),
    }
    if not all(gap <= allowed for gap, allowed in zip(gaps.values(), TOLERANCES[dtype], strict=True)):
        raise SystemExit(f"The two sides disagree in {dtype}, so their times cannot be compared: {gaps}")
    return gaps


def compare(name: str, dtype: str, repeats: int, questions: int) -> dict[str, Any]:
    ours = Ours(name, dtype)
    peer = TorchUpdate(name, dtype, ours.student, ours.teacher, SETTINGS, NEW_TOKENS, rewards_of)
    batch = ours.new_batch(0, questions)
    first = seconds(ours.update, batch, 0)
    agreement = check_agreement(ours, peer, jax.device_get(ours.rollout(batch, 0)), dtype)
    if jax.default_backend() != "cpu":
        peer.update(batch)  # Loads its sampling kernels. On a CPU, the check has warmed it up.
    times: dict[str, list[float]] = {"ours": [], "peer": []}
    for seed in range(1, repeats + 1):
        batch = ours.new_batch(seed, questions)
        times["ours"].append(seconds(ours.update, batch, seed))
        times["peer"].append(seconds(peer.update, batch))
        print(f"{dtype}: ours {times['ours'][-1]:.3f} s, peer {times['peer'][-1]:.3f} s", file=sys.stderr)
    medians = {side: statistics.median(each) for side, each in times.items()}
    ratio, compiling = medians["peer"] / medians["ours"], first - medians["ours"]
    return {
        "dtype": dtype,
        **medians,
        "ratio": ratio,
        "compile_seconds": compiling,
        "times": times,
        **agreement,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backbone", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--dtypes", nargs="+", choices=list(TOLERANCES), default=list(TOLERANCES))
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
            print(
                "{dtype}: ours {ours:.3f} s, peer {peer:.3f} s, ratio {ratio:.2f}; compiling {compile_seconds:.0f} s".format(
                    **run
                )
            )


if __name__ == "__main__":
    main()
