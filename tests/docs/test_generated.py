"""The generated pages and tables are current. The generator needs the dev extra, so it is imported late."""

import importlib
import os
import subprocess
import sys

import pytest
from tests.docs.blocks import ROOT, blocks

from memfold_jax.settings import Settings


class Warmup(Settings):
    """A section.

    Attributes:
      share: Of the updates.
    """

    share: float = 0.1
    floor: float = 0.0


class Base(Settings):
    """A base.

    Attributes:
      rate: The size of a step.
    """

    rate: float = 1.0


class Quick(Base):
    """Inherits the meaning of the field that it redefines."""

    rate: float = 2.0


class Unexplained(Quick):
    """Has a field without a meaning, and a section with another.

    Attributes:
      warmup: How it starts.
    """

    steps: int = 1
    warmup: Warmup | None = None


@pytest.fixture
def generate(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs")
    return importlib.import_module("generate")


def test_nothing_is_stale_wherever_it_is_generated(tmp_path):
    elsewhere = {"COLUMNS": "37", "PYTHONHASHSEED": "random", "XDG_CACHE_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, ROOT / "docs/generate.py", "--check"],
        cwd=tmp_path,
        env=os.environ | elsewhere,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_stale_page_fails_the_check_until_it_is_written(generate, tmp_path, monkeypatch, capsys):
    page = tmp_path / "api.md"
    page.write_text("Old")
    monkeypatch.setattr(generate, "pages", lambda: {page: "New"})
    with pytest.raises(SystemExit, match="Run `python docs/generate"):
        generate.main(["--check"])
    assert page.read_text() == "Old" and "api.md is stale" in capsys.readouterr().out
    generate.main([])
    generate.main(["--check"])
    assert page.read_text() == "New"


def test_every_setting_without_a_meaning_is_refused_by_name(generate, monkeypatch):
    generate.settings.require_meanings([Quick])
    monkeypatch.setattr(generate.settings, "_MODELS", [Unexplained])
    with pytest.raises(generate.settings.MissingMeaningError) as refusal:
        generate.settings.page()
    named = [line.split(".")[-2:] for line in str(refusal.value).splitlines()[1:-1]]
    assert named == [["Unexplained", "steps"], ["Warmup", "floor"]]


@pytest.mark.parametrize("page", ["api.md", "cli.md", "settings.md"])
def test_no_block_is_taken_for_an_example(page):
    assert not blocks(page, "sh", "python", "yaml")
