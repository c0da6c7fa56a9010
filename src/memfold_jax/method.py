"""MemFold (arXiv:2609.36435) as pure functions: compress the notes, read the vectors, learn from samples.

Axes: B questions, N states of the notes, K soft vectors, D the backbone's width, G responses of T tokens.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jax
from jax.sharding import Mesh
from jaxtyping import Array, Bool, Float, Int

from memfold_jax.backbone import Adapter, Backbone, Prompt, response_logprobs
from memfold_jax.backbone.distributions import distribution
from memfold_jax.backbone.prefix import response_states
from memfold_jax.compressor.perceiver_network import Compressor
from memfold_jax.errors import InputError
from memfold_jax.losses import (
    GRPO,
    Distillation,
    GatedTokens,
    Rollout,
    WeightedTerms,
    group_advantages,
    objective,
)
from memfold_jax.runtime.sharding import make_mesh

__all__ = [
    "GRPO",
    "Distillation",
    "GatedTokens",
    "Params",
    "compress",
    "load_params",
    "memfold_loss",
    "reader_logprobs",
]

_PAPERS_TERMS = ((0.3, GRPO(clip=0.2)), (0.02, GatedTokens(beta=5.0)))


@jax.tree_util.register_dataclass
@dataclass(frozen=True)
class Params:
    """Holds all that is trained, as a pytree of float32 arrays.

    Attributes:
      policy: The adapter that writes notes and answers from soft vectors.
      teacher: Reads the notes as text. It is the policy before on-policy training, unless a stage trained it.
      compressor: The compressor's weights, as a Flax NNX module.
    """

    policy: Adapter
    teacher: Adapter
    compressor: Any


def load_params(
    run: str | Path, checkpoint: str | None = None, mesh: Mesh | None = None, *, allow_plugins: bool = False
) -> Params:
    """Loads a run's trained weights. Of the backbone it reads only the config.

    Args:
      run: The folder that `memfold train` wrote, or `hf://OWNER/NAME`.
      checkpoint: `STAGE` or `STAGE/STEP`. By default it is the last stage.
      mesh: The weights are whole on each of its devices. By default it has all the devices here.
      allow_plugins: Whether a run from the hub may import the plug-ins that it names.
    """
    # Run folders are built on this module, so it cannot import them first.
    from memfold_jax.runs.weights import params_of_run

    return params_of_run(run, checkpoint, mesh or make_mesh(), allow_plugins)


def compress(
    params: Params, states: Float[Array, "B N D"], mask: Bool[Array, "B N"] | None = None
) -> Float[Array, "B K D"]:
    """Folds the encoder's states of the notes into K soft vectors, with the paper's Perceiver.

    `mask` marks the real states, which come first in each row.
    """
    if not isinstance(params.compressor, Compressor):
        raise InputError("These weights have no Perceiver. Take their vectors from MemFold.remember.")
    return params.compressor(states, mask)


def reader_logprobs(
    params: Params, backbone: Backbone, prompt: Prompt, responses: Int[Array, "B G T"]
) -> Float[Array, "B G T"]:
    """Returns the student's log-probability of each token, after a prompt that holds the soft vectors."""
    return response_logprobs(backbone, params.policy, prompt, responses)


def memfold_loss(
    params: Params,
    backbone: Backbone,
    prompt: Prompt,
    teacher_prompt: Prompt,
    responses: Int[Array, "B G T"],
    mask: Bool[Array, "B G T"],
    rewards: Float[Array, "B G"],
    *,
    terms: WeightedTerms = _PAPERS_TERMS,
    old_logp: Float[Array, "B G T"] | None = None,
) -> tuple[Float[Array, ""], dict[str, Float[Array, ""]]]:
    """Computes the on-policy loss of responses that the student sampled. The teacher gets no gradient.

    Args:
      params: The weights.
      backbone: The frozen model that both adapters run on.
      prompt: The student's: the question and the soft vectors.
      teacher_prompt: The question and the notes as text.
      responses: G samples for each question, as from `backbone.sample`.
      mask: True up to and including each response's stop token.
      rewards: One for each response.
      terms: Pairs of a weight and a `LossTerm`. The default is the paper's.
      old_logp: The log-probabilities at sampling, for GRPO's ratio, if the policy has moved since.

    Returns:
      The mean loss over questions, and the means of the loss, the reward and each term by name.
    """
    student, teacher = (
        distribution(backbone, response_states(backbone, adapter, read, responses), responses)
        for adapter, read in (
            (params.policy, prompt),
            jax.lax.stop_gradient((params.teacher, teacher_prompt)),
        )
    )
    rollout = Rollout(student.logp, teacher.logp, mask, rewards, group_advantages(rewards), old_logp)
    rollout = rollout._replace(divergence=student.divergence_from(teacher))
    metrics = {name: values.mean() for name, values in objective(terms, rollout).items()}
    return metrics["loss"], metrics
