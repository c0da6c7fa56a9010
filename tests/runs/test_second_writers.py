"""Each command that writes refuses to do so where another is writing."""

from pathlib import Path

import pytest

from memfold_jax.runs.folder import RunFolder
from memfold_jax.runs.lock import sole_writer

FIXTURES = Path(__file__).parents[1] / "fixtures"
RUN = FIXTURES / "format_1" / "run"


@pytest.mark.parametrize(
    "command",
    [
        ["eval", RUN],
        ["eval", RUN, "--checkpoint", "all"],
        ["sweep", "tiny", "--vary", "seed=[1]"],
        ["prepare", "tiny"],
    ],
)
def test_a_folder_that_is_being_written_is_refused(command, memfold, tmp_path):
    with RunFolder(tmp_path).locked():
        code, _, errors = memfold(*command, "--out", tmp_path)
    assert code == 2
    assert "another process is writing here" in errors
    assert [entry.name for entry in tmp_path.iterdir()] == [".lock"]


@pytest.mark.parametrize(
    "command",
    [
        ["export", RUN, "--adapter-only", "--out"],
        ["report", FIXTURES / "evaluation_1", "--out"],
        ["gate", "generate", "--out"],
        ["gate", "fit", "permem:users", "--out"],
        ["gate", "eval", "permem:users", "--report"],
        ["rules", "eval", "rules.json", "synthetic", "--out"],
        ["reward", "fit", "pairs.jsonl", "--out"],
        ["reward", "eval", "pairs.jsonl", "--report"],
    ],
)
def test_an_output_that_is_claimed_is_refused(command, memfold, tmp_path):
    with sole_writer(tmp_path / "out"):
        code, _, errors = memfold(*command, tmp_path / "out")
    assert code == 2
    assert "another process is writing here" in errors


def test_a_claim_leaves_no_file_behind(memfold, tmp_path):
    memfold("report", FIXTURES / "evaluation_1", "--out", tmp_path / "page.md")
    assert [entry.name for entry in tmp_path.iterdir()] == ["page.md"]
