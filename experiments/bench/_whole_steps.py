"""An on-policy update and a writer's step at Qwen2.5-3B's shape, with random weights and tokens."""

import dataclasses
import functools
import importlib.util
import statistics
import sys
from collections.abc import Iterator
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from _kernel_bench import ROOT

sys.path.insert(0, str(ROOT / "src"))
from _side_by_side import seconds, take_turns
from _update_ours import OurUpdate, gaps_between, rewards_of

from memfold_jax.backbone import Adapter, Backbone, LoraSettings, init_adapter
from memfold_jax.backbone.branches import Branches, branch_logprobs
from memfold_jax.backbone.weights import backbone_of_shapes
from memfold_jax.planning.shapes import SHIPPED
from memfold_jax.recipes.stage_settings import OnPolicyStage, WriterStage
from memfold_jax.runtime.sharding import MeshSettings, make_mesh
from memfold_jax.training.update import make_update, start_state

_SMALL = {"vocabulary": 256, "width": 32, "mlp_width": 64, "layers": 2, "heads": 4, "head_size": 8}
_SOFT, _NEW_TOKENS, _ROUNDS = 256, 5, 3
_BYTES_FOR_A_WHOLE_HISTORY = 40 * 2**30


@functools.cache
def random_backbone(small: bool) -> Backbone:
    config = dataclasses.replace(SHIPPED["Qwen/Qwen2.5-3B-Instruct"], **(_SMALL if small else {}))
    shapes = backbone_of_shapes(config, jnp.dtype("bfloat16"), make_mesh(MeshSettings(data=1)))

    @jax.jit
    def drawn(key: jax.Array) -> list[dict[str, jax.Array]]:
        def weight(name: str, like: Any) -> jax.Array:
            normal = jax.random.normal(jax.random.fold_in(key, sum(name.encode())), like.shape, like.dtype)
            return jnp.ones_like(normal) if name.endswith("norm") else 0.02 * normal

        return [
            {name: weight(name, like) for name, like in part.items()}
            for part in (shapes.weights, shapes.layers)
        ]

    return Backbone(*drawn(jax.random.key(0, impl="rbg")), config)


class _RandomUpdate(OurUpdate):
    def load(self, dtype: str) -> Backbone:
        return random_backbone(self.name == "small")

    def tokens(self, count: int) -> np.ndarray:
        return np.random.default_rng(0).integers(self.backbone.config.vocabulary, size=count, dtype=np.int32)


def update(small: bool) -> Iterator[tuple[str, Any]]:
    """Yields our seconds first, since the peer may be missing or run out of time."""
    settings = (
        OnPolicyStage()
    )  # One question: with the four of a real batch, the peer would not fit in 80 GB.
    ours = _RandomUpdate("small" if small else "", "bfloat16", settings, _SOFT, _NEW_TOKENS, 1)
    first, sampled, outputs = ours.first_update()
    yield "first_seconds", first
    yield "seconds", statistics.median(map(ours.timed, range(1, _ROUNDS + 1)))
    if jax.default_backend() == "tpu" or not all(map(importlib.util.find_spec, ("torch", "peft"))):
        yield "peer_not_run", "It needs PyTorch and PEFT, and a GPU or CPU."
        return
    from _update_peer import TorchUpdate

    peer = TorchUpdate(ours.backbone, "bfloat16", *ours.adapters(), settings, _NEW_TOKENS, rewards_of)
    yield "ours_from_peer", (gaps := gaps_between(outputs, peer.forced(sampled)))
    # With random weights in bfloat16 the gradient is ill-conditioned, so its gap is only recorded.
    if not gaps["logp_max"] <= 0.3:
        raise ValueError(f"The outputs disagree, so the times would mean nothing: {gaps}")
    peer.timed(ours.new_batch(0))
    sides = {"ours": ours.timed, "peer": lambda number: peer.timed(ours.new_batch(number))}
    yield "beside_pytorch", take_turns(sides, _ROUNDS)
    peer.release()


def writer_step(small: bool) -> Iterator[tuple[str, Any]]:
    """Times an update on one history and 16 questions, each with its own cut in the last third.

    A chip with little memory, such as a v5e or v6e, gets a quarter of both.
    """
    history, questions, branch, target = (96, 2, 12, 8) if small else (32_768, 16, 640, 512)
    if not small and jax.local_devices()[0].memory_stats()["bytes_limit"] < _BYTES_FOR_A_WHOLE_HISTORY:
        history //= 4
        questions //= 4
    backbone, lora, rng = (
        dataclasses.replace(random_backbone(small), remat=True),
        LoraSettings(),
        np.random.default_rng(0),
    )
    sizes = {"history": history, "branches": questions * branch, "targets": questions * target}
    batch = {
        name: rng.integers(backbone.config.vocabulary, size=(1, size), dtype=np.int32)
        for name, size in sizes.items()
    }
    batch |= {
        "cuts": np.linspace(history * 2 // 3, history, questions, dtype=np.int32)[None],
        "weight": np.ones(1, np.float32),
    }

    def loss(trainable: Any, backbone: Backbone, batch: Any, key: jax.Array | None) -> dict[str, jax.Array]:
        lengths, scored = (jnp.full((1, questions), size) for size in (branch, target))
        branches, adapter = (
            Branches(batch["branches"], lengths, batch["cuts"]),
            Adapter(trainable["adapter"], lora),
        )
        logp = branch_logprobs(
            backbone, adapter, batch["history"], branches, branch, batch["targets"], scored, key
        )
        return {"loss": -logp.mean(axis=1) / target}

    step = make_update(loss, WriterStage(), lambda step: {"adapter": 1e-5})
    state, losses = (
        start_state(
            {"adapter": init_adapter(backbone.config, lora, jax.random.key(0)).factors}, WriterStage()
        ),
        [],
    )

    def once() -> None:
        nonlocal state
        state, metrics = step(state, backbone, batch, jax.random.key(0))
        losses.append(float(metrics["loss"]))

    yield "tokens", sizes
    yield "first_seconds", seconds(once)
    yield "seconds", min(seconds(once) for _ in range(2))
    yield "losses", losses
    if not np.isfinite(losses).all():
        raise ValueError("The loss is not finite.")
