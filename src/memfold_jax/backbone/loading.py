"""Loading a backbone from a hub name or a folder."""

import json
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
from jax.sharding import Mesh
from safetensors import SafetensorError, safe_open

from memfold_jax.backbone import tiny
from memfold_jax.backbone.config import BackboneConfig, read_config
from memfold_jax.backbone.decoder import Backbone
from memfold_jax.backbone.weights import EMBEDDINGS, HEAD, Tensor, assemble, tensor_shapes
from memfold_jax.backbone.widened import widened
from memfold_jax.errors import InputError
from memfold_jax.runtime.hub import model_folder

_FILES = ("*.json", "model*.safetensors", "*.jinja", "merges.txt")
_COMPARED_ROWS = 4096  # At a time, since a host may have no room for two whole tables.


def load_backbone(
    name_or_folder: str | Path,
    dtype: str = "float32",
    *,
    mesh: Mesh | None = None,
    revision: str | None = None,
) -> Backbone:
    """Loads a Llama, Mistral, Qwen2 or Qwen3 model.

    It reads the configs of transformers 4 and 5, with plain, Llama 3 or YaRN rotary scaling. A head that
    differs from the embeddings is used even if the config ties them. Sliding windows and quantised weights
    are refused. No published Mistral model or tokenizer has been tried.

    Args:
      name_or_folder: A hub name, a folder of safetensors, or `tiny`, the built-in random model.
      dtype: The type of the weights: "float32" or "bfloat16". Float32 gives true float32 products on every
        device.
      mesh: The devices to shard the weights over. None puts them on the default device.
      revision: For a hub name, the commit, branch or tag to load. None takes the newest.

    Returns:
      The frozen model, a pytree.

    Raises:
      InputError: If the model cannot be found, is damaged, is of another kind, or has weights that its
        config does not use.
    """
    if dtype not in ("float32", "bfloat16", jnp.float32, jnp.bfloat16):
        raise InputError(f"dtype is {dtype!r}. Use 'float32' or 'bfloat16'.")
    if name_or_folder == tiny.NAME:
        backbone = assemble(tiny.CONFIG, tiny.tensor, jnp.dtype(dtype), mesh)
        return replace(backbone, token_count=tiny.TOKEN_COUNT)
    folder = backbone_folder(name_or_folder, revision)
    config = load_config(folder)
    is_shared = mesh is not None and mesh.is_multi_process
    with ExitStack() as stack:
        files_by_tensor = _open_weights(folder, stack)
        if config.tied and _has_own_head(files_by_tensor):
            config = replace(config, tied=False)  # As transformers does.
        _require_all_used(folder, config, files_by_tensor)

        def read(name: str, shape: tuple[int, ...]) -> Tensor:
            if name not in files_by_tensor:
                raise InputError(
                    f"{folder}: the weights lack {name}. Check that config.json belongs to them."
                )
            tensor = files_by_tensor[name].get_slice(name)
            if tensor.get_shape() != list(shape):
                raise InputError(
                    f"{folder}: {name} has shape {tensor.get_shape()}, but the config says {list(shape)}. "
                    "Check that the two belong together."
                )
            return tensor if is_shared else files_by_tensor[name].get_tensor(name)

        in_place = jnp.dtype(dtype) == jnp.float32 and jax.default_backend() == "cpu" and not is_shared
        source = widened(read, config, _weight_files(folder)) if in_place else read
        backbone = assemble(config, source, jnp.dtype(dtype), mesh)
    return replace(backbone, token_count=_token_count(folder))


def load_config(name_or_folder: str | Path, *, revision: str | None = None) -> BackboneConfig:
    """Returns a model's shape. It needs none of the weights."""
    if name_or_folder == tiny.NAME:
        return tiny.CONFIG
    file = model_folder(name_or_folder, ["config.json"], revision=revision) / "config.json"
    return read_config(read_model_json(file), str(file))


def backbone_folder(name_or_folder: str | Path, revision: str | None = None) -> Path:
    return model_folder(name_or_folder, _FILES, revision=revision)


def _open_weights(folder: Path, stack: ExitStack) -> dict[str, Any]:
    """Returns the file that holds each tensor, open for as long as the stack is."""
    files_by_tensor: dict[str, Any] = {}
    for path in _weight_files(folder):
        try:
            file = stack.enter_context(safe_open(path, framework="numpy"))
        except (OSError, SafetensorError) as error:
            raise InputError(f"{path}: cannot read these weights ({error}). Fetch the file again.") from None
        files_by_tensor.update(dict.fromkeys(file.keys(), file))
    return files_by_tensor


def _has_own_head(files_by_tensor: Mapping[str, Any]) -> bool:
    """Says whether the weights hold an output layer that is more than a copy of the embeddings."""
    if HEAD not in files_by_tensor or EMBEDDINGS not in files_by_tensor:
        return False
    head = files_by_tensor[HEAD].get_slice(HEAD)
    embeddings = files_by_tensor[EMBEDDINGS].get_slice(EMBEDDINGS)
    if head.get_shape() != embeddings.get_shape():
        return True
    rows = head.get_shape()[0]
    blocks = (slice(start, min(start + _COMPARED_ROWS, rows)) for start in range(0, rows, _COMPARED_ROWS))
    return any(head[block].tobytes() != embeddings[block].tobytes() for block in blocks)


def _require_all_used(folder: Path, config: BackboneConfig, names: Iterable[str]) -> None:
    """Refuses weights that were trained as part of the model, but would have no effect here."""
    if (folder / "adapter_config.json").is_file():
        raise InputError(
            f"{folder}: adapter_config.json adds a PEFT adapter to these weights. Merge it into them, with "
            "PEFT's merge_and_unload, and give a folder that holds only the merged model."
        )
    used = {HEAD, *tensor_shapes(config)}
    # Older checkpoints store the rotary frequencies, which follow from the config.
    unused = sorted(name for name in names if name not in used and not name.endswith("rotary_emb.inv_freq"))
    if unused:
        others = f" and {len(unused) - 1} more" if len(unused) > 1 else ""
        raise InputError(
            f"{folder}: the weights hold {unused[0]}{others}, which the model of config.json does not use. "
            "Check that the two belong together."
        )


def _weight_files(folder: Path) -> list[Path]:
    whole = folder / "model.safetensors"
    index = folder / "model.safetensors.index.json"
    if whole.is_file() or not index.is_file():  # Of the two, transformers takes the single file.
        return [whole]
    names = set(read_model_json(index).get("weight_map", {}).values())
    return [folder / name for name in sorted(names)]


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


def read_model_json(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: cannot read it ({error}). Give a folder saved by transformers.") from None
    if not isinstance(content, dict):
        raise InputError(f"{path}: expected a JSON object. Give a folder saved by transformers.")
    return content
