"""The built-in backbone `tiny`: random weights and a byte tokenizer, for tests that download nothing."""

import zlib

import numpy as np
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.rotary import Rotary

NAME = "tiny"
CONFIG = BackboneConfig(
    vocabulary=264,
    width=64,
    mlp_width=128,
    layers=2,
    heads=4,
    kv_heads=2,
    head_size=16,
    window=4096,
    rotary=Rotary(10_000.0),
)
STOP_ID = 257  # <|im_end|>
TOKEN_COUNT = 258
CHAT_TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n"
    "{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def tensor(name: str, shape: tuple[int, ...]) -> np.ndarray:
    # NumPy never changes RandomState's stream, and stored runs rely on getting these weights again.
    noise = np.random.RandomState(zlib.crc32(name.encode())).standard_normal(shape)
    if len(shape) == 1:
        return 1 + 0.1 * noise
    # A wide spread of logits lets an adapter make the frozen model confident.
    return noise * {"model.embed_tokens.weight": 0.1, "lm_head.weight": 0.3}.get(name, 0.5 * shape[1] ** -0.5)


def tokenizer() -> Tokenizer:
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    result = Tokenizer(models.BPE({byte: index for index, byte in enumerate(alphabet)}, []))
    result.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    result.decoder = decoders.ByteLevel()
    result.add_special_tokens(["<|im_start|>", "<|im_end|>"])
    return result
