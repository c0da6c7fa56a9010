"""Small random models of each family, and transformers' own logits for them.

`python -m tests.backbone.upstream` rewrites the saved expectations. It needs PyTorch.
"""

import json
import tempfile
import zlib
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

EXPECTED = Path(__file__).parent / "expected"
POSITIONS = 1000
SAVED_POSITIONS = np.arange(3, POSITIONS, 37)

_COMMON = {
    "vocab_size": 48,
    "hidden_size": 32,
    "intermediate_size": 40,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 1024,
    "rms_norm_eps": 1e-5,
    "rope_theta": 5000.0,
    "tie_word_embeddings": False,
}
_LLAMA3 = {
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 128,
}
CONFIGS = {
    name: _COMMON | config
    for name, config in {
        "llama": {"model_type": "llama", "tie_word_embeddings": True},
        "llama3": {
            "model_type": "llama",
            "attention_bias": True,
            "mlp_bias": True,
            "rope_scaling": {"rope_type": "llama3", **_LLAMA3},
        },
        "mistral": {"model_type": "mistral", "sliding_window": None, "head_dim": 16},
        "qwen2": {"model_type": "qwen2"},
        "qwen2_yarn": {
            "model_type": "qwen2",
            "rope_scaling": {"type": "yarn", "factor": 4.0, "original_max_position_embeddings": 256},
        },
        # Heads times head size is not the width.
        "qwen3": {"model_type": "qwen3", "head_dim": 16},
    }.items()
}


def token_ids():
    return np.random.RandomState(0).randint(48, size=(1, POSITIONS))


def random_tensors(shapes):
    """Biases and norm scales are random too, since zeros and ones would hide a mistake."""
    tensors = {}
    for name, shape in shapes.items():
        noise = np.random.RandomState(zlib.crc32(name.encode())).standard_normal(shape).astype(np.float32)
        tensors[name] = 1 + 0.3 * noise if "norm" in name else 0.25 * noise
    return tensors


def write_model(folder, name, config=None, shapes=None):
    """The tensors' names and shapes are those that transformers reported."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config or CONFIGS[name]))
    shapes = shapes or json.loads((EXPECTED / "shapes.json").read_text())[name]
    save_file(random_tensors(shapes), folder / "model.safetensors", {"format": "pt"})
    return folder


def upstream_logits(name_or_folder, ids):
    import torch
    from transformers import AutoModelForCausalLM

    model = AutoModelForCausalLM.from_pretrained(name_or_folder, dtype=torch.float32).eval()
    with torch.no_grad():
        return model(torch.tensor(ids)).logits.numpy()


def main():
    from transformers import AutoConfig, AutoModelForCausalLM

    shapes, logits = {}, {}
    for name, config in CONFIGS.items():
        model = AutoModelForCausalLM.from_config(AutoConfig.for_model(**json.loads(json.dumps(config))))
        shapes[name] = {key: list(value.shape) for key, value in model.named_parameters()}
        with tempfile.TemporaryDirectory() as folder:
            write_model(Path(folder), name, shapes=shapes[name])
            logits[name] = upstream_logits(folder, token_ids())[0, SAVED_POSITIONS]
    (EXPECTED / "shapes.json").write_text(json.dumps(shapes) + "\n")
    np.savez(EXPECTED / "logits.npz", **logits)


if __name__ == "__main__":
    main()
