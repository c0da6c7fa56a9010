"""Loading a backbone and its tokenizer from a hub name or a folder."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh
from safetensors import SafetensorError, safe_open

from memfold_jax._errors import InputError
from memfold_jax._hub import model_folder
from memfold_jax.backbone import _tiny
from memfold_jax.backbone._config import read_config
from memfold_jax.backbone._decoder import Backbone
from memfold_jax.backbone._tokenizer import ChatTokenizer
from memfold_jax.backbone._weights import assemble

_FILES = ("*.json", "model*.safetensors", "*.jinja", "merges.txt")


def load_backbone(
    name_or_folder: str | Path, dtype: str = "float32", *, mesh: Mesh | None = None
) -> Backbone:
    """Loads a Llama, Qwen2 or Qwen3 model from safetensors, or the built-in random model `tiny`."""
    if dtype not in ("float32", "bfloat16", jnp.float32, jnp.bfloat16):
        raise InputError(f"dtype is {dtype!r}. Use 'float32' or 'bfloat16'.")
    if name_or_folder == _tiny.NAME:
        return assemble(_tiny.CONFIG, _tiny.tensor, jnp.dtype(dtype), mesh)
    folder = model_folder(name_or_folder, _FILES, _is_complete)
    config = read_config(_read_json(folder / "config.json"), str(folder / "config.json"))
    with ExitStack() as stack:
        holders: dict[str, Any] = {}
        for path in _weight_files(folder):
            try:
                file = stack.enter_context(safe_open(path, framework="numpy"))
            except (OSError, SafetensorError) as error:
                raise InputError(
                    f"{path}: cannot read these weights ({error}). Fetch the file again."
                ) from None
            holders.update(dict.fromkeys(file.keys(), file))

        def read(name: str, shape: tuple[int, ...]) -> np.ndarray:
            if name not in holders:
                raise InputError(
                    f"{folder}: the weights lack {name}. Check that config.json belongs to them."
                )
            tensor = holders[name].get_tensor(name)
            if tensor.shape != shape:
                raise InputError(
                    f"{folder}: {name} has shape {list(tensor.shape)}, but the config says {list(shape)}. "
                    "Check that the two belong together."
                )
            return tensor

        return assemble(config, read, jnp.dtype(dtype), mesh)


def load_tokenizer(name_or_folder: str | Path) -> ChatTokenizer:
    """The model's tokenizer, chat template and stop tokens."""
    if name_or_folder == _tiny.NAME:
        return ChatTokenizer(_tiny.tokenizer(), _tiny.CHAT_TEMPLATE, {}, (_tiny.STOP_ID,))
    folder = model_folder(name_or_folder, _FILES, _is_complete)
    if not any((folder / name).is_file() for name in ("tokenizer.json", "vocab.json")):
        raise InputError(f"{folder}: tokenizer.json is missing. Save the model's tokenizer in this folder.")
    from transformers import AutoTokenizer  # Takes seconds to import.

    try:
        loaded: Any = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    except Exception as error:  # The tokenizers library raises plain Exception.
        raise InputError(
            f"{folder}: cannot read the tokenizer ({str(error)[:200]}). Fetch it again."
        ) from error
    if not loaded.chat_template or loaded.eos_token_id is None:
        raise InputError(
            f"{folder}: the tokenizer has no chat template or no end token. Use an instruction-tuned model."
        )
    generation = folder / "generation_config.json"
    more = _read_json(generation).get("eos_token_id") if generation.is_file() else None
    stops = dict.fromkeys([loaded.eos_token_id, *([] if more is None else np.atleast_1d(more).tolist())])
    return ChatTokenizer(
        loaded.backend_tokenizer, loaded.get_chat_template(), loaded.special_tokens_map, tuple(stops)
    )


def _weight_files(folder: Path) -> list[Path]:
    index = folder / "model.safetensors.index.json"
    if not index.is_file():
        return [folder / "model.safetensors"]
    return [folder / name for name in sorted(set(_read_json(index).get("weight_map", {}).values()))]


def _is_complete(folder: Path) -> bool:
    needed = [folder / name for name in ("config.json", "tokenizer.json", "tokenizer_config.json")]
    return all(path.is_file() for path in needed + _weight_files(folder))


def _read_json(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: cannot read it ({error}). Give a folder saved by transformers.") from None
    if not isinstance(content, dict):
        raise InputError(f"{path}: expected a JSON object. Give a folder saved by transformers.")
    return content
