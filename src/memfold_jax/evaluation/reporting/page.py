"""Self-contained HTML pages of titled sections. Every string is shown as text, whatever it contains."""

import base64
import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import jinja2

from memfold_jax.evaluation.reporting.figures import Figure
from memfold_jax.evaluation.reporting.tables import Table, cell_text, is_numeric


class Text(NamedTuple):
    text: str
    label: str = ""
    warning: bool = False


class Verbatim(NamedTuple):
    """Shows text whose line breaks matter. If it is long, it scrolls."""

    text: str
    label: str = ""


class Shaded(NamedTuple):
    """Shows pieces of text, each shaded by a value from 0 (orange) over 0.5 (clear) to 1 (blue)."""

    pieces: Sequence[str]
    values: Sequence[float]
    label: str = ""


class Entry(NamedTuple):
    """Shows only its summary until it is clicked."""

    summary: str
    blocks: Sequence["Block"]
    tags: Sequence[str] = ()


class Browser(NamedTuple):
    """Lists entries that the reader can filter by their words and tags."""

    entries: Sequence[Entry]


Block = Text | Verbatim | Shaded | Table | Figure | Entry | Browser


class Section(NamedTuple):
    title: str
    blocks: Sequence[Block]


def render_page(title: str, sections: Sequence[Section], subtitle: str = "") -> str:
    """Renders a page that loads nothing and runs only its own script. Empty sections are left out."""
    loader = jinja2.PackageLoader("memfold_jax.evaluation.reporting")
    pages = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    pages.filters |= {"kind": lambda block: type(block).__name__, "cell": cell_text, "shade": _shade}
    pages.globals |= {"zip": zip, "is_numeric": is_numeric}
    style, script = (loader.get_source(pages, name)[0] for name in ("page.css", "page.js"))
    page = pages.get_template("page.html.jinja").render(
        title=title,
        subtitle=subtitle,
        sections=[section for section in sections if section.blocks],
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return page.encode("utf-8", "replace").decode()


def _shade(value: float) -> str:
    strength = min(1.0, abs(2 * value - 1)) * 0.6
    return f"rgba({'0,114,178' if value > 0.5 else '230,120,0'},{strength:.2f})"
