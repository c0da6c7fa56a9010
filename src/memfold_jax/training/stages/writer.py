"""Stage 1: the adapter learns to write the target memories.

A row is one history with several of its questions, and weighs as many as it holds.
"""

import itertools
from collections.abc import Sequence

import jax.numpy as jnp
import numpy as np
from jaxtyping import PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.branches import Branches, branch_logprobs
from memfold_jax.backbone.inference.prefix_tree import Branch, Tree
from memfold_jax.backbone.inference.tree_reader import pack_branches
from memfold_jax.data.pipeline import Row, Rows
from memfold_jax.data.records import Example
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.memory.writers.llm import LLMWriter, SupervisedExample
from memfold_jax.memory.writers.records import session_examples
from memfold_jax.recipes.stage_settings import WriterStage
from memfold_jax.training.stage import DeviceBatch, RowMetrics, Stage, StageData, Trainable, target_memories

_PADDED = ("history", "branches", "targets")

Read = tuple[Tree, list[SupervisedExample]]


def writer_stage(data: StageData, settings: WriterStage) -> Stage:
    parts, most = data.parts, min(settings.questions_per_read, settings.batch_size)
    writer = parts.llm_writer
    splits = []
    for examples in [data.train, data.validation][: 1 + settings.validates]:
        taught = session_examples(examples) if parts.recipe.writer.sessions else examples
        targets = data.targets if taught is data.train else target_memories(parts, taught)
        splits.append(_reads(writer, taught, targets, most))
    width = max(len(lessons) for reads in splits for _, lessons in reads)
    train, *validation = ([_row(*read, width) for read in reads] for reads in splits)
    longest = max(int(row["lengths"].max()) for row in itertools.chain(train, *validation))

    def loss(
        trainable: Trainable, backbone: Backbone, batch: DeviceBatch, key: PRNGKeyArray | None
    ) -> RowMetrics:
        adapter, sizes = Adapter(trainable["adapter"], parts.recipe.lora), batch["target_lengths"]
        branches = Branches(batch["branches"], batch["lengths"], batch["cuts"])
        logp = branch_logprobs(
            backbone, adapter, batch["history"], branches, longest, batch["targets"], sizes, key
        )
        return {"loss": -(logp / jnp.maximum(sizes, 1)).sum(axis=1) / (sizes > 0).sum(axis=1)}

    questions = sum(len(lessons) for _, lessons in splits[0])
    return Stage(
        {"adapter": data.params.policy.factors},
        writer.model.backbone,
        Rows.of(train, _PADDED),
        loss,
        held_out=Rows.of(validation[0], _PADDED) if validation else None,
        batch_size=round(settings.batch_size * len(train) / questions),
    )


def _reads(
    writer: LLMWriter, examples: Sequence[Example], targets: Sequence[TextMemory], most: int
) -> list[Read]:
    """Divides each history's examples into as few even groups as hold them, with like cuts together."""
    forest, lessons = writer.lessons(requests_of(examples), targets)
    lessons.sort(key=lambda lesson: lesson.place)
    reads = []
    for number, group in itertools.groupby(lessons, lambda lesson: lesson.place.tree):
        alike = list(group)
        for part in np.array_split(np.arange(len(alike)), -(-len(alike) // most)):
            reads.append((forest.trees[number], [alike[index] for index in part]))
    return reads


def _row(tree: Tree, lessons: Sequence[SupervisedExample], width: int) -> Row:
    prompts = [tree.branches[lesson.place.branch] for lesson in lessons]
    # A reply's last token predicts nothing that is scored.
    fed = [
        Branch(cut, np.array([*ids, *lesson.reply[:-1]], np.int32))
        for (cut, ids), lesson in zip(prompts, lessons, strict=True)
    ]
    branches, lengths, cuts = pack_branches(fed, width)
    targets, target_lengths, _ = pack_branches(
        [Branch(0, np.array(lesson.reply, np.int32)) for lesson in lessons], width
    )
    return {
        "history": tree.shared(prompts),
        "branches": branches,
        "lengths": lengths,
        "cuts": cuts,
        "targets": targets,
        "target_lengths": target_lengths,
        "weight": np.array(len(lessons), np.float32),
    }
