"""Small inputs that several test files share."""

import numpy as np
import optax

from memfold_jax.backbone import LoraSettings, Prompt
from memfold_jax.method import RolloutBatch, on_policy_loss
from memfold_jax.plugins import Optimizer
from memfold_jax.testing import tiny_adapter
from memfold_jax.training.rows import PromptBatch
from memfold_jax.training.stage import over_params
from memfold_jax.training.stages.on_policy import terms_of

LORA = LoraSettings(rank=2, alpha=6, dropout=0.5, targets=("q_proj", "k_proj", "v_proj", "down_proj"))


def trained_adapter(backbone, seed=0, settings=LORA):
    return tiny_adapter(backbone, seed, settings)


def random_prompt(lengths, width=None, soft=3, seed=0):
    rng = np.random.default_rng(seed)
    ids = rng.integers(256, size=(len(lengths), width or max(lengths)), dtype=np.int32)
    vectors = rng.normal(0, 0.1, (len(lengths), soft, 64)).astype(np.float32)
    return Prompt(ids, np.array(lengths, np.int32), vectors)


def prompt_batch(lengths, seed=0):
    teacher = random_prompt([n + 2 for n in lengths], seed=seed + 1)._replace(soft=None)
    return PromptBatch(random_prompt(lengths, seed=seed), teacher, np.ones(len(lengths), np.float32))


def sampled_batch(lengths, group=3, tokens=4, seed=0):
    """Responses of unequal lengths, of which one in each group is rewarded."""
    rng = np.random.default_rng(seed)
    shape = (len(lengths), group, tokens)
    return RolloutBatch(
        **prompt_batch(lengths, seed)._asdict(),
        responses=rng.integers(256, size=shape, dtype=np.int32),
        mask=np.arange(tokens) < rng.integers(1, tokens + 1, size=(*shape[:2], 1)),
        rewards=np.eye(group, dtype=np.float32)[np.arange(len(lengths)) % group],
    )


def stage_loss(settings):
    """The loss that the stage `on_policy` gives the loop."""
    terms = terms_of(settings)
    return over_params(lambda params, backbone, batch, key: on_policy_loss(params, backbone, batch, terms))


class Lion(Optimizer):
    """The stored run `unfinished_optimizer_1` names this."""

    def __call__(self, learning_rate):
        return optax.lion(learning_rate)
