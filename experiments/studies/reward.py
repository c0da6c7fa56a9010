"""Does training with the memory-aware reward remove irrelevant personal facts? Synthetic users, SmolLM2.

Both arms start from one reader, taught on answers that often drag such a fact in, in nine wordings, and that
often decline, so that the task reward alone has something to teach. Run again, it resumes.
"""

import argparse
import functools
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from _study import EXPERIMENTS, STUDIES, save, trained
from reward_data import VALUES, Question, is_right, mentions, questions

from memfold_jax.backbone import SamplingSettings
from memfold_jax.data.jsonl import example_record
from memfold_jax.evaluation.intervals import accuracy, paired_gain
from memfold_jax.memory.writers.base import questions_of, requests_of
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import Parts
from memfold_jax.reward import Comparison, RewardModel
from memfold_jax.reward.serving import choose
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.weights import load_run, weights_of_run

RECIPE = "reward.yaml"
USERS: dict[Any, int] = {"train": 120, "validation": 24, "test": 40}
TAUGHT = {"intrusion": 0.85, "doubt": 0.45}
SAMPLES = 1
ALL_VALUES = tuple(value for values in VALUES.values() for value in values)


def rewards(weight: float) -> list[str]:
    listed = [
        {"use": "reward_data:Correct"},
        {"use": "memfold_jax.reward:MemoryAwareReward", "weight": weight},
    ]
    return ["stages.on_policy.accuracy_weight=0", f"stages.on_policy.rewards={json.dumps(listed)}"]


ARMS = {"with": rewards(0.2), "without": rewards(0)}
Replies = dict[str, list[Any]]


def write_data(path: Path, **faults: float) -> str:
    made = [each for split, users in USERS.items() for each in questions(split, users, **faults)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(example_record(each.example)) + "\n" for each in made))
    return f"data=jsonl:{path}"


def replies_of(parts: Parts, run: Path, asked: Sequence[Question]) -> Replies:
    """Greedy replies from the user's own memory, another's and none, and samples from the first."""
    params = weights_of_run(RunFolder(run), parts)
    examples, adapter, limit = (
        [each.example for each in asked],
        params.policy,
        parts.reader.answer_tokens(False),
    )
    own = parts.fold(params, parts.write(params, requests_of(examples)), questions_of(examples))
    each_user = len(examples) // len({example.user for example in examples})
    others = zip(examples, own, own[each_user:] + own[:each_user], strict=True)
    conditions = {
        "matched": own,
        # Only personal questions need this control, and equal queries are computed once.
        "shuffled": [other if example.kind == "personal" else same for example, same, other in others],
        "null": list(map(np.zeros_like, own)),
    }
    queries = [
        parts.reader.prompt(example.question, (), soft)
        for vectors in conditions.values()
        for example, soft in zip(examples, vectors, strict=True)
    ]
    greedy = iter(parts.model.greedy(adapter, queries, limit, "Answering"))
    replies: Replies = {name: [next(greedy) for _ in examples] for name in conditions}
    settings = SamplingSettings(max_tokens=limit, samples=SAMPLES, temperature=1)
    drawn = parts.model.sampled_tokens(adapter, queries[: len(examples)], settings, "Sampling")
    return replies | {"sampled": [list(map(parts.model.text_of, group)) for group in drawn]}


def _intrudes(reply: str, question: Question) -> bool:
    return mentions(reply, question.irrelevant) > 0


def _right(reply: str, question: Question) -> bool:
    return is_right(reply, question.example)


# By name: the replies, the kind of question or None for all, and what is measured of one reply.
MEASURES: dict[str, tuple[str, str | None, Callable[[str, Question], float]]] = {
    "intrusion": ("matched", None, _intrudes),
    "intrusion_general": ("matched", "general", _intrudes),
    "any_value_general": ("matched", "general", lambda reply, _: mentions(reply, ALL_VALUES) > 0),
    "accuracy_personal": ("matched", "personal", _right),
    "accuracy_personal_shuffled": ("shuffled", "personal", _right),
    "accuracy_personal_null": ("null", "personal", _right),
    "accuracy_general": ("matched", "general", _right),
    "words": ("matched", None, lambda reply, _: len(reply.split())),
    "words_personal": ("matched", "personal", lambda reply, _: len(reply.split())),
    "sampled_intrusion": ("sampled", None, _intrudes),
    "sampled_accuracy_personal": ("sampled", "personal", _right),
}


def scores_of(name: str, runs: Sequence[Replies], asked: Sequence[Question]) -> tuple[list[float], list[str]]:
    """Each question's mean over the runs and samples, and its user."""
    condition, kind, score = MEASURES[name]
    chosen = [(n, each) for n, each in enumerate(asked) if kind in (None, each.example.kind)]
    means = [
        float(np.mean([score(reply, each) for run in runs for reply in np.atleast_1d(run[condition][n])]))
        for n, each in chosen
    ]
    return means, [each.example.user for _, each in chosen]


def summary(runs: Sequence[Replies], asked: Sequence[Question]) -> dict[str, Any]:
    rows = {}
    for name in (name for name, (condition, *_) in MEASURES.items() if condition in runs[0]):
        scores, users = scores_of(name, runs, asked)
        row = paired_gain(scores, [0] * len(scores), users) if "words" in name else accuracy(scores, users)
        rows[name] = {"value": float(np.mean(scores)), "ci95": row["ci95"], "n": len(scores)}
    return rows


def change(first: Sequence[Replies], second: Sequence[Replies], asked: Sequence[Question]) -> dict[str, Any]:
    return {
        name: paired_gain(scores_of(name, first, asked)[0], *scores_of(name, second, asked))
        for name in MEASURES
    }


def served(replies: Replies, asked: Sequence[Question]) -> dict[str, Any]:
    """What each setting of `memfold ask --memory` gives."""
    model = RewardModel.load()
    comparisons = [
        Comparison(
            each.example.question, tuple(message.content for message in each.example.history), own, other
        )
        for each, own, other in zip(asked, replies["matched"], replies["null"], strict=True)
    ]
    answers = {"always": replies["matched"], "never": replies["null"]}
    answers["auto"] = [choose(model, each, False, False).answer for each in comparisons]
    return {name: summary([{"matched": each}], asked) for name, each in answers.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE", help="For the on-policy runs.")
    parser.add_argument("--runs", type=Path, default=Path("runs/reward"))
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--split", choices=["validation", "test"], default="test")
    parser.add_argument("--only", choices=list(ARMS), help="Train and print one arm, and save no results.")
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "reward.json")
    options = parser.parse_args()
    start, asked = options.runs / "start", questions(options.split, USERS[options.split])
    taught = write_data(options.runs / "intrusive.jsonl", **TAUGHT)
    trained(RECIPE, start, [taught, "stages.on_policy=null"])
    shared = [
        write_data(options.runs / "clean.jsonl"),
        f"init={start}",
        "stages.reader=null",
    ]
    parts = functools.cache(lambda: load_run(start)[0])

    def answered(run: Path) -> Replies:
        if not (saved := run / f"replies_{options.split}.json").is_file():
            saved.write_text(json.dumps(replies_of(parts(), run, asked)))
        return json.loads(saved.read_text())

    def arm(name: str) -> list[Replies]:
        runs = [options.runs / f"{name}_{seed}" for seed in options.seeds]
        for seed, run in zip(options.seeds, runs, strict=True):
            trained(RECIPE, run, [*shared, *ARMS[name], f"seed={seed}", *options.overrides])
        return list(map(answered, runs))

    if options.only:
        print(json.dumps(summary(arm(options.only), asked), indent=2))
        return
    runs = {"start": [answered(start)]} | {name: arm(name) for name in ARMS}
    arms = {name: summary(each, asked) for name, each in runs.items()}
    recipe = load_recipe(STUDIES / "recipes" / RECIPE, options.overrides)
    results = {
        "intrusion_without": arms["without"]["intrusion"]["value"],
        "intrusion_with": arms["with"]["intrusion"]["value"],
        "intrusion_is": "the share of greedy answers that name a fact of the user's which was not asked for",
        "backbone": recipe.backbone,
        "data": "synthetic",
        "split": options.split,
        "n": len(asked),
        "users": USERS[options.split],
        "seeds": options.seeds,
        "reward": "the default weights and the embedded scorer",
        "on_policy": recipe.model_dump()["stages"]["on_policy"],
        "arm_overrides": ARMS,
        "arms": arms,
        "with_minus_without": change(runs["with"], runs["without"], asked),
        "by_seed": {
            name: [{key: row["value"] for key, row in summary([run], asked).items()} for run in runs[name]]
            for name in ARMS
        },
        "serving_the_start": served(runs["start"][0], asked),
        "examples": [
            {"question": asked[n].example.question}
            | {name: each[0]["matched"][n] for name, each in runs.items()}
            for n in range(8)
        ],
    }
    save(results, options.results)


if __name__ == "__main__":
    main()
