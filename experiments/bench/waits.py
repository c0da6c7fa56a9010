"""Each wait of a user, timed through the call that they make, beside its fastest peer.

Both sides run in turn, in float32, once their outputs agree. A ratio is the peer's time over ours. Work that
has no peer is given as a share of the machine's rate of products or of memory. It needs `make bench-env`,
LoCoMo, LongMemEval and an idle machine. llama.cpp runs if its `llama-server` is on the PATH.
"""

import argparse
import json
import os
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import decode
import update
from _answering import answers, ask
from _encoding import embedding, encoder
from _side_by_side import Results, provenance
from _without_peers import evaluation, export, ingest, remember


def updates(options: argparse.Namespace) -> Results:
    found = {}
    for name, shape in (("update", update.PAPER), ("chat_update", update.CHAT)):
        chosen = argparse.Namespace(shape=shape, repeats=options.repeats, copies=False)
        found[name] = update.compare(chosen, "float32")
    return found


def decoding(options: argparse.Namespace) -> Results:
    found = {}
    for rows in (1, 8):
        chosen = argparse.Namespace(backbone=update.PAPER.backbone, rows=[rows], repeats=options.repeats)
        times = decode.compare(chosen, "float32")
        found[f"decode_{rows}"] = times | {"ratio": min(times["ratio"], times.get("ratio_llama_cpp", 99))}
    return found


PARTS: dict[str, Callable[[argparse.Namespace], Results]] = {
    part.__name__: part
    for part in (answers, ask, embedding, encoder, updates, decoding, export, remember, evaluation, ingest)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--data", type=Path, default=Path(os.environ.get("MEMFOLD_DATA", "data")))
    parser.add_argument("--chats", type=int, default=5000, help="in the export")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    works: Results = {}
    for part in options.parts:
        works |= (found := PARTS[part](options))
        print(json.dumps(found), file=sys.stderr)  # So that a later failure does not lose it.
    ratios = {name: work["ratio"] for name, work in works.items() if "ratio" in work}
    if options.json:
        peers = {name: version(name) for name in ("torch", "transformers", "peft", "onnxruntime")}
        print(
            json.dumps({"ratios": ratios, "works": works, "unit": "seconds"} | peers | provenance(), indent=2)
        )
        return
    for name, work in works.items():
        print(
            f"{name}:",
            ", ".join(f"{key} {value:.3g}" for key, value in work.items() if isinstance(value, float)),
        )


if __name__ == "__main__":
    main()
