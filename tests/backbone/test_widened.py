import jax
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from tests.backbone.upstream import CONFIGS, write_model

from memfold_jax import InputError
from memfold_jax.backbone import load_backbone, weights


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MEMFOLD_WEIGHTS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(weights, "SMALL_WEIGHTS", 0)
    return tmp_path / "cache"


@pytest.fixture
def model(tmp_path):
    return write_model(tmp_path / "model", "qwen3")


@pytest.mark.parametrize("name", CONFIGS)
def test_the_copy_gives_the_same_backbone(name, cache, tmp_path, monkeypatch):
    folder = write_model(tmp_path / "model", name)
    load_backbone(folder)
    mapped = load_backbone(folder)
    monkeypatch.setenv("MEMFOLD_WEIGHTS_CACHE", "")
    jax.tree.map(np.testing.assert_array_equal, mapped, load_backbone(folder))
    assert list(cache.glob("*/*.npy"))


def test_changed_weights_replace_the_copy(cache, model):
    load_backbone(model)
    tensors = load_file(model / "model.safetensors")
    tensors["model.norm.weight"] = np.zeros_like(tensors["model.norm.weight"])
    save_file(tensors, model / "model.safetensors")
    assert not load_backbone(model).weights["final_norm"].any()
    assert len(list(cache.iterdir())) == 1


def test_a_cache_that_cannot_be_written_costs_only_time(cache, model):
    cache.write_text("This is no folder.")
    assert load_backbone(model).weights["final_norm"].any()


def test_a_shortened_copy_is_named(cache, model):
    load_backbone(model)
    (file,) = cache.glob("*/model.embed_tokens.weight.npy")
    file.write_bytes(file.read_bytes()[:-8])
    with pytest.raises(InputError, match="Delete the folder"):
        load_backbone(model)
