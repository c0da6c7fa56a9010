"""The LoCoMo variant's `mapper.pt` and `compressor.pt`, which together are our `SessionFold`."""

import hashlib
import logging
import reprlib
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from memfold_jax.bundles.archive_reading import read_archive
from memfold_jax.bundles.archive_writing import archive_bytes
from memfold_jax.bundles.files import parse_fields
from memfold_jax.bundles.saved_compressor import MAX_SIZE, Part, SavedCompressor, Size
from memfold_jax.bundles.tensors import Links, Tensors, attention, layer_norm, linear, tensor_in, to_theirs
from memfold_jax.compressor import SessionFold
from memfold_jax.errors import InputError
from memfold_jax.memory.encoder import EncoderSettings
from memfold_jax.recipes import load_recipe

MAPPER_FILE, COMPRESSOR_FILE = "mapper.pt", "compressor.pt"
SESSION_FOLD = "memfold_jax.compressor:SessionFold"
_SEPARATE_WRITER = (
    "The authors wrote these records with a separate adapter, shared/locomo-writer-qwen3-4b, which is "
    "not imported: a run has one adapter, so here the reader's also writes. A record that is not "
    "valid adds nothing to the memory. writer.kind=extractive needs no adapter."
)

_log = logging.getLogger(__name__)


class _Mapper(BaseModel):
    state_dict: dict[str, Any]
    encoder_layer: Any = None


class _Compressor(BaseModel):
    state_dict: dict[str, Any]
    hidden: Size
    output_tokens_per_session: Size | None = None
    mapper_hash: str | None = None


def read_session_files(folder: Path) -> SavedCompressor:
    mapper_path, path = folder / MAPPER_FILE, folder / COMPRESSOR_FILE
    mapper = parse_fields(_Mapper, read_archive(mapper_path), mapper_path)
    compressor = parse_fields(_Compressor, read_archive(path), path)
    if compressor.mapper_hash not in (None, _hash(mapper_path.read_bytes())):
        _log.warning(
            "%s: mapper_hash is not the SHA-256 of %s. Unless that file was only saved again, the two were "
            "not trained together, and the soft vectors will be wrong.",
            path,
            mapper_path,
        )
    parts = (
        Part(mapper_path, mapper.state_dict, _mlp("", "mapper")),
        Part(path, compressor.state_dict, _compressor_links()),
    )
    settled: dict[str, Any] = {
        "fold.use": SESSION_FOLD,
        "fold.options.mapper_width": _outputs(parts[0], "1.weight"),
        "fold.options.width": _outputs(parts[1], "project.weight"),
        "writer.sessions": True,
    }
    unsettled = {}
    layer = 1 if _is(mapper.encoder_layer, "first") else mapper.encoder_layer
    if _is(layer, "final") or (type(layer) is int and layer > 0):
        settled["encoder.layer"] = layer
    else:
        unsettled["encoder.layer"] = f"{mapper_path}: encoder_layer is {reprlib.repr(layer)}"
    if compressor.output_tokens_per_session:
        settled["fold.options.vectors"] = compressor.output_tokens_per_session
    else:
        unsettled["fold.options.vectors"] = f"{path}: output_tokens_per_session is missing"
    sections = {"encoder", "fold", "writer", "reader", "prompts"}
    assumed = load_recipe("locomo-qwen3-4b").model_dump(mode="json", include=sections)
    return SavedCompressor(parts, compressor.hidden, settled, unsettled, assumed, _SEPARATE_WRITER)


def session_files(
    arrays: Tensors, fold: SessionFold, encoder: EncoderSettings, model_width: int
) -> dict[str, bytes]:
    layer = "first" if encoder.layer == 1 else encoder.layer
    mapper = archive_bytes({"encoder_layer": layer, "state_dict": to_theirs(arrays, _mlp("", "mapper"))})
    compressor = {
        "hidden": model_width,
        "output_tokens_per_session": fold.vectors,
        "mapper_hash": _hash(mapper),
        "state_dict": to_theirs(arrays, _compressor_links()),
    }
    return {MAPPER_FILE: mapper, COMPRESSOR_FILE: archive_bytes(compressor)}


def _compressor_links() -> Links:
    links = layer_norm("norm", "norm") | linear("project", "project") | attention("attn", "attention")
    return links | _mlp("ff.", "mlp") | linear("output", "output")


def _mlp(prefix: str, ours: str) -> Links:
    """Returns the links of an `nn.Sequential`, in which the GELU is number 2."""
    norm = layer_norm(f"{prefix}0", f"{ours}.norm")
    return norm | linear(f"{prefix}1", f"{ours}.up") | linear(f"{prefix}3", f"{ours}.down")


def _outputs(part: Part, name: str) -> int:
    shape = tensor_in(part.tensors, name, part.path).shape
    if len(shape) != 2 or not 0 < shape[0] <= MAX_SIZE:
        raise InputError(f"{part.path}: {name} has shape {list(shape)}. Save it as [outputs, inputs].")
    return shape[0]


def _is(value: Any, text: str) -> bool:
    return isinstance(value, str) and value == text  # The value may be an array.


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
