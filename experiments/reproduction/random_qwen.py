"""A tiny random backbone of Qwen2.5's kind, with its window, and a tokenizer fitted to some text."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from transformers import Qwen2Tokenizer

from memfold_jax.backbone import tiny
from memfold_jax.backbone.config import PROJECTIONS, read_config

CONFIG = {
    "model_type": "qwen2",
    "vocab_size": 8192,
    "hidden_size": 16,
    "intermediate_size": 32,
    "num_hidden_layers": 1,  # With more, each history would attend to itself, for ten seconds an update.
    "num_attention_heads": 1,
    "num_key_value_heads": 1,
    "max_position_embeddings": 32_768,
    "rope_theta": 1e6,
    "tie_word_embeddings": True,
}


def save_random_qwen(folder: Path, texts: Iterable[str]) -> None:
    """Fitting the vocabulary to the texts makes them about as long as Qwen's far larger one does."""
    tokenizer = Qwen2Tokenizer().train_new_from_iterator(
        texts, CONFIG["vocab_size"], new_special_tokens=["<|im_start|>", "<|im_end|>"], show_progress=False
    )
    tokenizer.eos_token = "<|im_end|>"
    tokenizer.chat_template = tiny.CHAT_TEMPLATE
    tokenizer.save_pretrained(folder)
    (folder / "config.json").write_text(json.dumps(CONFIG))
    tensors = {name: tiny.tensor(name, shape).astype(np.float32) for name, shape in _shapes().items()}
    save_file(tensors, folder / "model.safetensors")


def _shapes() -> dict[str, tuple[int, ...]]:
    config = read_config(CONFIG, "the random backbone")
    shapes = {
        "model.embed_tokens.weight": (config.vocabulary, config.width),
        "model.norm.weight": (config.width,),
    }
    for layer in range(config.layers):
        for norm in ("input_layernorm", "post_attention_layernorm"):
            shapes[f"model.layers.{layer}.{norm}.weight"] = (config.width,)
        for name in PROJECTIONS:
            inputs, outputs = config.projection_shape(name)
            part = "mlp" if name in ("gate_proj", "up_proj", "down_proj") else "self_attn"
            shapes[f"model.layers.{layer}.{part}.{name}.weight"] = (outputs, inputs)
            if name in config.biased:
                shapes[f"model.layers.{layer}.{part}.{name}.bias"] = (outputs,)
    return shapes
