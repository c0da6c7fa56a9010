import huggingface_hub
import jax
import numpy as np
import pytest
from tests.text.tiny_bert import WIDTH, WINDOW, save_tiny_bert

from memfold_jax.errors import InputError
from memfold_jax.text import embeddings
from memfold_jax.text.embeddings import Embedder

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


@pytest.fixture
def folder(tmp_path):
    return save_tiny_bert(tmp_path)


def test_a_vector_does_not_depend_on_what_shares_its_row(folder):
    texts = ["", "I like tea.", "tea like I.", *("rain milk " * count for count in range(1, 50))]
    together, embedder = Embedder(folder).embed(texts), Embedder(folder)
    np.testing.assert_allclose(together, [embedder.embed([text])[0] for text in texts], atol=1e-5)
    np.testing.assert_allclose(np.linalg.norm(together, axis=1), 1, atol=1e-5)
    assert np.abs(together[1] - together[2]).max() > 1e-3


def test_a_long_text_is_read_to_its_end(folder):
    tea, milk = "tea " * (WINDOW - 2), "milk " * (WINDOW - 2)
    once, twice, tea_first, milk_first = Embedder(folder).embed([tea, tea * 2, tea + milk, milk + tea])
    np.testing.assert_allclose(once, twice, atol=1e-5)
    np.testing.assert_allclose(tea_first, milk_first, atol=1e-5)
    assert np.abs(once - tea_first).max() > 1e-2


def test_control_tokens_in_a_text_stay_text(folder):
    marked, unknown = Embedder(folder).embed(["tea [SEP]", "tea [ x ]"])
    np.testing.assert_allclose(marked, unknown, atol=1e-5)


def test_a_text_is_embedded_once(folder, monkeypatch):
    embedder = Embedder(folder)
    first = embedder.embed(["tea", "milk"])
    monkeypatch.delattr(embeddings, "bert_states")
    np.testing.assert_array_equal(embedder.embed(["milk", "tea", "milk"]), first[[1, 0, 1]])
    assert embedder.embed([]).shape == (0, WIDTH)


@pytest.mark.parametrize("axis_type", [jax.sharding.AxisType.Auto, jax.sharding.AxisType.Explicit])
def test_under_a_mesh_of_several_devices(folder, axis_type):
    expected = Embedder(folder).embed(["I like tea."])
    with jax.set_mesh(jax.make_mesh((jax.device_count(),), ("data",), axis_types=(axis_type,))):
        np.testing.assert_array_equal(Embedder(folder).embed(["I like tea."]), expected)


def test_a_hub_model_that_lacks_a_file_is_refused(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "snapshot_download", lambda name, **options: tmp_path)
    (tmp_path / "model.safetensors").unlink()
    with pytest.raises(InputError, match=r"lacks model\.safetensors"):
        Embedder("someone/model")


def test_faults(folder, tmp_path):
    (tmp_path / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(InputError, match="a file is damaged"):
        Embedder(folder)
    (tmp_path / "1_Pooling/config.json").write_text('{"pooling_mode_cls_token": true}')
    with pytest.raises(InputError, match="not a BERT with mean pooling"):
        Embedder(folder)
    (tmp_path / "tokenizer.json").unlink()
    with pytest.raises(InputError, match=r"lacks tokenizer\.json"):
        Embedder(folder)
    with pytest.raises(InputError, match="no such folder"):
        Embedder(str(tmp_path / "absent"))


@pytest.mark.peers
def test_minilm_agrees_with_transformers():
    import torch
    from transformers import AutoModel, AutoTokenizer

    texts = ["I like green tea.", "Où est le café ?", "我喜欢茶。", "", "The train was late again. " * 40]
    batch = AutoTokenizer.from_pretrained(MINILM)(texts, padding=True, return_tensors="pt")
    with torch.no_grad():
        states = AutoModel.from_pretrained(MINILM)(**batch).last_hidden_state
    expected = torch.nn.functional.normalize((states * batch["attention_mask"][..., None]).sum(dim=1))
    np.testing.assert_allclose(Embedder(MINILM).embed(texts), expected.numpy(), atol=1e-5)
