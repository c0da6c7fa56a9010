"""Serves SmolLM2-1.7B-Instruct, quantised, on loopback, for trying the parts that take an endpoint.

It needs `make bench-env`, and llama.cpp's `llama-server` and `llama-quantize`, which conda-forge has.
"""

import argparse
import signal
import subprocess
import tempfile
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from common.llama_cpp import program, serving, write_gguf

MODEL, QUANTISED = "HuggingFaceTB/SmolLM2-1.7B-Instruct", "Q4_0"
FOLDER = Path("runs/served")


def served(folder: Path = FOLDER, port: int = 0) -> AbstractContextManager[str]:
    """Gives the server's address. The model is converted once, into the folder."""
    if not (file := folder / f"{Path(MODEL).name}-{QUANTISED}.gguf").is_file():
        quantize = program("llama-quantize")
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as work:
            write_gguf(whole := Path(work, "whole.gguf"), MODEL, "bfloat16")
            subprocess.run(
                [quantize, whole, small := Path(work, "small.gguf"), QUANTISED], check=True, stdout=2
            )
            small.rename(file)
    return serving(file, "--ctx-size", 8192, "--parallel", 4, "--kv-unified", "--cache-ram", 0, port=port)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the server is stopped too.
    with suppress(KeyboardInterrupt), served(options.folder, options.port) as address:
        print(f"Serving at {address}/v1, under any model name. Ctrl-C stops it.", flush=True)
        signal.pause()
