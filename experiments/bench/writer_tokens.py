"""The tokens that the writer prefills on a whole data set, with one read for each history and without.

No model runs. Every prompt is also tokenised alone, and must have the same ids.
"""

import argparse
import json
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from _study import provenance

from memfold_jax.backbone import Adapter, LoraSettings, load_backbone, load_tokenizer
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.data import load_dataset
from memfold_jax.memory.prompts import Prompts
from memfold_jax.memory.settings import WriterSettings
from memfold_jax.memory.writers.base import format_history, requests_of
from memfold_jax.memory.writers.llm import LLMWriter
from memfold_jax.runtime.cache import Cache
from memfold_jax.runtime.sharding import make_mesh


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tokenizer", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--data", default="personamem:data/personamem/questions_32k.csv")
    parser.add_argument("--window", type=int, default=40_960, help="that of Qwen3-4B by default")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    tokenizer, unused = load_tokenizer(options.tokenizer), Adapter({}, LoraSettings())
    model = LanguageModel(load_backbone("tiny"), tokenizer, make_mesh(), 1)
    writer = LLMWriter(model, unused, Prompts(), WriterSettings().max_tokens, options.window, Cache(None))
    requests = requests_of(load_dataset(options.data).examples)

    started = time.process_time()
    forest, pieces = writer.pieces(requests)
    shared_seconds, started, alone = time.process_time() - started, time.process_time(), 0
    for request, own in zip(requests, pieces, strict=True):
        for history, place in own:
            ids = tokenizer.encode_chat(writer.prompts.for_writer(format_history(history), request.question))
            alone += len(ids)
            if ids != forest.prompt(place).tolist():
                raise SystemExit(f"The prompt of {request.question!r} differs when it is tokenised alone.")
    trunks = sum(len(tree.shared()) for tree in forest.trees)
    branches = sum(len(branch.ids) for tree in forest.trees for branch in tree.branches)
    results = {
        "questions": len(requests),
        "reads": len(forest.trees),
        "ours": trunks + branches,
        "of_histories": trunks,
        "of_questions": branches,
        "peer": alone,
        "ratio": alone / (trunks + branches),
        "unit": "prompt tokens",
        "tokenising_cpu_seconds": {"ours": shared_seconds, "peer": time.process_time() - started},
    }
    if options.json:
        setup = {name: getattr(options, name) for name in ("tokenizer", "data", "window")}
        print(json.dumps(results | setup | provenance(), indent=2))
    else:
        print(
            "{ours:,} tokens in {reads} reads, against {peer:,}: {ratio:.1f} times fewer.".format(**results)
        )


if __name__ == "__main__":
    main()
