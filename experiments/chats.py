"""A run on freely written chats: each alone, and buried among 40 unrelated ones. They are model-written."""

import argparse
import json
import random
from pathlib import Path
from typing import Any

from _study import EXPERIMENTS, evaluated, json_lines, run_main, save

from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.data import load_dataset
from memfold_jax.evaluation.intervals import accuracy, paired_gain
from memfold_jax.runs.weights import load_run
from memfold_jax.text.answers import contains_answer, declines, only_declines

CHATS = EXPERIMENTS / "chats"
UNRELATED = 40
CONTROLS = {"alone": ["shuffled", "untouched"], "buried": ["shuffled"]}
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


def backbone_scores(run: Path, data: str) -> list[float]:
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


def scored(run: Path, split: str, setting: str, folder: Path) -> dict[str, Any]:
    data, out = written(split, setting, folder), folder / setting
    settings = {"evaluation": {"measure": "contains", "controls": CONTROLS[setting], "browse": 0}}
    results, lines = evaluated(run, data, out, settings), json_lines(out / "predictions.jsonl")
    decoys = {chat["id"]: chat.get("decoys", ()) for chat in json_lines(CHATS / f"{split}.jsonl")}
    replies, users = [line["answers"]["matched"][0] for line in lines], [line["user"] for line in lines]
    figures = {name: results[name] for name in ("n", "measure", "conditions", "memory_gain")}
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", type=Path, default=Path("runs/quickstart"), help="made by `make quickstart`")
    parser.add_argument("--split", choices=("validation", "test"), default="validation")
    parser.add_argument("--runs", type=Path, default=Path("runs/chats"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "chats.json")
    options = parser.parse_args()
    results = {
        name: scored(options.run, options.split, name, options.runs / options.split) for name in CONTROLS
    }
    for name, figures in results.items():
        print(name, figures["conditions"]["matched"])
    if options.split == "test":
        training = json.loads((options.run / "results.json").read_text())
        save(
            results | {"generated": {name: training[name] for name in ("n", "conditions", "seconds")}},
            options.results,
        )


if __name__ == "__main__":
    run_main(main)
