"""Each supervised stage's loss, against its formula in NumPy on one sequence at a time."""

import dataclasses

import jax
import numpy as np
import pytest
from scipy.special import log_softmax
from tests.models import trained_adapter

from memfold_jax.backbone import Adapter
from memfold_jax.compressor.arrays import with_arrays
from memfold_jax.data import load_dataset
from memfold_jax.data.pipeline import Pipeline
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.parts import build_parts
from memfold_jax.runs.weights import starting_params
from memfold_jax.training.run import STAGES
from memfold_jax.training.stage_data import StageData

OVERRIDES = [
    *("mesh.data=1", "writer.kind=extractive", "stages.align={updates: 1}", "stages.warmup.batch_size=2"),
    "stages.reconstruction.separation_weight=0.7",
    "stages.reader={anchor_weight: 0.4, ranking_weight: 0.6, margin: 0.3}",
]
_logits = jax.jit(lambda backbone, adapter, inputs: backbone.logits_from_embeddings(inputs, adapter))
_compressed = jax.jit(lambda compressor, states, mask: compressor(states, mask))


@pytest.fixture(scope="module")
def data():
    parts = build_parts(load_recipe("tiny", OVERRIDES))
    return StageData(
        parts, starting_params(parts), load_dataset("synthetic", parts.recipe.synthetic).examples[:8], []
    )


class Case:
    """A stage's loss on two rows, with weights that have moved since it began."""

    def __init__(self, data, name, **fields):
        self.parts, self.params, rng = data.parts, data.params, np.random.default_rng(0)
        self.settings = self.parts.recipe.stages.chosen()[name]
        stage = STAGES[name](data, self.settings)
        self.batch = Pipeline(stage.rows, batch_size=2, padded_size=2, buckets=1, seed=0).batch(0)[1] | fields
        self.weights = jax.tree.map(
            lambda array: np.float32(array + rng.normal(0, 0.02, np.shape(array))), stage.trainable
        )
        loss = jax.jit(stage.loss)
        # The warm-up's loss is of the batch as a whole.
        weights = [self.batch["weight"]] if name == "warmup" else np.eye(2, dtype=np.float32)
        batches = [stage.batch_of(self.batch | {"weight": weight}) for weight in weights]
        self.loss = np.array([loss(self.weights, stage.frozen, batch, None)["loss"] for batch in batches])

    def vectors(self, field="features.encoded", moved=True):
        compressor = with_arrays(self.params.compressor, self.weights["compressor"] if moved else {})
        mask = np.arange(self.batch[field].shape[1]) < self.batch[f"{field}_length"][:, None]
        return np.asarray(_compressed(compressor, self.batch[field], mask))

    def cross_entropy(self, vectors, lora=None, group="adapter"):
        found = self.distributions(vectors, lora and Adapter(self.weights[group], lora))
        return np.array([-logp[np.arange(len(target)), target].mean() for logp, target in found])

    def distributions(self, vectors, adapter, field="prompt"):
        """Yields each row's log-probabilities along its target, and that target."""
        table, batch = np.asarray(self.parts.backbone.weights["embed"]), self.batch
        for row, soft in enumerate(vectors):
            prompt, target = (batch[name][row, : batch[f"{name}_length"][row]] for name in (field, "target"))
            inputs = np.concatenate([soft, table[prompt], table[target]])
            padded = np.pad(inputs, ((0, 256 - len(inputs)), (0, 0)))
            logits = np.asarray(_logits(self.parts.backbone, adapter, padded[None]))[0]
            yield log_softmax(logits[len(inputs) - len(target) - 1 : len(inputs) - 1], axis=-1), target

    def assert_loss_is(self, *terms):
        """Each term is far above the tolerance, so that losing it or its sign shows."""
        assert all(np.abs(term).max() > 1e-3 for term in terms)
        np.testing.assert_allclose(self.loss, sum(terms), atol=1e-4)


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def separation(first, second):
    return np.maximum(0.4**0.5 - np.linalg.norm(unit(first.mean(-2)) - unit(second.mean(-2)), axis=-1), 0)


def relative_error(vectors, targets):
    return np.square(vectors - targets).mean(axis=(1, 2)) / np.square(targets).mean(axis=(1, 2))


def test_reconstruction(data):
    case = Case(data, "reconstruction")
    matched, other = case.vectors(), case.vectors("other_features.encoded")
    case.assert_loss_is(case.cross_entropy(matched), 0.7 * separation(matched, other))


def test_warmup(data):
    rng = np.random.default_rng(1)
    views = {
        f"{name}.encoded": np.float32(rng.normal(size=64) * 9 + rng.normal(size=(2, 5, 64)))
        for name in ("first", "second")
    }
    lengths = {"first.encoded_length": np.array([5, 3]), "second.encoded_length": np.array([2, 4])}
    case = Case(data, "warmup", **views, **lengths)
    vectors = np.stack([case.vectors("first.encoded"), case.vectors("second.encoded")], axis=1)
    directions = unit(vectors.mean(axis=2))
    means = unit(directions.mean(axis=1))
    case.assert_loss_is(
        separation(vectors[0, :, None], vectors[1, None]).mean(),
        0.1 * (1 - (directions[:, 0] * directions[:, 1]).sum(axis=-1).mean()),
        0.1 * (means[0] @ means[1]) ** 2,
    )


def test_align(data):
    rng, table = np.random.default_rng(1), np.asarray(data.parts.backbone.weights["embed"])
    tokens, rarity = rng.integers(256, size=(2, 16)), np.float32(rng.uniform(1, 5, (2, 16)))
    case, centre = Case(data, "align", tokens=tokens, rarity=rarity), table.mean(axis=0)
    slices = (rarity[..., None] * (table[tokens] - centre)).reshape(2, 8, 2, -1).sum(axis=2)
    targets = unit(slices) * np.sqrt(table.var(axis=0).sum())
    case.assert_loss_is(relative_error(case.vectors() - centre, targets))


def test_mapper(data):
    fold = (
        "fold={use: 'memfold_jax.compressor:SessionFold', options: {vectors: 3, width: 8, mapper_width: 16}}"
    )
    overrides = [*OVERRIDES[:2], fold, "writer.sessions=true", "encoder.pool=1", "stages.mapper.positions=8"]
    parts = data.parts.beside(load_recipe("tiny", overrides))
    case = Case(StageData(parts, starting_params(parts), data.train, []), "mapper")
    mapped = with_arrays(case.params.compressor, case.weights["compressor"]).mapper(case.batch["states"])
    table = np.asarray(parts.backbone.weights["embed"])
    np.testing.assert_allclose(case.loss, relative_error(mapped, table[case.batch["tokens"]]), rtol=1e-4)


def test_reasoning_in_its_first_epoch_and_after(data):
    case = Case(data, "reasoning", epoch=np.arange(2))
    vectors = case.vectors(), case.vectors("other_features.encoded")
    matched, swapped = (case.cross_entropy(soft, case.settings.lora) for soft in vectors)
    ranking = np.array([0.2, 1]) * np.maximum(np.array([0.05, 0.1]) + matched - swapped, 0)
    assert np.abs(matched - swapped).max() > 2e-4
    case.assert_loss_is(matched, ranking, 0.1 * separation(*vectors))


def test_teacher(data):
    parts = data.parts.beside(load_recipe("tiny", [*OVERRIDES, "stages.teacher={select: last}"]))
    case = Case(StageData(parts, data.params, data.train, []), "teacher")
    assert '"evidence"' in parts.tokenizer.decode(case.batch["prompt"][0] % 256)
    case.assert_loss_is(case.cross_entropy(np.zeros((2, 0, 64)), parts.recipe.lora, "teacher"))


def test_reader_with_distillation(data):
    overrides = [
        "stages.teacher={}",
        "stages.reader={distill_weight: 0.7, compressor: none, ranking_weight: 0}",
    ]
    parts = data.parts.beside(load_recipe("tiny", [*OVERRIDES, *overrides]))
    lora = parts.recipe.lora
    params = dataclasses.replace(data.params, teacher=trained_adapter(parts.backbone, 1, lora))
    case = Case(StageData(parts, params, data.train, []), "reader")
    student = case.distributions(case.batch["soft"], Adapter(case.weights["adapter"], lora))
    teacher = case.distributions(np.zeros((2, 0, 64)), params.teacher, "teacher")
    divergence = [
        (np.exp(q) * (q - p)).sum(axis=-1).mean() for (p, _), (q, _) in zip(student, teacher, strict=True)
    ]
    case.assert_loss_is(case.cross_entropy(case.batch["soft"], lora), 0.7 * np.array(divergence))


def test_reader(data):
    case, lora = Case(data, "reader"), data.parts.recipe.lora
    matched = case.cross_entropy(case.vectors(), lora)
    swapped = case.cross_entropy(case.vectors("other_features.encoded"), lora)
    anchor = relative_error(case.vectors(), case.vectors(moved=False))
    assert np.abs(matched - swapped).max() > 2e-4
    case.assert_loss_is(matched, 0.4 * anchor, 0.6 * np.maximum(0.3 + matched - swapped, 0))
