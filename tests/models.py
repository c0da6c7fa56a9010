"""Small inputs that several test files share."""

import numpy as np

from memfold_jax.backbone import LoraSettings, Prompt
from memfold_jax.testing import tiny_adapter

LORA = LoraSettings(rank=2, alpha=6, dropout=0.5, targets=("q_proj", "k_proj", "v_proj", "down_proj"))


def trained_adapter(backbone, seed=0, settings=LORA):
    return tiny_adapter(backbone, seed, settings)


def random_prompt(lengths, width=None, soft=3, seed=0):
    rng = np.random.default_rng(seed)
    ids = rng.integers(256, size=(len(lengths), width or max(lengths)), dtype=np.int32)
    vectors = rng.normal(0, 0.1, (len(lengths), soft, 64)).astype(np.float32)
    return Prompt(ids, np.array(lengths, np.int32), vectors)


def on_policy_batch(lengths, seed=0):
    student, teacher = (
        random_prompt(lengths, seed=seed),
        random_prompt([n + 2 for n in lengths], seed=seed + 1),
    )
    return {
        "soft": student.soft,
        "prompt": student.ids,
        "prompt_length": student.lengths,
        "teacher": teacher.ids,
        "teacher_length": teacher.lengths,
        "weight": np.ones(len(lengths), np.float32),
    }


def sampled_batch(lengths, group=3, tokens=4, seed=0):
    """Responses of unequal lengths, of which one in each group is rewarded."""
    rng = np.random.default_rng(seed)
    shape = (len(lengths), group, tokens)
    return on_policy_batch(lengths, seed) | {
        "responses": rng.integers(256, size=shape, dtype=np.int32),
        "mask": np.arange(tokens) < rng.integers(1, tokens + 1, size=(*shape[:2], 1)),
        "rewards": np.eye(group, dtype=np.float32)[np.arange(len(lengths)) % group],
    }
