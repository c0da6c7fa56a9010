"""The text of a reply that was saved as the HTML of its web page."""

import re
from html.parser import HTMLParser

_OPENING = re.compile(r"\s*<(div|p)[\s>]", re.IGNORECASE)
_CLOSINGS = ("</div>", "</p>", "</ol>", "</ul>", "</pre>", "</table>")
_BLOCKS = {"div", "p", "pre", "br", "hr", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}


def rendered_reply_text(value: str) -> str | None:
    """Returns a line for each block, or None unless the whole value is HTML: a reply may quote some."""
    if not (_OPENING.match(value) and value.rstrip().lower().endswith(_CLOSINGS)):
        return None
    reader = _TextReader()
    try:
        # Without `close`, which takes quadratic time on unfinished tags.
        reader.feed(value.strip())
    except (AssertionError, ValueError):  # An unknown `<![` section, or a character number too long to read.
        return None
    return None if reader.rawdata else "".join(reader.pieces).strip()


class _TextReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._in_code = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_code |= tag == "pre"
        self._end_line_at(tag)
        if tag in ("td", "th") and not self._at_line_start():
            self.pieces.append("\t")

    def handle_endtag(self, tag: str) -> None:
        self._in_code &= tag != "pre"
        self._end_line_at(tag)

    def handle_data(self, data: str) -> None:
        if self._in_code or data.strip() or not self._at_line_start():
            self.pieces.append(data)

    def _end_line_at(self, tag: str) -> None:
        if tag in _BLOCKS and not self._at_line_start():
            self.pieces.append("\n")

    def _at_line_start(self) -> bool:
        return not self.pieces or self.pieces[-1].endswith("\n")
