"""The fenced examples of the manual."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = {page.name: page for page in (ROOT / "README.md", ROOT / "BUILD.md", *sorted(ROOT.glob("docs/*.md")))}


class Block(NamedTuple):
    language: str
    text: str


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", PAGES[page].read_text(encoding="utf-8"), re.M | re.S)
    return [Block(*each) for each in found if not languages or each[0] in languages]


def pages_with(*languages):
    return [page for page in PAGES if blocks(page, *languages)]


def commands(script):
    """Each command's words, with the program's folder and any leading variables taken off."""
    script = re.sub(r"<<'END'.*?^END$", "", script.replace("\\\n", " "), flags=re.M | re.S)
    for line in re.split(r"\n|&&", script):
        words = shlex.split(line, comments=True)
        while words and re.match(r"[A-Z_]+=", words[0]):
            words.pop(0)
        if words:
            yield [Path(words[0]).name, *words[1:]]
