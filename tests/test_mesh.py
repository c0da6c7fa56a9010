"""The kernels, the weights and the batches on a mesh, against one device."""

import dataclasses

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from tests.kernels.cudnn_stand_in import pose_as_an_a100
from tests.models import trained_adapter

from memfold_jax import InputError
from memfold_jax.backbone import Prompt, load_backbone, response_logprobs, tiny, weights
from memfold_jax.backbone.branches import Branches, branch_logprobs
from memfold_jax.backbone.config import YarnSettings, read_config, with_yarn
from memfold_jax.data.pipeline import Pipeline, Rows
from memfold_jax.planning.shapes import SHIPPED
from memfold_jax.recipes import load_recipe
from memfold_jax.recipes.mesh_choice import choose_mesh, ranked_meshes
from memfold_jax.runtime.attention import KernelSettings, attend, attend_causally
from memfold_jax.runtime.logprobs import score_tokens
from memfold_jax.runtime.sharding import MeshSettings, make_mesh, shard
from memfold_kernels import devices, dispatch
from memfold_kernels.attention import choice

KERNELS = KernelSettings()


def normal(*shapes):
    random = np.random.default_rng(0)
    return [random.normal(size=shape).astype(np.float32) for shape in shapes]


def assert_same_on(mesh, function, *arrays):
    def scalar(*arrays):
        results = jax.tree.leaves(function(*arrays))
        return sum(jnp.sin(jnp.where(jnp.isfinite(each), each, 0)).sum() for each in results), results

    def both():
        return jax.device_get(jax.jit(jax.grad(scalar, range(len(arrays)), has_aux=True))(*arrays))

    expected = both()
    with jax.set_mesh(make_mesh(MeshSettings(**mesh))):
        chex.assert_trees_all_close(both(), expected, atol=2e-5, rtol=1e-4)


@pytest.mark.parametrize(("queries", "keys"), [(3, 131), (3, 8), (133, 70)])
def test_attention_split_by_keys_or_by_queries_with_uneven_lengths_and_empty_rows(queries, keys):
    random = np.random.default_rng(1)
    mask, lengths = random.random((2, keys)) < 0.8, random.integers(0, keys + 1, (2, queries))
    lengths[0, 0] = 0
    arrays = normal((2, queries, 4, 8), (2, keys, 1, 8), (2, keys, 1, 8))
    mesh = {"tensor": 2, "sequence": 4}
    assert_same_on(mesh, lambda *qkv: attend(*qkv, KERNELS, mask=mask, lengths=lengths), *arrays)


@pytest.mark.parametrize("mesh", [{"data": 2, "tensor": 4}, {"fsdp": 2, "tensor": 2, "sequence": 2}])
def test_causal_attention_with_few_key_heads(mesh):
    arrays = normal((2, 71, 8, 8), (2, 71, 2, 8), (2, 71, 2, 8))
    assert_same_on(mesh, lambda *qkv: attend_causally(*qkv, KERNELS), *arrays)


@pytest.mark.parametrize(("heads", "traded"), [(8, "all_to_all"), (6, "ppermute")])
def test_causal_attention_trades_tokens_for_heads_if_they_divide(heads, traded):
    arrays, mesh = normal((2, 131, heads, 8), (2, 131, 2, 8), (2, 131, 2, 8)), {"data": 2, "sequence": 4}
    assert_same_on(mesh, lambda *qkv: attend_causally(*qkv, KERNELS), *arrays)
    with jax.set_mesh(make_mesh(MeshSettings(**mesh))):
        assert traded in str(jax.make_jaxpr(lambda *qkv: attend_causally(*qkv, KERNELS))(*arrays))


@pytest.mark.parametrize(("queries", "keys"), [(3, 131), (133, 70)])
def test_one_length_for_each_row(queries, keys):
    arrays, lengths = normal((2, queries, 4, 8), (2, keys, 1, 8), (2, keys, 1, 8)), np.array([[0], [67]])
    assert_same_on({"tensor": 2, "sequence": 4}, lambda *qkv: attend(*qkv, KERNELS, lengths=lengths), *arrays)


@pytest.mark.parametrize("kernel", ["cudnn", "splash"])
def test_the_fused_kernels_read_a_history_and_its_branches_on_a_sequence_mesh(kernel, monkeypatch):
    """cuDNN has a stand-in, and the TPU's kernels are interpreted."""
    rng, backbone = np.random.default_rng(0), load_backbone("tiny", "bfloat16")
    adapter = trained_adapter(backbone)
    trunk, ids, targets = (rng.integers(256, size=(1, size)) for size in (144, 16, 5))
    branches = Branches(ids, np.array([[9, 7]]), np.array([[100, 144]]))

    def gradient(**kernels):
        def total(adapter):
            chosen = dataclasses.replace(backbone, kernels=KernelSettings(**kernels))
            return branch_logprobs(chosen, adapter, trunk, branches, 9, targets, np.array([[3, 2]])).sum()

        traced = jax.jit(jax.value_and_grad(total)).trace(adapter)
        return jax.device_get(traced.lower().compile()(adapter)), str(traced.jaxpr)

    expected, _ = gradient(attention="reference")
    for calls in pose_as_an_a100(monkeypatch):
        monkeypatch.setattr(choice, "_SHORT_FOR_CUDNN", 64)
        if kernel == "splash":  # The log-probabilities' kernel has no switch for its interpreter here.
            monkeypatch.setattr(
                devices, "known_target", lambda q, *_: devices.Target("tpu" if q.ndim == 4 else "cpu")
            )
            monkeypatch.setattr(choice, "_SHORT_KEYS", {"tpu": 64})
            monkeypatch.setattr(choice, "_SMALL_SCORES", 0)
        with jax.set_mesh(make_mesh(MeshSettings(data=1, sequence=2))):
            found, program = gradient(interpret=kernel == "splash")
        masks = {options["mask_type"].name for options in calls}
    assert masks == {"CAUSAL", "PADDING"} if kernel == "cudnn" else "splash_mha" in program
    assert dispatch.relative_error(found, expected) < 0.05


def test_scoring_tokens():
    hidden, table = normal((2, 3, 5, 8), (11, 8))
    tokens = np.arange(30).reshape(2, 3, 5) % 11
    assert_same_on({"data": 2, "tensor": 2, "sequence": 2}, lambda h: score_tokens(h, table, tokens), hidden)


def test_no_tokens_gradient_is_lost_where_a_lone_row_is_split_between_devices():
    (soft,), tokens = normal((4, 8, 64)), np.arange(4 * 184, dtype=np.int32).reshape(4, 184) % 251

    def gradient(**sizes):
        def total(soft, backbone, tokens, lengths):
            prompt = Prompt(tokens[:, :83], lengths, soft)
            return response_logprobs(backbone, None, prompt, tokens[:, None, 83:]).sum()

        with jax.set_mesh(mesh := make_mesh(MeshSettings(**sizes))):
            first, *rest = shard((0.1 * soft, tokens, np.int32([73, 77, 74, 83])), mesh, "batch")
            return np.array(jax.jit(jax.grad(total))(first, load_backbone("tiny", mesh=mesh), *rest))

    split, whole = gradient(data=4, sequence=2), gradient(data=1)
    assert np.linalg.norm(split - whole) < 1e-4 * np.linalg.norm(whole)


def test_slices_of_a_file_give_the_fingerprint_of_the_whole(tmp_path):
    from safetensors import safe_open
    from safetensors.numpy import save_file

    whole = normal((70, 33))[0].astype(jnp.bfloat16)
    save_file({"w": whole}, tmp_path / "w")
    with safe_open(tmp_path / "w", "numpy") as file:
        assert weights._sample(file.get_slice("w"), whole.shape) == weights._sample(whole, whole.shape)


def test_each_host_makes_only_its_own_rows():
    made = []

    def pipeline(own_rows):
        rows = Rows(
            list("abcde"), {"x": [1] * 5}, lambda draw: made.append(draw) or {"x": np.int32([draw.item])}
        )
        return Pipeline(rows, batch_size=5, padded_size=8, buckets=1, seed=0, own_rows=own_rows)

    draws, whole = pipeline(None).batch(0)
    for own in ([0, 1], [4, 5], [6, 7]):
        made.clear()
        part = pipeline(own).batch(0)[1]
        np.testing.assert_array_equal(part["weight"], whole["weight"][own])
        np.testing.assert_array_equal(
            part["x"][part["weight"] > 0], whole["x"][[row for row in own if row < 5]]
        )
        assert made == ([draws[row] for row in own if row < 5] or draws[:1])


def test_the_chosen_mesh_splits_only_what_it_must():
    assert choose_mesh(load_recipe("tiny"), tiny.CONFIG, jax.devices()).data == 8
    assert choose_mesh(load_recipe("tiny", ["mesh.fsdp=2"]), tiny.CONFIG, jax.devices()) == MeshSettings(
        fsdp=2
    )
    recipe = load_recipe("personamem-128k-qwen2.5-7b")
    for count in (8, 64, 256):
        mesh = ranked_meshes(recipe, SHIPPED[recipe.backbone], count, 16 * 2**30)[0]
        assert (
            np.prod([size for _, size in mesh]) == count and mesh.fsdp * mesh.tensor > 1 and mesh.sequence > 1
        )


def test_yarn_in_a_recipe_equals_yarn_in_the_config():
    shape = {"hidden_size": 8, "num_attention_heads": 2, "vocab_size": 9, "intermediate_size": 8}
    raw = shape | {
        "model_type": "qwen2",
        "num_hidden_layers": 1,
        "max_position_embeddings": 40,
        "rope_theta": 1e6,
    }
    scaling = {"type": "yarn", "factor": 4.0, "original_max_position_embeddings": 32}
    stretched = with_yarn(read_config(raw, ""), yarn := YarnSettings(factor=4, original_window=32))
    assert dataclasses.asdict(stretched) == dataclasses.asdict(
        read_config(raw | {"rope_scaling": scaling}, "")
    )
    with pytest.raises(InputError, match="already scales"):
        with_yarn(stretched, yarn)
