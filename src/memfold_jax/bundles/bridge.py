"""The PersonaMem variant's `bridge.pt`, which is our Perceiver."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from memfold_jax.bundles.archive_reading import read_archive
from memfold_jax.bundles.archive_writing import archive_bytes
from memfold_jax.bundles.files import parse_fields
from memfold_jax.bundles.saved_compressor import MAX_LAYERS, Part, SavedCompressor, Size
from memfold_jax.bundles.tensors import Link, Links, Tensors, attention, layer_norm, linear, to_theirs
from memfold_jax.compressor.perceiver_network import CompressorSettings
from memfold_jax.errors import InputError
from memfold_jax.memory.encoder import EncoderSettings

BRIDGE_FILE = "bridge.pt"
AUTHORS_ENCODER = EncoderSettings(layer="final")  # The paper says block 4, but their code reads the last.


class _Config(BaseModel):
    context_dim: Size
    lm_dim: Size
    latent_dim: Size
    token_count: Size
    layers: Annotated[int, Field(gt=0, le=MAX_LAYERS)]
    heads: Size
    context_residual: bool = False


class _Bridge(BaseModel):
    config: _Config
    bridge: dict[str, Any]


def read_bridge(folder: Path) -> SavedCompressor:
    path = folder / BRIDGE_FILE
    saved = parse_fields(_Bridge, read_archive(path), path)
    config = saved.config
    if config.context_dim != config.lm_dim:
        raise InputError(
            f"{path}: config.context_dim is {config.context_dim} and config.lm_dim is {config.lm_dim}, so it "
            "joins two models. Use a bridge whose encoder is the reader's backbone."
        )
    settled = {
        "compressor.kind": "perceiver",
        "compressor.vectors": config.token_count,
        "compressor.width": config.latent_dim,
        "compressor.layers": config.layers,
        "compressor.heads": config.heads,
        "compressor.context_residual": config.context_residual,
        "compressor.standardize": False,
        "compressor.slice_residual": False,
        "fold": None,
    }
    part = Part(path, saved.bridge, _links(config.layers, config.context_residual))
    return SavedCompressor((part,), config.lm_dim, settled, {}, {"encoder": AUTHORS_ENCODER.model_dump()})


def bridge_files(arrays: Tensors, settings: CompressorSettings, model_width: int) -> dict[str, bytes]:
    config = {
        "context_dim": model_width,
        "lm_dim": model_width,
        "latent_dim": settings.width,
        "token_count": settings.vectors,
        "layers": settings.layers,
        "heads": settings.heads,
        "context_residual": settings.context_residual,
    }
    tensors = to_theirs(arrays, _links(settings.layers, settings.context_residual))
    return {BRIDGE_FILE: archive_bytes({"config": config, "bridge": tensors})}


def _links(layers: int, context_residual: bool) -> Links:
    links = {"resampler.queries": Link(("queries",))}
    if context_residual:
        links["resampler.context_gate"] = Link(("context_gate",))
    links |= linear("resampler.context_projection", "context_projection")
    for number in range(layers):
        theirs, ours = f"resampler.decoder.layers.{number}", f"layers.{number}"
        links |= attention(f"{theirs}.self_attn", f"{ours}.self_attention")
        links |= attention(f"{theirs}.multihead_attn", f"{ours}.cross_attention")
        links |= linear(f"{theirs}.linear1", f"{ours}.up") | linear(f"{theirs}.linear2", f"{ours}.down")
        for index, name in enumerate(("self_norm", "cross_norm", "mlp_norm"), 1):
            links |= layer_norm(f"{theirs}.norm{index}", f"{ours}.{name}")
    links |= layer_norm("resampler.output_norm", "output_norm")
    links |= linear("projector.projection", "projection") | layer_norm("projector.norm", "projection_norm")
    return links | {"projector.log_scale": Link(("log_scale",))}
