"""Llama, Mistral, Qwen2 and Qwen3 decoders, with low-rank adapters, shared prompts and a sampler."""

from memfold_jax.backbone.decoder import Backbone
from memfold_jax.backbone.loading import load_backbone
from memfold_jax.backbone.lora import Adapter, LoraSettings, init_adapter
from memfold_jax.backbone.prefix import Prompt, response_logprobs
from memfold_jax.backbone.sampling import Samples, SamplingSettings, sample
from memfold_jax.backbone.tokenizer_loading import load_tokenizer

__all__ = [
    "Adapter",
    "Backbone",
    "LoraSettings",
    "Prompt",
    "Samples",
    "SamplingSettings",
    "init_adapter",
    "load_backbone",
    "load_tokenizer",
    "response_logprobs",
    "sample",
]
