"""Writer rules on text with no cue words: LoCoMo (Maharana et al., arXiv:2402.17753), and planted needs.

python experiments/studies/rules_real.py uncued
python experiments/studies/rules_real.py locomo --run runs/compression/k64

Each evolution has its own folder, so this resumes. With --validation it saves nothing, and sees no test user.
"""

import argparse
import functools
import json
import math
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
from _study import EXPERIMENTS, provenance, save
from rules import OURS, PLANTED, USERS, evolved, over_users

from memfold_jax.data import load_dataset
from memfold_jax.data.records import History
from memfold_jax.evaluation.intervals import paired_gain
from memfold_jax.memory import TextMemory
from memfold_jax.rules import Book
from memfold_jax.rules.compliance import evidence_kept
from memfold_jax.rules.evaluation import score_memories
from memfold_jax.rules.notes import Notes, notes_of
from memfold_jax.rules.study import StudySettings, evolution_for
from memfold_jax.rules.writers import Job

Results = dict[str, Any]

SEEDS, VALIDATION_SEEDS = range(3), [100]
UNCUED = {
    "default": OURS,
    "meaning alone": OURS | {"phrases": False},
    "phrases alone": OURS | {"meaning": False},
    "paper": {"preset": "paper"},
}
STEPS = {"steps": 600}  # A phrase takes more evidence than a rule of the catalogue.
TEST, VALIDATION = ["conv-42", "conv-43"], ["conv-26", "conv-41"]
SENTENCES = 128  # In the memory of a whole conversation, which has about 2,000.
# One sentence among so many hardly moves a rule's compliance, so the rules are learned on a few turns.
LEARNING = {
    "reward": "evidence",
    "nearest_turns": 10,
    "items": 4,
    "samples": 8,
    "steps": 200,
    "buffer": 8192,
    "dropout": 0.25,
    "personal_period": None,
    "validating_gain": 0.06,
}


def uncued(options: argparse.Namespace) -> Results:
    seeds, found = VALIDATION_SEEDS if options.validation else SEEDS, {}
    for name, variant in UNCUED.items():
        users: Results = {}
        for seed in seeds:
            settings = (
                PLANTED | STEPS | variant | {"seed": seed, "planted": USERS | {"uncued": 1, "seed": seed}}
            )
            if name == "paper":
                del settings["buffer"], settings["user_buffer"]
            users |= evolved("planted", options.runs / f"{name} {seed}", settings)["users"]
        found[name] = over_users(users, len(seeds))
    return {
        "uncued_personal_gain": found["default"]["personal_gain"],
        "uncued": {
            "data": "synthetic",
            "seeds": [*seeds],
            "settings": PLANTED | STEPS | OURS | {"planted": USERS},
            **found,
        },
    }


def locomo(options: argparse.Namespace) -> Results:
    data, held_out = f"locomo,adversarial=false:{options.data / 'locomo'}", TEST
    split: Results = {"test_users": TEST}
    if options.validation:
        held_out, split = VALIDATION, {"test_users": VALIDATION, "validation_users": TEST}
    evolved(data, folder := options.runs / "locomo", LEARNING | {"split": split})
    evolution = evolution_for(StudySettings(items=SENTENCES), None if options.validation else options.run)
    evolution.use(Book.load(folder))
    dataset = load_dataset(data)
    examples = [example for example in dataset.examples if example.user in held_out]
    memories = {
        "matched": evolution.memories(
            [Job(example.history, evolution.rules_for(None)) for example in examples]
        ),
        **{
            name: [_best(example.history, score) for example in examples] for name, score in BASELINES.items()
        },
    }
    marked = [n for n, example in enumerate(examples) if example.hidden.evidence]
    kept = {
        name: [evidence_kept(examples[n], written[n]) for n in marked] for name, written in memories.items()
    }
    found = {
        "conversations": held_out,
        "sentences": SENTENCES,
        "settings": LEARNING,
        "rules": [rule.model_dump(include={"label", "level", "gain"}) for rule in evolution.rules_for(None)],
        "words": {
            name: np.mean([len(" ".join(memory.items()).split()) for memory in set(written)])
            for name, written in memories.items()
        },
        "evidence": {
            name: paired_gain(row, [0] * len(row), [*map(str, marked)]) for name, row in kept.items()
        },
    }
    if options.validation:
        return found | {"evidence_gain": _over_best(kept)}
    results, scores = score_memories(evolution.reader, memories, examples, dataset)
    found["answers"] = {key: results[key] for key in ("n", "reader", "measure", "conditions")}
    found["over_all_baselines"] = {
        "answers": _over_best(scores, BASELINES),
        "evidence": _over_best(kept, BASELINES),
    }
    return {"answer_gain": _over_best(scores), "evidence_gain": _over_best(kept), "locomo": found}


def _over_best(
    scores: dict[str, list[float]], rivals: Iterable[str] = ("latest", "longest", "rarest")
) -> Results:
    """Two conversations are too few to resample, so the interval is over questions, and too narrow."""
    best, ours = max(rivals, key=lambda name: np.mean(scores[name])), scores["matched"]
    return paired_gain(ours, scores[best], [*map(str, range(len(ours)))]) | {"over": best, "n": len(ours)}


def _rarity(notes: Notes) -> list[float]:
    counts = Counter(word for words in notes.words for word in words)
    return [sum(math.log(len(notes.words) / counts[word]) for word in words) for words in notes.words]


def _novelty(notes: Notes) -> list[float]:
    """Counts what the kind `novel` counts, so it shows what the other rules add to that one."""
    heard, scores = Counter[str](), list[float]()
    for words in notes.words:
        scores.append(sum(heard[word] <= 1 for word in words))
        heard.update(words)
    return scores


BASELINES: dict[str, Callable[[Notes], list[float]]] = {
    "latest": lambda notes: [*range(len(notes.texts))],
    "longest": lambda notes: [len(text.split()) for text in notes.texts],
    "rarest": _rarity,
    "newest words": _novelty,
}


@functools.cache
def _best(history: History, score: Callable[[Notes], list[float]]) -> TextMemory:
    notes = notes_of(history)
    return TextMemory(
        tuple(notes.texts[n] for n in np.sort(np.argsort(score(notes), kind="stable")[-SENTENCES:]))
    )


def main() -> None:
    parts = {part.__name__: part for part in (uncued, locomo)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--validation", action="store_true")
    parser.add_argument("--data", type=Path, default=Path("data"))
    parser.add_argument("--run", default="runs/compression/k64", help="of the recipe locomo-smollm2-135m")
    parser.add_argument("--runs", type=Path, default=Path("runs/rules-real"))
    parser.add_argument("--out", type=Path, default=EXPERIMENTS / "results" / "rules_real.json")
    options = parser.parse_args()
    options.runs /= "validation" if options.validation else "test"
    for name in options.parts:
        made, found = provenance(), parts[name](options)
        if options.validation:
            print(json.dumps(found))
            continue
        results = json.loads(options.out.read_text()) if options.out.is_file() else {}
        save(results | found | {"parts": results.get("parts", {}) | {name: made}}, options.out)


if __name__ == "__main__":
    main()
