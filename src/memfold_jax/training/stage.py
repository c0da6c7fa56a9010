"""What a stage is: rows, a loss and the weights that it trains."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.compressor.arrays import with_arrays
from memfold_jax.data.pipeline import Draw, Rows
from memfold_jax.losses import LossAndMetrics
from memfold_jax.method import Params
from memfold_jax.recipes.stage_settings import StageSettings
from memfold_jax.settings import Settings
from memfold_jax.training.flops import Work
from memfold_jax.training.stage_data import StageData

# Float32 arrays in groups: "adapter" and "teacher" (their factors), and "compressor" (by dotted name).
Trainable = dict[str, Any]
Fields = dict[str, Any]  # Rows that are collated and on the mesh.
Batch = Any  # What a stage makes of those fields: a pytree with a `weight` for each row.
# From the trained weights, what is frozen, a batch and a key for dropout or None, to "loss" and any other
# metrics. Each is given for every row, or as the rows' weighted mean.
Loss = Callable[[Trainable, Any, Batch, PRNGKeyArray | None], dict[str, Array]]
ParamsLoss = Callable[[Params, Backbone, Batch, PRNGKeyArray | None], LossAndMetrics]


@dataclass(frozen=True)
class Stage:
    """Describes one stage to the training loop. Only the attributes below are required.

    Attributes:
      trainable: The `adapter`'s factors, the `compressor`'s arrays by dotted name, or both.
      frozen: Any pytree. It is an argument of the loss, so that it never becomes a compile-time constant.
      rows: What the batches are drawn from.
      loss: A pure function of `trainable`, `frozen`, a batch and a key, that gives metrics by name.
    """

    trainable: Trainable
    frozen: Any
    rows: Rows
    loss: Loss
    batch_of: Callable[[Fields], Batch] = lambda fields: fields  # It only names arrays, and computes nothing.
    work: Callable[[Batch], Work] | None = None
    # Peak learning rates, by epoch, of groups that do not use the stage's own.
    rates: dict[str, Callable[[Array], Array | float]] = field(default_factory=dict)
    # Adds to the batch what the host must make with the current weights: samples and their rewards.
    rollout: Callable[[Trainable, Batch, Sequence[Draw], PRNGKeyArray], Batch] | None = None
    iterations: int = 1  # Updates for each batch.
    # Give and take what the rollouts change on the host, so that it is saved with the weights.
    host_state: Callable[[], str | None] = lambda: None
    restore: Callable[[str], None] = lambda state: None
    held_out: Rows | None = None  # Their loss is logged, and selects the epoch if there is no `accuracy`.
    accuracy: Callable[[Trainable], float] | None = None
    teacher_accuracy: Callable[[], float] | None = None  # On the same examples. It is called once.
    keeps_adapter: bool = True
    keeps_teacher: bool = False  # If not, the teacher becomes the adapter that the stage trained.
    after_update: Callable[[Trainable], Trainable] = lambda trainable: trainable
    batch_size: int | None = None  # In rows, where a row holds several of what the settings count.
    # If given, the batches are `SupervisedBatch`es that may be packed, and so many tokens begin every prompt.
    shared_tokens: int | None = None
    # For updates as brief as the host's work on them: each is launched before the one before is logged.
    overlapped: bool = False

    def applied(self, params: Params, trained: Trainable) -> Params:
        """Returns the weights that the stage passes on, given those that it found."""
        if not self.keeps_adapter:
            trained = {group: weights for group, weights in trained.items() if group != "adapter"}
        after = with_trained(params, trained)
        if "adapter" not in trained:
            return after
        return dataclasses.replace(after, teacher=params.policy if self.keeps_teacher else after.policy)


class StagePlugin(Settings):
    """Builds a user's stage, as each built-in stage's function does. Its fields are the plug-in's options."""

    def __call__(self, data: StageData, settings: StageSettings) -> Stage:
        """Builds the stage.

        Args:
          data: The examples, the frozen parts, and the weights as the stage finds them.
          settings: The stage's section of the recipe.

        Returns:
          What the training loop runs.
        """
        raise NotImplementedError


class Frozen(NamedTuple):
    """Holds what a built-in stage's loss needs beside the weights that it trains."""

    params: Params
    backbone: Backbone


def over_params(loss: ParamsLoss) -> Loss:
    """Lets the loop differentiate a loss of whole `Params` in only the part that a stage trains."""

    def of_trainable(
        trainable: Trainable, frozen: Frozen, batch: Batch, key: PRNGKeyArray | None
    ) -> dict[str, Array]:
        _, metrics = loss(with_trained(frozen.params, trainable), frozen.backbone, batch, key)
        return metrics

    return of_trainable


def with_trained(params: Params, trainable: Trainable) -> Params:
    """Returns the weights with each trained group in its place."""
    policy = Adapter(trainable.get("adapter", params.policy.factors), params.policy.settings)
    teacher = Adapter(trainable.get("teacher", params.teacher.factors), params.teacher.settings)
    if "compressor" not in trainable:
        return Params(policy, teacher, params.compressor)
    return Params(policy, teacher, with_arrays(params.compressor, trainable["compressor"]))


def row_weights(batch: Batch) -> Float[Array, " B"]:
    """Returns each row's weight. The batch of a plug-in's stage is the dictionary of its fields."""
    return batch["weight"] if isinstance(batch, Mapping) else batch.weight
