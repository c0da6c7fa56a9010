"""The pure core as a researcher calls it: on stored weights, and on a mesh of their own."""

import dataclasses
import logging
from pathlib import Path

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from flax import nnx
from jax.sharding import AxisType, Mesh

from memfold_jax import InputError, MemFold, testing
from memfold_jax.backbone import SamplingSettings, load_backbone, sample
from memfold_jax.compressor import Compressor, CompressorSettings
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.losses import ClippedDivergence
from memfold_jax.method import (
    GRPO,
    ReaderTerms,
    SupervisedBatch,
    compress,
    load_params,
    memfold_loss,
    reader_logprobs,
    reader_loss,
)
from memfold_jax.recipes import load_recipe
from memfold_jax.runtime.sharding import _warn_of_unknown_axes

RUN = Path(__file__).parent / "fixtures" / "format_1" / "run"
BACKBONE, BATCH = testing.tiny_backbone(), testing.tiny_batch(rows=4, samples=2)
PARAMS = testing.tiny_params(BACKBONE)


def logprobs(params, backbone, batch):
    prompt = batch.prompt._replace(soft=compress(params, batch.states, batch.state_mask))
    return reader_logprobs(params, backbone, prompt, batch.responses)


@pytest.fixture(scope="module")
def on_one_device():
    return np.asarray(jax.jit(logprobs)(PARAMS, BACKBONE, BATCH))


def test_a_stored_runs_weights_load_on_a_mesh_of_ones_own():
    mesh = Mesh(np.array(jax.devices()[:2]), ("x",))
    params, served = load_params(RUN, mesh=mesh), MemFold.load(RUN).params
    assert {leaf.sharding.mesh for leaf in jax.tree.leaves(params)} == {mesh}
    chex.assert_trees_all_equal(
        jax.device_get((params.policy, params.teacher, arrays_of(params.compressor))),
        jax.device_get((served.policy, served.teacher, arrays_of(served.compressor))),
    )
    with pytest.raises(InputError, match=r"has no stage 'first'\. Name one of .*reader"):
        load_params(RUN, "first")


def donate(params):
    jax.jit(lambda weights: jax.tree.map(jnp.negative, weights), donate_argnums=0)(params)


def on_host(params):
    return [np.array(leaf) for leaf in jax.tree.leaves(params)]


@pytest.fixture
def model():
    return MemFold.load(RUN)


def test_a_model_outlives_a_step_that_donates_its_weights(model):
    donate(model.params)
    chex.assert_trees_all_equal(on_host(model.params), on_host(load_params(RUN)))


def test_a_model_outlives_a_step_that_donates_the_weights_it_was_given(model):
    params = load_params(RUN)
    given = model.with_params(params)
    donate(params)
    chex.assert_trees_all_equal(on_host(given.params), on_host(model.params))


def test_the_recipe_of_a_saved_model_starts_from_it_after_a_move(model, tmp_path):
    model.save(tmp_path / "saved")
    moved = (tmp_path / "saved").rename(tmp_path / "moved")
    assert load_recipe(moved / "recipe.yaml").init == str(moved.resolve())


def test_a_compressors_integers_stay_integers_in_a_model_with_other_weights(model):
    compressor = nnx.Dict(ids=nnx.Variable(jnp.array([2**24 + 1])))
    params = dataclasses.replace(model.params, compressor=compressor)
    changed = MemFold(model.parts, params).with_params(params)
    assert changed.params.compressor.ids[...].tolist() == [2**24 + 1]


@pytest.mark.parametrize("name", ["feature_mean", "feature_std"])
def test_the_perceivers_statistics_get_no_gradient(name):
    settings = CompressorSettings(vectors=2, width=8, layers=1, heads=1, standardize=True)
    compressor = Compressor(BACKBONE.config.width, settings, rngs=nnx.Rngs(0))
    gradients = jax.jit(jax.grad(lambda weights: weights(BATCH.states)[..., 0].sum()))(compressor)
    assert not arrays_of(gradients)[name].any()


def test_opsd_names_the_teacher_that_it_lacks():
    arguments = PARAMS, BACKBONE, BATCH.prompt, None, BATCH.responses, BATCH.mask, BATCH.rewards
    with pytest.raises(InputError, match="OPSD needs the batch's teacher_prompt"):
        jax.eval_shape(lambda: memfold_loss(*arguments, terms=[(1, ClippedDivergence())]))


def test_the_clip_binds_once_the_policy_has_moved():
    arguments = PARAMS, BACKBONE, BATCH.prompt, BATCH.prompt, BATCH.responses, BATCH.mask, BATCH.rewards

    @jax.jit
    def losses():
        old_logp = reader_logprobs(PARAMS, BACKBONE, BATCH.prompt, BATCH.responses) - np.log(2)
        terms = [(1, GRPO(clip=0.1)), (1, GRPO(clip=0.5))]
        return memfold_loss(*arguments, terms=terms, old_logp=old_logp)[1]

    # The ratio is 2 and the advantages are 1 and -1, of which only the first is clipped.
    found = losses()
    np.testing.assert_allclose([found["grpo"], found["grpo_2"]], [(2 - 1.1) / 2, (2 - 1.5) / 2], atol=1e-4)


@pytest.mark.parametrize("names", [("data", "tensor"), ("data", "model")])
def test_a_mesh_may_lack_axes_and_have_others(names, on_one_device, caplog):
    _warn_of_unknown_axes.cache_clear()
    mesh = jax.make_mesh((2, 2), names, axis_types=(AxisType.Auto,) * 2)
    batch = jax.device_put(BATCH, jax.NamedSharding(mesh, jax.P("data")))
    with jax.set_mesh(mesh), caplog.at_level(logging.WARNING, "memfold_jax"):
        found = jax.jit(logprobs)(PARAMS, load_backbone("tiny", mesh=mesh), batch)
    np.testing.assert_allclose(found, on_one_device, atol=1e-4)
    assert ("('model',) all repeat the same work" in caplog.text) == ("model" in names)


def test_the_functions_run_inside_a_callers_shard_map(on_one_device):
    mesh, layouts = Mesh(np.array(jax.devices()[:2]), ("rows",)), (jax.P(), jax.P(), jax.P("rows"))
    split = jax.shard_map(logprobs, mesh=mesh, in_specs=layouts, out_specs=layouts[2], check_vma=False)
    np.testing.assert_allclose(jax.jit(split)(PARAMS, BACKBONE, BATCH), on_one_device, atol=1e-4)


@pytest.mark.parametrize("active", [False, True])
def test_explicit_axes_are_refused_with_the_way_to_map_them(active):
    mesh = jax.make_mesh((2,), ("data",), axis_types=(AxisType.Explicit,))
    batch = jax.device_put(BATCH, jax.NamedSharding(mesh, jax.P("data")))
    for call in (
        lambda: compress(PARAMS, batch.states),
        lambda: reader_logprobs(PARAMS, BACKBONE, batch.prompt, batch.responses),
        lambda: BACKBONE.logits_from_embeddings(batch.states),
        lambda: sample(BACKBONE, None, batch.prompt, jax.random.key(0), SamplingSettings(max_tokens=2), ()),
    ):
        with jax.set_mesh(mesh if active else None), pytest.raises(InputError, match=r"Mesh\(mesh.devices"):
            call()


def test_the_stop_weight_scales_only_each_targets_last_token():
    targets = BATCH.responses[:, :1]
    lengths = np.array([1, 2, 4, 5])
    batch = SupervisedBatch(BATCH.prompt, targets[:, 0], jnp.asarray(lengths))
    terms = ReaderTerms(stop_weight=0.25)
    loss, _ = jax.jit(reader_loss, static_argnames="terms")(PARAMS, BACKBONE, batch, terms=terms)
    logp = np.asarray(jax.jit(reader_logprobs)(PARAMS, BACKBONE, BATCH.prompt, targets))[:, 0]
    by_row = [-(row[: n - 1].sum() + 0.25 * row[n - 1]) / n for row, n in zip(logp, lengths, strict=True)]
    np.testing.assert_allclose(loss, np.mean(by_row), rtol=1e-5)
