"""Each stage's loss is a module-level pure function of `Params` and a typed batch."""

import dataclasses
from functools import partial

import chex
import jax
import numpy as np
import pytest
from absl.testing import parameterized

from memfold_jax import InputError, method, testing
from memfold_jax.backbone.branches import Branches
from memfold_jax.compressor import SessionFold
from memfold_jax.compressor.base import FeatureBatch
from memfold_jax.compressor.perceiver import Perceiver
from memfold_jax.method import ReaderTerms, RolloutBatch, SupervisedBatch
from memfold_jax.recipes.stage_settings import ReasoningStage
from memfold_jax.rules.stages import Chunks, MemoryRollouts, writer_policy_loss
from memfold_jax.training.stages.align import AlignBatch, EmbeddingStatistics, align_loss
from memfold_jax.training.stages.choice import ChoiceBatch, choice_loss
from memfold_jax.training.stages.reasoning import ReasoningBatch, reasoning_loss
from memfold_jax.training.stages.reconstruction import reconstruction_loss
from memfold_jax.training.stages.sessions import MapperBatch, mapper_loss
from memfold_jax.training.stages.teacher import teacher_loss
from memfold_jax.training.stages.warmup import WarmupBatch, warmup_stage_loss
from memfold_jax.training.stages.writer import WriterBatch, writer_loss

BACKBONE = testing.tiny_backbone()
PARAMS = testing.tiny_params(BACKBONE)
TINY = jax.device_get(testing.tiny_batch(rows=2, samples=3))
TEXT = TINY.prompt._replace(soft=None)
TOKENS = TINY.responses[:, 0]
FEATURES = FeatureBatch({"encoded": TINY.states, "encoded_length": TINY.state_mask.sum(axis=1)}, Perceiver())
OTHERS = jax.tree.map(lambda array: array[::-1], FEATURES)
SUPERVISED = SupervisedBatch(TEXT, TOKENS, np.int32([5, 3]), FEATURES, TEXT, TINY.prompt.soft, OTHERS)
ROLLOUT = RolloutBatch(TEXT, TEXT, TINY.responses, TINY.mask, TINY.rewards, FEATURES)
CHUNKS = Chunks(
    np.repeat(TEXT.ids[:, None, None], 3, axis=1),
    np.repeat(TEXT.lengths[:, None, None], 3, axis=1),
    TINY.responses[:, :, None],
    TINY.mask.sum(axis=-1, keepdims=True),
)
EVERY_TERM = ReaderTerms(anchor_weight=1, distill_weight=1, ranking_weight=1)
STATISTICS = EmbeddingStatistics(np.zeros(64, np.float32), np.float32(0.1))

# The loss, its batch, and the parts of `Params` that it has a gradient in.
CASES = {
    "reader": (partial(method.reader_loss, terms=EVERY_TERM), SUPERVISED, {"policy", "compressor"}),
    "on_policy": (method.on_policy_loss, ROLLOUT, {"policy", "compressor"}),
    "teacher": (teacher_loss, SUPERVISED._replace(features=None), {"teacher"}),
    "reconstruction": (reconstruction_loss, SUPERVISED, {"compressor"}),
    "warmup": (warmup_stage_loss, WarmupBatch(FEATURES, OTHERS, np.ones(2, np.float32)), {"compressor"}),
    "align": (
        partial(align_loss, statistics=STATISTICS),
        AlignBatch(FEATURES, TOKENS, np.ones(TOKENS.shape, np.float32)),
        {"compressor"},
    ),
    "reasoning": (
        partial(reasoning_loss, settings=ReasoningStage()),
        ReasoningBatch(SUPERVISED, np.arange(2)),
        {"policy", "compressor"},
    ),
    "mapper": (mapper_loss, MapperBatch(TINY.states[:, :5], TOKENS), {"compressor"}),
    "choice": (
        choice_loss,
        ChoiceBatch(TINY.prompt, TEXT, TINY.responses.swapaxes(1, 2), TINY.mask.sum(axis=-1), np.arange(2)),
        {"policy"},
    ),
    "writer": (
        partial(writer_loss, longest=5),
        WriterBatch(
            TEXT.ids,
            TEXT.lengths,
            Branches(TOKENS, np.int32([[5], [4]]), np.int32([[3], [6]])),
            TOKENS[:, :2],
            np.int32([[2], [1]]),
        ),
        {"policy"},
    ),
    "writer_policy": (
        partial(writer_policy_loss, same_start=True),
        MemoryRollouts(CHUNKS, TINY.rewards, TINY.rewards, TINY.rewards),
        {"policy"},
    ),
}


class StageLossTest(chex.TestCase):
    @chex.variants(with_jit=True)
    @parameterized.parameters(*CASES)
    def test_a_loss_has_a_gradient_in_just_what_it_trains(self, name):
        loss, batch, trained = CASES[name]
        params = PARAMS
        if name == "mapper":
            fold = SessionFold(vectors=2, width=8, mapper_width=8)
            params = dataclasses.replace(params, compressor=fold.init(jax.random.key(0), BACKBONE.config))
        step = self.variant(jax.value_and_grad(loss, has_aux=True))
        (value, metrics), gradients = step(params, BACKBONE, batch)
        chex.assert_shape(list(metrics.values()), ())
        chex.assert_trees_all_equal(value, metrics["loss"])
        chex.assert_tree_all_finite((metrics, gradients))
        found = jax.device_get(vars(gradients))
        moved = {part for part, tree in found.items() if any(leaf.any() for leaf in jax.tree.leaves(tree))}
        assert moved == trained


def test_compress_gives_the_perceivers_soft_tokens():
    found = jax.jit(method.soft_tokens)(PARAMS, BACKBONE, FEATURES).vectors
    chex.assert_trees_all_close(found, jax.jit(method.compress)(PARAMS, TINY.states, TINY.state_mask))


@pytest.mark.parametrize(
    ("loss", "batch", "field"),
    [
        *(
            (CASES["reader"][0], SUPERVISED, field)
            for field in ("teacher_prompt", "anchor", "other_features")
        ),
        (method.on_policy_loss, ROLLOUT, "teacher_prompt"),
    ],
)
def test_a_field_that_a_term_needs_is_named(loss, batch, field):
    with pytest.raises(InputError, match=f"needs the batch's {field}"):
        jax.eval_shape(loss, PARAMS, BACKBONE, batch._replace(**{field: None}))
