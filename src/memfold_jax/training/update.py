"""One optimiser step: a global clip, and then AdamW or a plug-in, on float32 master weights."""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

import jax
import jax.numpy as jnp
import optax
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.plugins import Optimizer
from memfold_jax.recipes.stage_settings import StageSettings
from memfold_jax.runtime.devices import jit
from memfold_jax.runtime.sharding import constrain
from memfold_jax.training.flops import Work
from memfold_jax.training.stage import Batch, Loss, Trainable, row_weights

Metrics = dict[str, Float[Array, ""]]
Rates = Callable[[Array], dict[str, Array]]  # From the step to each group's learning rate.


class TrainState(NamedTuple):
    trainable: Trainable
    # The `count` of updates, and the optimiser's arrays by number, so that no file names Optax's classes.
    moments: dict[str, Any]
    # The weights that sampled the batch, if it serves several updates. A resumed run samples it again.
    sampler: Trainable | None = None

    def arrays(self) -> dict[str, Any]:
        """Returns what a checkpoint holds of it."""
        return {name: tree for name, tree in self._asdict().items() if tree is not None}


def start_state(trainable: Trainable, settings: StageSettings) -> TrainState:
    """Holds a copy of the weights, since each update takes over the memory of the state that it is given."""
    trainable = jax.tree.map(jnp.copy, trainable)
    optimizer = _optimizer(settings, trainable, lambda step: dict.fromkeys(trainable, jnp.zeros(())))
    return TrainState(trainable, _numbered(jnp.zeros((), jnp.int32), optimizer.init(trainable)))


def rate_factor(settings: StageSettings, step: Array, total: int) -> Float[Array, ""]:
    """Returns the share of the peak rate that update `step`, counted from 0, uses. It is never zero."""
    warmup = round(settings.warmup_share * total)
    rising = jnp.minimum((step + 1) / max(warmup, 1), 1)
    if settings.schedule == "constant":
        return rising
    if settings.schedule == "linear":
        return rising * (1 - jnp.maximum(step - warmup, 0) / max(total - warmup, 1))
    return rising * optax.cosine_decay_schedule(1.0, max(total - warmup, 1))(jnp.maximum(step - warmup, 0))


def mean_gradients(
    loss: Loss, trainable: Trainable, frozen: Any, batch: Batch, key: PRNGKeyArray, microbatches: int
) -> tuple[Trainable, Metrics]:
    """Returns the gradient of the mean loss over the real rows, however the batch is divided."""
    rows = row_weights(batch).sum()

    def share(trainable: Trainable, part: Batch, key: PRNGKeyArray) -> tuple[Array, Metrics]:
        found = loss(trainable, frozen, part, key)
        metrics = {name: (values * row_weights(part)).sum() / rows for name, values in found.items()}
        return metrics["loss"], metrics

    gradient = jax.grad(share, has_aux=True)
    if microbatches == 1:
        return gradient(trainable, batch, key)

    def dealt(x: Array) -> Array:
        # Dealt out in turn, rows stay on their device, and padding does not change their dropout.
        return constrain(x.reshape(-1, microbatches, *x.shape[1:]).swapaxes(0, 1), None, "batch")

    parts = jax.tree.map(dealt, batch)
    inputs = (parts, jax.random.split(key, microbatches))
    shapes = jax.eval_shape(gradient, trainable, *jax.tree.map(lambda x: x[0], inputs))

    def add(total: Any, microbatch: tuple[Batch, PRNGKeyArray]) -> tuple[Any, None]:
        return jax.tree.map(jnp.add, total, gradient(trainable, *microbatch)), None

    return jax.lax.scan(add, jax.tree.map(jnp.zeros_like, shapes), inputs)[0]


def make_update(
    loss: Loss,
    settings: StageSettings,
    rates: Rates,
    work: Callable[[Batch], Work] | None = None,
    after: Callable[[Trainable], Trainable] = lambda trainable: trainable,
) -> Callable[[TrainState, Any, Batch, PRNGKeyArray], tuple[TrainState, Metrics]]:
    def update(state: TrainState, frozen: Any, batch: Batch, key: PRNGKeyArray) -> tuple[TrainState, Metrics]:
        gradients, metrics = mean_gradients(loss, state.trainable, frozen, batch, key, settings.microbatches)
        clipped, _ = optax.clip_by_global_norm(settings.clip_norm).update(gradients, optax.EmptyState())
        rate = rates(state.moments["count"])
        updated = _optimized(state, clipped, settings, rates)
        updated = updated._replace(trainable=after(updated.trainable))
        metrics |= {"gradient_norm": optax.tree.norm(gradients), "learning_rate": rate[min(rate)]}
        if work:
            real = row_weights(batch) > 0
            metrics |= {name: (real * counts).sum() for name, counts in work(batch)._asdict().items()}
        # A layout that drifted from the first call's would compile the step again.
        return jax.tree.map(constrain, (updated, metrics))

    return jit(update, donate_argnames="state")


def _optimized(state: TrainState, gradients: Any, settings: StageSettings, rates: Rates) -> TrainState:
    optimizer = _optimizer(settings, state.trainable, rates)
    structure: Any = jax.tree.structure(jax.eval_shape(optimizer.init, state.trainable))
    before = structure.unflatten(state.moments[str(number)] for number in range(structure.num_leaves))
    updates, after = optimizer.update(gradients, before, state.trainable)
    trainable = cast(Trainable, optax.apply_updates(state.trainable, updates))
    return state._replace(trainable=trainable, moments=_numbered(state.moments["count"] + 1, after))


def _optimizer(settings: StageSettings, trainable: Trainable, rates: Rates) -> optax.GradientTransformation:
    """Returns AdamW, or the stage's plug-in, for each group of weights at that group's own rate."""

    def for_group(group: str) -> optax.GradientTransformation:
        def schedule(step: Any) -> Array:
            return rates(jnp.asarray(step))[group]

        if settings.optimizer:
            return settings.optimizer.build(Optimizer)(schedule)
        return optax.adamw(schedule, weight_decay=settings.weight_decay)

    return optax.partition(
        {group: for_group(group) for group in trainable}, {group: group for group in trainable}
    )


def _numbered(count: Array, state: optax.OptState) -> dict[str, Any]:
    return {"count": count} | {str(number): leaf for number, leaf in enumerate(jax.tree.leaves(state))}
