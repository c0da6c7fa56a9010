"""A model in llama.cpp's format, and its `llama-server` on loopback. conda-forge has the programs."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import gguf
import httpx
import jax.numpy as jnp
import numpy as np
from safetensors import safe_open

from memfold_jax.backbone.loading import backbone_folder, load_config
from memfold_jax.backbone.weights import layer_weights, outer_weights

_STARTS_WITHIN = 300  # Seconds.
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


def program(name: str) -> str:
    if not (found := shutil.which(name)):
        raise SystemExit(f"{name} is not on the PATH. Install llama.cpp, for example from conda-forge.")
    return found


def version() -> str:
    shown = subprocess.run([program("llama-server"), "--version"], capture_output=True, text=True, check=True)
    return next(line for line in (shown.stdout + shown.stderr).splitlines() if "version" in line)


@contextmanager
def serving(model: Path, *arguments: object, port: int = 0) -> Iterator[str]:
    """Runs the server until the context ends, and gives its address. Port 0 is any free one."""
    with socket.create_server(("127.0.0.1", port)) as free:
        port = free.getsockname()[1]
    address = f"http://127.0.0.1:{port}"
    command = [program("llama-server"), "--model", model, "--host", "127.0.0.1", "--port", port, "--offline"]
    command += ["--no-webui", "--threads", len(os.sched_getaffinity(0)), *arguments]
    with (
        tempfile.TemporaryFile("w+", errors="replace") as log,
        subprocess.Popen([*map(str, command)], stdout=log, stderr=log) as server,
    ):
        try:
            deadline = time.monotonic() + _STARTS_WITHIN
            while not _is_ready(address):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise SystemExit(f"llama-server did not start: {log.read()[-1000:]}")
                time.sleep(0.2)
            yield address
        finally:
            server.kill()


def _is_ready(address: str) -> bool:
    with suppress(httpx.TransportError):
        return httpx.get(f"{address}/health", trust_env=False).is_success
    return False


def write_gguf(path: Path, name: str, dtype: str) -> None:
    """Converts a model like SmolLM2: plain Llama layers in one file, and its byte-level tokenizer."""
    config, folder, writer = load_config(name), backbone_folder(name), gguf.GGUFWriter(path, "llama")
    writer.add_context_length(config.window)
    writer.add_embedding_length(config.width)
    writer.add_feed_forward_length(config.mlp_width)
    writer.add_block_count(config.layers)
    writer.add_head_count(config.heads)
    writer.add_head_count_kv(config.kv_heads)
    writer.add_layer_norm_rms_eps(config.norm_epsilon)
    writer.add_rope_freq_base(config.rotary.base)

    described = json.loads((folder / "tokenizer.json").read_bytes())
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
    writer.add_chat_template(json.loads((folder / "tokenizer_config.json").read_bytes())["chat_template"])

    def add(label: str, tensor: np.ndarray) -> None:
        tensor = tensor.astype(np.float32 if tensor.ndim == 1 else jnp.dtype(dtype), copy=False)
        if tensor.dtype == jnp.bfloat16:
            writer.add_tensor(
                f"{label}.weight", tensor.view(np.uint8), raw_dtype=gguf.GGMLQuantizationType.BF16
            )
        else:
            writer.add_tensor(f"{label}.weight", tensor)

    with safe_open(folder / "model.safetensors", framework="numpy") as file:
        for ours, weight in outer_weights(config).items():
            add(_NAMES[ours], file.get_tensor(weight.source))
        for layer in range(config.layers):
            for ours, weight in layer_weights(config).items():
                tensor = file.get_tensor(f"model.layers.{layer}.{weight.source}")
                if ours in ("q_proj", "k_proj"):  # llama.cpp rotates neighbouring dimensions.
                    halves = tensor.reshape(-1, 2, config.head_size // 2, config.width)
                    tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
                add(f"blk.{layer}.{_NAMES[ours]}", tensor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
