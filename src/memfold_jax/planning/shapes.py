"""The shapes of the paper's backbones, so that planning for them needs no download."""

from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.loading import load_config
from memfold_jax.backbone.rotary import Rotary

_QWEN2_BIASES = ("q_proj", "k_proj", "v_proj")
_ROTARY = Rotary(1e6)
# Vocabulary, width, MLP width, layers, heads, key-value heads, head size and window.
SHIPPED = {
    "Qwen/Qwen2.5-3B-Instruct": BackboneConfig(
        151_936, 2048, 11_008, 36, 16, 2, 128, 32_768, _ROTARY, tied=True, biased=_QWEN2_BIASES
    ),
    "Qwen/Qwen2.5-7B-Instruct": BackboneConfig(
        152_064, 3584, 18_944, 28, 28, 4, 128, 32_768, _ROTARY, biased=_QWEN2_BIASES
    ),
    "Qwen/Qwen3-4B": BackboneConfig(
        151_936, 2560, 9728, 36, 32, 8, 128, 40_960, _ROTARY, tied=True, qk_norm=True
    ),
}


def config_of(backbone: str) -> BackboneConfig:
    return SHIPPED.get(backbone) or load_config(backbone)
