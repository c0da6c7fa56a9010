"""A decoder's shape, read from a Hugging Face `config.json`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from pydantic import Field, PositiveInt

from memfold_jax.backbone.rotary import Rotary, read_rotary
from memfold_jax.errors import InputError
from memfold_jax.settings import Settings

_ATTENTION_INPUTS = ("q_proj", "k_proj", "v_proj")
_MLP = ("gate_proj", "up_proj", "down_proj")
Projection = Literal["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
PROJECTIONS: tuple[Projection, ...] = get_args(Projection)
UNEMBEDDING_AXES = ("vocabulary", "width")


def projection_axes(name: str) -> tuple[str, str]:
    """Returns the logical axes of a projection's outputs and inputs."""
    inner = "mlp" if name in _MLP else "heads"
    return ("width", inner) if name in ("o_proj", "down_proj") else (inner, "width")


@dataclass(frozen=True)
class BackboneConfig:
    """What distinguishes Llama, Mistral, Qwen2 and Qwen3 models from one another."""

    vocabulary: int
    width: int
    mlp_width: int
    layers: int
    heads: int
    kv_heads: int
    head_size: int
    window: int
    rotary: Rotary
    norm_epsilon: float = 1e-6
    tied: bool = False
    biased: tuple[str, ...] = ()
    qk_norm: bool = False

    def projection_shape(self, name: str) -> tuple[int, int]:
        """Inputs and outputs of one of `PROJECTIONS`."""
        queries, keys = self.heads * self.head_size, self.kv_heads * self.head_size
        return {
            "q_proj": (self.width, queries),
            "k_proj": (self.width, keys),
            "v_proj": (self.width, keys),
            "o_proj": (queries, self.width),
            "gate_proj": (self.width, self.mlp_width),
            "up_proj": (self.width, self.mlp_width),
            "down_proj": (self.mlp_width, self.width),
        }[name]


class YarnSettings(Settings):
    """Stretches a backbone's window by YaRN.

    Attributes:
      factor: How many times longer the window becomes than `original_window`.
      original_window: The window on which the backbone was trained, in tokens.
      writer_only: Whether an `llm` writer alone is stretched. With any other writer, every role is.
    """

    factor: float = Field(gt=1, le=64)
    original_window: PositiveInt
    writer_only: bool = False


def with_yarn(config: BackboneConfig, yarn: YarnSettings | None) -> BackboneConfig:
    """Returns the config as if `config.json` held these settings in `rope_scaling`."""
    if yarn is None:
        return config
    if config.rotary.scaling != "default":
        raise InputError(f"The backbone already scales its window by {config.rotary.scaling}. Set yarn=null.")
    scaling = {"rope_type": "yarn", "factor": yarn.factor, "rope_theta": config.rotary.base}
    rotary = read_rotary({"rope_scaling": scaling, "max_position_embeddings": yarn.original_window}, "yarn")
    return replace(config, rotary=rotary, window=max(config.window, rotary.extended_window))


def read_config(raw: Mapping[str, Any], source: str) -> BackboneConfig:
    """Refuses whatever would change the model's output and is not implemented."""
    family = raw.get("model_type")
    if family not in ("llama", "mistral", "qwen2", "qwen3"):
        raise InputError(f"{source}: model_type is {family!r}. Use a llama, mistral, qwen2 or qwen3 model.")
    unsupported = {
        "a hidden_act other than silu": raw.get("hidden_act", "silu") != "silu",
        "sliding-window attention": raw.get("use_sliding_window")
        or "sliding_attention" in (raw.get("layer_types") or ())
        or (family == "mistral" and _slides(raw)),
        "quantised weights": raw.get("quantization_config"),
        "interleaved rotary pairs": raw.get("rope_interleaved"),
    }
    for feature, present in unsupported.items():
        if present:
            raise InputError(f"{source}: the model uses {feature}, which is not supported. Use one without.")

    biased: tuple[str, ...] = ()
    if family == "qwen2":
        biased = _ATTENTION_INPUTS
    elif raw.get("attention_bias") and family != "mistral":
        biased = (*_ATTENTION_INPUTS, "o_proj")
    if family == "llama" and raw.get("mlp_bias"):
        biased += _MLP
    try:
        width, heads = raw["hidden_size"], raw["num_attention_heads"]
        rotary = read_rotary(raw, source)
        return BackboneConfig(
            vocabulary=raw["vocab_size"],
            width=width,
            mlp_width=raw["intermediate_size"],
            layers=raw["num_hidden_layers"],
            heads=heads,
            kv_heads=raw.get("num_key_value_heads", 8 if family == "mistral" else None) or heads,
            head_size=raw.get("head_dim") or (128 if family == "qwen3" else width // heads),
            window=max(raw["max_position_embeddings"], rotary.extended_window),
            rotary=rotary,
            norm_epsilon=raw.get("rms_norm_eps", 1e-6),
            tied=raw.get("tie_word_embeddings", False),
            biased=biased,
            qk_norm=family == "qwen3",
        )
    except KeyError as error:
        raise InputError(f"{source}: the key {error} is missing. Use the model's original config.") from None


def _slides(raw: Mapping[str, Any]) -> bool:
    """Says whether a Mistral model's window hides any position. Without the key, transformers takes 4,096."""
    size = raw.get("sliding_window", 4096)
    return size is not None and size < raw.get("max_position_embeddings", size + 1)
