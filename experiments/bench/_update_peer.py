"""The on-policy update as it is usually written in PyTorch."""

import timeit
from collections.abc import Callable, Iterator
from importlib.metadata import version
from typing import Any

import jax
import numpy as np
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, GenerationConfig

from memfold_jax.backbone import Adapter
from memfold_jax.runs._stage_settings import OnPolicyStage

Forced = tuple[np.ndarray, dict[str, Any]]  # Log-probabilities, and the adapter's gradient.


def bfloat16_slowdown() -> float:
    """How many times longer than in float32 PyTorch takes over a product of the backward pass."""
    if jax.default_backend() != "cpu":
        return 1.0

    def fastest(dtype: torch.dtype) -> float:
        left, right = torch.randn(256, 576).to(dtype), torch.randn(576, 1536).to(dtype)
        return min(timeit.repeat(lambda: left @ right, number=1, repeat=3))

    return fastest(torch.bfloat16) / fastest(torch.float32)


class TorchUpdate:
    def __init__(
        self,
        name: str,
        dtype: str,
        student: Adapter,
        teacher: Adapter,
        settings: OnPolicyStage,
        new_tokens: int,
        rewards_of: Callable[[np.ndarray], np.ndarray],
    ) -> None:
        self.settings, self.new_tokens, self.rewards_of = settings, new_tokens, rewards_of
        self.device = "cuda" if jax.default_backend() == "gpu" else "cpu"
        base = AutoModelForCausalLM.from_pretrained(
            name, dtype=getattr(torch, dtype), attn_implementation="sdpa"
        )
        base.generation_config = GenerationConfig(
            pad_token_id=0
        )  # No stop token, and no settings of the model's.
        lora = student.settings
        config = LoraConfig(r=lora.rank, lora_alpha=lora.alpha, target_modules=list(lora.targets))
        self.model = get_peft_model(base, config, adapter_name="student")
        self.model.add_adapter("teacher", config)
        for role, adapter in (("student", student), ("teacher", teacher)):
            for projection, layer, factor, weight in self._factors(role):
                weight.data = torch.tensor(
                    np.asarray(adapter.factors[projection][factor][layer]).T
                ).contiguous()
        self.model.to(self.device).eval()
        self.trained = [weight for *_, weight in self._factors("student")]
        self.optimizer = torch.optim.AdamW(
            self.trained, settings.learning_rate, weight_decay=settings.weight_decay
        )

    @staticmethod
    def versions() -> dict[str, str]:
        return {name: version(name) for name in ("torch", "transformers", "peft")}

    def update(self, batch: dict[str, Any]) -> None:
        prompts = self._student_prompts(batch)
        with torch.no_grad():
            responses = self.model.generate(
                inputs_embeds=prompts,
                attention_mask=torch.ones(prompts.shape[:2], dtype=torch.long, device=self.device),
                max_new_tokens=self.new_tokens,
                do_sample=True,
                temperature=self.settings.temperature,
                top_p=self.settings.top_p,
                top_k=0,
                use_cache=True,
            )
        self._backward(batch, prompts, responses)
        torch.nn.utils.clip_grad_norm_(self.trained, self.settings.clip_norm)
        self.optimizer.step()
        if self.device == "cuda":
            torch.cuda.synchronize()

    def forced(self, batch: dict[str, Any]) -> Forced:
        """The student's and the teacher's log-probabilities of the batch's responses, and the gradient."""
        responses = torch.tensor(batch["responses"], device=self.device).long().flatten(0, 1)
        logp = self._backward(batch, self._student_prompts(batch), responses)
        gradient: dict[str, Any] = {}
        for projection, _, factor, weight in self._factors("student"):
            gradient.setdefault(projection, {}).setdefault(factor, []).append(weight.grad.T.cpu().numpy())
        return logp.cpu().numpy(), gradient

    def _backward(
        self, batch: dict[str, Any], prompts: torch.Tensor, responses: torch.Tensor
    ) -> torch.Tensor:
        settings = self.settings
        self.model.set_adapter("teacher")
        with torch.no_grad():
            teacher = self._logp(
                self._embed(batch["teacher"]).repeat_interleave(settings.samples, 0), responses
            )
        self.model.set_adapter("student")
        logp = self._logp(prompts, responses)
        rewards = torch.tensor(self.rewards_of(responses.view(logp.shape).cpu().numpy()), device=self.device)
        centred = rewards - rewards.mean(dim=1, keepdim=True)
        advantages = centred / (rewards.std(dim=1, keepdim=True, correction=0) + 1e-6)
        grpo = -(torch.exp(logp - logp.detach()) * advantages[..., None]).mean()
        gated = -(torch.sigmoid(settings.beta * (teacher - logp.detach())) * logp).mean()
        self.optimizer.zero_grad()
        (settings.grpo_weight * grpo + settings.gated_weight * gated).backward()
        return torch.stack([logp.detach(), teacher])

    def _logp(self, prompts: torch.Tensor, responses: torch.Tensor) -> torch.Tensor:
        inputs = torch.cat([prompts, self.model.get_input_embeddings()(responses[:, :-1])], dim=1)
        logits = self.model(inputs_embeds=inputs, logits_to_keep=self.new_tokens, use_cache=False).logits
        chosen = logits.float().log_softmax(-1).gather(-1, responses[..., None])
        return chosen.view(-1, self.settings.samples, self.new_tokens)

    def _student_prompts(self, batch: dict[str, Any]) -> torch.Tensor:
        text = self._embed(batch["prompt"])
        soft = torch.tensor(batch["soft"].astype(np.float32)).to(text)
        return torch.cat([soft, text], dim=1).repeat_interleave(self.settings.samples, 0)

    def _embed(self, ids: np.ndarray) -> torch.Tensor:
        return self.model.get_input_embeddings()(torch.tensor(ids, device=self.device).long())

    def _factors(self, role: str) -> Iterator[tuple[str, int, str, torch.nn.Parameter]]:
        for name, weight in self.model.named_parameters():
            if name.endswith(f".{role}.weight"):
                layer, _, projection, factor = name.split(".")[-6:-2]
                yield projection, int(layer), factor[-1].lower(), weight
