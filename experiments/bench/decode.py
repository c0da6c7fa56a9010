"""Greedy decoding of 128 tokens after a 32-token prompt, beside transformers' `generate` and llama.cpp.

It needs `make bench-env`. llama.cpp runs if its `llama-completion` is on the PATH.
"""

import argparse
import shutil
import tempfile
from functools import partial
from pathlib import Path

import jax
import numpy as np
import torch
from _llama_cpp import LlamaCpp
from _side_by_side import Results, conversation_tokens, parser_for, report, seconds, take_turns
from _update_ours import TOLERANCES
from _update_peer import plain_model

from memfold_jax.backbone import Prompt, Samples, SamplingSettings, load_backbone, load_tokenizer, sample

PROMPT, NEW_TOKENS = 32, 128


def compare(options: argparse.Namespace, dtype: str) -> Results:
    name = options.backbone
    backbone, tokenizer, model = load_backbone(name, dtype), load_tokenizer(name), plain_model(name, dtype)
    model.to("cuda" if jax.default_backend() == "gpu" else "cpu")
    prompts = conversation_tokens(name, (options.repeats + 1) * PROMPT).reshape(-1, 1, PROMPT)

    def ours(number: int) -> Samples:
        prompt, settings = (
            Prompt(prompts[number], np.int32([PROMPT])),
            SamplingSettings(max_tokens=NEW_TOKENS),
        )
        return jax.device_get(sample(backbone, None, prompt, jax.random.key(0), settings, ()))

    @torch.inference_mode()
    def peer(number: int) -> np.ndarray:
        ids = torch.tensor(prompts[number], device=model.device).long()
        written = model.generate(ids, attention_mask=torch.ones_like(ids), max_new_tokens=NEW_TOKENS)
        return written[0, PROMPT:].cpu().numpy()

    first = seconds(ours, 0)
    tokens, logp, _ = (each[0, 0] for each in ours(0))
    differences = {
        "logp_max": float(np.abs(logp - _float32_logp(name, prompts[0, 0], tokens)).max()),
        "tokens_unlike_peer": int((tokens != peer(0)).sum()),
    }
    # In bfloat16 near ties fall either way, and the texts then part.
    agree = differences["logp_max"] <= TOLERANCES[dtype]["logp_max"]
    agree &= dtype != "float32" or not differences["tokens_unlike_peer"]
    sides = {"ours": partial(seconds, ours), "peer": partial(seconds, peer)}
    notes = {"llama_cpp_not_run": "llama-completion is not on the PATH."}
    with tempfile.TemporaryDirectory() as folder:
        if program := shutil.which("llama-completion"):
            llama = LlamaCpp(program, name, backbone, Path(folder))
            texts = [tokenizer.decode(prompt[0]) for prompt in prompts]
            same = llama.generate(texts[0], NEW_TOKENS)[0].strip() == tokenizer.decode(tokens).strip()
            differences["llama_cpp_text_equal"] = same
            agree &= dtype != "float32" or same
            sides["llama_cpp"] = lambda number: llama.generate(texts[number], NEW_TOKENS)[1]
            notes = {"llama_cpp_version": llama.version()}
        if not agree:
            raise SystemExit(f"The outputs disagree, so the times would mean nothing: {differences}")
        results = take_turns(sides, options.repeats)
    if "llama_cpp" in results:
        results["ratio_llama_cpp"] = results["llama_cpp"] / results["ours"]
    return results | {"compile_seconds": first - results["ours"], "differences": differences} | notes


@torch.inference_mode()
def _float32_logp(name: str, prompt: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    ids = torch.tensor(np.concatenate([prompt, tokens[:-1]])[None]).long()
    logits = plain_model(name, "float32")(ids, logits_to_keep=len(tokens)).logits[0]
    return logits.log_softmax(-1).numpy()[np.arange(len(tokens)), tokens]


if __name__ == "__main__":
    options = parser_for(__doc__).parse_args()
    report(partial(compare, options), options, "seconds for 128 tokens", ["torch", "transformers"])
