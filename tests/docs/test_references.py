"""What the manual names exists: links, commands, options, settings and scripts."""

import re

import pytest
import typer
from tests.docs.blocks import PAGES, ROOT, blocks, commands, pages_with

from memfold_jax.cli.commands import app
from memfold_jax.recipes import load_recipe


def prose(file):
    return re.sub(r"^```.*?^```", "", file.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(file):
    headings = re.findall(r"^#+ (.*)", prose(file), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(PAGES[page])):
        path, _, anchor = link.partition("#")
        target = PAGES[page].parent / path if path else PAGES[page]
        assert target.exists() and (not anchor or anchor in anchors(target)), link


def parsed(words):
    command = typer.main.get_command(app)
    while hasattr(command, "commands"):
        command, words = command.commands[words[0]], words[1:]
    return command.make_context("memfold", list(words)).params


@pytest.mark.parametrize("page", pages_with("sh"))
def test_commands_parse_and_their_settings_exist(page):
    for program, *words in (each for block in blocks(page, "sh") for each in commands(block.text)):
        if program == "memfold":
            values = parsed(words)
            if words[0] in ("train", "sweep", "eval", "plan", "import"):
                load_recipe(values.get("recipe", "synthetic-perceiver"), values["overrides"] or ())
        elif program == "make":
            assert re.search(rf"^([\w-]+ )*{words[0]}( [\w-]+)*:", (ROOT / "Makefile").read_text(), re.M), (
                words
            )
        elif program == "python" and words[0] != "-m":
            assert (ROOT / words[0]).is_file(), words
