"""A writer that has learned to quote its history, from a few updates on short stretches of LoCoMo."""

import dataclasses
import sys
from collections.abc import Sequence
from pathlib import Path

import jax
from _staging import locomo_stepper
from safetensors.numpy import load_file, save_file

from memfold_jax.backbone import Adapter, LoraSettings
from memfold_jax.data.records import Example

_MESSAGES, _QUESTIONS = 16, 2  # Of one stretch.
_SETTINGS = [
    "writer={kind: llm, extractive: {embedder: null, evidence: 3, temporal_relations: 1, derived_facts: 1}}",
    "stages.writer={updates: 60, batch_size: 2, learning_rate: 1.0e-3, schedule: linear, select: last}",
]


def quoting_writer(backbone: str, data: str, unseen: str, file: Path) -> Adapter:
    """Trains on every conversation but `unseen`, unless the file holds the result already."""
    if not file.is_file():
        overrides = [f"backbone={backbone}", f"data={data}", f"split.test_users=[{unseen}]", *_SETTINGS]
        stepper = locomo_stepper("writer", overrides, _stretches)
        with jax.set_mesh(stepper.mesh):
            state = stepper.start()
            for number, (draws, batch) in enumerate(stepper.pipeline.batches(0, stepper.total), 1):
                state, metrics = stepper.step(state, number, draws, batch)
                print(f"Teaching the writer: update {number}, loss {metrics['loss']:.3f}", file=sys.stderr)
        factors = jax.device_get(state.trainable["adapter"])
        file.parent.mkdir(parents=True, exist_ok=True)
        save_file({f"{name}.{side}": pair[side] for name, pair in factors.items() for side in pair}, file)
    saved, settings = load_file(file), LoraSettings()
    return Adapter(
        {name: {side: saved[f"{name}.{side}"] for side in "ab"} for name in settings.targets}, settings
    )


def _stretches(examples: Sequence[Example]) -> list[Example]:
    """Gives each stretch of a conversation a few of the questions whose evidence begins in it."""
    asked: dict[tuple[str, int], list[Example]] = {}
    for example in examples:
        if example.hidden.evidence:
            asked.setdefault((example.context, example.hidden.evidence[0] // _MESSAGES), []).append(example)
    return [
        dataclasses.replace(
            example, context=f"{context} {part}", history=example.history[part * _MESSAGES :][:_MESSAGES]
        )
        for (context, part), group in asked.items()
        if len(group) >= _QUESTIONS
        for example in group[:_QUESTIONS]
    ]
