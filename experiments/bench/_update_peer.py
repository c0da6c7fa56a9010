"""The on-policy update in PyTorch, with each prompt read once or copied for each sample."""

import gc
import timeit
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal

import jax
import numpy as np
import torch
from _side_by_side import seconds
from _update_ours import Forced
from peft import LoraConfig, get_peft_model
from transformers import (
    AutoModelForCausalLM,
    GenerationConfig,
    Qwen2Config,
    Qwen2ForCausalLM,
    TopPLogitsWarper,
)

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.weights import layer_weights, outer_weights
from memfold_jax.recipes.stage_settings import OnPolicyStage

# Without bfloat16 instructions PyTorch falls back to a plain loop, and one update takes about an hour.
_SLOWEST_BFLOAT16_PEER = 8
Form = Literal["shared", "copies"]


def bfloat16_slowdown() -> float:
    """How many times longer than in float32 PyTorch takes over a product of the backward pass."""
    if jax.default_backend() != "cpu":
        return 1.0

    def fastest(dtype: torch.dtype) -> float:
        left, right = torch.randn(256, 576).to(dtype), torch.randn(576, 1536).to(dtype)
        return min(timeit.repeat(lambda: left @ right, number=1, repeat=3))

    return fastest(torch.bfloat16) / fastest(torch.float32)


def why_not_run(dtype: str) -> str | None:
    if dtype == "bfloat16" and (slowdown := bfloat16_slowdown()) > _SLOWEST_BFLOAT16_PEER:
        return f"PyTorch's bfloat16 products are {slowdown:.0f} times slower than float32 here."
    return None


def _copy_of(backbone: Backbone) -> Any:
    """Returns transformers' Qwen2 with our weights, which must be tied and in bfloat16."""
    ours = backbone.config
    config = Qwen2Config(
        vocab_size=ours.vocabulary,
        hidden_size=ours.width,
        intermediate_size=ours.mlp_width,
        num_hidden_layers=ours.layers,
        num_attention_heads=ours.heads,
        num_key_value_heads=ours.kv_heads,
        rope_theta=ours.rotary.base,
        tie_word_embeddings=True,
    )

    def tensor(array: jax.Array) -> torch.Tensor:
        return torch.from_numpy(np.array(array).view(np.int16)).view(torch.bfloat16)

    weights = {weight.source: tensor(backbone.weights[name]) for name, weight in outer_weights(ours).items()}
    for name, weight in layer_weights(ours).items():
        weights |= {
            f"model.layers.{n}.{weight.source}": one for n, one in enumerate(tensor(backbone.layers[name]))
        }
    return Qwen2ForCausalLM.from_pretrained(None, config=config, state_dict=weights, dtype=torch.bfloat16)


def plain_model(name: str | Backbone, dtype: str) -> Any:
    """With no stop token, and none of the model's own sampling settings."""
    if isinstance(name, Backbone):
        model = _copy_of(name)
    else:
        model = AutoModelForCausalLM.from_pretrained(
            name, dtype=getattr(torch, dtype), attn_implementation="sdpa"
        )
    model.generation_config = GenerationConfig(pad_token_id=0)
    return model


def with_adapters(name: str | Backbone, dtype: str, adapters: Mapping[str, Adapter]) -> Any:
    """The model with PEFT's copy of each of our adapters. The first is active."""
    first, *others = adapters
    lora = adapters[first].settings
    config = LoraConfig(r=lora.rank, lora_alpha=lora.alpha, target_modules=list(lora.targets))
    model = get_peft_model(plain_model(name, dtype), config, adapter_name=first)
    for role in others:
        model.add_adapter(role, config)
    for role, adapter in adapters.items():
        for projection, layer, factor, weight in _factors(model, role):
            weight.data = torch.tensor(np.asarray(adapter.factors[projection][factor][layer]).T).contiguous()
    return model


def gradient_of(model: Any, role: str) -> dict[str, Any]:
    """Laid out like our adapter's factors."""
    gradient: dict[str, Any] = {}
    for projection, _, factor, weight in _factors(model, role):
        gradient.setdefault(projection, {}).setdefault(factor, []).append(weight.grad.T.cpu().numpy().copy())
    return gradient


def _factors(model: Any, role: str) -> Iterator[tuple[str, int, str, torch.nn.Parameter]]:
    for name, weight in model.named_parameters():
        if name.endswith(f".{role}.weight"):
            layer, _, projection, factor = name.split(".")[-6:-2]
            yield projection, int(layer), factor[-1].lower(), weight


class TorchUpdate:
    def __init__(
        self,
        name: str | Backbone,
        dtype: str,
        student: Adapter,
        teacher: Adapter,
        settings: OnPolicyStage,
        new_tokens: int,
        rewards_of: Callable[[np.ndarray], np.ndarray],
    ) -> None:
        self.settings, self.new_tokens, self.rewards_of = settings, new_tokens, rewards_of
        self.device = "cuda" if jax.default_backend() == "gpu" else "cpu"
        self.model = with_adapters(name, dtype, {"student": student, "teacher": teacher})
        self.model.to(self.device).eval()
        self.trained = [weight for *_, weight in _factors(self.model, "student")]
        self.optimizer = torch.optim.AdamW(
            self.trained, settings.learning_rate, weight_decay=settings.weight_decay, fused=True
        )

    def release(self) -> None:
        """Gives the card's memory back, which PyTorch's allocator would keep."""
        del self.model, self.optimizer, self.trained
        gc.collect()
        torch.cuda.empty_cache()

    def timed(self, batch: dict[str, Any], form: Form = "shared") -> float:
        return seconds(self.update, batch, form)

    def update(self, batch: dict[str, Any], form: Form) -> None:
        prompts = self._student_prompts(batch)
        with torch.no_grad():
            responses = self._sample_shared(prompts) if form == "shared" else self._generate(prompts)
        self._backward(batch, prompts, responses, form)
        torch.nn.utils.clip_grad_norm_(self.trained, self.settings.clip_norm)
        self.optimizer.step()
        if self.device == "cuda":
            torch.cuda.synchronize()

    def forced(self, batch: dict[str, Any], form: Form = "shared") -> Forced:
        """The student's and the teacher's log-probabilities of the batch's responses, and the gradient."""
        responses = torch.tensor(batch["responses"], device=self.device).long().flatten(0, 1)
        logp = self._backward(batch, self._student_prompts(batch), responses, form)
        return logp.cpu().numpy(), gradient_of(self.model, "student")

    def _generate(self, prompts: torch.Tensor) -> torch.Tensor:
        prompts = prompts.repeat_interleave(self.settings.samples, 0)
        return self.model.generate(
            inputs_embeds=prompts,
            attention_mask=torch.ones(prompts.shape[:2], dtype=torch.long, device=self.device),
            max_new_tokens=self.new_tokens,
            do_sample=True,
            temperature=self.settings.temperature,
            top_p=self.settings.top_p,
            top_k=0,
        )

    def _sample_shared(self, prompts: torch.Tensor) -> torch.Tensor:
        """One prefill, whose cache is repeated for the samples."""
        nucleus, samples, tokens = TopPLogitsWarper(self.settings.top_p), self.settings.samples, []
        output = self.model(inputs_embeds=prompts, logits_to_keep=1, use_cache=True)
        cache, logits = output.past_key_values, output.logits.repeat_interleave(samples, 0)
        cache.batch_repeat_interleave(samples)
        for _ in range(self.new_tokens):
            if tokens:
                logits = self.model(tokens[-1], past_key_values=cache).logits
            scores = nucleus(None, logits[:, -1].float() / self.settings.temperature)
            tokens.append(torch.multinomial(scores.softmax(-1), 1))
        return torch.cat(tokens, dim=1)

    def _backward(
        self, batch: dict[str, Any], prompts: torch.Tensor, responses: torch.Tensor, form: Form
    ) -> torch.Tensor:
        settings, score = self.settings, self._logp_shared if form == "shared" else self._logp
        self.model.set_adapter("teacher")
        with torch.no_grad():
            teacher = score(self._embed(batch["teacher"]), responses)
        self.model.set_adapter("student")
        logp = score(prompts, responses)
        rewards = torch.tensor(self.rewards_of(responses.view(logp.shape).cpu().numpy()), device=self.device)
        centred = rewards - rewards.mean(dim=1, keepdim=True)
        advantages = centred / (rewards.std(dim=1, keepdim=True, correction=0) + 1e-6)
        grpo = -(torch.exp(logp - logp.detach()) * advantages[..., None]).mean()
        gated = -(torch.sigmoid(settings.beta * (teacher - logp.detach())) * logp).mean()
        self.optimizer.zero_grad()
        (settings.grpo_weight * grpo + settings.gated_weight * gated).backward()
        return torch.stack([logp.detach(), teacher])

    def _logp(self, prompts: torch.Tensor, responses: torch.Tensor) -> torch.Tensor:
        prompts = prompts.repeat_interleave(self.settings.samples, 0)
        inputs = torch.cat([prompts, self.model.get_input_embeddings()(responses[:, :-1])], dim=1)
        logits = self.model(inputs_embeds=inputs, logits_to_keep=self.new_tokens, use_cache=False).logits
        chosen = logits.float().log_softmax(-1).gather(-1, responses[..., None])
        return chosen.view(-1, self.settings.samples, self.new_tokens)

    def _logp_shared(self, prompts: torch.Tensor, responses: torch.Tensor) -> torch.Tensor:
        """A prompt and all its responses in one row, under a mask that keeps the responses apart."""
        (rows, size, _), samples, fed = prompts.shape, self.settings.samples, self.new_tokens - 1
        responses, numbers = (
            responses.view(rows, samples, -1),
            torch.arange(size + samples * fed).to(responses),
        )
        owner = torch.where(numbers < size, -1, (numbers - size) // fed)
        visible = (numbers[None] <= numbers[:, None]) & ((owner[None] < 0) | (owner[None] == owner[:, None]))
        logp = (
            self.model(
                inputs_embeds=torch.cat(
                    [prompts, self.model.get_input_embeddings()(responses[..., :-1].flatten(1))], 1
                ),
                attention_mask=visible.expand(rows, 1, -1, -1),
                position_ids=(numbers - owner.clamp(min=0) * fed).expand(rows, -1),
                logits_to_keep=1 + samples * fed,
                use_cache=False,
            )
            .logits.float()
            .log_softmax(-1)
        )
        first = logp[:, 0].gather(-1, responses[..., 0])
        rest = logp[:, 1:].gather(-1, responses[..., 1:].reshape(rows, -1, 1)).view(rows, samples, fed)
        return torch.cat([first[..., None], rest], dim=-1)

    def _student_prompts(self, batch: dict[str, Any]) -> torch.Tensor:
        text = self._embed(batch["prompt"])
        soft = torch.tensor(batch["soft"].astype(np.float32)).to(text)
        return torch.cat([soft, text], dim=1)

    def _embed(self, ids: np.ndarray) -> torch.Tensor:
        return self.model.get_input_embeddings()(torch.tensor(ids, device=self.device).long())
