"""Rotary position embeddings, with Llama 3 and YaRN (arXiv:2309.00071) scaling."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from memfold_jax.errors import InputError


@dataclass(frozen=True)
class Rotary:
    """Both scalings keep the fast frequencies, divide the slow ones by `factor`, and blend those between.

    Slow and fast are measured in turns within the window that the model was first trained on.
    """

    base: float
    scaling: str = "default"
    factor: float = 1.0
    original_window: int = 0
    slow_turns: float = 1.0
    fast_turns: float = 32.0
    whole_dimensions: bool = True
    amplitude: float = 1.0

    @property
    def extended_window(self) -> int:
        """Qwen's configs add YaRN without raising `max_position_embeddings`."""
        return int(self.factor * self.original_window) if self.scaling == "yarn" else 0


def read_rotary(config: Mapping[str, Any], source: str) -> Rotary:
    """Reads both layouts: `rope_theta` beside `rope_scaling`, and everything in `rope_parameters`."""
    given = {**(config.get("rope_parameters") or {}), **(config.get("rope_scaling") or {})}
    base = given.get("rope_theta", config.get("rope_theta"))
    if base is None:
        raise InputError(f"{source}: rope_theta is missing. Add the base that the model was trained with.")
    if given.get("partial_rotary_factor", config.get("partial_rotary_factor", 1.0)) != 1.0:
        raise InputError(f"{source}: partial_rotary_factor is not supported. Use a model without it.")
    scaling = given.get("rope_type", given.get("type", "default"))
    window = given.get("original_max_position_embeddings") or config["max_position_embeddings"]
    if scaling == "default":
        return Rotary(base)
    if scaling == "llama3":
        return Rotary(
            base, scaling, given["factor"], window, given["low_freq_factor"], given["high_freq_factor"]
        )
    if scaling == "yarn":
        factor = given.get("factor") or config["max_position_embeddings"] / window
        growth = 0.1 * math.log(max(factor, 1))
        amplitude = 1 + growth
        if given.get("mscale") and given.get("mscale_all_dim"):
            amplitude = (1 + growth * given["mscale"]) / (1 + growth * given["mscale_all_dim"])
        slow, fast = given.get("beta_slow") or 1, given.get("beta_fast") or 32
        amplitude = given.get("attention_factor") or amplitude
        return Rotary(base, scaling, factor, window, slow, fast, given.get("truncate", True), amplitude)
    raise InputError(f"{source}: rotary scaling {scaling!r} is not supported. Use default, llama3 or yarn.")


def _frequencies(rotary: Rotary, head_size: int) -> Float[np.ndarray, " Dh/2"]:
    pairs = np.arange(head_size // 2)
    plain = rotary.base ** (-2 * pairs / head_size)
    if rotary.scaling == "default":
        return plain
    full_turns = rotary.original_window / (2 * math.pi)
    if rotary.scaling == "llama3":
        slowed = (rotary.fast_turns - full_turns * plain) / (rotary.fast_turns - rotary.slow_turns)
    else:
        first, last = (
            head_size / 2 * math.log(full_turns / turns, rotary.base)
            for turns in (rotary.fast_turns, rotary.slow_turns)
        )
        if rotary.whole_dimensions:
            first, last = math.floor(first), math.ceil(last)
        first, last = max(first, 0), min(last, head_size - 1)
        slowed = (pairs - first) / ((last - first) or 1e-3)
    return plain * (1 + np.clip(slowed, 0, 1) * (1 / rotary.factor - 1))


def sines_and_cosines(
    rotary: Rotary, head_size: int, positions: Int[Array, "B T"]
) -> tuple[Float[Array, "B T 1 Dh/2"], Float[Array, "B T 1 Dh/2"]]:
    """Always float32: bfloat16 cannot hold every position past 256."""
    frequencies = _frequencies(rotary, head_size).astype(np.float32)
    angles = positions[:, :, None, None].astype(jnp.float32) * frequencies[None, None, None]
    return rotary.amplitude * jnp.sin(angles), rotary.amplitude * jnp.cos(angles)


def rotate(
    x: Float[Array, "B T H Dh"], sin: Float[Array, "B T 1 Dh/2"], cos: Float[Array, "B T 1 Dh/2"]
) -> Float[Array, "B T H Dh"]:
    """Turns dimension i with dimension i + Dh/2, the pairing of Hugging Face checkpoints."""
    low, high = jnp.split(x, 2, axis=-1)
    return jnp.concatenate([low * cos - high * sin, high * cos + low * sin], axis=-1).astype(x.dtype)
