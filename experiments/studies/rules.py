"""Writer rules with the extractive writer: on planted needs, on real benchmarks, and against history length.

python experiments/studies/rules.py planted real lengths --data data

Each evolution has its own folder, so this resumes.
"""

import argparse
import itertools
import json
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from _study import EXPERIMENTS, save
from reproduction.figures import as_svg

from memfold_jax.backbone import load_tokenizer
from memfold_jax.data import Example, load_dataset
from memfold_jax.data.records import History
from memfold_jax.evaluation.intervals import paired_gain
from memfold_jax.gating import GatedHistory
from memfold_jax.memory import TextMemory
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.memory.writers.retrieval import RetrievalSettings, RetrievalWriter
from memfold_jax.rules import Book, compliance, evolve, notes
from memfold_jax.rules.evaluation import score_memories
from memfold_jax.rules.evolution import Evolution
from memfold_jax.rules.study import StudySettings, evolution_for, questions_of
from memfold_jax.rules.writers import Job

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Results = dict[str, Any]

SEEDS = range(5)  # The settings were chosen on seeds 100 and 101.
PLANTED = {"items": 8, "samples": 4, "steps": 300, "buffer": 4096, "user_buffer": 1024}
USERS = {"users": 20, "train": 16, "test": 8}
CUES = {"meaning": False, "phrases": False}  # rules_real.py has those.
OURS = {"dropout": 0.25}
VARIANTS = {
    "default": OURS,
    "no fixes": {"preset": "paper", "loop": "ours", "nearest_turns": None},
    "no universal distillation": OURS | {"shared_period": None},
    "no predictive gain": OURS | {"gain": "none"},
    "no divergence gate": OURS | {"divergence": 0, "permutations": 0},
    "no flow": OURS | {"flow": False},
}
REAL = CUES | {"items": 32, "samples": 4, "steps": 100, "split": {"validation": 0, "test": 0.4}}
# Every n-th question, to bound the embedding of the Mem0-style store.
TRANSFER = {"prefeval": 4, "personabench": 1, "perma": 1}
LENGTHS = (4096, 8192, 16384, 32768, 65536, 131072)
TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"


def planted(runs: Path, data: Path) -> Results:
    def pooled(variant: str, minority: float) -> Results:
        users = {}
        for seed in SEEDS:
            people = USERS | {"minority": minority, "seed": seed}
            settings = PLANTED | CUES | VARIANTS[variant] | {"seed": seed, "planted": people}
            users |= evolved("planted", runs / f"{variant} {minority} {seed}", settings)["users"]
        return over_users(users, len(SEEDS))

    differing = {name: pooled(name, 0.25) for name in VARIANTS}
    alike = {name: pooled(name, 0) for name in ("default", "no fixes")}
    return {
        "personal_gain": differing["default"]["personal_gain"]["value"],
        "harmed_share": differing["default"]["harmed_share"],
        "false_personal_share": alike["default"]["personal_share"],
        "planted": {
            "data": "synthetic",
            "seeds": [*SEEDS],
            "settings": PLANTED | OURS | {"planted": USERS},
            "a_quarter_differ": differing,
            "none_differ": alike,
        },
    }


def over_users(users: dict[str, Results], seeds: int) -> Results:
    """Every user has as many questions, so their means can stand for them."""
    column = {name: [each[name] for each in users.values()] for name in next(iter(users.values()))}
    by_seed = np.subtract(column["matched"], column["shared_rules"]).reshape(seeds, -1).mean(axis=1)
    return {
        "n": sum(column["n"]),
        "users": len(users),
        "accuracy": {name: np.mean(column[name]) for name in ("no_rules", "shared_rules", "matched")},
        "shared_gain": paired_gain(column["shared_rules"], column["no_rules"], [*users]),
        "personal_gain": paired_gain(column["matched"], column["shared_rules"], [*users]),
        "personal_gain_by_seed": by_seed.tolist(),
        "harmed_share": np.mean(column["harmed"]),
        "worse_than_no_rules_share": np.mean(column["worse_than_no_rules"]),
        "personal_share": np.mean(np.array(column["personal_rules"]) > 0),
    }


def real(runs: Path, data: Path) -> Results:
    evolution, found = _learned_on_personamem(runs, data), {}
    for name, stride in {"personamem": 1, **TRANSFER}.items():
        dataset, split = load_dataset(f"{name}:{data / name}"), "all" if name in TRANSFER else "test"
        examples = questions_of(dataset, StudySettings(**REAL), split, name)[::stride]
        results, scores = score_memories(evolution.reader, _memories(evolution, examples), examples, dataset)
        users = [example.user for example in examples]
        found[name] = {
            key: results[key] for key in ("n", "measure", "conditions", "history_free", "memory_gain")
        }
        found[name]["minus_no_rules"] = paired_gain(scores["matched"], scores["no_rules"], users)
    rules = [rule.model_dump(include={"label", "user", "level", "gain"}) for rule in evolution.book.rules]
    return {"real": {"reader": evolution.reader.name, "settings": REAL, "rules": rules, "benchmarks": found}}


def _memories(evolution: Evolution, examples: Sequence[Example]) -> dict[str, list[TextMemory]]:
    def whole(history: History) -> TextMemory:
        return TextMemory(tuple(notes.notes_of(history).texts))

    requests = requests_of(examples)
    store = GatedHistory(gate="universal", style="mem0", budget=REAL["items"])
    stored = {history: whole(store("", history)) for history in {each.history for each in examples}}
    retrieved: Any = RetrievalWriter(RetrievalSettings(embedder=None)).write(requests)
    return {
        "matched": evolution.write(requests),
        "no_rules": evolution.memories([Job(each.history, []) for each in examples]),
        "full_text": [whole(each.history) for each in examples],
        "retrieval": [whole(each.request.history) for each in retrieved],
        "mem0": [stored[each.history] for each in examples],
    }


def lengths(runs: Path, data: Path) -> Results:
    """On PersonaMem's histories joined end to end."""
    evolution, tokenizer = _learned_on_personamem(runs, data), load_tokenizer(TOKENIZER)
    histories = [*load_dataset(f"personamem:{data / 'personamem'}").histories.values()][:8]
    messages = [
        replace(each, session=100 * number + each.session)
        for number, history in enumerate(histories)
        for each in history
    ]
    ends, points = [*itertools.accumulate(len(tokenizer.encode(each.content)) for each in messages)], []
    for length in LENGTHS:
        count, seconds = int(np.searchsorted(ends, length, side="right")), []
        job = Job(tuple(messages[:count]), evolution.rules_for(None))
        for _ in range(5):
            for cache in (notes.notes_of, notes._sentences, compliance.applies_since):
                cache.cache_clear()
            began = time.process_time()
            (memory,) = evolution.memories([job])
            seconds.append(time.process_time() - began)
        size = len(tokenizer.encode(memory.to_json()))
        points.append(
            {"history_tokens": ends[count - 1], "memory_tokens": size, "cpu_seconds": np.median(seconds)}
        )
    return {"lengths": points}


def lengths_figure(points: Sequence[Results]) -> str:
    def draw(axes: "Axes") -> None:
        tokens = [each["history_tokens"] / 1024 for each in points]
        sides = {"memory_tokens": axes, "cpu_seconds": axes.twinx()}
        for number, (name, side) in enumerate(sides.items()):
            values, label = [each[name] for each in points], name.replace("_", " ")
            side.plot(tokens, values, marker=".", color=f"C{number}", label=label)
            side.set(ylabel=label, ylim=(0, 1.1 * max(values)))
        sides["cpu_seconds"].grid(False)
        axes.set(xlabel="history, in K tokens")
        axes.figure.legend(loc="outside upper center", ncols=2)

    return as_svg(draw)


def _learned_on_personamem(runs: Path, data: Path) -> Evolution:
    evolved(f"personamem:{data / 'personamem'}", runs / "personamem", REAL)
    evolution = evolution_for(StudySettings(**REAL), None)
    evolution.use(Book.load(runs / "personamem"))
    return evolution


def evolved(data: str, out: Path, settings: Results) -> Results:
    file = out / "results.json"
    return json.loads(file.read_text()) if file.is_file() else evolve(data, out, settings=settings)


def main() -> None:
    parts = {part.__name__: part for part in (planted, real, lengths)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument(
        "--data", type=Path, default=Path("data"), help="a folder with one for each benchmark"
    )
    parser.add_argument("--runs", type=Path, default=Path("runs/rules"))
    parser.add_argument("--out", type=Path, default=EXPERIMENTS / "results" / "rules.json")
    parser.add_argument("--figures", type=Path, default=EXPERIMENTS.parent / "docs" / "figures")
    options = parser.parse_args()
    results = json.loads(options.out.read_text()) if options.out.exists() else {}
    for name in options.parts:
        results |= parts[name](options.runs, options.data)
        save(results, options.out)
    if "lengths" in options.parts:
        options.figures.mkdir(parents=True, exist_ok=True)
        (options.figures / "rules_lengths.svg").write_text(
            lengths_figure(results["lengths"]), encoding="utf-8"
        )


if __name__ == "__main__":
    main()
