"""Free replies to 200 of PrefEval's stated preferences (Zhao et al., arXiv:2502.09597), labelled blind.

Run it once to write the replies, have them labelled as `_blind.py` says, and run it again for the scores.
"""

import argparse
import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from _blind import Label, labelled
from _stages import finished
from _study import EXPERIMENTS, provenance, run_main

from memfold_jax import MemFold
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


def figures(labels: dict[str, Sequence[Label]], topics: Sequence[str]) -> dict[str, Any]:
    both = {arm: [float(label.concrete and label.follows) for label in own] for arm, own in labels.items()}
    concrete = {arm: [float(label.concrete) for label in own] for arm, own in labels.items()}
    return {
        "n": len(topics),
        "concrete_and_follows": {arm: accuracy(scores, topics) for arm, scores in both.items()},
        "concrete": {arm: accuracy(scores, topics) for arm, scores in concrete.items()},
        "soft_memory_minus": {
            arm: paired_gain(both["soft_memory"], scores, topics)
            for arm, scores in both.items()
            if arm != "soft_memory"
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", default="builtin:chat")
    parser.add_argument("--data", default="prefeval,form=explicit,task=generation:data/prefeval")
    parser.add_argument("--labelled-by", default="a model", help="recorded with the scores")
    parser.add_argument("--runs", type=Path, default=Path("runs/prefeval-advice"))
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "prefeval_advice.json")
    options = parser.parse_args()
    examples = random.Random(0).sample(load_dataset(options.data).examples, QUESTIONS)

    def answer() -> dict[str, Any]:
        return {"arms": replies_by_arm(MemFold.load(options.run), examples), "provenance": provenance()}

    replies = finished(options.runs, {"replies": answer})["replies"]
    arms = replies["arms"]
    labels = labelled(
        [pair for own in arms.values() for pair in zip(examples, own, strict=True)], options.runs
    )
    if labels is None:
        return
    by_arm = {arm: labels[place * QUESTIONS : (place + 1) * QUESTIONS] for place, arm in enumerate(arms)}
    results = figures(by_arm, [example.user for example in examples])
    results |= {"labelled_by": options.labelled_by} | replies["provenance"]
    options.results.write_text(json.dumps(results, indent=2) + "\n")


if __name__ == "__main__":
    run_main(main)
