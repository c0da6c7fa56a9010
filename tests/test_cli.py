import json
import subprocess
import sys
from pathlib import Path

import pytest

STORED = Path(__file__).parent / "fixtures" / "format_1"
LISTING_IMPORTS = """
import atexit, sys
from memfold_jax.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


def test_data_counts_and_dumps(memfold):
    code, out, _ = memfold("data", "synthetic", "--json")
    counts = json.loads(out)
    assert code == 0 and (counts["questions"], counts["histories"]) == (1040, 260)
    assert len(memfold("data", "synthetic", "--dump")[1].splitlines()) == 1040


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["train", "tiney"], "no such recipe"),
        (["train", "tiny", "stages.reader.updtes=3"], "Did you mean updates?"),
        (["train", "tiny", "data=jsonl:absent.jsonl"], "absent.jsonl"),
        (["train", "tiny", "mesh.data=3", "mesh.tensor=5"], "takes 15 devices"),
        (["train", "tiny", "encoder.layer=3"], "has 2 blocks"),
        (["train", "tiny", "reader.label_tokens=2"], "Raise reader.label_tokens"),
        (["train", "tiny", "compressor.vectors=5000"], "window is 4,096"),
        (["train", "tiny", "synthetic.test_users=0"], "test split of synthetic has no questions"),
        (["train", "tiny", "stages.warmup.held_out_contexts=31"], "holds out 31 contexts"),
        (["train", "tiny", "synthetic.validation_users=0", "stages.reader.select=validation"], "select=last"),
        (["train", "tiny", "writer.targets.file=absent.jsonl"], "absent.jsonl"),
        (["train", "tiny", "init=absent"], "not a run"),
        (["train", "tiny+grop"], "no method 'grop'"),
        (["train", "tiny+xrag", "stages.warmup={}"], "stages.warmup=null"),
        (["train", "tiny", "stages.mapper={}"], "not the session variant"),
        (["train", "tiny+text-space", "stages.reader={adapter: false}"], "adapter=true"),
        (["train", "tiny+grpo-opd", "stages.on_policy.teacher_run=absent"], "not a run"),
        (["train", "tiny+full-text", "synthetic.small_talk=80"], "do not fit the backbone's window"),
    ],
)
def test_a_bad_run_is_refused_before_anything_is_written(memfold, tmp_path, arguments, message):
    code, out, errors = memfold(*arguments, "--out", tmp_path / "run")
    assert (code, out) == (2, "") and message in errors
    assert not (tmp_path / "run").exists()


def test_a_folder_of_other_files_is_not_taken_for_a_run(memfold, tmp_path):
    (tmp_path / "results.json").write_text("mine")
    assert "is not a run" in memfold("train", "tiny", "--out", tmp_path)[2]
    assert "not a run" in memfold("eval", tmp_path)[2]
    assert (tmp_path / "results.json").read_text() == "mine"


def test_a_plain_ask_imports_neither_the_gate_nor_the_reward(tmp_path):
    expected = json.loads((STORED / "expected.json").read_text())
    history = tmp_path / "history.json"
    history.write_text(json.dumps(expected["history"]))
    arguments = ["ask", STORED / "run", expected["question"], "--history", history, "--json"]
    done = subprocess.run(
        [sys.executable, "-c", LISTING_IMPORTS, *arguments], capture_output=True, text=True, check=True
    )
    imported = done.stderr.split()
    assert json.loads(done.stdout) == {"answer": expected["answer"], "memory": expected["memory"]}
    assert "memfold_jax.api" in imported
    assert "memfold_jax.gating" not in imported
    assert "memfold_jax.reward" not in imported


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "Give either --history"),
        (["--store", "s"], "Give either --history"),
        (["--history", "h", "--store", "s", "--user", "ann"], "Give either --history"),
        (["--history", "h", "--memory", "never", "--judge-model", "m"], "Add --memory auto"),
    ],
)
def test_ask_refuses_options_that_do_not_go_together(memfold, options, message):
    code, _, errors = memfold("ask", STORED / "run", "Why?", *options)
    assert code == 2
    assert message in errors
