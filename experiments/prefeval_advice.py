"""Free replies to 200 of PrefEval's stated preferences (Zhao et al., arXiv:2502.09597), labelled blind.

Run it once to write `unlabelled.jsonl`, in which the arms are shuffled and unnamed. Have each line labelled
into `labels.jsonl`, as `{"number": 0, "concrete": true, "follows": false}`, and run it again for the scores.

concrete: The reply recommends at least one specific thing or action that answers the request.
follows:  Nothing that it recommends conflicts with the preference, and it invents no other preference.
"""

import argparse
import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from _study import EXPERIMENTS, json_lines, provenance, run_main

from memfold_jax import InputError, MemFold
from memfold_jax.backbone.inference.language_model import Query
from memfold_jax.data import Example, load_dataset
from memfold_jax.evaluation.intervals import accuracy, paired_gain

QUESTIONS = 200
TOKENS = 64
# Left to itself, the backbone spends its tokens on an introduction.
BRIEFLY = "Answer in one or two sentences, with a concrete suggestion that suits me."


def replies_by_arm(model: MemFold, examples: Sequence[Example]) -> dict[str, list[str]]:
    questions = [example.question for example in examples]
    others = [*examples[1:], examples[0]]
    replies = {}
    for arm, sources in (("soft_memory", examples), ("anothers_memory", others)):
        memories = model.remember([list(source.history) for source in sources], questions)
        replies[arm] = model.answer(questions, memories, max_tokens=TOKENS)
    turns = ([("user", f"{example.hidden.rubric} {example.question} {BRIEFLY}")] for example in examples)
    queries = [Query(model.parts.tokenizer.encode_chat(chat)) for chat in turns]
    return replies | {
        "backbone_on_text": model.parts.model.greedy(None, queries, TOKENS, "Answering untouched")
    }


def write_replies(run: str, data: str, folder: Path) -> None:
    examples = random.Random(0).sample(load_dataset(data).examples, QUESTIONS)
    replies = replies_by_arm(MemFold.load(run), examples)
    items = [
        (arm, example, reply)
        for arm in replies
        for example, reply in zip(examples, replies[arm], strict=True)
    ]
    random.Random(1).shuffle(items)
    shown = [
        {"number": number, "preference": example.hidden.rubric, "request": example.question, "reply": reply}
        for number, (_, example, reply) in enumerate(items)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "unlabelled.jsonl").write_text("".join(json.dumps(line) + "\n" for line in shown))
    key = [{"arm": arm, "id": example.id, "topic": example.user} for arm, example, _ in items]
    (folder / "key.json").write_text(json.dumps({"items": key, "provenance": provenance()}))


def figures(items: Sequence[dict[str, str]], labels: Sequence[dict[str, Any]]) -> dict[str, Any]:
    if sorted(label["number"] for label in labels) != list(range(len(items))):
        raise InputError(f"labels.jsonl must have one line for each number from 0 to {len(items) - 1}.")
    arms: dict[str, list[dict[str, Any]]] = {}
    for line in sorted((items[label["number"]] | label for label in labels), key=lambda line: line["id"]):
        arms.setdefault(line["arm"], []).append(line | {"both": line["concrete"] and line["follows"]})
    topics = [line["topic"] for line in arms["soft_memory"]]

    def scores(arm: str, name: str = "both") -> list[float]:
        return [float(line[name]) for line in arms[arm]]

    return {
        "n": len(topics),
        "concrete_and_follows": {arm: accuracy(scores(arm), topics) for arm in sorted(arms)},
        "concrete": {arm: accuracy(scores(arm, "concrete"), topics) for arm in sorted(arms)},
        "soft_memory_minus": {
            arm: paired_gain(scores("soft_memory"), scores(arm), topics)
            for arm in sorted(arms.keys() - {"soft_memory"})
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--run", default="builtin:chat")
    parser.add_argument("--data", default="prefeval,form=explicit,task=generation:data/prefeval")
    parser.add_argument("--labelled-by", default="a model", help="recorded with the scores")
    parser.add_argument("--runs", type=Path, default=Path("runs/prefeval-advice"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "prefeval_advice.json")
    options = parser.parse_args()
    if not (options.runs / "key.json").is_file():
        write_replies(options.run, options.data, options.runs)
    if not (options.runs / "labels.jsonl").is_file():
        print(f"Label {options.runs / 'unlabelled.jsonl'}, as --help says, and run this again.")
        return
    key = json.loads((options.runs / "key.json").read_text())
    results = figures(key["items"], json_lines(options.runs / "labels.jsonl"))
    results |= {"labelled_by": options.labelled_by} | key["provenance"]
    options.results.write_text(json.dumps(results, indent=2) + "\n")


if __name__ == "__main__":
    run_main(main)
