"""Choosing a mesh for a recipe that names none."""

import math
from collections.abc import Sequence
from typing import Any

import jax

from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.weights import parameter_count
from memfold_jax.recipes.schema import Recipe
from memfold_jax.runtime.chips import chip_of
from memfold_jax.runtime.sharding import MeshSettings

_ROOMY = 0.6  # The estimate below is rough, so it should come to at most this share of a chip's memory.
_FEWEST_TOKENS = 4096  # For each device, below which splitting a history costs more than it saves.


def choose_mesh(recipe: Recipe, config: BackboneConfig, devices: Sequence[Any]) -> MeshSettings:
    """Returns the recipe's mesh, or else one that depends only on the kind and number of the devices."""
    if recipe.mesh != MeshSettings():
        return recipe.mesh
    return ranked_meshes(recipe, config, len(devices), _memory_of(devices[0]))[0]


def ranked_meshes(recipe: Recipe, config: BackboneConfig, count: int, memory: float) -> list[MeshSettings]:
    """Ranks meshes: roomy ones by fewest idle devices and then least traffic, the rest by least memory."""
    rows, tokens = _heaviest_step(recipe)

    def rank(mesh: MeshSettings) -> tuple[float, ...]:
        data, fsdp, tensor, sequence = (size for _, size in mesh)
        idle = max(1, data * fsdp / rows) if tokens >= 2 * _FEWEST_TOKENS else 1
        return max(_estimated_bytes(recipe, config, mesh) / memory, _ROOMY), idle, tensor, sequence, fsdp

    meshes = [
        MeshSettings(data=count // (fsdp * tensor * sequence), fsdp=fsdp, tensor=tensor, sequence=sequence)
        for tensor in _divisors(count)
        if config.kv_heads % tensor == 0
        for sequence in _divisors(count // tensor)
        if sequence == 1 or tokens >= sequence * _FEWEST_TOKENS
        for fsdp in _divisors(count // (tensor * sequence))
        if config.width % fsdp == 0
    ]
    return sorted(meshes, key=rank)


def _heaviest_step(recipe: Recipe) -> tuple[int, int]:
    """Returns the rows of the heaviest microbatch, and the tokens of each."""
    sizes = recipe.sizes
    writer = recipe.stages.writer
    if writer is None:
        rows = max(
            (math.ceil(stage.batch_size / stage.microbatches) for stage in recipe.stages.chosen().values()),
            default=1,
        )
        whole = recipe.writer.kind == "direct" and (recipe.reader.reads != "vectors" or recipe.fold)
        return rows, sizes.history_tokens if whole else recipe.encoder.chunk
    questions = min(writer.questions_per_read, sizes.questions_per_history, writer.batch_size)
    per_question = sizes.question_tokens + (sizes.memory_tokens or recipe.writer.max_tokens)
    rows = round(writer.batch_size / questions)
    return math.ceil(rows / writer.microbatches), sizes.history_tokens + questions * per_question


def least_bytes(recipe: Recipe, config: BackboneConfig, mesh: MeshSettings) -> float:
    """Returns a lower bound on a device's bytes: its weights and, for a long history, each layer's input."""
    return _bytes(recipe, config, mesh, config.layers * config.width if recipe.stages.writer else 0)


def _estimated_bytes(recipe: Recipe, config: BackboneConfig, mesh: MeshSettings) -> float:
    working = 8 * config.width + 6 * config.mlp_width / (mesh.tensor or 1)
    return _bytes(recipe, config, mesh, config.layers * (config.width if recipe.remat else working) + working)


def _bytes(recipe: Recipe, config: BackboneConfig, mesh: MeshSettings, for_each_token: float) -> float:
    rows, tokens = _heaviest_step(recipe)
    data, fsdp, tensor, sequence = (size for _, size in mesh)
    device_tokens = math.ceil(rows / (data * fsdp)) * tokens / sequence
    numbers = parameter_count(config) / (fsdp * tensor) + for_each_token * device_tokens
    return numbers * (4 if recipe.dtype == "float32" else 2)


def _memory_of(device: Any) -> float:
    """Returns a device's bytes. CPU devices share the host's, so no mesh saves any and it is infinite."""
    if device.platform == "cpu":
        return float("inf")
    # A run and its plan must choose alike, so a known card counts with its usual memory.
    if chip := chip_of(device.device_kind):
        return chip.memory
    return (jax.local_devices()[0].memory_stats() or {}).get("bytes_limit", float("inf"))


def _divisors(number: int) -> list[int]:
    return [divisor for divisor in range(1, number + 1) if number % divisor == 0]
