"""Writing memories with transformers, a question at a time."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from transformers import AutoModelForCausalLM, DynamicCache, GenerationConfig

from memfold_jax.backbone import Adapter
from memfold_jax.backbone.resuming import common_tokens

_DRAFT_TOKENS = 10  # As in transformers' manual.


class TorchWriter:
    """With SDPA, and the adapter merged into the weights. It is given token ids, and so tokenises nothing."""

    def __init__(
        self, name: str, dtype: str, adapter: Adapter, new_tokens: int, stop_ids: tuple[int, ...], device: str
    ) -> None:
        model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32, attn_implementation="sdpa")
        scale = adapter.settings.alpha / adapter.settings.rank
        for path, weight in model.model.layers.named_parameters():
            layer, *_, projection, kind = path.split(".")
            if projection in adapter.factors and kind == "weight":
                a, b = (np.asarray(adapter.factors[projection][factor])[int(layer)] for factor in "ab")
                weight.data += torch.tensor(scale * (a @ b).T)
        model.generation_config = GenerationConfig(
            pad_token_id=0,
            eos_token_id=list(stop_ids),
            max_new_tokens=new_tokens,
            prompt_lookup_num_tokens=_DRAFT_TOKENS,
            max_matching_ngram_size=3,
        )
        self._stop_ids, prepare = stop_ids, model.prepare_inputs_for_generation

        @functools.wraps(prepare)
        def past_the_cache(ids: torch.Tensor, **named: Any) -> Any:
            # With prompt lookup, transformers 5.27 feeds the cached tokens again, and writes another text.
            return prepare(
                ids, **named | {"next_sequence_length": ids.shape[1] - named["cache"].get_seq_length()}
            )

        model.prepare_inputs_for_generation = past_the_cache
        self.model, self.device = model.to(device, getattr(torch, dtype)).eval(), device
        self.model.generate(torch.arange(8, device=device)[None], max_new_tokens=2)  # Loads its kernels.

    @torch.inference_mode()
    def write(self, prompt: np.ndarray, cache: DynamicCache | None = None) -> list[int]:
        ids = torch.tensor(prompt, dtype=torch.long, device=self.device)[None]
        output = self.model.generate(ids, attention_mask=torch.ones_like(ids), cache=cache)
        return [token for token in output[0, len(prompt) :].tolist() if token not in self._stop_ids]

    def write_with_cache(self, prompts: Sequence[np.ndarray]) -> list[list[int]]:
        """From the longest cut to the shortest, so that one cache is only ever cropped, and never copied."""
        cache, previous, outputs = DynamicCache(), None, []
        for prompt in reversed(prompts):
            if previous is not None:
                cache.crop(common_tokens(previous, prompt[:-1]) - cache.get_seq_length())
            outputs.append(self.write(prompt, cache))
            previous = prompt
        return outputs[::-1]
