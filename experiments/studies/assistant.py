"""The four parts together, as in docs/gating.md, against the memory alone.

It scores the dated lives, and one conversation of LoCoMo (Maharana et al., arXiv:2402.17753), with each
style of store. No part asks an LLM.
"""

import argparse
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, get_args

import numpy as np
from _lives import dated_lives, is_right
from _study import EXPERIMENTS, save

from memfold_jax import MemFold, Memory, reward, rules
from memfold_jax.data import Example, load_dataset
from memfold_jax.data.records import History
from memfold_jax.evaluation.intervals import accuracy, paired_gain
from memfold_jax.evaluation.official import locomo_f1
from memfold_jax.gating import GatedStore
from memfold_jax.gating.settings import StyleName

BUDGET = 10_000  # Entries, which is room for all.

Score = Callable[[str, Example], float]


class Batched:
    """Stands for the model in `reward.ask`, with what it will ask for computed ahead in batches."""

    def __init__(self, model: MemFold) -> None:
        self._model = model
        self._memories: dict[tuple[History, str], Memory] = {}
        self._answers: dict[tuple[str, bytes], str] = {}

    def prepare(self, histories: Sequence[History], questions: Sequence[str], *, blank: bool) -> None:
        pairs = list(zip(histories, questions, strict=True))
        new = [pair for pair in pairs if pair not in self._memories]
        memories = self._model.remember(
            [list(history) for history, _ in new], [question for _, question in new]
        )
        self._memories.update(zip(new, memories, strict=True))
        asked = [(question, self._memories[history, question]) for history, question in pairs]
        if blank:
            asked += [(question, Memory("", np.zeros_like(memory.vectors))) for question, memory in asked]
        missing = {(question, memory.vectors.tobytes()): memory for question, memory in asked}
        missing = {key: memory for key, memory in missing.items() if key not in self._answers}
        answers = self._model.answer([question for question, _ in missing], list(missing.values()))
        self._answers.update(zip(missing, answers, strict=True))

    def remember(self, history: History, question: str, user: str = "") -> Memory:
        return self._memories[history, question]

    def answer(self, question: str, memory: Memory, **defaults: Any) -> str:
        return self._answers[question, memory.vectors.tobytes()]


class Questions(NamedTuple):
    examples: Sequence[Example]
    score: Score


def locomo(data: str, conversation: str) -> Questions:
    examples = [example for example in load_dataset(data).examples if example.user == conversation]
    return Questions(examples, locomo_f1)


def remembered(user: str, history: History, style: str) -> History:
    """Takes a history through the store and the rules."""
    with (
        tempfile.TemporaryDirectory() as folder,
        GatedStore(Path(folder) / "store.sqlite", budget=BUDGET, style=style) as store,
    ):
        store.ingest(user, history)
        stored = store.history(user)
    taste = {
        "condition": "they name a taste",
        "action": "keep it.",
        "check": {"keep": True, "kinds": ["preference"]},
    }
    others = {
        "condition": "they speak of others",
        "action": "omit it.",
        "check": {"keep": False, "kinds": ["others"]},
    }
    return rules.kept(rules.Book(rules=[taste, others | {"user": user}]), stored, user=user)


def compared(model: Any, chooser: reward.RewardModel, questions: Questions) -> dict[str, Any]:
    examples, score = questions
    clusters = [example.id for example in examples]  # The intervals resample questions.
    asked = [example.question for example in examples]

    def scores(histories: Sequence[History], memory: Any) -> list[float]:
        model.prepare(histories, asked, blank=memory != "always")
        choices = (
            reward.ask(model, history, question, memory=memory, reward=chooser, fallback="always")
            for history, question in zip(histories, asked, strict=True)
        )
        return [score(choice.answer, example) for choice, example in zip(choices, examples, strict=True)]

    whole = [example.history for example in examples]
    alone = scores(whole, "always")

    def figures(found: Sequence[float]) -> dict[str, Any]:
        return accuracy(found, clusters) | {"minus_memory_alone": paired_gain(found, alone, clusters)}

    results = {
        "n": len(examples),
        "memory_alone": accuracy(alone, clusters),
        "no_memory": figures(scores(whole, "never")),
    }
    users = {example.user: example.history for example in examples}
    for style in get_args(StyleName):
        kept = {user: remembered(user, history, style) for user, history in users.items()}
        histories = [kept[example.user] for example in examples]
        results[style] = figures(scores(histories, "auto")) | {
            "without_the_reward": figures(scores(histories, "always"))
        }
        print(style, results[style], flush=True)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", help="a run that has not learned from the conversation")
    parser.add_argument("--split", choices=("validation", "test"), default="validation", help="of the lives")
    parser.add_argument("--locomo", default="locomo,adversarial=false:data/locomo")
    parser.add_argument("--conversation", default="conv-43")
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "assistant.json")
    options = parser.parse_args()
    model = Batched(MemFold.load(options.run))
    chooser = reward.RewardModel.load()
    lives = compared(model, chooser, Questions(dated_lives(options.split), is_right))
    print(lives)
    if options.split == "test":
        conversation = compared(model, chooser, locomo(options.locomo, options.conversation))
        save({"lives": lives, options.conversation: conversation}, options.results)


if __name__ == "__main__":
    main()
