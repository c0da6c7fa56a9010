"""The cells of the paper's table, and its dry run. tests/pods/test_hosts.py scores some."""

import importlib
import json
import sys
from pathlib import Path

import pytest

from memfold_jax.recipes.combinations import check_stages, has_bounded_sizes


@pytest.fixture
def paper(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "experiments")
    return importlib.import_module("paper")


def cells_of(paper, *words):
    options, _, scale = paper.parse(["table", *words])
    return {cell[:3]: cell for cell in paper.chosen_cells(options, scale)}


def test_every_cell_can_be_trained_and_planned(paper):
    cells = cells_of(paper).values()
    assert len(cells) == 3 * 4 * 7
    assert len({cell.run for cell in cells}) == 3 * 3 * 7  # PrefEval has no run of its own.
    for cell in cells:
        check_stages(cell.recipe)
        assert has_bounded_sizes(cell.recipe)
        assert cell.model in cell.recipe.backbone.lower()


def test_the_long_benchmarks_get_their_windows_and_their_data(paper):
    cells = cells_of(paper, "--model=qwen2.5-7b", "--data=my data: here", "seed=3")
    long = cells["qwen2.5-7b", "personamem-128k", "memfold"].recipe
    assert (long.yarn.factor, long.writer.max_tokens, long.seed) == (4.5, 4096, 3)
    assert long.data == "personamem:my data: here/personamem/questions_128k.csv"
    for method, reads in (("memfold", "both"), ("grpo", "text")):
        cell = cells["qwen2.5-7b", "longmemeval", method]
        assert cell.recipe.data.endswith("here/locomo")
        assert not cell.recipe.yarn.writer_only
        assert cell.transfer_recipe().reader.reads == reads


def test_a_dry_run_counts_a_shared_run_once_and_trains_nothing(paper, monkeypatch, tmp_path):
    words = ["table", "--dry-run", "--model=qwen3-4b", "--on=personamem-32k", "--on=prefeval"]
    words += ["--method=full-text", "--topology=h100:2", "--price=3", f"--runs={tmp_path / 'runs'}"]
    words += [f"--results={tmp_path}", "backbone=tiny", "evaluation.controls=[]", "inference_batch_size=1"]
    monkeypatch.setattr(sys, "argv", ["paper.py", *words, "sizes.history_tokens=512", "encoder.layer=1"])
    paper.main()
    found = json.loads((tmp_path / "table_plan_paper.json").read_text())
    assert list(found["runs"]) == ["personamem-32k-qwen3-4b/full-text", "prefeval-qwen3-4b/full-text"]
    assert found["cost"] == pytest.approx(6 * sum(run["hours"] for run in found["runs"].values()))
    assert found["hours"] > 0
    assert not (tmp_path / "runs").exists()


@pytest.mark.parametrize("words", [["methods", "--dry-run"], ["table", "seeds", "--on=prefeval"]])
def test_the_tables_options_are_refused_for_other_studies(paper, words, capsys):
    with pytest.raises(SystemExit):
        paper.parse(words)
    assert "for the study table alone" in capsys.readouterr().err
