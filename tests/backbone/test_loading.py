import json

import jax.numpy as jnp
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from tests.backbone.upstream import (
    CONFIGS,
    EXPECTED,
    SAVED_POSITIONS,
    token_ids,
    upstream_logits,
    write_model,
)

from memfold_jax import InputError
from memfold_jax.backbone import load_backbone
from memfold_jax.backbone.config import read_config
from memfold_jax.backbone.rotary import Rotary, sines_and_cosines


def saved_logits(name):
    return np.load(EXPECTED / "logits.npz")[name]


@pytest.mark.parametrize("name", CONFIGS)
def test_logits_match_those_saved_from_transformers(name, tmp_path):
    logits = load_backbone(write_model(tmp_path, name)).logits(token_ids())
    np.testing.assert_allclose(np.asarray(logits)[0, SAVED_POSITIONS], saved_logits(name), atol=1e-3)


@pytest.mark.peers
@pytest.mark.parametrize("name", CONFIGS)
def test_logits_match_transformers_live(name, tmp_path):
    from transformers import AutoModelForCausalLM

    # Saved again by transformers, so the layout of the config and of the shards is its own.
    model = AutoModelForCausalLM.from_pretrained(write_model(tmp_path / "ours", name))
    model.save_pretrained(tmp_path / "theirs", max_shard_size="20KB")
    assert (tmp_path / "theirs" / "model.safetensors.index.json").is_file()
    ours = load_backbone(tmp_path / "theirs").logits(token_ids())
    np.testing.assert_allclose(ours, upstream_logits(tmp_path / "ours", token_ids()), atol=1e-3, rtol=0)


@pytest.mark.peers
def test_smollm2_matches_transformers_over_1000_positions(smollm2):
    from memfold_jax.backbone import load_tokenizer

    text = (EXPECTED.parents[2] / "LICENSE").read_text()
    ids = np.array([load_tokenizer(smollm2).encode(text)[:1000]])
    assert ids.shape == (1, 1000)
    gap = np.abs(load_backbone(smollm2).logits(ids) - upstream_logits(smollm2, ids)).max()
    print(f"largest difference: {gap:.2g}")
    assert gap < 1e-3


def test_bfloat16_is_close_to_float32(tmp_path):
    backbone = load_backbone(write_model(tmp_path, "qwen3"), "bfloat16")
    logits = np.asarray(backbone.logits(token_ids()))[0, SAVED_POSITIONS]
    assert (backbone.dtype, logits.dtype) == (jnp.bfloat16, np.float32)
    assert np.linalg.norm(logits - saved_logits("qwen3")) < 0.05 * np.linalg.norm(logits)


def test_sharded_files_give_the_same_model(tmp_path):
    whole = load_backbone(write_model(tmp_path, "qwen2"))
    tensors = load_file(tmp_path / "model.safetensors")
    (tmp_path / "model.safetensors").unlink()
    places = {name: f"model-{number % 3}.safetensors" for number, name in enumerate(tensors)}
    for file in set(places.values()):
        save_file({name: tensors[name] for name in tensors if places[name] == file}, tmp_path / file)
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": places}))
    sharded = load_backbone(tmp_path)
    assert sharded.fingerprint == whole.fingerprint
    np.testing.assert_array_equal(sharded.layers["down_proj"], whole.layers["down_proj"])
    (tmp_path / "model-1.safetensors").write_bytes(b"cut")
    with pytest.raises(InputError, match=r"model-1\.safetensors: cannot read"):
        load_backbone(tmp_path)


def add_tensors(folder, tensors):
    file = folder / "model.safetensors"
    save_file(load_file(file) | tensors, file, {"format": "pt"})
    return folder


def test_a_head_of_its_own_is_used_though_the_config_ties_it(tmp_path):
    write_model(tmp_path, "qwen3", CONFIGS["qwen3"] | {"tie_word_embeddings": True})
    logits = load_backbone(tmp_path).logits(token_ids())
    np.testing.assert_allclose(np.asarray(logits)[0, SAVED_POSITIONS], saved_logits("qwen3"), atol=1e-3)


def test_a_head_that_differs_in_its_last_row_alone_is_untied(tmp_path, monkeypatch):
    monkeypatch.setattr("memfold_jax.backbone.loading._COMPARED_ROWS", 7)
    head = load_file(write_model(tmp_path, "llama") / "model.safetensors")["model.embed_tokens.weight"]
    head[-1] += 1
    np.testing.assert_array_equal(
        load_backbone(add_tensors(tmp_path, {"lm_head.weight": head})).weights["unembed"], head
    )


def test_redundant_tensors_leave_the_model_as_it_is(tmp_path):
    plain = load_backbone(write_model(tmp_path, "llama"))
    redundant = {
        "lm_head.weight": np.asarray(plain.weights["embed"]),
        "model.layers.0.self_attn.rotary_emb.inv_freq": np.ones(4, np.float32),
    }
    assert load_backbone(add_tensors(tmp_path, redundant)).fingerprint == plain.fingerprint


@pytest.mark.parametrize(
    "name",
    [
        "lm_head.bias",
        "model.layers.1.self_attn.o_proj.bias",
        "model.layers.0.self_attn.q_norm.weight",
        "model.layers.0.mlp.up_proj.weight_scale",
        "model.layers.2.input_layernorm.weight",
        "score.weight",
    ],
)
def test_a_tensor_that_would_be_ignored_is_refused(name, tmp_path):
    add_tensors(write_model(tmp_path, "qwen2"), {name: np.ones(32, np.float32)})
    with pytest.raises(InputError, match=f"hold {name}, which the model of config.json does not use"):
        load_backbone(tmp_path)


def test_an_adapter_beside_the_weights_is_refused(tmp_path):
    (write_model(tmp_path, "llama") / "adapter_config.json").write_text("{}")
    with pytest.raises(InputError, match="adds a PEFT adapter"):
        load_backbone(tmp_path)


def test_a_single_file_is_preferred_to_stale_shards(tmp_path):
    whole = load_backbone(write_model(tmp_path, "llama"))
    stale = {name: tensor + 1 for name, tensor in load_file(tmp_path / "model.safetensors").items()}
    save_file(stale, tmp_path / "model-0.safetensors")
    index = {"weight_map": dict.fromkeys(stale, "model-0.safetensors")}
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps(index))
    assert load_backbone(tmp_path).fingerprint == whole.fingerprint


@pytest.mark.parametrize("name", ["llama", "llama3", "qwen2_yarn"])
def test_old_and_new_config_layouts_agree(name):
    new = dict(CONFIGS[name])
    new["rope_parameters"] = {"rope_theta": new.pop("rope_theta"), **new.pop("rope_scaling", {})}
    assert read_config(new, "new") == read_config(CONFIGS[name], "old")
    assert read_config(new, "new").rotary.base == 5000


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rope_scaling": {"rope_type": "longrope"}}, "longrope"),
        ({"rope_theta": None}, "rope_theta is missing"),
        ({"model_type": "gpt2"}, "model_type is 'gpt2'"),
        ({"use_sliding_window": True}, "sliding-window"),
        ({"model_type": "mistral", "sliding_window": 1023}, "sliding-window"),
        ({"model_type": "mistral", "max_position_embeddings": 32768}, "sliding-window"),
        ({"intermediate_size": 41}, r"gate_proj.weight has shape \[40, 32\]"),
        ({"num_hidden_layers": 3}, "lack model.layers.2"),
    ],
)
def test_a_config_that_cannot_be_honoured_is_refused(change, message, tmp_path):
    with pytest.raises(InputError, match=message):
        load_backbone(write_model(tmp_path, "qwen2", CONFIGS["qwen2"] | change))


def test_rotary_angles_stay_accurate_far_out():
    positions = np.array([[257, 4097, 32767]])
    sin, cos = sines_and_cosines(Rotary(1e6), 128, jnp.asarray(positions))
    angles = positions[0, :, None] * 1e6 ** (-np.arange(64) / 64)
    np.testing.assert_allclose(sin[0, :, 0], np.sin(angles), atol=3e-3)
    np.testing.assert_allclose(cos[0, :, 0], np.cos(angles), atol=3e-3)


@pytest.mark.parametrize("ids", [[1, 2], [[264]], [[-1]], [[0.5]]])
def test_bad_token_ids_are_refused(ids):
    with pytest.raises(InputError, match="token_ids"):
        load_backbone("tiny").logits(ids)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="no such folder"):
        load_backbone(tmp_path / "absent")
