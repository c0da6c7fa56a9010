"""Our side of the update benchmarks: the same functions that the stage `on_policy` runs."""

from functools import partial
from typing import Any

import jax
import numpy as np
from _side_by_side import conversation_tokens, seconds

from memfold_jax.backbone import Adapter, Backbone, LoraSettings, Prompt, init_adapter, load_backbone
from memfold_jax.backbone.prefix import continued_logprobs, prefill
from memfold_jax.method import Params, RolloutBatch, on_policy_loss
from memfold_jax.recipes.stage_settings import OnPolicyStage, StageSettings
from memfold_jax.training.rollouts import Sampler
from memfold_jax.training.rows import PromptBatch
from memfold_jax.training.stage import Frozen, over_params, with_trained
from memfold_jax.training.stages.on_policy import terms_of
from memfold_jax.training.update import TrainState, make_update, mean_gradients, start_state

Batch = dict[str, Any]
Forced = tuple[np.ndarray, dict[str, Any]]  # Log-probabilities, and the adapter's gradient.
POSITIONS = 512
TOLERANCES = {
    "float32": {"logp_max": 1e-3, "gradient_relative": 1e-3},
    "bfloat16": {"logp_max": 0.3, "gradient_relative": 0.1},
}
_ADAM_FIRST_SHARE = 0.1


def rewards_of(responses: np.ndarray) -> np.ndarray:
    """Costs nothing, and differs within every group."""
    return np.broadcast_to(np.arange(responses.shape[1], dtype=np.float32) % 2, responses.shape[:2])


def perturbed(adapter: Adapter, rng: np.random.Generator) -> Adapter:
    """Returns a stand-in for a trained adapter, whose B is not zero."""
    return jax.tree.map(lambda x: np.asarray(x) + rng.normal(0, 0.002, x.shape).astype(np.float32), adapter)


def first_gradient(state: TrainState, metrics: dict[str, Any], settings: StageSettings) -> dict[str, Any]:
    """Reads the adapter's gradient, before clipping, from the optimiser's state after one update."""
    unclipped = max(1.0, float(metrics["gradient_norm"]) / settings.clip_norm) / _ADAM_FIRST_SHARE
    structure = jax.tree.structure(state.trainable["adapter"])
    # Adam's first moments follow its count.
    means = [state.moments[str(number)] for number in range(1, structure.num_leaves + 1)]
    return structure.unflatten([np.asarray(mean) * unclipped for mean in means])


class OurUpdate:
    """The student reads `soft` vectors and then tokens, and the teacher only tokens: `positions` each."""

    def __init__(
        self,
        name: str,
        dtype: str,
        settings: OnPolicyStage,
        soft: int,
        new_tokens: int,
        questions: int,
        positions: int = POSITIONS,
        rank: int = 16,
    ) -> None:
        self.positions = positions
        self.name, self.settings, self.soft, self.questions = name, settings, soft, questions
        self.backbone = self.load(dtype)
        fresh = init_adapter(self.backbone.config, LoraSettings(rank=rank), jax.random.key(0))
        rng = np.random.default_rng(0)
        self.student, self.teacher = perturbed(fresh, rng), perturbed(fresh, rng)
        self.frozen = Frozen(jax.device_put(Params(self.student, self.teacher, None)), self.backbone)
        # With no stop token, both sides always decode all their tokens.
        self.sampler = Sampler(settings, new_tokens, stop_ids=())
        terms = terms_of(settings)
        self.loss = over_params(
            lambda params, backbone, batch, key: on_policy_loss(params, backbone, batch, terms)
        )
        self.step = make_update(self.loss, settings, lambda step: {"adapter": settings.learning_rate})
        self.state = start_state({"adapter": self.student.factors}, settings)

    def load(self, dtype: str) -> Backbone:
        return load_backbone(self.name, dtype)

    def tokens(self, count: int) -> np.ndarray:
        return conversation_tokens(self.name, count)

    def adapters(self) -> tuple[Adapter, Adapter]:
        return self.student, self.teacher

    def new_batch(self, number: int) -> Batch:
        """Each number has its own stretch of text. Embeddings of tokens stand in for the soft vectors."""
        size = 2 * self.questions * self.positions
        ids = self.tokens((number + 1) * size)[-size:]
        student, teacher = ids.reshape(2, self.questions, self.positions)
        return {
            "soft": np.asarray(self.backbone.embed(student[:, : self.soft])),
            "prompt": student[:, self.soft :],
            "prompt_length": np.full(self.questions, self.positions - self.soft, np.int32),
            "teacher": teacher,
            "teacher_length": np.full(self.questions, self.positions, np.int32),
            "weight": np.ones(self.questions, np.float32),
        }

    def update(self, batch: Batch, number: int) -> tuple[Batch, dict[str, Any]]:
        """The batch with its responses, and the metrics."""
        key = jax.random.key(number)
        params = with_trained(self.frozen.params, self.state.trainable)
        sampled = self.sampler.rollout(
            params, self.backbone, self._prompts(batch), key, lambda tokens, rows: rewards_of(tokens)
        )
        self.state, metrics = jax.block_until_ready(self.step(self.state, self.frozen, sampled, key))
        added = {name: np.asarray(getattr(sampled, name)) for name in ("responses", "mask", "rewards")}
        return batch | added, metrics

    def timed(self, number: int) -> float:
        return seconds(self.update, self.new_batch(number), number)

    def first_update(self) -> tuple[float, Batch, Forced]:
        """Its seconds, with compilation, and its outputs. The gradient is read from the optimiser."""
        batch, outputs = self.new_batch(0), []
        took = seconds(lambda: outputs.extend(self.update(batch, 0)))
        sampled, metrics = outputs
        gradient = first_gradient(self.state, metrics, self.settings)
        return took, sampled, (self._logp(self.backbone, sampled), gradient)

    def in_float32(self, sampled: Batch) -> Forced:
        """What the first update's outputs should have been."""
        backbone = self.load("float32")
        batch = RolloutBatch(
            **self._prompts(sampled)._asdict(),
            responses=sampled["responses"],
            mask=sampled["mask"],
            rewards=sampled["rewards"],
        )
        gradient = jax.jit(partial(mean_gradients, self.loss, microbatches=1))
        frozen = self.frozen._replace(backbone=backbone)
        found, _ = gradient({"adapter": self.student.factors}, frozen, batch, jax.random.key(0))
        return self._logp(backbone, sampled), jax.device_get(found["adapter"])

    def _prompts(self, batch: Batch) -> PromptBatch:
        teacher = Prompt(batch["teacher"], batch["teacher_length"]) if self.settings.reads_memory else None
        return PromptBatch(
            Prompt(batch["prompt"], batch["prompt_length"], batch["soft"]), teacher, batch["weight"]
        )

    def _logp(self, backbone: Any, batch: Batch) -> np.ndarray:
        """By the student, and by the teacher if the loss has one."""
        prompts = self._prompts(batch)
        readers = [(self.student, prompts.prompt)]
        if prompts.teacher_prompt is not None:
            readers.append((self.teacher, prompts.teacher_prompt))
        return np.stack([_scored(backbone, *reader, batch["responses"]) for reader in readers])


@jax.jit
def _scored(backbone: Any, adapter: Adapter, prompt: Any, responses: jax.Array) -> jax.Array:
    return continued_logprobs(backbone, adapter, prefill(backbone, adapter, prompt), responses)


def gaps_between(result: Forced, exact: Forced) -> dict[str, float]:
    flat, exact_flat = (
        np.concatenate([np.ravel(x) for x in jax.tree.leaves(each[1])]) for each in (result, exact)
    )
    return {
        "logp_max": float(np.abs(result[0] - exact[0]).max()),
        "gradient_relative": float(np.linalg.norm(flat - exact_flat) / np.linalg.norm(exact_flat)),
    }


def checked_gaps(result: Forced, exact: Forced, dtype: str) -> dict[str, float]:
    gaps = gaps_between(result, exact)
    if not all(gaps[name] <= most for name, most in TOLERANCES[dtype].items()):
        raise SystemExit(f"The outputs disagree in {dtype}, so the times would mean nothing: {gaps}")
    return gaps


def agreement(ours: Forced, peer: Forced | None, exact: Forced | None) -> dict[str, dict[str, float]]:
    """In float32 the sides must agree. In bfloat16 each rounds its own way, so both are held to `exact`."""
    if exact is None:
        assert peer is not None
        return {"ours_from_peer": checked_gaps(ours, peer, "float32")}
    sides = {"ours": ours} | ({} if peer is None else {"peer": peer})
    return {f"{name}_from_float32": checked_gaps(each, exact, "bfloat16") for name, each in sides.items()}
