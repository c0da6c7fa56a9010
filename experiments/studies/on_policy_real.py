"""Whether on-policy training beats more supervised training on real text, from one start and in equal time.

It pools LoCoMo (Maharana et al., arXiv:2402.17753), SGD (Rastogi et al., arXiv:1909.05855) and XQuAD
(Artetxe et al., arXiv:1910.11856). Without --test, no test question is answered. Start it once on each core,
with `taskset`: the processes share the work, and resume after a stop.
"""

import argparse
import dataclasses
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from _seeds import gain_over_seeds
from _stages import Job, after_stage, finished, require_same
from _study import EXPERIMENTS, STUDIES, provenance, save

from memfold_jax.data import load_dataset
from memfold_jax.data.records import Example
from memfold_jax.data.splits import SplitSettings, split_examples
from memfold_jax.evaluation.intervals import accuracy, paired_gain
from memfold_jax.evaluation.reading import ReaderInput, read_as_text, read_given
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, Writer, questions_of, requests_of
from memfold_jax.memory.writers.notes import Notes
from memfold_jax.method import Params
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import Parts, build_parts
from memfold_jax.runs.weights import load_weights, save_weights, starting_params
from memfold_jax.text.answers import word_f1
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stages.support import support

RECIPE = STUDIES / "recipes" / "on_policy_real.yaml"
SOURCES = {
    "locomo,adversarial=false:{}/locomo": SplitSettings(
        test_users=("conv-42", "conv-43"), validation_users=("conv-26",)
    ),
    "sgd:{}/sgd": SplitSettings(validation=0.12, test=0.36),
    "squad:{}/xquad": SplitSettings(validation=0.12, test=0.38),
}
LONGEST_QUESTION, LONGEST_ANSWER = 22, 8  # Tokens, in training alone. Every update is padded to them.
SEEDS, OTHER_K = (0, 1, 2), 16
_PACE_UPDATES = 5
_EXPLAINING = ("loss", "reward", "flat_groups", "entropy", "gate_mean", "gate_spread", "distill")

_TRIALS = 3  # Of each arm, on validation.
ARMS: dict[str, list[dict[str, float]]] = {
    "supervised": [{"learning_rate": rate} for rate in (1e-5, 1e-4, 3e-5)],
    "grpo": [{"learning_rate": rate} for rate in (3e-5, 1e-4, 1e-5)],
    "gated": [
        {"learning_rate": rate, "gated_weight": weight, "beta": beta}
        for rate, weight, beta in ((1e-4, 0.02, 5), (3e-4, 0.3, 5), (3e-5, 0.3, 1))
    ],
    "distilled": [
        {"learning_rate": rate, "distill_weight": weight}
        for rate, weight in ((1e-4, 0.1), (1e-4, 1), (3e-5, 1))
    ],
}


class KnownNotes(Writer):
    def __init__(self, examples: Sequence[Example], records: Sequence[dict[str, list[Any]]]) -> None:
        notes = (Notes(**{field: tuple(items) for field, items in record.items()}) for record in records)
        self._known = {
            self._key(request): one for request, one in zip(requests_of(examples), notes, strict=True)
        }

    def write(self, requests: Sequence[Request]) -> list[TextMemory]:
        return [self._known[self._key(request)] for request in requests]

    @staticmethod
    def _key(request: Request) -> tuple[int, str]:
        return id(request.history), request.question


class Study:
    def __init__(self, runs: Path, splits: dict[str, list[Example]], overrides: list[str]) -> None:
        self.runs, self.splits, self._overrides = runs, splits, overrides
        require_same(runs, "overrides", overrides)
        self._base = base = build_parts(load_recipe(RECIPE, overrides))
        self.vectors = base.most_vectors

        def write(split: str) -> dict[str, Any]:
            return {"notes": [*map(dataclasses.asdict, base.writer.write(requests_of(splits[split])))]}

        written = finished(runs, {f"notes-{split}": partial(write, split) for split in splits})
        records = [record for found in written.values() for record in found["notes"]]
        self._writer = KnownNotes([example for split in splits.values() for example in split], records)
        self.train = [
            example
            for example, notes in zip(
                splits["train"], self._writer.write(requests_of(splits["train"])), strict=True
            )
            if support(example, notes) >= 0.5
            and len(base.tokenizer.encode(example.question)) <= LONGEST_QUESTION
            and len(base.tokenizer.encode(base.reader.gold_reply(example))) <= LONGEST_ANSWER
        ]

    def parts(self, vectors: int, *overrides: str) -> Parts:
        recipe = load_recipe(RECIPE, [*self._overrides, f"compressor.vectors={vectors}", *overrides])
        return dataclasses.replace(self._base.beside(recipe), writer=self._writer, extractor=self._writer)

    def prepare(self, stage: str) -> dict[str, Any]:
        """Trains the reader that all arms start from or, from that reader, the teacher."""
        parts, saved = self.parts(self.vectors), self.runs / f"reader-{self.vectors}"
        params = starting_params(parts) if stage == "reader" else load_weights(saved, parts)
        params, log = after_stage(stage, StageData(parts, params, self.train, []))
        save_weights(self.runs / f"{stage}-{self.vectors}", parts, params)
        return _summary(log) | {"scores": self.scores(parts, params, "validation", stage == "teacher")}

    def start(self, vectors: int) -> Params:
        """Returns the reader with its teacher. No weight depends on K, so the other K has the same."""
        return load_weights(self.runs / f"teacher-{self.vectors}", self.parts(vectors))

    def start_scores(self, vectors: int, split: str, as_text: bool = False) -> dict[str, Any]:
        return {"scores": self.scores(self.parts(vectors), self.start(vectors), split, as_text)}

    def continued(
        self, arm: str, settings: dict[str, float], vectors: int, updates: int, seed: int, split: str | None
    ) -> dict[str, Any]:
        stage = "reader" if arm == "supervised" else "on_policy"
        common = {
            "updates": updates,
            "seed": seed,
            "schedule": "linear",
            "warmup_share": 0.1,
            "select": "last",
        }
        sampling = {} if stage == "reader" else {"top_p": 1, "gated_weight": 0, "teacher_cache_gib": 0}
        parts = self.parts(vectors, f"stages.{stage}={json.dumps(common | sampling | settings)}")
        params, log = after_stage(stage, StageData(parts, self.start(vectors), self.train, []))
        return _summary(log) | ({"scores": self.scores(parts, params, split)} if split else {})

    def scores(self, parts: Parts, params: Params, split: str, as_text: bool = False) -> list[float]:
        examples = self.splits[split]
        notes = parts.write(params, requests_of(examples))
        if as_text:
            (marks,) = read_as_text(parts, params.teacher, examples, notes, label=split)
        else:
            given = [*map(ReaderInput, notes, parts.fold(params, notes, questions_of(examples)))]
            (marks,) = read_given(parts, params.policy, examples, lambda trial: given, label=split)
        return [word_f1(mark.answer, example.answer) for mark, example in zip(marks, examples, strict=True)]

    def arms(
        self,
        trials: dict[str, tuple[Any, ...]],
        seconds: float,
        split: str,
        paces: dict[str, float] | None = None,
    ) -> dict[str, dict[str, Any]]:
        """Runs each (arm, settings, vectors, seed) for as many updates as fit the time, at its arm's pace.

        Without `paces`, each arm's seconds for an update are measured first, in a few updates.
        """

        def paced(arm: str, settings: dict[str, float], vectors: int, seed: int) -> int:
            if paces:
                return max(1, round(seconds / paces[arm]))
            name = f"pace-{arm}-{vectors}"
            timing = partial(self.continued, arm, settings, vectors, _PACE_UPDATES, seed, None)
            return max(1, round(seconds / finished(self.runs, {name: timing})[name]["seconds_per_update"]))

        def run(arm: str, settings: dict[str, float], vectors: int, seed: int) -> dict[str, Any]:
            updates = paced(arm, settings, vectors, seed)
            return {"settings": settings} | self.continued(arm, settings, vectors, updates, seed, split)

        found = finished(self.runs, {name: partial(run, *trial) for name, trial in trials.items()})
        for name, (arm, settings, vectors, seed) in trials.items():
            if (found[name]["settings"], found[name]["updates"]) != (
                settings,
                paced(arm, settings, vectors, seed),
            ):
                raise SystemExit(
                    f"{self.runs} holds {name} with other settings or seconds. Use a new --runs."
                )
        return found

    def score(self, scores: Sequence[float], split: str) -> dict[str, Any]:
        return accuracy(scores, [example.user for example in self.splits[split]])

    def gain(self, first: Sequence[float], second: Sequence[float], split: str) -> dict[str, Any]:
        return paired_gain(first, second, [example.user for example in self.splits[split]])


def pooled(data: str) -> dict[str, list[Example]]:
    """Returns the splits, in which each example's `kind` is its source."""
    splits: dict[str, list[Example]] = {"train": [], "validation": [], "test": []}
    for spec, settings in SOURCES.items():
        dataset = load_dataset(spec.format(data))
        for name, examples in split_examples(dataset, settings).items():
            splits[name] += [dataclasses.replace(example, kind=dataset.format) for example in examples]
    return splits


def _summary(log: list[dict[str, float]]) -> dict[str, Any]:
    """Leaves the first update, which compiles, out of the pace."""
    pace, halves = (
        np.mean([line["seconds"] for line in log[1:] or log]),
        np.array_split(log, min(2, len(log))),
    )
    names = [name for name in _EXPLAINING if name in log[0]]
    return {
        "updates": len(log),
        "seconds_per_update": round(pace, 3),
        "training_seconds": round(pace * len(log)),
        "by_half": {
            name: [round(np.mean([line[name] for line in half]), 4) for half in halves] for name in names
        },
        "commit": provenance()["commit"],
    }


def tuned(study: Study, seconds: float) -> dict[str, Any]:
    """Returns every trial's score on validation, and the settings and the arm that are chosen by it."""
    main, teacher = study.vectors, f"teacher-{study.vectors}"
    starts = finished(study.runs, {f"reader-{main}": partial(study.prepare, "reader")})
    starts |= finished(study.runs, {teacher: partial(study.prepare, "teacher")})
    starts |= finished(study.runs, {f"reader-{OTHER_K}": partial(study.start_scores, OTHER_K, "validation")})

    def figures(run: dict[str, Any], vectors: int) -> dict[str, Any]:
        gain = study.gain(run["scores"], starts[f"reader-{vectors}"]["scores"], "validation")
        return _without_scores(run) | {"f1": np.mean(run["scores"]), "minus_start": gain}

    grid = {
        f"tuning-{arm}-{number}": (arm, ARMS[arm][number], main, SEEDS[0])
        for number in range(_TRIALS)
        for arm in ARMS
    }
    found = study.arms(grid, seconds, "validation")
    trials = {arm: [figures(found[f"tuning-{arm}-{n}"], main) for n in range(_TRIALS)] for arm in ARMS}
    chosen = {arm: max(trials[arm], key=lambda trial: trial["f1"]) for arm in ARMS}
    best = max((arm for arm in ARMS if arm != "supervised"), key=lambda arm: chosen[arm]["f1"])
    rivals = ("supervised", best)
    again = {f"other-k-{arm}": (arm, chosen[arm]["settings"], OTHER_K, SEEDS[0]) for arm in rivals}
    other = study.arms(again, seconds, "validation")
    return {
        "seconds": seconds,
        "starts": {
            name: _without_scores(run) | {"f1": np.mean(run["scores"])} for name, run in starts.items()
        },
        "teacher_lead": {k: figures(starts[teacher], k)["minus_start"] for k in (main, OTHER_K)},
        "trials": trials,
        f"with_{OTHER_K}_vectors": {arm: figures(other[f"other-k-{arm}"], OTHER_K) for arm in rivals},
        "chosen": {arm: trial["settings"] for arm, trial in chosen.items()},
        "best": best,
    }


def tested(study: Study, tuning: dict[str, Any], seconds: float) -> dict[str, Any]:
    """Returns the comparisons on the test. A question's score in an arm is its mean over the seeds."""
    trials = {
        f"test-{arm}-{seed}": (arm, tuning["chosen"][arm], study.vectors, seed)
        for seed in SEEDS
        for arm in ARMS
    }
    paces = {arm: np.median([run["seconds_per_update"] for run in tuning["trials"][arm]]) for arm in ARMS}
    found = study.arms(trials, seconds, "test", paces)
    jobs: dict[str, Job] = {
        f"test-{name}": partial(study.start_scores, study.vectors, "test", name == "teacher")
        for name in ("teacher", "start")
    }
    scores = {
        name.removeprefix("test-"): np.array(run["scores"])
        for name, run in finished(study.runs, jobs).items()
    }
    runs = {arm: [found[f"test-{arm}-{seed}"] for seed in SEEDS] for arm in ARMS}
    by_seed = {name: np.tile(values, (len(SEEDS), 1)) for name, values in scores.items()}
    by_seed |= {arm: np.array([run["scores"] for run in runs[arm]]) for arm in ARMS}
    scores = {name: values.mean(axis=0) for name, values in by_seed.items()}
    sources = np.array([example.kind for example in study.splits["test"]])

    def gain(first: str, second: str) -> dict[str, Any]:
        users = [example.user for example in study.splits["test"]]
        return gain_over_seeds(by_seed[first], by_seed[second], users)

    return {
        "teacher_lead": gain("teacher", "start"),
        "gated_minus_grpo": gain("gated", "grpo"),
        "distilled_minus_grpo": gain("distilled", "grpo"),
        "best": tuning["best"],
        "best_minus_supervised": gain(tuning["best"], "supervised"),
        "minus_supervised": {arm: gain(arm, "supervised") for arm in ARMS if arm != "supervised"},
        "minus_start": {arm: gain(arm, "start") for arm in ARMS},
        "f1": {name: study.score(values, "test") for name, values in scores.items()},
        "f1_by_source": {
            source: {name: values[sources == source].mean() for name, values in scores.items()}
            for source in dict.fromkeys(sources.tolist())
        },
        "seconds": seconds,
        "runs": {
            arm: [_without_scores(run) | {"f1": np.mean(run["scores"])} for run in runs[arm]] for arm in ARMS
        },
    }


def _without_scores(run: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in run.items() if name != "scores"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--data", default="data", help="holds the folders locomo, sgd and xquad")
    parser.add_argument("--tuning-seconds", type=float, default=60, help="of training, for each trial")
    parser.add_argument("--seconds", type=float, default=150, help="of training, for each tested run")
    parser.add_argument("--test", action="store_true")
    parser.add_argument("--runs", type=Path, default=Path("runs/on-policy-real"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "on_policy_real.json")
    options = parser.parse_intermixed_args()
    study = Study(options.runs.resolve(), pooled(options.data), options.overrides)
    tuning = tuned(study, options.tuning_seconds)
    sizes = {
        name: {"n": len(examples), "clusters": len({example.user for example in examples})}
        for name, examples in (study.splits | {"train": study.train}).items()
    }
    results = {
        "seeds": list(SEEDS),
        "vectors": study.vectors,
        "measure": "word F1",
        **sizes["test"],
        "splits": sizes,
    }
    save(
        results | (tested(study, tuning, options.seconds) if options.test else {}) | {"tuning": tuning},
        options.results,
    )


if __name__ == "__main__":
    main()
