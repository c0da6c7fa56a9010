"""TRL's `SFTTrainer` with packing, run over a few rows at a time."""

import tempfile
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import jax
import numpy as np
from _grpo_peer import Clock
from _update_ours import Forced
from _update_peer import gradient_of, with_adapters
from datasets import Dataset
from transformers import AutoTokenizer, PrinterCallback
from trl import SFTConfig, SFTTrainer

from memfold_jax.backbone import Adapter
from memfold_jax.recipes.stage_settings import StageSettings

_PACKED = 512  # Tokens in an update: about four rows, as in ours.


class Row(NamedTuple):
    prompt: list[int]
    target: list[int]


class TrlTraining:
    def __init__(self, name: str, dtype: str, adapter: Adapter, settings: StageSettings) -> None:
        self.model = with_adapters(name, dtype, {"default": adapter})
        self.tokenizer, self.settings = AutoTokenizer.from_pretrained(name), settings

    def timed(self, rows: Sequence[Row]) -> float:
        return self._train(rows, _PACKED, self.settings.clip_norm, lambda: None)[1]

    def forced(self, rows: Sequence[Row]) -> Forced:
        """Returns the loss and the gradient of one update on all these rows."""
        gradient: dict[str, Any] = {}
        tokens = sum(len(row.prompt) + len(row.target) for row in rows)
        loss, _ = self._train(rows, tokens, 0, lambda: gradient.update(gradient_of(self.model, "default")))
        return np.array(loss), gradient

    def _train(
        self, rows: Sequence[Row], packed: int, clip_norm: float, before_step: Callable[[], None]
    ) -> tuple[float, float]:
        clock = Clock(before_step)
        data = Dataset.from_list(
            [
                {"input_ids": prompt + target, "completion_mask": [0] * len(prompt) + [1] * len(target)}
                for prompt, target in rows
            ]
        )
        with tempfile.TemporaryDirectory() as folder:
            config = SFTConfig(
                folder,
                packing=True,
                max_length=packed,
                completion_only_loss=True,
                num_train_epochs=1,
                per_device_train_batch_size=1,
                learning_rate=self.settings.learning_rate,
                weight_decay=self.settings.weight_decay,
                max_grad_norm=clip_norm,
                gradient_checkpointing=False,  # On by default, it would repeat the forward pass.
                bf16=False,  # The model is already in the precision under test.
                use_cpu=jax.default_backend() == "cpu",
                save_strategy="no",
                report_to="none",
                disable_tqdm=True,
            )
            trainer = SFTTrainer(
                self.model, config, train_dataset=data, processing_class=self.tokenizer, callbacks=[clock]
            )
            trainer.remove_callback(PrinterCallback)
            return trainer.train().training_loss, clock.seconds
