import dataclasses

import jax
import numpy as np
import pytest

from memfold_jax.backbone import load_backbone, load_tokenizer
from memfold_jax.backbone.decoder import causal_states
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.memory import encoder
from memfold_jax.memory.encoder import Encoder, EncoderSettings
from memfold_jax.runtime.cache import Cache
from memfold_jax.runtime.sharding import MeshSettings, make_mesh

MODEL = LanguageModel(load_backbone("tiny"), load_tokenizer("tiny"), make_mesh(MeshSettings(data=1)), 4)
SETTINGS = EncoderSettings(layer=1, pool=4, chunk=16)
TEXT = "Sixteen letters.And six"


def with_weights(**layers):
    backbone = dataclasses.replace(MODEL.backbone, layers=MODEL.backbone.layers | layers, fingerprint="other")
    return dataclasses.replace(MODEL, backbone=backbone)


def test_chunks_restart_and_a_short_last_run_has_its_true_length():
    expected = []
    for chunk in (TEXT[:16], TEXT[16:]):
        embeddings = MODEL.backbone.embed(np.array([MODEL.tokenizer.encode(chunk)]))
        states = np.asarray(jax.jit(causal_states, static_argnums=3)(MODEL.backbone, None, embeddings, 1))[0]
        expected += [states[start : start + 4].mean(axis=0) for start in range(0, len(chunk), 4)]
    # The second block is ruined, and must never run.
    model = with_weights(up_proj=MODEL.backbone.layers["up_proj"].at[1].set(np.nan))
    (states,) = Encoder(model, SETTINGS, Cache(None)).encode([TEXT])
    assert (len(states), states.array().dtype) == (6, np.float16)
    np.testing.assert_allclose(states.array(), expected, atol=2e-3)


def test_the_final_layer_is_normed():
    (states,) = Encoder(MODEL, EncoderSettings(layer="final", pool=1, chunk=16), Cache(None)).encode([TEXT])
    unscaled = states.array() / np.asarray(MODEL.backbone.weights["final_norm"])
    np.testing.assert_allclose(np.square(unscaled).mean(axis=-1), 1, atol=1e-2)


def test_states_beyond_float16_are_kept_whole():
    (states,) = Encoder(
        with_weights(down_proj=MODEL.backbone.layers["down_proj"] * 1e7), SETTINGS, Cache(None)
    ).encode([TEXT])
    assert 65_504 < np.abs(states.array()).max() < np.inf


def test_the_cache_is_keyed_by_model_layer_and_text(tmp_path, monkeypatch):
    def encode(model=MODEL, settings=SETTINGS, text=TEXT):
        return Encoder(model, settings, Cache(tmp_path / "cache")).encode([text])[0].array()

    first = encode()
    monkeypatch.setattr(encoder, "pooled_states", None)  # From here on, a miss raises.
    np.testing.assert_array_equal(encode(), first)
    np.testing.assert_array_equal(encode(text=TEXT[:16]), first[:4])
    for change in (
        {"model": with_weights()},
        {"settings": SETTINGS.model_copy(update={"layer": 2})},
        {"text": "Other"},
    ):
        with pytest.raises(TypeError, match="not callable"):
            encode(**change)
