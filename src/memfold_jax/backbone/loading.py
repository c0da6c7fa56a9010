"""Loading a backbone from a hub name or a folder."""

import json
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import jax.numpy as jnp
from jax.sharding import Mesh
from safetensors import SafetensorError, safe_open

from memfold_jax.backbone import tiny as tiny_module
from memfold_jax.backbone.config import BackboneConfig, read_config
from memfold_jax.backbone.decoder import Backbone
from memfold_jax.backbone.weights import Tensor, assemble
from memfold_jax.errors import InputError
from memfold_jax.runtime.hub import model_folder

_FILES = ("*.json", "model*.safetensors", "*.jinja", "merges.txt")


def load_backbone(
    name_or_folder: str | Path, dtype: str = "float32", *, mesh: Mesh | None = None
) -> Backbone:
    """Loads a Llama, Mistral, Qwen2 or Qwen3 model from safetensors, or the built-in random model `tiny`."""
    if dtype not in ("float32", "bfloat16", jnp.float32, jnp.bfloat16):
        raise InputError(f"dtype is {dtype!r}. Use 'float32' or 'bfloat16'.")
    if name_or_folder == tiny_module.NAME:
        tiny = assemble(tiny_module.CONFIG, tiny_module.tensor, jnp.dtype(dtype), mesh)
        return replace(tiny, token_count=tiny_module.TOKEN_COUNT)
    folder = backbone_folder(name_or_folder)
    config = load_config(folder)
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

        def read(name: str, shape: tuple[int, ...]) -> Tensor:
            if name not in holders:
                raise InputError(
                    f"{folder}: the weights lack {name}. Check that config.json belongs to them."
                )
            tensor = holders[name].get_slice(name)
            if (stored := tensor.get_shape()) != list(shape):
                raise InputError(
                    f"{folder}: {name} has shape {stored}, but the config says {list(shape)}. "
                    "Check that the two belong together."
                )
            return tensor

        return replace(assemble(config, read, jnp.dtype(dtype), mesh), token_count=_token_count(folder))


def load_config(name_or_folder: str | Path) -> BackboneConfig:
    """Returns a model's shape. It needs none of the weights."""
    if name_or_folder == tiny_module.NAME:
        return tiny_module.CONFIG
    name = "config.json"
    file = model_folder(name_or_folder, [name], lambda folder: (folder / name).is_file()) / name
    return read_config(read_model_json(file), str(file))


def backbone_folder(name_or_folder: str | Path) -> Path:
    return model_folder(name_or_folder, _FILES, _is_complete)


def _weight_files(folder: Path) -> list[Path]:
    index = folder / "model.safetensors.index.json"
    if not index.is_file():
        return [folder / "model.safetensors"]
    return [folder / name for name in sorted(set(read_model_json(index).get("weight_map", {}).values()))]


def _token_count(folder: Path) -> int | None:
    """Returns None for weights without a usable tokenizer, which `load_tokenizer` refuses by itself."""

    def stored(name: str) -> dict[str, Any]:
        return read_model_json(folder / name) if (folder / name).is_file() else {}

    try:
        whole = stored("tokenizer.json")
        words = whole["model"]["vocab"] if whole else stored("vocab.json")
        ids = [
            max(words.values()) if isinstance(words, dict) else len(words) - 1,
            *(token["id"] for token in whole.get("added_tokens", ())),
            *stored("added_tokens.json").values(),
            *stored("tokenizer_config.json").get("added_tokens_decoder", ()),
        ]
        return max(map(int, ids)) + 1
    except (InputError, KeyError, TypeError, ValueError):
        return None


def _is_complete(folder: Path) -> bool:
    needed = [folder / name for name in ("config.json", "tokenizer.json", "tokenizer_config.json")]
    return all(path.is_file() for path in needed + _weight_files(folder))


def read_model_json(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: cannot read it ({error}). Give a folder saved by transformers.") from None
    if not isinstance(content, dict):
        raise InputError(f"{path}: expected a JSON object. Give a folder saved by transformers.")
    return content
