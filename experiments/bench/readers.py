"""What reading a history costs at the usual size, and at 10 and 100 times that, in every format.

Time is the process's CPU time, which other work on the machine disturbs less than it does the clock.
"""

import argparse
import gc
import json
import random
import statistics
import sys
import tempfile
import time
import tracemalloc
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))
from _study import provenance

from memfold_jax.data import read_history

Sessions = list[list[str]]

# About one history of PersonaMem-32k.
SESSIONS, TURNS, WORDS = 5, 36, 130
SCALES = (1, 10, 100)
_VOCABULARY = ("I", "like", "tea", "café", "walking", "never", "Sundays", "with", "my", "sister", "茶")


def _openai(sessions: Sessions) -> str:
    roles = ("user", "assistant")
    chats = ([{"role": roles[n % 2], "content": text} for n, text in enumerate(each)] for each in sessions)
    return "\n".join(json.dumps({"messages": messages}) for messages in chats)


def _sharegpt(sessions: Sessions) -> str:
    roles = ("human", "gpt")
    chats = ([{"from": roles[n % 2], "value": text} for n, text in enumerate(each)] for each in sessions)
    return json.dumps([{"conversations": turns} for turns in chats])


def _chatgpt(sessions: Sessions) -> str:
    def node(n: int, text: str, start: int) -> dict[str, Any]:
        content = {"content_type": "text", "parts": [text]}
        message = {
            "author": {"role": ("user", "assistant")[n % 2]},
            "create_time": start + n,
            "content": content,
        }
        return {"parent": f"n{n - 1}" if n else None, "message": message}

    def conversation(number: int, texts: list[str]) -> dict[str, Any]:
        start = number * len(texts)
        mapping = {f"n{n}": node(n, text, start) for n, text in enumerate(texts)}
        return {"create_time": start, "current_node": f"n{len(texts) - 1}", "mapping": mapping}

    return json.dumps([conversation(*each) for each in enumerate(sessions)][::-1])


def _claude(sessions: Sessions) -> str:
    def message(n: int, text: str) -> dict[str, Any]:
        links = {"uuid": f"m{n}", "parent_message_uuid": f"m{n - 1}" if n else None}
        blocks = [{"type": "text", "text": text}]
        return links | {"sender": ("human", "assistant")[n % 2], "text": text, "content": blocks}

    chats = ([message(*each) for each in enumerate(texts)] for texts in sessions)
    return json.dumps([{"created_at": number, "chat_messages": each} for number, each in enumerate(chats)])


def _transcript(sessions: Sessions) -> str:
    roles = ("User", "Assistant")
    return "\n---\n".join(
        "\n".join(f"{roles[n % 2]}: {text}" for n, text in enumerate(each)) for each in sessions
    )


def _one_chain(write: Callable[[Sessions], str]) -> Callable[[Sessions], str]:
    return lambda sessions: write([[text for each in sessions for text in each]])


FILES = {
    "openai.jsonl": _openai,
    "sharegpt.json": _sharegpt,
    "chatgpt.json": _chatgpt,
    "chatgpt.zip": _chatgpt,
    "chatgpt-one-chain.json": _one_chain(_chatgpt),
    "claude.json": _claude,
    "claude-one-chain.json": _one_chain(_claude),
    "transcript.txt": _transcript,
}


def _sessions(scale: int) -> Sessions:
    rng = random.Random(0)
    return [
        [" ".join(rng.choices(_VOCABULARY, k=WORDS)) for _ in range(TURNS)] for _ in range(SESSIONS * scale)
    ]


def _save(path: Path, text: str) -> None:
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("conversations.json", text)
    else:
        path.write_text(text, encoding="utf-8")


def _cpu_seconds(path: Path) -> float:
    gc.collect()
    started = time.process_time()
    read_history(path)
    return time.process_time() - started


def _measure(path: Path, sessions: Sessions, repeats: int) -> dict[str, float]:
    tracemalloc.start()
    history = read_history(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    if [message.content for message in history] != [text for each in sessions for text in each]:
        raise SystemExit(f"{path.name} does not read back as it was written.")
    return {
        "messages": len(history),
        "file_bytes": path.stat().st_size,
        "cpu_seconds": round(statistics.median(_cpu_seconds(path) for _ in range(repeats)), 6),
        "peak_bytes": peak,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    sizes: dict[str, list[dict[str, float]]] = {name: [] for name in FILES}
    with tempfile.TemporaryDirectory() as folder:
        for sessions in map(_sessions, SCALES):
            for name, write in FILES.items():
                _save(Path(folder, name), write(sessions))
                sizes[name].append(_measure(Path(folder, name), sessions, options.repeats))
    for name, rows in sizes.items():
        for row in rows:
            row["times_usual"] = round(row["cpu_seconds"] / rows[0]["cpu_seconds"], 1)
        costs = ", ".join(f"{row['cpu_seconds'] * 1000:.1f} ms (x{row['times_usual']})" for row in rows)
        print(f"{name}: {costs} of CPU time", file=sys.stderr if options.json else sys.stdout)
    if options.json:
        unit = (
            f"seconds of process CPU time, the median of {options.repeats}; peak bytes that Python allocated"
        )
        print(json.dumps({"unit": unit, "scales": SCALES, "files": sizes} | provenance(), indent=2))


if __name__ == "__main__":
    main()
