"""Embedding models whose vectors would not be their authors'."""

import json

import pytest
from tests.text.tiny_bert import save_tiny_bert

from memfold_jax import InputError
from memfold_jax.text.embeddings import Embedder


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("2_Dense/config.json", {"out_features": 4}, "dense layer"),
        ("config.json", {"position_embedding_type": "relative_key"}, "not a BERT with mean pooling"),
        ("1_Pooling/config.json", {"pooling_mode_max_tokens": True}, "not a BERT with mean pooling"),
    ],
)
def test_a_part_that_would_be_ignored_is_refused(tmp_path, name, change, message):
    save_tiny_bert(tmp_path)
    file = tmp_path / name
    file.parent.mkdir(exist_ok=True)
    settings = json.loads(file.read_text()) if file.is_file() else {}
    file.write_text(json.dumps(settings | change))
    with pytest.raises(InputError, match=message):
        Embedder(str(tmp_path))
