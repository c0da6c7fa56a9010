"""The update of grpo.py with 4 samples, beside Tunix's `GRPOLearner`. It needs `pip install google-tunix`.

Tunix has its own fresh adapter, so only the two backbones' log-probabilities are compared.
"""

import argparse
import functools
import statistics
import time
from pathlib import Path
from typing import Any

import jax
import numpy as np
import optax
import qwix
import tunix
from _side_by_side import Results, parser_for, report
from _update_ours import POSITIONS, TOLERANCES, OurUpdate
from flax import nnx
from huggingface_hub import hf_hub_download
from transformers import AutoConfig, AutoTokenizer
from tunix.models.llama3 import model as llama
from tunix.models.llama3.params import create_model_from_safe_tensors

from memfold_jax.backbone import LoraSettings, Prompt
from memfold_jax.backbone.prefix import continued_logprobs, prefill
from memfold_jax.recipes.stage_settings import OnPolicyStage

# With 8 samples Tunix takes over 17 GiB, and its recomputation fails beside these versions of Flax and Qwix.
NEW_TOKENS, SETTINGS = 16, OnPolicyStage(grpo_weight=1, gated_weight=0, top_p=1, samples=4)
_WARM_UP = 2  # Tunix compiles in both of its first steps.


def cluster_for(name: str, dtype: str, steps: int) -> Any:
    given, lora = AutoConfig.from_pretrained(name), LoraSettings()
    theta = given.rope_parameters["rope_theta"]
    sizes = given.num_hidden_layers, given.vocab_size, given.hidden_size, given.intermediate_size
    heads = given.num_attention_heads, given.head_dim, given.num_key_value_heads
    config = llama.ModelConfig(*sizes, *heads, theta, given.rms_norm_eps, weight_tying=True)
    llama.apply_rope = functools.partial(llama.apply_rope, rope_theta=theta)  # 0.1.7 ignores its config's.
    mesh = jax.sharding.Mesh(np.array(jax.devices()[:1]).reshape(1, 1), ("fsdp", "tp"))
    model = create_model_from_safe_tensors(
        str(Path(hf_hub_download(name, "model.safetensors")).parent), config, mesh, dtype
    )
    provider = qwix.LoraProvider(module_path=".*_proj", rank=lora.rank, alpha=lora.alpha)
    actor = qwix.apply_lora_to_model(model, provider, rngs=nnx.Rngs(0), **model.get_model_input())
    optimiser = optax.chain(
        optax.clip_by_global_norm(SETTINGS.clip_norm),
        optax.adamw(SETTINGS.learning_rate, weight_decay=SETTINGS.weight_decay),
    )
    settings = tunix.ClusterConfig(
        role_to_mesh=dict.fromkeys((tunix.Role.ACTOR, tunix.Role.ROLLOUT, tunix.Role.REFERENCE), mesh),
        training_config=tunix.RLTrainingConfig(
            actor_optimizer=optimiser, max_steps=steps, eval_every_n_steps=steps + 1
        ),
        rollout_config=tunix.RolloutConfig(
            max_tokens_to_generate=NEW_TOKENS,
            max_prompt_length=POSITIONS,
            kv_cache_size=POSITIONS + NEW_TOKENS,
            temperature=SETTINGS.temperature,
            eos_tokens=[-1],  # Both sides decode all their tokens.
        ),
    )
    return tunix.RLCluster(
        actor=actor, tokenizer=AutoTokenizer.from_pretrained(name), cluster_config=settings
    )


def compare(options: argparse.Namespace, dtype: str) -> Results:
    ours = OurUpdate(options.backbone, dtype, SETTINGS, soft=0, new_tokens=NEW_TOKENS, questions=1)
    steps = _WARM_UP + options.repeats + 1
    cluster, tokenizer = (
        cluster_for(options.backbone, dtype, steps),
        AutoTokenizer.from_pretrained(options.backbone),
    )
    prompt, answer = np.split(ours.tokens(64 + NEW_TOKENS)[None], [64], axis=1)
    read = prefill(ours.backbone, None, Prompt(prompt, np.array([64])))
    logp = continued_logprobs(ours.backbone, None, read, answer[None])
    gap = float(np.abs(np.ravel(logp) - np.ravel(cluster.rollout.get_per_token_logps(prompt, answer))).max())
    if gap > TOLERANCES[dtype]["logp_max"]:
        raise SystemExit(f"The log-probabilities differ by {gap}, so the times would mean nothing.")
    times: dict[str, list[float]] = {"ours": [], "peer": []}
    handed_back = time.perf_counter()

    def reward(completions: list[str], **_: Any) -> list[int]:
        """Takes our turn. Between two calls, Tunix makes one step and samples one group."""
        nonlocal handed_back
        times["peer"].append(time.perf_counter() - handed_back)
        times["ours"].append(ours.timed(len(times["ours"])))
        handed_back = time.perf_counter()
        return [number % 2 for number in range(len(completions))]

    texts = (tokenizer.decode(ours.new_batch(number)["prompt"][0, :-4]) for number in range(steps))
    learner = tunix.GRPOLearner(cluster, tunix.GRPOConfig(num_generations=SETTINGS.samples, beta=0), reward)
    learner.train([{"prompts": np.array([text])} for text in texts])
    times = {side: each[_WARM_UP + 1 :] for side, each in times.items()}
    medians = {side: statistics.median(each) for side, each in times.items()}
    return medians | {"ratio": medians["peer"] / medians["ours"], "times": times, "logp_max": gap}


if __name__ == "__main__":
    options = parser_for(__doc__).parse_args()
    report(functools.partial(compare, options), options, "seconds per update", ["google-tunix", "qwix"])
