"""Whether on-policy training gives better advice than supervised training, from one start and in equal time.

Requests are generated, and validation and test have kinds of preference that no arm trains on. It first tunes
the arms on validation. Then --test takes their settings from the results file, and adds its own findings.
Start it once on each core, with `taskset`: the processes share the work, and resume after a stop.
"""

import argparse
import dataclasses
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from _blind import labelled
from _seeds import gain_over_seeds
from _stages import finished, require_same
from _study import EXPERIMENTS, evaluated, json_lines, provenance, run_main, save, trained

from memfold_jax.data import Example, load_dataset
from memfold_jax.evaluation.intervals import accuracy

RECIPE = "on_policy_advice.yaml"
SEEDS = (0, 1, 2)
SAMPLES = 16
LABELLED_REPLIES = 200
CHECKABLE = {"use": "memfold_jax.reward:AdviceReward"}
MEMORY_USE = {"use": "memfold_jax.reward:MemoryAwareReward", "weight": 0.2}
ON_POLICY = {
    "samples": 6,
    "accuracy_weight": 0,
    "grpo_weight": 1,
    "gated_weight": 0,
    "rewards": [CHECKABLE],
    "teacher_reads_rubric": True,
    "teacher_cache_gib": 0,
}
# Each arm gets three trials on validation.
ARMS: dict[str, list[dict[str, Any]]] = {
    "supervised": [{"learning_rate": rate} for rate in (3e-5, 1e-4, 3e-4)],
    "grpo": [
        {"learning_rate": 5e-5},
        {"learning_rate": 2e-4},
        {"learning_rate": 2e-4, "rewards": [CHECKABLE, MEMORY_USE]},
    ],
    "gated": [
        {"learning_rate": 5e-5, "gated_weight": 0.07},
        {"learning_rate": 2e-4, "gated_weight": 0.07},
        {"learning_rate": 2e-4, "gated_weight": 0.07, "teacher_reads_rubric": False},
    ],
}

Run = dict[str, Any]


@dataclasses.dataclass(frozen=True)
class Study:
    runs: Path
    overrides: list[str]
    requests: dict[str, int]

    def data(self, split: str) -> str:
        sizes = {"train": 0, "validation": 0, "test": 0} | {split: self.requests[split]}
        return "advice," + ",".join(f"{name}={size}" for name, size in sizes.items())

    def train(self, name: str, *own: str) -> Run:
        trained(RECIPE, self.runs / name, [f"cache={self.runs / 'cache.db'}", *self.overrides, *own])
        log = json_lines(self.runs / name / "metrics.jsonl")
        lines = [line for line in log if line["stage"] == log[-1]["stage"]]  # The start also fits a scorer.
        pace = np.median([line["seconds"] for line in lines])  # The median leaves out compiling.
        return {"updates": len(lines), "seconds_per_update": round(pace, 3)}

    def score(self, name: str, split: str, seed: int = SEEDS[0]) -> Run:
        out = self.runs / f"{name}-{split}"
        samples = SAMPLES if (split, seed) == ("test", SEEDS[0]) else 0  # They cost half as much as training.
        settings = {"controls": ["shuffled"], "browse": 0, "samples": samples}
        results = evaluated(self.runs / name, self.data(split), out, {"evaluation": settings})
        lines = json_lines(out / "predictions.jsonl")
        return {
            "scores": [line["scores"]["matched"] for line in lines],
            "replies": [line["answers"]["matched"][0] for line in lines],
            "suits": results["conditions"]["matched"]["accuracy"],
            "shuffled": results["conditions"]["shuffled"]["accuracy"],
            "sampled": results.get("sampled"),
        }

    def start(self) -> Run:
        jobs = {"start": lambda: self.train("start") | self.score("start", "validation")}
        return summary(finished(self.runs, jobs)["start"])

    def arm(self, name: str, arm: str, settings: dict[str, Any], updates: int, seed: int, split: str) -> Run:
        """Trains on from the start, on requests that it has not seen, and meets each of them once."""
        stage, batch = ("reader", 8) if arm == "supervised" else ("on_policy", 4)
        common = {"updates": updates, "batch_size": batch, "schedule": "linear", "select": "last"}
        chosen = common | ({} if arm == "supervised" else ON_POLICY) | settings
        stages = {"scorer": None, "reader": None} | {stage: chosen}
        data = f"advice,part=on_policy,train={updates * batch},test=1,seed={seed + 1}"
        own = (f"init={self.runs / 'start'}", f"seed={seed}", f"data={data}", f"stages={json.dumps(stages)}")
        return {"settings": settings} | self.train(name, *own) | self.score(name, split, seed)


def updates_in_equal_time(paces: dict[str, float], fewest: int) -> dict[str, int]:
    """Gives the slowest arm `fewest` updates, and the others as many as take as long."""
    return {arm: round(fewest * max(paces.values()) / pace) for arm, pace in paces.items()}


def summary(run: Run) -> Run:
    return {name: value for name, value in run.items() if name not in ("scores", "replies")}


def tuned(study: Study, updates: int) -> dict[str, Any]:
    require_same(study.runs, "tuning-sizes", [updates, study.requests["validation"]])

    def trials(arm: str, count: int) -> list[Run]:
        names = [f"tuning-{arm}-{number}" for number in range(len(ARMS[arm]))]
        jobs = {
            name: partial(study.arm, name, arm, settings, count, SEEDS[0], "validation")
            for name, settings in zip(names, ARMS[arm], strict=True)
        }
        return [summary(run) for run in finished(study.runs, jobs).values()]

    begun = study.start()
    found = {arm: trials(arm, updates) for arm in ("gated", "grpo")}
    paces = {"gated": found["gated"][0]["seconds_per_update"], "supervised": begun["seconds_per_update"]}
    found["supervised"] = trials("supervised", updates_in_equal_time(paces, updates)["supervised"])
    chosen = {arm: max(found[arm], key=lambda run: run["suits"]) for arm in ARMS}
    best = max(("grpo", "gated"), key=lambda arm: chosen[arm]["suits"])
    return {"start": begun, "trials": found, "chosen": chosen, "best_on_policy": best} | provenance()


def reward_against_labels(
    folder: Path, examples: Sequence[Example], runs: list[Run]
) -> dict[str, Any] | None:
    """Sets the table's verdict beside blind labels, on all arms' replies to requests with a preference."""
    personal = [number for number, example in enumerate(examples) if example.hidden.rubric]
    drawn = [(runs[turn % len(runs)], number) for turn, number in enumerate(personal[:LABELLED_REPLIES])]
    labels = labelled([(examples[number], run["replies"][number]) for run, number in drawn], folder)
    if labels is None:
        return None
    good = np.array([label.concrete and label.follows for label in labels])
    paid = np.array([run["scores"][number] > 0 for run, number in drawn])
    ids = [examples[number].id for _, number in drawn]
    return {
        "n": len(ids),
        "agreement": accuracy((good == paid).astype(float).tolist(), ids),
        "paid_but_labelled_bad": int(np.sum(paid & ~good)),
        "unpaid_but_labelled_good": int(np.sum(good & ~paid)),
    }


def tested(study: Study, tuning: dict[str, Any], fewest: int) -> dict[str, Any]:
    require_same(study.runs, "test-sizes", [fewest, study.requests["test"]])
    chosen, best = tuning["chosen"], tuning["best_on_policy"]
    updates = updates_in_equal_time({arm: run["seconds_per_update"] for arm, run in chosen.items()}, fewest)
    study.start()
    jobs = {"test-start": partial(study.score, "start", "test")}
    for seed in SEEDS:
        for arm in ARMS:
            name = f"test-{arm}-{seed}"
            jobs[name] = partial(study.arm, name, arm, chosen[arm]["settings"], updates[arm], seed, "test")
    found = finished(study.runs, jobs)
    runs = {arm: [found[f"test-{arm}-{seed}"] for seed in SEEDS] for arm in ARMS}
    scores = {arm: np.array([run["scores"] for run in runs[arm]]) for arm in ARMS}
    scores["start"] = np.tile(found["test-start"]["scores"], (len(SEEDS), 1))
    # Requests with one kind of preference share its wordings, so the kind is what is resampled.
    examples = load_dataset(study.data("test")).examples
    kinds = [f"{example.hidden.topic}: {example.hidden.preference}" for example in examples]
    return {
        "n": len(kinds),
        "seeds": list(SEEDS),
        "updates": updates,
        "on_policy_minus_start": gain_over_seeds(scores[best], scores["start"], kinds),
        "on_policy_minus_supervised": gain_over_seeds(scores[best], scores["supervised"], kinds),
        "gated_minus_grpo": gain_over_seeds(scores["gated"], scores["grpo"], kinds),
        "suits": {name: accuracy(values.mean(axis=0), kinds) for name, values in scores.items()},
        "runs": {"start": [summary(found["test-start"])]} | {arm: [*map(summary, runs[arm])] for arm in ARMS},
        "reward_against_labels": reward_against_labels(study.runs, examples, list(found.values())),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--tuning-updates", type=int, default=60)
    parser.add_argument("--updates", type=int, default=200, help="of the slowest arm, in each tested run")
    parser.add_argument("--validation-requests", type=int, default=200)
    parser.add_argument("--test-requests", type=int, default=600)
    parser.add_argument("--test", action="store_true")
    parser.add_argument("--runs", type=Path, default=Path("runs/on-policy-advice"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "on_policy_advice.json")
    options = parser.parse_intermixed_args()
    requests = {"validation": options.validation_requests, "test": options.test_requests}
    study = Study(options.runs.resolve(), options.overrides, requests)
    require_same(study.runs, "overrides", study.overrides)
    if not options.test:
        save({"tuning": tuned(study, options.tuning_updates)}, options.results)
    elif options.results.is_file():
        tuning = json.loads(options.results.read_text())["tuning"]
        save(tested(study, tuning, options.updates) | {"tuning": tuning}, options.results)
    else:
        parser.error(f"{options.results} is missing. Run the study without --test first.")


if __name__ == "__main__":
    run_main(main)
