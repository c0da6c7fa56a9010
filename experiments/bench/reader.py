"""Supervised updates of the reader on LoCoMo's rows, beside TRL's `SFTTrainer` with packing.

TRL takes no soft vectors, so both sides read the notes as text, cut to the 64 positions that the vectors
would take. In a round, both learn the same rows in about as many updates. It needs `make bench-env`.
"""

import argparse
from functools import partial

import jax
import numpy as np
from _compiling import compile_seconds
from _sft_peer import Row, TrlTraining
from _side_by_side import Results, parser_for, report, seconds, take_turns
from _staging import locomo_stepper
from _update_ours import Forced, agreement, first_gradient, perturbed
from _update_peer import why_not_run

from memfold_jax.backbone import Adapter
from memfold_jax.data.pipeline import Batch

SETTINGS = ["reader={reads: text, text_budget: 64}", "evaluation.controls=[]"]


class OurTraining:
    def __init__(self, options: argparse.Namespace, dtype: str) -> None:
        chosen = [f"backbone={options.backbone}", f"data={options.data}", f"dtype={dtype}"]
        self.stepper, self.updates = locomo_stepper("reader", [*chosen, *SETTINGS]), options.updates
        fresh = Adapter(self.stepper.stage.trainable["adapter"], self.stepper.recipe.lora)
        self.adapter = perturbed(fresh, np.random.default_rng(0))
        self.settings = self.stepper.recipe.stages.chosen()["reader"]

    def first_update(self) -> Forced:
        """Returns the first batch's loss and gradient. As in TRL, a row weighs as much as its target."""
        draws, batch = self.stepper.pipeline.batch(0)
        batch["weight"] *= batch["target_length"]
        with jax.set_mesh(self.stepper.mesh):
            self.state = self.stepper.start({"adapter": self.adapter.factors})
            self.state, metrics = self.stepper.step(self.state, 1, draws, batch)
        return np.array(metrics["loss"]), first_gradient(self.state, metrics, self.settings)

    def steps(self, number: int) -> range:
        return range(1 + (number - 1) * self.updates, 1 + number * self.updates)

    def learn(self, steps: range) -> None:
        with jax.set_mesh(self.stepper.mesh):
            for step in steps:
                self.state, _ = self.stepper.step(self.state, step + 1, *self.stepper.pipeline.batch(step))

    def compile(self, steps: range) -> None:
        """Compiles every form of batch among these steps."""
        state = self.state
        compile_seconds(lambda: self.learn(steps), self.stepper.mesh)
        self.state = state

    def rows(self, steps: range) -> list[Row]:
        return [row for step in steps for row in _rows_of(self.stepper.pipeline.batch(step)[1])]


def _rows_of(batch: Batch) -> list[Row]:
    return [
        Row(*(batch[name][n, : batch[f"{name}_length"][n]].tolist() for name in Row._fields))
        for n in np.flatnonzero(batch["weight"])
    ]


def compare(options: argparse.Namespace, dtype: str) -> Results:
    ours, excuse = OurTraining(options, dtype), why_not_run(dtype)
    peer = None if excuse else TrlTraining(options.backbone, dtype, ours.adapter, ours.settings)
    exact = None if dtype == "float32" else OurTraining(options, "float32").first_update()
    differences = agreement(ours.first_update(), peer.forced(ours.rows(range(1))) if peer else None, exact)
    every = range(1, ours.steps(options.repeats).stop)
    ours.compile(every)
    sides = {"ours": lambda number: seconds(ours.learn, ours.steps(number)) / options.updates}
    if peer:
        sides["peer"] = lambda number: peer.timed(ours.rows(ours.steps(number))) / options.updates
    lengths = [len(row.prompt) + len(row.target) for row in ours.rows(every)]
    facts = {"rows": len(lengths), "row_tokens": np.quantile(lengths, [0, 0.5, 1]).tolist()}
    results = take_turns(sides, options.repeats) | facts | {"differences": differences}
    return results | ({"peer_not_run": excuse} if excuse else {})


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--data", default="locomo,adversarial=false:data/locomo")
    parser.add_argument("--updates", type=int, default=8, help="of ours in a round")
    options = parser.parse_args()
    report(partial(compare, options), options, "seconds for 4 rows", ["torch", "transformers", "peft", "trl"])
