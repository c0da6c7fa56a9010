"""Stage 1: the adapter learns to write the target memories.

A row is one history with several of its questions, and weighs as many as it holds.
"""

import itertools
import logging
import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax import losses
from memfold_jax.backbone import Backbone
from memfold_jax.backbone.branches import Branches, branch_logprobs
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.inference.prefix_tree import Branch, Tree
from memfold_jax.backbone.inference.tree_reader import pack_branches
from memfold_jax.data.pipeline import Row, Rows
from memfold_jax.data.records import Example
from memfold_jax.losses import LossAndMetrics
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import requests_of
from memfold_jax.memory.writers.llm import LLMWriter, SupervisedExample
from memfold_jax.method import Params
from memfold_jax.recipes.stage_settings import WriterStage
from memfold_jax.training.flops import Work, trained_flops
from memfold_jax.training.stage import Fields, Frozen, Stage, over_params
from memfold_jax.training.stage_data import StageData

_PADDED = ("history", "branches", "targets")

_log = logging.getLogger(__name__)


class Read(NamedTuple):
    """Holds the questions that share one pass over a history."""

    tree: Tree
    lessons: list[SupervisedExample]


class WriterBatch(NamedTuple):
    """Holds R histories, each with up to G questions that continue it from their own cuts."""

    history: Int[Array, "R P"]
    history_lengths: Int[Array, " R"]
    branches: Branches  # Each question's prompt, and then its target.
    targets: Int[Array, "R M"]  # Packed end to end.
    target_lengths: Int[Array, "R G"]
    weight: Float[Array, " R"] | None = None


def writer_loss(
    params: Params, backbone: Backbone, batch: WriterBatch, key: PRNGKeyArray | None = None, *, longest: int
) -> LossAndMetrics:
    """Computes the mean cross-entropy of each question's target. No branch has more than `longest` tokens."""
    sizes = batch.target_lengths
    logp = branch_logprobs(
        backbone, params.policy, batch.history, batch.branches, longest, batch.targets, sizes, key
    )
    loss = -(logp / jnp.maximum(sizes, 1)).sum(axis=1) / (sizes > 0).sum(axis=1)
    return losses.row_means({"loss": loss}, batch.weight)


def writer_stage(data: StageData, settings: WriterStage) -> Stage:
    parts = data.parts
    most = min(settings.questions_per_read, settings.batch_size)
    if parts.recipe.writer.targets.source == "extractive":
        _log.warning("The writer will learn from extractive targets. The paper's came from a large model.")

    def reads_of(examples: Sequence[Example]) -> list[Read]:
        taught = parts.recipe.writer.target_source().units(examples)
        targets = data.targets if taught is data.train else parts.targets(taught)
        return _reads(parts.llm_writer, taught, targets, most)

    train_reads = reads_of(data.train)
    validation_reads = reads_of(data.validation) if settings.validates else []
    width = max(len(read.lessons) for read in train_reads + validation_reads)
    train = [_row(read, width) for read in train_reads]
    validation = [_row(read, width) for read in validation_reads]
    longest = max(int(row["lengths"].max()) for row in train + validation)
    questions = sum(len(read.lessons) for read in train_reads)
    return Stage(
        {"adapter": data.params.policy.factors},
        Frozen(data.params, parts.llm_writer.model.backbone),
        Rows.of(train, _PADDED),
        over_params(partial(writer_loss, longest=longest)),
        batch_of=_batch_of,
        work=partial(writer_work, parts.backbone.config),
        held_out=Rows.of(validation, _PADDED) if validation else None,
        batch_size=round(settings.batch_size * len(train) / questions),
    )


def writer_work(config: BackboneConfig, batch: WriterBatch) -> Work:
    history = batch.history_lengths.astype(jnp.float32)
    branches = batch.branches.lengths.astype(jnp.float32)
    pairs = history**2 / 2 + (branches * (batch.branches.cuts + branches / 2)).sum(axis=1)
    tokens = history + branches.sum(axis=1)
    return Work(tokens, trained_flops(config, tokens, pairs, batch.target_lengths.sum(axis=1)))


def _batch_of(fields: Fields) -> WriterBatch:
    return WriterBatch(
        history=fields["history"],
        history_lengths=fields["history_length"],
        branches=Branches(fields["branches"], fields["lengths"], fields["cuts"]),
        targets=fields["targets"],
        target_lengths=fields["target_lengths"],
        weight=fields["weight"],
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
        for part in np.array_split(np.arange(len(alike)), math.ceil(len(alike) / most)):
            reads.append(Read(forest.trees[number], [alike[index] for index in part]))
    return reads


def _row(read: Read, width: int) -> Row:
    tree = read.tree
    lessons = read.lessons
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
