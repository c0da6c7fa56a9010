"""The tokens and model FLOPs of an update: the products that its real tokens need.

Padding, rematerialisation, adapters and compressors but the Perceiver do not count, and causal attention
counts half. The backbone is frozen, so its backward pass costs as much as its forward pass, and twice as much
for attention.
"""

from collections.abc import Callable
from dataclasses import dataclass

import jax.numpy as jnp
from jaxtyping import Array, Float

from memfold_jax.backbone.config import PROJECTIONS, BackboneConfig
from memfold_jax.recipes.schema import Recipe
from memfold_jax.training.stage import DeviceBatch

PerRow = Float[Array, " B"]
_STATE_FIELDS = ("states", "states.encoded", "other_states.encoded", "first", "second")


@dataclass(frozen=True)
class FlopCounter:
    stage: str
    recipe: Recipe
    config: BackboneConfig

    def __call__(self, batch: DeviceBatch) -> dict[str, Float[Array, ""]]:
        """Counts the FLOPs, and the tokens of the backbone's trained pass or else the compressor's states."""

        def length(name: str) -> PerRow:
            return batch[f"{name}_length"].astype(jnp.float32)

        states = [length(name) for name in _STATE_FIELDS if name in batch]
        tokens, flops = sum(states), sum(map(self._compressor, states))
        if "history" in batch:
            tokens, language = self._writer(batch, length)
        elif "responses" in batch:
            tokens, language = self._on_policy(batch, length)
        elif "option_sizes" in batch:
            tokens, language = self._choice(batch, length)
        elif "written" in batch:
            tokens, language = self._chunks(batch)
        elif "target" in batch:
            settings = getattr(self.recipe.stages, self.stage)
            ranked = self.stage == "reasoning" or getattr(settings, "ranking_weight", 0) > 0
            passes = 2 if ranked else 1  # With its own memory, and with another's.
            row = (0 if self.stage == "teacher" else self._soft(batch)) + length("prompt") + length("target")
            tokens, language = passes * row, passes * self._trained(row, row**2 / 2, length("target"))
            if "teacher" in batch:
                taught = length("teacher") + length("target")
                language += self._forward(taught, taught**2 / 2, length("target"))
        else:
            language = jnp.zeros(())
        real = batch["weight"] > 0
        return {"tokens": (real * tokens).sum(), "flops": (real * (flops + language)).sum()}

    def _soft(self, batch: DeviceBatch) -> PerRow | int:
        """Returns the reader's soft vectors, unless the prompt's length counts them already."""
        if "prompt_soft_start" in batch:
            return 0
        if counts := [batch[name] for name in ("soft_length", "states.vectors") if name in batch]:
            return counts[0].astype(jnp.float32)
        if "soft" in batch:
            return batch["soft"].shape[1]
        return self.recipe.compressor.vectors if self.recipe.reader.reads != "text" else 0

    def _writer(self, batch: DeviceBatch, length: Callable[[str], PerRow]) -> tuple[PerRow, PerRow]:
        history, branches = length("history"), batch["lengths"].astype(jnp.float32)
        pairs = history**2 / 2 + (branches * (batch["cuts"] + branches / 2)).sum(axis=1)
        tokens = history + branches.sum(axis=1)
        return tokens, self._trained(tokens, pairs, length("targets"))

    def _chunks(self, batch: DeviceBatch) -> tuple[PerRow, PerRow]:
        """Counts a row that holds several prompts, each with what was `written` after it.

        Where a row has the `same_start`, its samples share one read of their first prompt.
        """
        scored, prompt = (batch[f"{name}_length"].astype(jnp.float32) for name in ("written", "prompt"))
        read = jnp.where(scored > 0, prompt, 0)
        if "same_start" in batch:
            read = read.at[:, 1:, 0].multiply(~batch["same_start"][:, None])
        tokens, pairs = read + scored, read**2 / 2 + scored * (prompt + scored / 2)
        within = tuple(range(1, tokens.ndim))
        return tokens.sum(axis=within), self._trained(tokens, pairs, scored).sum(axis=within)

    def _choice(self, batch: DeviceBatch, length: Callable[[str], PerRow]) -> tuple[PerRow, PerRow]:
        """Counts the options after the prompt, and again after the prompt with another's memory."""
        options = batch["option_sizes"].astype(jnp.float32)
        before = 0 if "prompt_soft_start" in batch else batch.get("other_soft_length", 0)
        prompts = jnp.stack([self._soft(batch) + length("prompt"), before + length("other_prompt")])
        pairs = prompts**2 / 2 + (options[None] * (prompts[..., None] + options[None] / 2)).sum(axis=-1)
        scored = 2 * options.sum(axis=1)
        tokens = prompts.sum(axis=0) + scored
        return tokens, self._trained(tokens, pairs.sum(axis=0), scored)

    def _on_policy(self, batch: DeviceBatch, length: Callable[[str], PerRow]) -> tuple[PerRow, PerRow]:
        settings, prompt = self.recipe.stages.on_policy, self._soft(batch) + length("prompt")
        responses = batch["mask"].sum(axis=-1, dtype=jnp.float32)
        sampled = responses.sum(axis=1)

        def pairs(prefix: PerRow) -> PerRow:
            return (responses * (prefix[:, None] + responses / 2)).sum(axis=1)

        tokens, student_pairs = prompt + sampled, prompt**2 / 2 + pairs(prompt)
        flops = self._trained(tokens, student_pairs, sampled) + self._forward(sampled, pairs(prompt), sampled)
        if settings and (settings.reads_memory or settings.objective != "gated"):
            read = 0 if "teacher_cache" in batch else length("teacher")
            flops += self._forward(read + sampled, read**2 / 2 + pairs(length("teacher")), sampled)
        if settings and settings.kl_weight:
            flops += self._forward(tokens, student_pairs, sampled)
        return tokens, flops

    def _forward(self, tokens: PerRow, pairs: PerRow, scored: PerRow) -> PerRow:
        """Counts a pass. `pairs` are queries with the keys they see, and `scored` tokens get logits."""
        config = self.config
        weights = sum(inputs * outputs for inputs, outputs in map(config.projection_shape, PROJECTIONS))
        in_a_layer = 2.0 * weights * tokens + 4.0 * config.heads * config.head_size * pairs
        return config.layers * in_a_layer + 2.0 * config.vocabulary * config.width * scored

    def _trained(self, tokens: PerRow, pairs: PerRow, scored: PerRow) -> PerRow:
        return self._forward(2 * tokens, 3 * pairs, 2 * scored)

    def _compressor(self, states: PerRow) -> PerRow:
        settings = self.recipe.compressor
        count, width = settings.vectors, float(settings.width)
        in_a_layer = (14 * count + 2 * states) * width**2 + 2 * count * (count + states) * width
        return 3 * 2 * (settings.layers * in_a_layer + (count + states) * width * self.config.width)
