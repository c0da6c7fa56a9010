"""Whether the notes find a preference, or a later change, that shares no word with the question.

Preferences are those of TREC iKAT (Aliannejadi, Dalton and others), hidden among exchanges on other topics.
Changes are those of the dated lives.
"""

import argparse
import dataclasses
import itertools
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
from _lives import dated_lives
from _study import EXPERIMENTS, save

from memfold_jax.backbone import load_tokenizer
from memfold_jax.data import Example, Message, load_dataset
from memfold_jax.data.records import Hidden
from memfold_jax.evaluation.intervals import accuracy, paired_gain
from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.memory.writers.notes import NotesSettings, NotesWriter
from memfold_jax.memory.writers.ranking import IMPLIED_WEIGHTS

BACKBONE = "HuggingFaceTB/SmolLM2-135M-Instruct"
OTHER_EXCHANGES = 40
SESSIONS = 8
VALIDATION_YEAR = "2023"
LIFE_TOKENS = 128  # A life nearly fits the default budget, which would leave nothing to find.
GRID = {"change": (0.0, 4.0, 8.0, 12.0), "preference": (2.0, 3.0, 4.0)}


def hidden_facts(examples: Sequence[Example]) -> list[Example]:
    """Scatters each person's facts among other people's exchanges. Keeps needed facts that share no word."""
    histories = {}
    for context, own in {example.context: example for example in examples}.items():
        rng = random.Random(context)
        others = rng.sample([other for other in examples if other.user != own.user], OTHER_EXCHANGES)
        blocks = [[("user", other.question), ("assistant", other.answer)] for other in others]
        blocks += [[("user", fact.content), ("assistant", "Noted.")] for fact in own.history]
        rng.shuffle(blocks)
        histories[context] = tuple(
            Message(role, text, session=number * SESSIONS // len(blocks))
            for number, block in enumerate(blocks)
            for role, text in block
        )
    hidden = []
    for example in examples:
        facts = {example.history[turn].content for turn in example.hidden.evidence}
        implied = {fact for fact in facts if keyword_stems(fact).isdisjoint(keyword_stems(example.question))}
        history = histories[example.context]
        turns = tuple(turn for turn, message in enumerate(history) if message.content in implied)
        if turns:
            hidden.append(dataclasses.replace(example, history=history, hidden=Hidden(turns)))
    return hidden


def facts_found(writer: NotesWriter, examples: Sequence[Example]) -> list[float]:
    notes: Any = writer.write(requests_of(examples))
    return [
        float(np.isin(example.hidden.evidence, one.turns).mean())
        for one, example in zip(notes, examples, strict=True)
    ]


def answers_found(writer: NotesWriter, examples: Sequence[Example]) -> list[float]:
    notes = writer.write(requests_of(examples))
    return [
        float(keyword_stems(example.answer) <= keyword_stems(" ".join(one.items())))
        for one, example in zip(notes, examples, strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ikat", default="ikat:data/ikat")
    parser.add_argument("--tune", action="store_true", help="print what each weight finds on validation")
    parser.add_argument("--results", type=Path, default=EXPERIMENTS / "results" / "implied_notes.json")
    options = parser.parse_args()
    tokenizer = load_tokenizer(BACKBONE)
    writer = NotesWriter(NotesSettings(), tokenizer)
    brief_writer = NotesWriter(NotesSettings(tokens=LIFE_TOKENS), tokenizer)
    requests = load_dataset(options.ikat).examples
    requests = hidden_facts([one for one in requests if (one.kind == VALIDATION_YEAR) == options.tune])
    lives = dated_lives("validation" if options.tune else "test")
    lives = [one for one in lives if one.kind not in ("yes_no", "count")]  # Their answers are not quoted.
    changes = np.array([one.kind == "change" for one in lives])

    def found(weights: dict[str, float]) -> dict[str, list[float]]:
        with mock.patch.dict(IMPLIED_WEIGHTS, weights):
            in_lives = np.array(answers_found(brief_writer, lives))
            return {
                "preferences": facts_found(writer, requests),
                "changes": in_lives[changes].tolist(),
                "other_facts": in_lives[~changes].tolist(),
            }

    without = dict.fromkeys(IMPLIED_WEIGHTS, 0.0)
    if options.tune:
        for name, values in GRID.items():
            for value in values:
                means = {kind: round(np.mean(one), 3) for kind, one in found(without | {name: value}).items()}
                print(name, value, *itertools.chain(*means.items()))
        return
    # Five lives are too few to resample, so their intervals are over questions.
    clusters = {
        "preferences": [one.user for one in requests],
        "changes": [one.id for one in itertools.compress(lives, changes)],
        "other_facts": [one.id for one in itertools.compress(lives, ~changes)],
    }
    before = found(without)
    after = found({})
    results = {
        kind: {
            "n": len(groups),
            "found": accuracy(after[kind], groups),
            "without_cues": accuracy(before[kind], groups),
            "gain": paired_gain(after[kind], before[kind], groups),
        }
        for kind, groups in clusters.items()
    }
    save(results, options.results)


if __name__ == "__main__":
    main()
