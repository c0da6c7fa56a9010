"""From prompts to a `RolloutBatch`: the student samples responses, and the host rewards them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray

from memfold_jax import method
from memfold_jax.backbone import Backbone, Prompt, SamplingSettings
from memfold_jax.backbone.prefix import recorded_prefill
from memfold_jax.backbone.sampling import recorded_decode
from memfold_jax.compressor.base import FeatureBatch
from memfold_jax.data.records import Example
from memfold_jax.evaluation.answers import reward
from memfold_jax.evaluation.reading import ReaderInput
from memfold_jax.losses import FLAT_VARIANCE
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import questions_of
from memfold_jax.method import Activations, Params, RolloutBatch
from memfold_jax.plugins import Group, Reward
from memfold_jax.recipes.stage_settings import OnPolicyStage
from memfold_jax.runtime.devices import is_planning, jit, to_host
from memfold_jax.runtime.sharding import axis_size
from memfold_jax.training.rows import PromptBatch
from memfold_jax.training.stage_data import StageData

# From the responses, and which rows are wanted, to the rewards. Those of the other rows are not used.
RewardFunction = Callable[[Int[np.ndarray, "B G T"], Bool[np.ndarray, " B"]], Float[np.ndarray, "B G"]]

_LENGTHS = 4
_LEAST_CUT = 8
_BY_TOKEN = ("responses", "mask", "old_logp", "reference_logp", "activations")


class _Sampled(NamedTuple):
    responses: Int[Array, "B G T"]
    mask: Bool[Array, "B G T"]
    activations: Activations | None


@dataclass(frozen=True)
class Sampler:
    """Samples G responses to each prompt, from one reading of it."""

    settings: OnPolicyStage
    max_tokens: int
    stop_ids: tuple[int, ...]
    # Whether the loss will be computed only with the weights that sample. If not, it needs `old_logp`.
    single_use: bool = True

    def rollout(
        self,
        params: Params,
        backbone: Backbone,
        prompts: PromptBatch,
        key: PRNGKeyArray,
        rewards_of: RewardFunction,
        reference: Params | None = None,
    ) -> RolloutBatch:
        """Returns the whole batch. `reference` is the model that a KL term holds the student to."""
        sampled = self._sample(params, backbone, prompts, key)
        responses = to_host(sampled.responses)
        rewards: Any = rewards_of(responses, np.ones(len(responses), bool))
        real = to_host(prompts.weight) > 0
        for attempt in range(1, self.settings.redraws + 1):
            flat = real & _is_flat(rewards)
            if not flat.any():
                break
            # The sampler folds its steps into the key, so these count down to keep clear of them.
            fresh = self._sample(params, backbone, prompts, jax.random.fold_in(key, 2**31 - attempt))
            rewards = np.where(flat[:, None], rewards_of(to_host(fresh.responses), flat), rewards)
            sampled = _replaced(sampled, fresh, flat)
        batch = RolloutBatch(**prompts._asdict(), **sampled._asdict(), rewards=rewards)
        if self.settings.skip_flat:
            kept = real & ~_is_flat(rewards)
            scale: Any = (kept * real.sum() / max(kept.sum(), 1)).astype(np.float32)
            batch = batch._replace(loss_scale=scale)
        scored = (backbone, prompts.prompt, prompts.features, sampled.responses)
        if not self.single_use:
            batch = batch._replace(old_logp=_logprobs(params, *scored))
        if reference is not None:
            batch = batch._replace(reference_logp=_logprobs(reference, *scored))
        return batch

    def _sample(
        self, params: Params, backbone: Backbone, prompts: PromptBatch, key: PRNGKeyArray
    ) -> _Sampled:
        sampling = SamplingSettings(
            max_tokens=self.max_tokens,
            samples=self.settings.samples,
            temperature=self.settings.temperature,
            top_p=self.settings.top_p,
            top_k=self.settings.top_k,
        )
        save = self.single_use and has_room(backbone, self.settings.microbatches)
        return _sampled(
            params, backbone, prompts.prompt, prompts.features, key, sampling, self.stop_ids, save
        )


class Rewarder:
    """Rewards the responses to a stage's training examples: for being right, and by any plug-ins."""

    def __init__(
        self, data: StageData, memories: Sequence[TextMemory], settings: OnPolicyStage, max_tokens: int
    ) -> None:
        self._parts = data.parts
        self._examples = data.train
        self._memories = memories
        self._accuracy_weight = settings.accuracy_weight
        self._plugins = [(plugin.weight, plugin.build(Reward)) for plugin in settings.rewards]
        self._without_memory: Sequence[str | None] = [None] * len(memories)
        if any(plugin.needs_reply_without_memory for _, plugin in self._plugins):
            self._without_memory = _replies_without_memory(data, memories, max_tokens)

    def __call__(
        self, numbers: Sequence[int], responses: Int[np.ndarray, "B G T"], wanted: Bool[np.ndarray, " B"]
    ) -> Float[np.ndarray, "B G"]:
        """Returns the rewards of the wanted rows. `numbers` are those of the rows' examples."""
        rewards = np.zeros(responses.shape[:2], np.float32)
        rows = np.flatnonzero(wanted[: len(numbers)]).tolist()
        groups = [self._group(numbers[row], responses[row]) for row in rows]
        labels = self._parts.recipe.reader.labels
        for row, group in zip(rows, groups, strict=True):
            right = [reward(reply, group.example, group.labelled, labels) for reply in group.replies]
            rewards[row] = self._accuracy_weight * np.array(right)
        for weight, plugin in self._plugins:
            rewards[rows] += weight * plugin.checked(groups)
        return rewards

    def _group(self, number: int, responses: Int[np.ndarray, "G T"]) -> Group:
        example: Example = self._examples[number]
        return Group(
            example=example,
            memory=self._memories[number],
            replies=[self._parts.tokenizer.decode(response) for response in responses],
            labelled=bool(self._parts.reader.shown_options(example)),
            without_memory=self._without_memory[number],
        )


def trimmed(batch: RolloutBatch) -> RolloutBatch:
    """Cuts off padding that every response has. Only a few lengths remain, since each is compiled."""
    room = batch.mask.shape[-1]
    step = max(_LEAST_CUT, math.ceil(room / _LENGTHS))
    length = step * math.ceil(to_host(batch.mask).sum(axis=-1).max() / step)
    if length >= room or is_planning():
        return batch
    return batch._replace(**_first_tokens({name: getattr(batch, name) for name in _BY_TOKEN}, length))


def has_room(backbone: Backbone, microbatches: int) -> bool:
    """Says whether to save activations. They are less than a backward pass keeps, but split only by rows."""
    mesh = jax.sharding.get_abstract_mesh()
    by_rows = mesh.empty or axis_size(mesh, "batch") == mesh.size
    return by_rows and microbatches == 1 and not backbone.remat


def _replies_without_memory(data: StageData, memories: Sequence[TextMemory], max_tokens: int) -> list[str]:
    parts = data.parts
    vectors = parts.fold(data.params, memories, questions_of(data.train))
    queries = [
        ReaderInput(memory, soft).blank().query(parts, example.question, parts.reader.shown_options(example))
        for example, memory, soft in zip(data.train, memories, vectors, strict=True)
    ]
    return parts.model.greedy(data.params.policy, queries, max_tokens, "Answering without memory")


def _is_flat(rewards: Float[np.ndarray, "B G"]) -> Bool[np.ndarray, " B"]:
    return rewards.var(axis=1) <= FLAT_VARIANCE


@partial(jit, static_argnames=("settings", "stop_ids", "save"))
def _sampled(
    params: Params,
    backbone: Backbone,
    prompt: Prompt,
    features: FeatureBatch | None,
    key: PRNGKeyArray,
    settings: SamplingSettings,
    stop_ids: tuple[int, ...],
    save: bool,
) -> _Sampled:
    prompt = method.student_prompt(params, backbone, prompt, features)
    prefilled, of_prompt = recorded_prefill(backbone, params.policy, prompt)
    samples, of_responses = recorded_decode(backbone, params.policy, prefilled, key, settings, stop_ids, save)
    return _Sampled(samples.tokens, samples.mask, Activations(of_prompt, of_responses) if save else None)


@jit
def _logprobs(
    params: Params,
    backbone: Backbone,
    prompt: Prompt,
    features: FeatureBatch | None,
    responses: Int[Array, "B G T"],
) -> Float[Array, "B G T"]:
    prompt = method.student_prompt(params, backbone, prompt, features)
    return method.reader_logprobs(params, backbone, prompt, responses)


@partial(jit, static_argnames="length")
def _first_tokens(fields: dict[str, Any], length: int) -> dict[str, Any]:
    rows, group, room = fields["mask"].shape

    def cut(products: Float[Array, "B layers G*T outputs"]) -> Float[Array, "B layers G*length outputs"]:
        by_response = products.reshape(rows, -1, group, room, products.shape[-1])
        return by_response[:, :, :, :length].reshape(rows, -1, group * length, products.shape[-1])

    saved = fields["activations"]
    shorter = jax.tree.map(lambda array: array[:, :, :length], fields | {"activations": None})
    return shorter | {"activations": saved and saved._replace(responses=jax.tree.map(cut, saved.responses))}


@jit
def _replaced(old: _Sampled, new: _Sampled, rows: Bool[np.ndarray, " B"]) -> _Sampled:
    def pick(old_array: Array, new_array: Array) -> Array:
        return jnp.where(jnp.expand_dims(rows, range(1, old_array.ndim)), new_array, old_array)

    return jax.tree.map(pick, old, new)
