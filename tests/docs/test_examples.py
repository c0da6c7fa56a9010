"""Runs the manual's examples, page by page, with `tiny` standing in for every run that a user trains."""

import json
import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

import jax
import pytest
from tests.data.miniatures import miniature
from tests.docs.blocks import PAGES, blocks, commands
from tests.reward.raters import worded, write_lines

from memfold_jax.data import load_dataset, read_history
from memfold_jax.memory.writers.targets import read_targets
from memfold_jax.method import load_params
from memfold_jax.plugins import Reward, WriterPlugin
from memfold_jax.recipes import load_recipe
from memfold_jax.reward.collection import load_queries
from memfold_jax.rules import Book
from memfold_jax.training import train
from memfold_jax.training.checks import check_plugins

pytestmark = pytest.mark.docs

# A command with one of these is only parsed, by test_references.py.
NEEDS = {
    "localhost:8000": "an endpoint",
    "reward rate": "a person",
    "--features": "the authors' ratings",
    "xiaowu0162": "a data set from the hub",
    "qwen": "a Qwen backbone, or its bundle",
    "runs/locomo": "a run of the session variant",
    "train synthetic-perceiver": "minutes of training",
    "train chat": "minutes of training",
    "sweep chat": "minutes of training",
    "someone/model": "the hub",
}
NOT_RUN_HERE = ("README.md", "BUILD.md", "tutorial.md")  # The first and last have tests of their own.
CHAT = [{"role": "user", "content": "My favorite drink is tea."}, {"role": "assistant", "content": "Noted."}]


def in_a_shell(script, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-ec", script], cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def shown_output(example):
    return re.findall(r"# (.*)", example)[-1]


def test_the_readme_shows_what_the_packaged_model_answers(tmp_path, monkeypatch, capsys):
    _, script, _ = re.split(
        r"^python3 -m venv .*|^make quickstart", blocks("README.md", "sh")[0].text, flags=re.M
    )
    assert in_a_shell(script.replace(".venv/bin/", ""), tmp_path).strip() == shown_output(script)

    monkeypatch.chdir(tmp_path)
    program = blocks("README.md", "python")[0].text
    exec(program, {})
    assert capsys.readouterr().out.strip() == shown_output(program)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    in_a_shell("memfold train tiny seed=1 --out runs/quickstart", folder)
    return folder


@pytest.fixture
def home(trained, tmp_path, monkeypatch):
    """A folder with the files that the examples take for granted."""
    monkeypatch.chdir(shutil.copytree(trained, tmp_path / "home"))
    Path("chat.txt").write_text("User: I'm allergic to peanuts.\nAssistant: Noted.\n")
    for name in ("a", "b", "mine", "pm32k", "tiny"):
        shutil.copytree("runs/quickstart", f"runs/{name}")
    for name in ("chat.json", "chats.json"):
        Path(name).write_text(json.dumps(CHAT))
    for name in ("locomo", "personamem", "prefeval"):
        miniature(name, Path("data") / name)
    for name in ("pairs.jsonl", "ratings.jsonl"):
        write_lines(Path(name), worded())


@pytest.mark.parametrize("page", [page for page in PAGES if page not in NOT_RUN_HERE])
def test_a_page_runs(page, home, memfold):
    names = {"__name__": __name__}
    for number, (language, text) in enumerate(blocks(page)):
        if language == "python" and page != "serving.md":  # tests/bundles runs those, with PyTorch.
            file = Path(f"example_{number}.py").resolve()  # Chex reads the source of what it counts.
            file.write_text(text, encoding="utf-8")
            exec(compile(text, file, "exec"), names)
        elif language == "sh":
            for program, *words in commands(text):
                if program == "memfold" and not any(mark in " ".join(words).lower() for mark in NEEDS):
                    code, _, errors = memfold(*words)
                    assert code == 0, f"{words}: {errors}"
        elif language == "yaml":
            Path("recipe.yaml").write_text(
                text if "extends:" in text else f"extends: synthetic-perceiver\n{text}"
            )
            assert load_recipe("recipe.yaml") != load_recipe("synthetic-perceiver")
    if page == "extending.md":
        for run in ("runs/tiny", "runs/anchored"):
            before, after = (jax.tree.leaves(load_params(name).compressor) for name in (run, f"{run}-own"))
            assert any((old != new).any() for old, new in zip(before, after, strict=True))
    if "StepTest" in names:
        outcome = unittest.defaultTestLoader.loadTestsFromTestCase(names["StepTest"]).run(
            unittest.TestResult()
        )
        assert outcome.wasSuccessful() and outcome.testsRun == 3, outcome.errors + outcome.failures


def saved(page, language, number=0):
    Path("example").write_text(blocks(page, language)[number].text)
    return Path("example")


def test_the_files_that_are_shown_are_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = load_dataset(f"jsonl:{saved('data.md', 'jsonl')}").examples
    assert [each.answer for each in examples] == ["tea", "Lyon"]
    assert read_targets(saved("data.md", "jsonl", 1), examples[:1])[0].evidence == ("The user drinks tea.",)
    assert [each.session for each in read_history(saved("data.md", "text"))] == [0, 0, 1]
    assert len(load_queries(str(saved("reward.md", "json")))) == 1
    assert len(Book.load(saved("rules.md", "json")).rules) == 1


def test_the_plug_ins_that_are_shown_fit_their_recipe(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder])
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    saved("extending.md", "python", 2).rename("mine.py")
    Path("survey.csv").write_text("said;asked;answer\nI ski.;Which sport?;skiing\n")
    recipe = load_recipe(saved("extending.md", "yaml").rename("mine.yaml"))
    example = load_dataset(recipe.data).examples[0]
    assert recipe.writer.plugin.build(WriterPlugin).write([example])[0].evidence == ("I ski.",)
    assert type(recipe.stages.on_policy.rewards[0].build(Reward)).__name__ == "Brevity"
    check_plugins(recipe, [example])


def test_the_compressor_and_the_stage_that_are_shown_train(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder])
    saved("extending.md", "python", 3).rename("deeper.py")
    quick = ["writer.kind=extractive", "stages={writer: {updates: 1}, reader: {updates: 2}, on_policy: null}"]
    train(load_recipe(saved("extending.md", "yaml", 1).rename("deeper.yaml"), quick), "run")
    written, styled, read = (load_params("run", stage) for stage in ("writer", "style", "reader"))
    assert (written.policy.factors["q_proj"]["b"] != styled.policy.factors["q_proj"]["b"]).any()
    assert read.compressor.shift[...].any() and not styled.compressor.shift[...].any()
