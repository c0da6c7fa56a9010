"""TRL's `GRPOTrainer`, run one update at a time."""

import tempfile
import time
from collections.abc import Callable, Sequence
from typing import Any

import jax
import numpy as np
from _update_ours import Forced, rewards_of
from _update_peer import gradient_of, with_adapters
from datasets import Dataset
from huggingface_hub import constants
from transformers import AutoTokenizer, PrinterCallback, TrainerCallback
from trl import GRPOConfig, GRPOTrainer

from memfold_jax.backbone import Adapter
from memfold_jax.recipes.stage_settings import OnPolicyStage

constants.HF_HUB_DISABLE_TELEMETRY = True  # TRL reports each trainer that is made.


class _Trainer(GRPOTrainer):
    """Takes its prompts as token ids, so that both sides read the same ones, and can be given responses."""

    prompts: Sequence[np.ndarray]
    responses: np.ndarray | None = None
    logp: np.ndarray

    def _tokenize_prompts(self, prompts: list[str]) -> Any:
        return [self.prompts[int(number)].tolist() for number in prompts], None

    def _generate_single_turn(self, *arguments: Any) -> Any:
        if self.responses is None:
            return super()._generate_single_turn(*arguments)
        return self.responses.tolist(), None, None

    def _get_per_token_logps_and_entropies(self, model: Any, input_ids: Any, *rest: Any, **named: Any) -> Any:
        results = super()._get_per_token_logps_and_entropies(model, input_ids, *rest, **named)
        if self.responses is not None:  # The trainer has shuffled them.
            scored = input_ids[:, -self.responses.shape[1] :].tolist()
            order = [scored.index(response) for response in self.responses.tolist()]
            self.logp = results[0].detach().float().cpu().numpy()[order]
        return results


class Clock(TrainerCallback):
    """Times the steps, from generation to the optimiser, without the trainer's setting up."""

    def __init__(self, before_step: Callable[[], None]) -> None:
        self._before_step, self._start, self.seconds = before_step, 0.0, 0.0

    def on_step_begin(self, *_: Any, **__: Any) -> None:
        self._start = time.perf_counter()

    def on_pre_optimizer_step(self, *_: Any, **__: Any) -> None:
        self._before_step()

    def on_step_end(self, *_: Any, **__: Any) -> None:
        self.seconds += time.perf_counter() - self._start


class TrlUpdate:
    def __init__(self, name: str, dtype: str, student: Adapter, settings: OnPolicyStage, tokens: int) -> None:
        self.model = with_adapters(name, dtype, {"default": student})
        self.tokenizer, self.settings, self.tokens = AutoTokenizer.from_pretrained(name), settings, tokens

    def timed(self, batch: dict[str, Any]) -> float:
        return self._step(batch, None, lambda: None)[1]

    def forced(self, batch: dict[str, Any]) -> Forced:
        gradient: dict[str, Any] = {}
        trainer, _ = self._step(
            batch, batch["responses"][0], lambda: gradient.update(gradient_of(self.model, "default"))
        )
        # TRL divides advantages by the sample deviation plus 1e-4, and we by the population's plus 1e-6.
        scale = (batch["rewards"].std(ddof=1) + 1e-4) / (batch["rewards"].std() + 1e-6)
        return trainer.logp[None, None], jax.tree.map(lambda each: each * scale, gradient)

    def _step(
        self, batch: dict[str, Any], responses: np.ndarray | None, before_step: Callable[[], None]
    ) -> tuple[_Trainer, float]:
        settings, clock = self.settings, Clock(before_step)

        def reward(completion_ids: list[list[int]], **_: Any) -> list[float]:
            return rewards_of(np.array([completion_ids]))[0].tolist()

        with tempfile.TemporaryDirectory() as folder:
            config = GRPOConfig(
                folder,
                max_steps=1,
                per_device_train_batch_size=settings.samples,
                num_generations=settings.samples,
                max_completion_length=self.tokens,
                generation_kwargs={"min_new_tokens": self.tokens},
                temperature=settings.temperature,
                top_p=settings.top_p,
                loss_type="grpo",
                learning_rate=settings.learning_rate,
                weight_decay=settings.weight_decay,
                max_grad_norm=settings.clip_norm if responses is None else 0,
                gradient_checkpointing=False,  # On by default, it would repeat the forward pass.
                bf16=False,  # The model is already in the precision under test.
                use_cpu=jax.default_backend() == "cpu",
                save_strategy="no",
                report_to="none",
                disable_tqdm=True,
            )
            prompts = Dataset.from_dict({"prompt": ["0"]})
            trainer = _Trainer(
                self.model, reward, config, prompts, processing_class=self.tokenizer, callbacks=[clock]
            )
            trainer.remove_callback(PrinterCallback)
            trainer.prompts, trainer.responses = batch["prompt"], responses
            trainer.train()
        return trainer, clock.seconds
