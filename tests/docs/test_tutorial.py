"""Follows the tutorial, with a tiny run of the recipe `chat` standing in for the packaged one."""

import json
from pathlib import Path

import pytest
from tests.docs.blocks import blocks, commands

from memfold_jax.method import load_params

pytestmark = pytest.mark.docs

TINY = [
    *("backbone=tiny", "mesh.data=1", "encoder={layer: 1, chunk: 256}", "stages.reader.buckets=1"),
    "writer.notes={tokens: 128, embedder: null}",
]
BRIEFLY = [
    "data=chat,train=2,test=2",
    "mix=[{data: 'advice,train=2,test=0'}, {data: 'lives,train=2,test=0'}]",
    "stages={scorer: {epochs: 1, buckets: 1}, on_policy: {updates: 1, samples: 2}}",
]


def test_the_tutorial_leads_to_a_trained_scored_and_exported_run(tmp_path, monkeypatch, memfold):
    monkeypatch.chdir(tmp_path)
    code, _, errors = memfold("train", "chat", "--out", "packaged", *TINY, *BRIEFLY)
    assert code == 0, errors
    Path("chat.txt").write_text("User: I swim on Sundays.\nAssistant: Enjoy it.\n")

    for language, text in blocks("tutorial.md"):
        if language == "jsonl":
            Path("examples.jsonl").write_text(text)
        elif language == "python":
            exec(text, {})
        else:
            for _, *words in commands(text.replace("builtin:chat", "packaged")):
                code, _, errors = memfold(*words, *(TINY if words[0] == "train" else ()))
                assert code == 0, f"{words}: {errors}"

    before, after = (load_params(run).policy.factors["q_proj"]["b"] for run in ("packaged", "runs/tuned"))
    assert (before != after).any()
    assert json.loads(Path("runs/tuned/results.json").read_text())["n"] == 2
    assert "tuned" in Path("report.html").read_text()
    assert Path("adapter/adapter_config.json").is_file()
