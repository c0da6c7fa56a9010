"""Damaged files are read or refused with a message that names them. Nothing else may happen."""

import json
import os
import random

import pytest
from tests.data.exports import FORMATS, SESSIONS, chatgpt, openai, sharegpt, zipped
from tests.data.miniatures import damaged, personamem

from memfold_jax.data import load_dataset
from memfold_jax.errors import InputError

ROUNDS = int(os.environ.get("MEMFOLD_FUZZ_ROUNDS", "200"))
_PIECES = [
    *(bytes([byte]) for byte in b'\0\xff\n\r"\\,;:[]{}<&-9'),
    b"\xef\xbb\xbf",
    b"\\ud800",
    b"1e999",
    b"<![",
]


def mangled(data, rng):
    """With a few bytes changed, added, removed or repeated."""
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 1, 1, 1, 4, 40])
        old = data[start:end]
        data = (
            data[:start]
            + rng.choice([b"", old * 2, rng.randbytes(len(old)), rng.choice(_PIECES)])
            + data[end:]
        )
    return data


def rewired(value, rng):
    """With keys dropped, and ids that point anywhere: to circles, to other branches and to nothing."""
    if isinstance(value, list):
        return [rewired(item, rng) for item in value]
    if not isinstance(value, dict):
        return value
    links = ("parent", "current_node", "uuid", "parent_message_uuid")
    return {
        key: rng.choice("nm") + rng.choice("012")
        if key in links and rng.random() < 0.3
        else rewired(item, rng)
        for key, item in value.items()
        if rng.random() > 0.03
    }


def check(spec, file, contents):
    outcomes = set()
    for content in contents:
        file.write_bytes(content)
        try:
            dataset = load_dataset(spec)
        except InputError as error:
            assert str(error).startswith(str(file.parent)), content
            outcomes.add("refused")
            continue
        outcomes.add("read")
        for history in dataset.histories.values():
            assert [turn.session for turn in history] == sorted(turn.session for turn in history), content
            assert all(turn.content.encode().decode() == turn.content for turn in history), content
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("harm", [damaged, rewired])
def test_wrong_values_and_links(tmp_path, form, harm):
    rng, file = random.Random(0), tmp_path / "chat"
    check(f"history:{file}", file, (json.dumps(harm(FORMATS[form](), rng)).encode() for _ in range(ROUNDS)))


_EXAMPLE = {"history": openai(), "question": "Which?", "options": ["(a) gin", "(b) tea"], "answer": "b"}
_PAGE = '<div class="markdown"><p>Tea &amp; &#233;</p><pre><code>a &lt; b</code></pre></div>'
_FILES = {
    **{name: ("history", json.dumps(write()).encode()) for name, write in FORMATS.items()},
    "html": ("history", json.dumps(sharegpt([["Tea?", _PAGE]])).encode()),
    "utf-16": ("history", json.dumps(openai(), ensure_ascii=False).encode("utf-16")),
    "transcript": ("history", "\n---\n".join("User: {}\nAI: {}".format(*pair) for pair in SESSIONS).encode()),
    "messenger": (
        "history,user=Ann",
        b"Session 1 (2024-03-12)\n[13/03/24, 10:01] Ann: Tea.\n[10:02] AI: No.",
    ),
    "nested zip": ("history", zipped({"a-batch-0.zip": zipped({"conversations.json": chatgpt()})})),
    "zip": ("history", zipped({f"conversations-00{n}.json": [chat] for n, chat in enumerate(chatgpt())})),
    "jsonl": ("jsonl", f"{json.dumps(_EXAMPLE)}\n".encode() * 2),
}


@pytest.mark.parametrize("name", _FILES)
def test_wrong_bytes(tmp_path, name):
    rng, file, (form, clean) = random.Random(0), tmp_path / "file", _FILES[name]
    check(f"{form}:{file}", file, (mangled(clean, rng) for _ in range(ROUNDS)))


@pytest.mark.parametrize("name", ["questions_32k.csv", "shared_contexts_32k.jsonl"])
def test_wrong_bytes_in_personamem(tmp_path, name):
    personamem(tmp_path, "secret")
    rng, clean = random.Random(0), (tmp_path / name).read_bytes()
    check(f"personamem:{tmp_path}", tmp_path / name, (mangled(clean, rng) for _ in range(ROUNDS)))
