"""The decoding steps that drafts save a writer that quotes, on real histories.

No model runs. The extractive writer's memories stand for the model's choices, and are replayed through the
decoder's own drafting. A writer that paraphrases gains less.
"""

import argparse
import sys
from pathlib import Path

import jax
import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))
from _study import EXPERIMENTS, save

from memfold_jax.backbone import load_tokenizer
from memfold_jax.backbone.drafting import LONGEST_MATCH, allot, propose, step_shape
from memfold_jax.backbone.inference.prefix_tree import cuts_by_history
from memfold_jax.data import load_dataset
from memfold_jax.memory.writers.base import format_history, requests_of
from memfold_jax.memory.writers.extractive import ExtractiveSettings, ExtractiveWriter

_propose, _allot = jax.jit(propose, static_argnums=4), jax.jit(allot, static_argnums=(2, 3))


def steps(history: np.ndarray, cuts: np.ndarray, replies: list[list[int]], places: int, width: int) -> int:
    ends, counts, taken = np.array([*map(len, replies)]), np.zeros(len(replies), int), 0
    tokens = np.array([np.pad(one, (LONGEST_MATCH, ends.max() + width - len(one))) for one in replies])
    while (writing := counts < ends).any():
        coming = np.take_along_axis(tokens, LONGEST_MATCH + counts[:, None] + np.arange(width - 1), axis=1)
        so_far = np.where(np.arange(tokens.shape[1]) < LONGEST_MATCH + counts[:, None], tokens, 0)
        draft, matched = _propose(history[None], cuts[None], so_far[None], counts[None], width - 1)
        accepted = (np.asarray(draft)[0] == coming).cumprod(axis=1).sum(axis=1)
        counts += np.minimum(1 + accepted, np.asarray(_allot(matched, writing[None], width, places))[0])
        counts, taken = np.minimum(counts, ends), taken + 1
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tokenizer", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--data", default="personamem:data/personamem/questions_32k.csv")
    parser.add_argument("--histories", type=int, default=12)
    parser.add_argument("--batch-size", type=int, default=16)
    parser.add_argument("--out", type=Path, default=EXPERIMENTS / "results" / "drafts.json")
    options = parser.parse_args()
    tokenizer, writer = load_tokenizer(options.tokenizer), ExtractiveWriter(ExtractiveSettings(embedder=None))
    requests = requests_of(load_dataset(options.data).examples)
    found, lengths = {"without_drafts": 0, "cpu": 0, "accelerator": 0}, []
    for numbers in cuts_by_history([request.history for request in requests])[: options.histories]:
        asked = [requests[number] for number in numbers[: options.batch_size]]
        histories = [tokenizer.encode(format_history(request.history)) for request in asked]
        replies = [tokenizer.encode_response(memory.to_json()) for memory in writer.write(asked)]
        lengths += map(len, replies)
        found["without_drafts"] += max(map(len, replies))
        for device in ("cpu", "accelerator"):
            shape = step_shape(len(asked), on_cpu=device == "cpu")
            found[device] += steps(np.array(histories[0]), np.array([*map(len, histories)]), replies, *shape)
    results = {
        "steps": found,
        "memories": len(lengths),
        "tokens": np.percentile(lengths, [0, 50, 100]).tolist(),
    }
    save(results, options.out, figures="simulated")


if __name__ == "__main__":
    main()
