"""Greedy decoding of 128 tokens after 32-token prompts, beside transformers' `generate` and llama.cpp.

It needs `make bench-env`. llama.cpp runs if its `llama-server` is on the PATH. Build it with `GGML_NATIVE`
for the strongest peer, since conda-forge's CPU build has no AVX. It serves the same unquantised weights.
"""

import argparse
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import httpx
import jax
import numpy as np
import torch
from _side_by_side import Results, conversation_tokens, parser_for, report, seconds, take_turns
from _update_ours import TOLERANCES
from _update_peer import plain_model
from common import llama_cpp

from memfold_jax.backbone import Prompt, Samples, SamplingSettings, load_backbone, sample

PROMPT, NEW_TOKENS = 32, 128


def compare(options: argparse.Namespace, dtype: str) -> Results:
    """Returns the figures of the first number of rows, with those of the others by name."""
    first, *others = (_compare(options, dtype, rows) for rows in options.rows)
    return first | {f"rows_{other['rows']}": other for other in others}


def _compare(options: argparse.Namespace, dtype: str, rows: int) -> Results:
    name, settings = options.backbone, SamplingSettings(max_tokens=NEW_TOKENS)
    backbone, model = load_backbone(name, dtype), plain_model(name, dtype)
    model.to("cuda" if jax.default_backend() == "gpu" else "cpu")
    prompts = conversation_tokens(name, (options.repeats + 1) * rows * PROMPT).reshape(-1, rows, PROMPT)

    def ours(number: int) -> Samples:
        prompt = Prompt(prompts[number], np.full(rows, PROMPT, np.int32))
        return jax.device_get(sample(backbone, None, prompt, jax.random.key(0), settings, ()))

    @torch.inference_mode()
    def peer(number: int) -> np.ndarray:
        ids = torch.tensor(prompts[number], device=model.device).long()
        written = model.generate(ids, attention_mask=torch.ones_like(ids), max_new_tokens=NEW_TOKENS)
        return written[:, PROMPT:].cpu().numpy()

    outputs: list[Samples] = []
    first = seconds(lambda: outputs.append(ours(0)))
    tokens, logp, _ = (part[:, 0] for part in outputs[0])
    logp_max = float(np.abs(logp[0] - _float32_logp(name, prompts[0, 0], tokens[0])).max())
    peers, notes = {"peer": peer}, {"llama_cpp_not_run": "llama-server is not on the PATH."}
    with ExitStack() as stack:
        if shutil.which("llama-server"):
            llama = stack.enter_context(_llama(name, dtype, rows))
            peers["llama_cpp"] = lambda number: llama(prompts[number])
            notes = {"llama_cpp_version": llama_cpp.version()}
        unlike = {f"tokens_unlike_{side}": int((tokens != write(0)).sum()) for side, write in peers.items()}
        differences = {"logp_max": logp_max} | unlike
        # In bfloat16 near ties fall either way, and the texts then part.
        if logp_max > TOLERANCES[dtype]["logp_max"] or (dtype == "float32" and any(unlike.values())):
            raise SystemExit(f"The outputs disagree, so the times would mean nothing: {differences}")
        sides = {side: partial(seconds, write) for side, write in ({"ours": ours} | peers).items()}
        results = take_turns(sides, options.repeats)
    if "llama_cpp" in results:
        results["ratio_llama_cpp"] = results["llama_cpp"] / results["ours"]
    return (
        results
        | {"rows": rows, "compile_seconds": first - results["ours"], "differences": differences}
        | notes
    )


@contextmanager
def _llama(name: str, dtype: str, rows: int) -> Iterator[Callable[[np.ndarray], np.ndarray]]:
    """Gives llama.cpp's greedy continuation of prompts, which it decodes together."""
    cache = "f32" if dtype == "float32" else "f16"
    arguments = ["--parallel", rows, "--kv-unified", "--ctx-size", rows * (PROMPT + NEW_TOKENS + 32)]
    arguments += ["--cache-type-k", cache, "--cache-type-v", cache, "--cache-ram", 0, "--flash-attn", "off"]
    greedy = {"n_predict": NEW_TOKENS, "samplers": ["top_k"], "top_k": 1, "ignore_eos": True}

    def write(prompts: np.ndarray) -> np.ndarray:
        asked = greedy | {"prompt": prompts.tolist(), "return_tokens": True, "cache_prompt": False}
        replies = httpx.post(f"{address}/completion", json=asked, timeout=None, trust_env=False).json()
        return np.array([reply["tokens"] for reply in (replies if isinstance(replies, list) else [replies])])

    with tempfile.TemporaryDirectory() as folder:
        llama_cpp.write_gguf(file := Path(folder) / "model.gguf", name, dtype)
        with llama_cpp.serving(file, *arguments) as address:
            yield write


@torch.inference_mode()
def _float32_logp(name: str, prompt: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    ids = torch.tensor(np.concatenate([prompt, tokens[:-1]])[None]).long()
    logits = plain_model(name, "float32")(ids, logits_to_keep=len(tokens)).logits[0]
    return logits.log_softmax(-1).numpy()[np.arange(len(tokens)), tokens]


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[1, 8])
    options = parser.parse_args()
    report(partial(compare, options), options, "seconds for 128 tokens", ["torch", "transformers"])
