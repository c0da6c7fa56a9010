"""llama.cpp decoding the same weights, through its `llama-completion` program."""

import json
import os
import re
import subprocess
from pathlib import Path

import gguf
import numpy as np

from memfold_jax.backbone import Backbone
from memfold_jax.backbone.loading import backbone_folder

_NAMES = {
    "embed": "token_embd",
    "unembed": "output",
    "final_norm": "output_norm",
    "attention_norm": "attn_norm",
    "mlp_norm": "ffn_norm",
    "o_proj": "attn_output",
    **{f"{name}_proj": f"attn_{name}" for name in "qkv"},
    **{f"{name}_proj": f"ffn_{name}" for name in ("gate", "up", "down")},
}


class LlamaCpp:
    def __init__(self, program: str, name: str, backbone: Backbone, folder: Path) -> None:
        self._program, self._file = program, folder / "model.gguf"
        self._cache_type = "f32" if backbone.dtype == np.float32 else "f16"
        _write_gguf(self._file, name, backbone)

    def version(self) -> str:
        shown = subprocess.run([self._program, "--version"], capture_output=True, text=True, check=True)
        return next(line for line in (shown.stdout + shown.stderr).splitlines() if "version" in line)

    def generate(self, prompt: str, tokens: int) -> tuple[str, float]:
        """The greedy continuation, and the seconds that it reports for the prompt and the new tokens."""
        command = [self._program, "-m", self._file, "-p", prompt, "-n", tokens, "-t", os.cpu_count()]
        command += ["-c", 512, "-ctk", self._cache_type, "-ctv", self._cache_type, "--temp", 0, "--perf"]
        command += ["--ignore-eos", "-no-cnv", "--no-display-prompt", "--no-escape"]
        done = subprocess.run([*map(str, command)], capture_output=True, text=True, check=True, input="")
        milliseconds = re.findall(r"eval time = *([\d.]+) ms", done.stderr)
        if len(milliseconds) != 2:
            raise SystemExit(f"{self._program} did not report its times: {done.stderr[-500:]}")
        return done.stdout, sum(map(float, milliseconds)) / 1000


def _write_gguf(path: Path, name: str, backbone: Backbone) -> None:
    """For models like SmolLM2: plain Llama layers and its byte-level tokenizer."""
    config, writer = backbone.config, gguf.GGUFWriter(path, "llama")
    writer.add_context_length(config.window)
    writer.add_embedding_length(config.width)
    writer.add_feed_forward_length(config.mlp_width)
    writer.add_block_count(config.layers)
    writer.add_head_count(config.heads)
    writer.add_head_count_kv(config.kv_heads)
    writer.add_layer_norm_rms_eps(config.norm_epsilon)
    writer.add_rope_freq_base(config.rotary.base)

    described = json.loads((backbone_folder(name) / "tokenizer.json").read_bytes())
    words = sorted(described["model"]["vocab"], key=described["model"]["vocab"].get)
    controls = {token["content"] for token in described["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(words)
    writer.add_token_types([gguf.TokenType["CONTROL" if word in controls else "NORMAL"] for word in words])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in described["model"]["merges"]])
    writer.add_bos_token_id(words.index("<|im_start|>"))
    writer.add_eos_token_id(words.index("<|im_end|>"))
    writer.add_add_bos_token(False)

    def add(label: str, tensor: np.ndarray) -> None:
        if tensor.ndim == 1 or tensor.dtype == np.float32:
            writer.add_tensor(f"{label}.weight", tensor.astype(np.float32))
        else:
            writer.add_tensor(
                f"{label}.weight", tensor.view(np.uint8), raw_dtype=gguf.GGMLQuantizationType.BF16
            )

    for weight, tensor in backbone.weights.items():
        add(_NAMES[weight], np.asarray(tensor))
    for weight, stacked in backbone.layers.items():
        for layer, tensor in enumerate(np.asarray(stacked)):
            if weight in ("q_proj", "k_proj"):  # llama.cpp rotates neighbouring dimensions.
                halves = tensor.reshape(-1, 2, config.head_size // 2, config.width)
                tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
            add(f"blk.{layer}.{_NAMES[weight]}", tensor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
