"""`memfold train` and a researcher's own step differentiate the same functions, on the same batches."""

import dataclasses
import shutil

import chex
import jax
import numpy as np
import optax
import pytest

from memfold_jax import InputError, MemFold, losses, method
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.evaluation import evaluate
from memfold_jax.recipes import load_recipe
from memfold_jax.runs.folder import RunFolder
from memfold_jax.training import load_examples, rollout_batch, supervised_batch, train

SMALL = [
    "mesh.data=1",
    "lora.dropout=0",
    "writer.kind=extractive",
    "synthetic={train_users: 2, validation_users: 0, test_users: 1}",
    "evaluation={controls: [], browse: 0}",
    "stages={writer: null, reconstruction: null, warmup: null, reasoning: null}",
    "stages.reader={updates: 2, batch_size: 4, anchor_weight: 0, compressor: all}",
    "stages.on_policy={updates: 1, batch_size: 4, samples: 3, learning_rate: 0.03}",
    "keep_checkpoints=all",
    "checkpoint_every=1",
]
ANCHORED = ["compressor.kind=anchored", "reader.place=question"]
ITERATING = ["stages.on_policy={updates: 5, iterations: 3, compressor: all}"]


def trained(folder, *overrides):
    train(load_recipe("tiny", [*SMALL, *overrides]), folder)
    return folder


def log_of(run, stage):
    return [line for line in RunFolder(run).metrics() if line["stage"] == stage]


@pytest.fixture(scope="module", params=[[], ANCHORED], ids=["perceiver", "anchored"])
def overrides(request):
    return [*request.param, *ITERATING]


@pytest.fixture(scope="module")
def run(overrides, tmp_path_factory):
    return trained(tmp_path_factory.mktemp("run"), *overrides)


@pytest.fixture(scope="module")
def model(run):
    return MemFold.load(run)


def test_reader_loss_on_a_public_batch_gives_what_training_logged(run):
    model = MemFold.load(run, checkpoint="reader/1")
    batch = supervised_batch(model, load_examples(model))  # All four, as in each update.
    loss, _ = jax.jit(method.reader_loss)(model.params, model.backbone, batch)
    assert float(loss) == pytest.approx(log_of(run, "reader")[1]["loss"], rel=1e-5)


def test_answers_train_the_compressor_when_asked(run):
    before, after = (
        arrays_of(method.load_params(run, stage).compressor) for stage in ("reader", "on_policy")
    )
    assert any((before[name] != after[name]).any() for name in before)


def test_the_clip_acts_only_after_a_batchs_first_update(run):
    lines = log_of(run, "on_policy")
    assert [line["clip_fraction"] > 0 for line in lines] == [False, True, True, False, True]
    assert [abs(line["ratio"] - 1) > 1e-4 for line in lines] == [False, True, True, False, True]


def test_a_run_that_resumes_amid_a_batchs_updates_repeats_an_unbroken_one(run, overrides, tmp_path):
    copy = shutil.copytree(run, tmp_path / "run")
    for name in ("weights", "step_3", "step_4", "step_5"):
        shutil.rmtree(copy / "checkpoints" / "on_policy" / name)
    trained(copy, *overrides)
    assert log_of(copy, "on_policy")[:2] == log_of(run, "on_policy")[:2]
    chex.assert_trees_all_equal(*(jax.tree.leaves(method.load_params(each)) for each in (copy, run)))


def test_ones_own_step_gives_a_run_that_answers_with_its_weights(model, tmp_path):
    examples = load_examples(model, "test")
    batch = rollout_batch(model, examples, jax.random.key(0), samples=2)
    assert batch.responses.shape[1] == 2
    gradients, metrics = jax.jit(jax.grad(method.on_policy_loss, has_aux=True))(
        model.params, model.backbone, batch
    )
    assert metrics["ratio"] == pytest.approx(1, abs=1e-4)
    params = jax.jit(optax.apply_updates)(model.params, gradients)
    model.with_params(params).save(tmp_path / "own", trained_on=examples)

    saved = MemFold.load(tmp_path / "own")
    chex.assert_trees_all_equal(jax.tree.leaves(saved.params), jax.tree.leaves(params))
    vectors, first_vectors = (
        each.remember(examples[0].history, examples[0].question).vectors for each in (saved, model)
    )
    assert (vectors != first_vectors).any()
    for split in ("train", "test"):  # The run learned from the first, and the step from the second.
        assert "examples were trained on" in evaluate(tmp_path / "own", split=split, limit=2)["warnings"][0]


def test_the_vectors_of_a_batch_are_those_that_are_remembered(model):
    example = load_examples(model)[0]
    soft = jax.jit(method.soft_tokens)(
        model.params, model.backbone, supervised_batch(model, [example]).features
    )
    expected = model.remember(example.history, example.question).vectors
    np.testing.assert_allclose(soft.vectors[0, : len(expected)], expected, atol=1e-5)


def test_saving_leaves_a_folder_that_is_in_use_as_it_is(model, run):
    files = sorted(run.rglob("*"))
    with pytest.raises(InputError, match="is not empty"):
        model.save(run)
    assert sorted(run.rglob("*")) == files


def test_weights_of_another_shape_are_named(model):
    policy = jax.tree.map(lambda array: np.zeros(array.shape[1:]), model.params.policy)
    with pytest.raises(InputError, match=r"The weight adapters\.policy\.down_proj\.a is"):
        model.with_params(dataclasses.replace(model.params, policy=policy))


@pytest.mark.parametrize("examples", [[], ["What do I drink?"], None])
def test_a_batch_needs_examples(model, examples):
    with pytest.raises(InputError, match="one or more examples"):
        supervised_batch(model, examples)


def test_a_reader_of_text_has_no_compressor_to_train(tmp_path):
    with pytest.raises(InputError, match=r"stages\.on_policy\.compressor=none"):
        trained(tmp_path, *ITERATING, "reader.reads=text")


def test_training_logs_the_gated_loss_of_the_losses_module(tmp_path, monkeypatch):
    usual = trained(tmp_path / "usual", "stages.reader=null")
    gated_token_loss = losses.gated_token_loss
    monkeypatch.setattr(
        losses, "gated_token_loss", lambda *arrays, **options: -gated_token_loss(*arrays, **options)
    )
    flipped = trained(tmp_path / "flipped", "stages.reader=null")
    (line,) = log_of(usual, "on_policy")
    assert line["gated"] > 0
    assert line["loss"] == pytest.approx(0.3 * line["grpo"] + 0.02 * line["gated"], abs=1e-6)
    assert log_of(flipped, "on_policy")[0]["gated"] == pytest.approx(-line["gated"])


@pytest.mark.parametrize(
    ("name", "other_stage"), [("reader_loss", "on_policy"), ("on_policy_loss", "reader")]
)
def test_training_calls_the_methods_loss_with_params(name, other_stage, tmp_path, monkeypatch):
    def stop(params, *arguments, **options):
        raise LookupError(type(params).__name__)

    monkeypatch.setattr(method, name, stop)
    with pytest.raises(LookupError, match="Params"):
        trained(tmp_path, f"stages.{other_stage}=null")
