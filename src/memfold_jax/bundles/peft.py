"""Adapters as PEFT saves them."""

import reprlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from memfold_jax.backbone import Adapter, LoraSettings
from memfold_jax.backbone.config import PROJECTIONS, BackboneConfig
from memfold_jax.backbone.weights import layer_weights
from memfold_jax.bundles.files import json_bytes, parse_fields, require_weights_file
from memfold_jax.bundles.tensors import checked
from memfold_jax.data.files import read_json
from memfold_jax.errors import InputError
from memfold_jax.runtime.devices import to_host

CONFIG_FILE, _WEIGHTS_FILE = "adapter_config.json", "adapter_model.safetensors"

# Labels, and details of options that are refused when switched on. Any other option must be off.
_WITHOUT_EFFECT = frozenset(
    (
        *("auto_mapping", "inference_mode", "peft_version", "revision", "task_type", "runtime_config"),
        *("megatron_core", "qalora_group_size", "layers_pattern", "eva_config", "ensure_weight_tying"),
    )
)
# The other ways to initialise also change the backbone's own weights.
_ALLOWED_VALUES = {"bias": ("none",), "init_lora_weights": (True, "gaussian", "eva", "orthogonal")}


class _Config(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    peft_type: Literal["LORA"] = "LORA"
    r: PositiveInt
    lora_alpha: PositiveFloat
    lora_dropout: float = Field(0, ge=0, lt=1)
    target_modules: list[str] | str
    base_model_name_or_path: str | None = None


class SavedAdapter(NamedTuple):
    folder: Path
    settings: LoraSettings
    backbone: str | None
    tensors: dict[str, np.ndarray]

    def for_backbone(self, config: BackboneConfig, name: str, settings: LoraSettings) -> Adapter:
        """Checks the tensors against the backbone, and returns the adapter with its factors on the host."""
        shapes, keys = dict[str, tuple[int, int]](), _keys(config, settings)
        for target, factors in keys.items():
            inputs, outputs = config.projection_shape(target)
            shapes |= dict.fromkeys(factors["a"], (settings.rank, inputs))
            shapes |= dict.fromkeys(factors["b"], (outputs, settings.rank))
        remedy = (
            f"So it is not an adapter of rank {settings.rank} on all {config.layers} blocks of {name}. "
            "Give the model that it was trained on as backbone=NAME."
        )
        tensors = checked(self.tensors, shapes, self.folder / _WEIGHTS_FILE, remedy)
        stacked: Any = {
            target: {side: np.stack([tensors[key].T for key in names]) for side, names in factors.items()}
            for target, factors in keys.items()
        }
        return Adapter(stacked, settings)


def read_adapter(folder: Path) -> SavedAdapter:
    file = folder / CONFIG_FILE
    values = read_json(file)
    config = parse_fields(_Config, values, file)
    _refuse_other_options(values, file)
    tensors = _read_tensors(folder / _WEIGHTS_FILE)
    if isinstance(config.target_modules, str):  # A pattern, whose matches the weights show.
        named = {
            key.split(".")[-3] for key in tensors if key.endswith(".lora_A.weight") and key.count(".") > 2
        }
    else:
        named = {module.rpartition(".")[2] for module in config.target_modules}
    if not named or named.difference(PROJECTIONS):
        raise InputError(
            f"{file}: target_modules adapts {reprlib.repr(sorted(named.difference(PROJECTIONS)))}, which is "
            f"not supported. Use an adapter on some of {', '.join(PROJECTIONS)}."
        )
    targets = tuple(name for name in PROJECTIONS if name in named)
    settings = LoraSettings(
        rank=config.r, alpha=config.lora_alpha, dropout=config.lora_dropout, targets=targets
    )
    return SavedAdapter(folder, settings, config.base_model_name_or_path, tensors)


def adapter_files(adapter: Adapter, config: BackboneConfig, backbone: str | None) -> dict[str, bytes]:
    settings = adapter.settings
    tensors = {
        key: np.ascontiguousarray(layer.T)
        for target, factors in _keys(config, settings).items()
        for side, keys in factors.items()
        for key, layer in zip(keys, to_host(adapter.factors[target][side]), strict=True)
    }
    values = {
        "peft_type": "LORA",
        "task_type": "CAUSAL_LM",
        "base_model_name_or_path": backbone,
        "r": settings.rank,
        "lora_alpha": int(settings.alpha) if settings.alpha % 1 == 0 else settings.alpha,
        "lora_dropout": float(settings.dropout),
        "target_modules": list(settings.targets),
        "bias": "none",
        "inference_mode": True,
    }
    return {CONFIG_FILE: json_bytes(values), _WEIGHTS_FILE: save(tensors, {"format": "pt"})}


def _keys(config: BackboneConfig, settings: LoraSettings) -> dict[str, dict[str, list[str]]]:
    """Returns PEFT's name for each layer's factor, by projection and side."""
    modules = {name: layer_weights(config)[name].source.removesuffix(".weight") for name in settings.targets}
    return {
        name: {
            side: [
                f"base_model.model.model.layers.{layer}.{module}.lora_{side.upper()}.weight"
                for layer in range(config.layers)
            ]
            for side in "ab"
        }
        for name, module in modules.items()
    }


def _refuse_other_options(values: Mapping[str, Any], file: Path) -> None:
    for name, value in values.items():
        is_off = value is False or value in (None, [], {})  # A layer number of 0 is not off.
        is_known = name in _Config.model_fields or name in _WITHOUT_EFFECT
        if not (is_off or is_known or value in _ALLOWED_VALUES.get(name, ())):
            raise InputError(
                f"{file}: {name} is {reprlib.repr(value)}, which is not supported. Use a plain LoRA adapter, "
                "with one rank and one alpha for every block."
            )


def _read_tensors(path: Path) -> dict[str, np.ndarray]:
    require_weights_file(path)
    try:
        with safe_open(path, framework="numpy") as file:
            return {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError, TypeError, AttributeError) as error:  # The last two, for odd dtypes.
        raise InputError(f"{path}: cannot read these weights ({error}). Fetch the file again.") from None
