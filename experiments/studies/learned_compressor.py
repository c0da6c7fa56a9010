"""What the learned compressor keeps and costs, on LoCoMo, LongMemEval and SQuAD 2.0, with SmolLM2-135M.

LoCoMo is by Maharana et al. (arXiv:2402.17753), LongMemEval by Wu et al. (arXiv:2410.10813) and SQuAD 2.0 by
Rajpurkar et al. (arXiv:1806.03822). Each part adds its figures to the results file, and resumes.
"""

import argparse
import dataclasses
import functools
import json
import random
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from _compression_costs import flops_per_question, share_shallower_attention
from _negations import negations_kept
from _study import EXPERIMENTS, json_lines, provenance, trained
from filelock import FileLock

from memfold_jax.data.records import Dataset, Example
from memfold_jax.data.sources import load_dataset
from memfold_jax.evaluation.controls import evaluate_examples
from memfold_jax.evaluation.intervals import accuracy, paired_gain
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.method import Params
from memfold_jax.recipes.evaluation_settings import EvaluationSettings
from memfold_jax.recipes.parts import Parts
from memfold_jax.runs.weights import load_run
from memfold_jax.runtime.cache import Cache
from memfold_jax.training.preparation import split_data

RECIPE = "locomo-smollm2-135m"
UNSEEN = {"longmemeval": "longmemeval:data/longmemeval", "squad2": "squad:data/squad2/dev-v2.0.json.gz"}
SQUAD_QUESTIONS = 1260
DEPTHS = (4, 10, 20, 30)
SIXTEEN = ["compressor.vectors=16", "evaluation={controls: [], browse: 0}"]
NO_SCORER = ["compressor.scorer_width=0", "stages.scorer=null"]
ONE_EPOCH_OF_LOCOMO = ["mix=[]", "stages.reader={epochs: 1}"]
PERCEIVER = [
    "encoder={layer: 4, pool: 1}",
    "compressor={kind: perceiver, width: 256, layers: 1, heads: 4, standardize: true, slice_residual: true}",
    "stages.align={updates: 400}",
    "stages.reader={compressor: all, compressor_learning_rate: 1.0e-4}",
]

Line = dict[str, Any]


@dataclasses.dataclass(frozen=True)
class Study:
    runs: Path
    overrides: Sequence[str]
    text_form: str

    @property
    def cache(self) -> Path:
        return self.runs / "cache.db"

    def run(self, name: str, *own: str) -> dict[str, Any]:
        """Trains a run, and returns its scores on the two LoCoMo conversations that test."""
        from_nothing = not self.cache.exists()
        results = trained(RECIPE, self.runs / name, [f"cache={self.cache}", *own, *self.overrides])
        lines = json_lines(self.runs / name / "predictions.jsonl")
        ids = [line["id"] for line in lines]  # Two conversations are too few to resample.
        scores = {one: [line["scores"][one] for line in lines] for one in results["conditions"]}
        metrics = json_lines(self.runs / name / "metrics.jsonl")
        return {
            "n": len(lines),
            "locomo_f1": {one: accuracy(values, ids) for one, values in scores.items()},
            "matched_minus": {
                one: paired_gain(scores["matched"], values, ids)
                for one, values in scores.items()
                if one != "matched"
            },
            "kinds": {
                kind: part["conditions"]["matched"]["accuracy"] for kind, part in results["kinds"].items()
            },
            "seconds_of_updates": round(sum(line["seconds"] for line in metrics)),
            "seconds_from_nothing": results["seconds"] if from_nothing else None,
        }

    def model(self, name: str, controls: Sequence[str] = ()) -> tuple[Parts, Params]:
        settings = EvaluationSettings(controls=tuple(controls), browse=0, measure="f1")
        parts, params = load_run(self.runs / name, evaluation=settings)
        return parts.with_cache(Cache(self.cache)), params

    def unseen(self, name: str, data: str, controls: Sequence[str] = ()) -> list[Line]:
        """Returns a run's predictions on a set that it has not learned from."""
        file = self.runs / f"{name}-on-{data}.json"
        if not file.is_file():
            dataset, examples = unseen_questions(data)
            parts, params = self.model(name, controls)
            evaluation = evaluate_examples(parts, params, examples, dataset, data=UNSEEN[data], split="all")
            file.write_text(json.dumps(evaluation.predictions))
        return json.loads(file.read_text())

    def negations(self, name: str) -> dict[str, Any]:
        parts, params = self.model(name)
        examples = split_data(parts.recipe).splits["test"]
        return negations_kept(
            parts, str(self.runs / name), examples, parts.write(params, requests_of(examples))
        )

    def flops(self, name: str, condition: str = "matched") -> dict[str, float]:
        parts, params = self.model(name)
        examples = split_data(parts.recipe).splits["test"]
        answers = [
            line["answers"][condition][0] for line in json_lines(self.runs / name / "predictions.jsonl")
        ]
        notes = parts.write(params, requests_of(examples))
        return flops_per_question(parts, params, examples, notes, answers, as_text=condition == "text")


@functools.cache
def unseen_questions(data: str) -> tuple[Dataset, list[Example]]:
    dataset = load_dataset(UNSEEN[data])
    if data == "longmemeval":
        return dataset, list(dataset.examples)
    answerable = [example for example in dataset.examples if not example.hidden.unanswerable]
    numbers = sorted(random.Random(0).sample(range(len(answerable)), SQUAD_QUESTIONS))
    # A paragraph is the unit that is resampled, since there are only 16 articles.
    return dataset, [dataclasses.replace(answerable[n], user=answerable[n].context) for n in numbers]


def sixty_four(study: Study) -> dict[str, Any]:
    return study.run("k64") | {"negations": study.negations("k64")}


def longmemeval(study: Study) -> dict[str, Any]:
    def figures(lines: Sequence[Line]) -> dict[str, Any]:
        users = [line["user"] for line in lines]
        scores = {name: [line["scores"][name] for line in lines] for name in ("matched", "shuffled")}
        return {
            "n": len(lines),
            "word_recall": {name: accuracy(values, users) for name, values in scores.items()},
            "memory_gain": paired_gain(scores["matched"], scores["shuffled"], users),
            "words_in_a_reply": np.mean([len(line["answers"]["matched"][0].split()) for line in lines]),
        }

    study.run("k64")
    lines = study.unseen("k64", "longmemeval", ["shuffled"])
    kinds = sorted({line["kind"] for line in lines})
    # The generated chats were written after the questions of one quarter of the users had been read.
    unread = [line for line in lines if zlib.crc32(line["user"].encode()) % 4]
    return figures(lines) | {
        "unread_users": figures(unread),
        "kinds": {kind: figures([line for line in lines if line["kind"] == kind]) for kind in kinds},
    }


def sixteen(study: Study) -> dict[str, Any]:
    figures = study.run("k16", *SIXTEEN, "evaluation.controls=[shuffled]")
    return figures | {"negations": study.negations("k16")}


def text_control(study: Study) -> dict[str, Any]:
    options = {"run": str(study.runs / "k16"), "form": study.text_form, "tokens": 16}
    fold = json.dumps({"use": "_text_control:ScoredText", "options": options})
    figures = study.run("text16", *SIXTEEN, *NO_SCORER, f"fold={fold}", "stages.reader.compressor=none")
    return figures | {"form": study.text_form}


def vectors_minus_text(study: Study) -> dict[str, Any]:
    """Pools each set's own measure: `locomo_f1`, `word_recall` and the F1 of words."""

    def predictions(name: str) -> dict[str, list[Line]]:
        locomo = [line | {"user": line["id"]} for line in json_lines(study.runs / name / "predictions.jsonl")]
        return {"locomo": locomo} | {data: study.unseen(name, data) for data in UNSEEN}

    def compared(sets: Sequence[str]) -> dict[str, Any]:
        first, second = (
            [line["scores"]["matched"] for one in sets for line in arm[one]] for arm in (vectors, text)
        )
        clusters = [f"{one} {line['user']}" for one in sets for line in vectors[one]]
        means = {"n": len(first), "vectors": np.mean(first), "text": np.mean(second)}
        return paired_gain(first, second, clusters) | means

    vectors = predictions("k16")
    text = predictions("text16")
    return compared(list(vectors)) | {"sets": {one: compared([one]) for one in vectors}}


def perceiver(study: Study) -> dict[str, Any]:
    return study.run("perceiver16", *SIXTEEN, *NO_SCORER, *PERCEIVER)


def depths(study: Study) -> dict[str, Any]:
    parts, params = study.model("k64")
    splits = split_data(parts.recipe.model_copy(update={"mix": ()})).splits
    examples = [*splits["train"], *splits["test"]]
    share_shallower_attention(parts, examples, parts.write(params, requests_of(examples)), DEPTHS)
    found = {}
    for depth in DEPTHS:
        name = f"depth{depth}"
        found[str(depth)] = study.run(name, *SIXTEEN, *ONE_EPOCH_OF_LOCOMO, f"encoder.layer={depth}")
        found[str(depth)]["flops"] = study.flops(name)
    return found | {"flops_of_notes_as_text": study.flops("k64", "text")}


PARTS = {
    "k64": sixty_four,
    "longmemeval": longmemeval,
    "k16": sixteen,
    "text16": text_control,
    "vectors_minus_text": vectors_minus_text,
    "perceiver16": perceiver,
    "depths": depths,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument(
        "--parts", nargs="+", choices=PARTS, default=list(PARTS), help="in the default's order"
    )
    parser.add_argument(
        "--text-form", choices=("in_order", "gaps_marked", "best_first"), default="best_first"
    )
    parser.add_argument("--runs", type=Path, default=Path("runs/compression"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "compression.json")
    options = parser.parse_intermixed_args()
    study = Study(options.runs, options.overrides, options.text_form)
    for part in options.parts:
        found = PARTS[part](study) | provenance()
        with FileLock(options.runs / "results.lock"):  # Parts may run side by side.
            known = json.loads(options.results.read_text()) if options.results.is_file() else {}
            options.results.write_text(json.dumps(known | {part: found}, indent=2) + "\n")


if __name__ == "__main__":
    main()
