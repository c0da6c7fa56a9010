"""A run on model-written cases: everyday chats, alone and buried among 40 others, dated lives, and pairs."""

import argparse
import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from _lives import dated_lives, is_right, pairs
from _study import EXPERIMENTS, STUDIES, evaluated, json_lines, run_main, save

from memfold_jax import MemFold
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.data import Example, load_dataset
from memfold_jax.evaluation.intervals import accuracy, paired_gain
from memfold_jax.runs.weights import load_run
from memfold_jax.text.answers import contains_answer, declines, only_declines

CHATS = STUDIES / "chats"
UNRELATED = 40
CONTROLS = {"alone": ["shuffled"], "buried": []}
BACKBONE_TOKENS = 40  # It answers in sentences, and gets the room for one.


def written(split: str, setting: str, folder: Path) -> str:
    """Writes the chats as a data set, and returns its name."""
    unrelated = [chat["history"] for chat in json_lines(CHATS / "unrelated.jsonl")]
    lines = []
    for chat in json_lines(CHATS / f"{split}.jsonl"):
        chance = random.Random(chat["id"])
        sessions = chance.sample(unrelated, UNRELATED) if setting == "buried" else []
        sessions.insert(chance.randint(0, len(sessions)), chat["history"])
        chat.pop("decoys", None)
        lines.append(json.dumps(chat | {"history": "\n---\n".join(sessions)}) + "\n")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{setting}.jsonl").write_text("".join(lines))
    return f"jsonl:{folder / setting}.jsonl"


def backbone_scores(run: str, data: str) -> list[float]:
    """Scores the backbone with no adapter, given the whole chat and then the question as one more turn."""
    (parts, _), examples = load_run(run), load_dataset(data).examples
    chats = (
        [*((message.role, message.content) for message in example.history), ("user", example.question)]
        for example in examples
    )
    queries = [Query(parts.tokenizer.encode_chat(turns)) for turns in chats]
    replies = parts.model.greedy(None, queries, BACKBONE_TOKENS, "Answering untouched")
    return [
        float(declines(reply) if only_declines(example.answer) else contains_answer(reply, example.answer))
        for reply, example in zip(replies, examples, strict=True)
    ]


def scored(run: str, split: str, setting: str, folder: Path) -> dict[str, Any]:
    data, out = written(split, setting, folder), folder / setting
    settings = {"evaluation": {"measure": "contains", "controls": CONTROLS[setting], "browse": 0}}
    results, lines = evaluated(run, data, out, settings), json_lines(out / "predictions.jsonl")
    decoys = {chat["id"]: chat.get("decoys", ()) for chat in json_lines(CHATS / f"{split}.jsonl")}
    replies, users = [line["answers"]["matched"][0] for line in lines], [line["user"] for line in lines]
    figures = {name: results[name] for name in ("n", "measure", "conditions")}
    figures["kinds"] = {
        kind: {"n": part["n"], **part["conditions"]["matched"]} for kind, part in results["kinds"].items()
    }
    figures["exact"] = results["benchmark"]["exact"]["conditions"]["matched"]
    figures["right_replies_that_also_name_a_decoy"] = sum(
        line["scores"]["matched"] > 0 and any(contains_answer(reply, decoy) for decoy in decoys[line["id"]])
        for line, reply in zip(lines, replies, strict=True)
    )
    if setting == "alone":
        ours, theirs = [line["scores"]["matched"] for line in lines], backbone_scores(run, data)
        answerable = [number for number, line in enumerate(lines) if not only_declines(line["gold"])]
        for name, chosen in (("all", range(len(lines))), ("answerable", answerable)):
            own, other, asked = ([values[n] for n in chosen] for values in (ours, theirs, users))
            figures[f"against_backbone_on_the_chat_{name}"] = {
                "n": len(asked),
                "ours": accuracy(own, asked),
                "backbone": accuracy(other, asked),
                "gain": paired_gain(own, other, asked),
            }
    return figures


def outcomes(model: MemFold, examples: Sequence[Example], histories: Sequence[Example]) -> list[float]:
    """Asks each example's question on the history of its counterpart in `histories`."""
    questions = [example.question for example in examples]
    memories = model.remember([list(other.history) for other in histories], questions)
    return list(map(is_right, model.answer(questions, memories), examples))


def by_kind(scores: Sequence[float], kinds: Sequence[str]) -> dict[str, dict[str, int]]:
    return {
        kind: {"n": kinds.count(kind), "right": int(np.sum(scores, where=np.equal(kinds, kind)))}
        for kind in sorted(set(kinds))
    }


def scored_lives(model: MemFold, split: str) -> dict[str, Any]:
    examples = dated_lives(split)
    ids = [example.id for example in examples]  # Five lives are too few to resample.
    one_life = len(examples) // len({example.user for example in examples})
    matched = outcomes(model, examples, examples)
    shuffled = outcomes(model, examples, examples[one_life:] + examples[:one_life])
    return {
        "n": len(examples),
        "matched": accuracy(matched, ids),
        "shuffled": accuracy(shuffled, ids),
        "kinds": by_kind(matched, [example.kind for example in examples]),
    }


def scored_pairs(model: MemFold, split: str) -> dict[str, Any]:
    """Counts a pair if both its replies are right, which a reader that ignores its memory never manages."""
    examples = pairs(split)
    sides = outcomes(model, examples, examples)
    both = np.reshape(sides, (-1, 2)).min(axis=1).tolist()
    return {
        "n": len(both),
        "both": accuracy(both, [example.user for example in examples[::2]]),
        "sides": accuracy(sides, [example.user for example in examples]),
        "kinds": by_kind(both, [example.kind for example in examples[::2]]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", default="builtin:chat")
    parser.add_argument("--split", choices=("validation", "test"), default="validation")
    parser.add_argument("--runs", type=Path, default=Path("runs/chats"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "chats.json")
    options = parser.parse_args()
    model = MemFold.load(options.run)
    results = {"lives": scored_lives(model, options.split), "pairs": scored_pairs(model, options.split)}
    for setting in CONTROLS:
        results[setting] = scored(options.run, options.split, setting, options.runs / options.split)
    print(json.dumps(results, indent=2))
    if options.split == "test":
        save(results, options.results)


if __name__ == "__main__":
    run_main(main)
