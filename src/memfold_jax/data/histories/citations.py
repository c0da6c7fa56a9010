"""The markers that ChatGPT's page turns into links and cards, and that its export leaves in a reply."""

import json
import re
from collections import Counter

# Characters for private use open a marker, divide its fields and close it. A reply may end inside one.
_MARKER = re.compile(
    r"(?P<space> ?)(?:\ue200(?P<fields>[^\ue200\ue201]*+)(?:\ue201|\Z)"
    r"|(?:&#8203;``)?\u3010(?:[^\u3010\u3011\u2020\n]{1,40}\u2020|oaicite:)[^\u3010\u3011\n]*+\u3011(?:``&#8203;)?"
    r"|:contentReference\[oaicite:\d+\]\{index=\d+\})"
)
_CITED_SPAN = re.compile(r"[\ue203-\ue206]")
_LINKS = ("url", "link", "link_title", "video")


def without_markers(reply: str, skipped: Counter[str]) -> str:
    """Returns the reply as it was shown: a name or a link's words stay, and a citation goes."""

    def shown(marker: re.Match[str]) -> str:
        if words := _words(marker["fields"] or ""):
            return marker["space"] + words
        skipped["citation or card"] += 1
        return marker["space"] if marker.string[marker.end() : marker.end() + 1].isalnum() else ""

    return _MARKER.sub(shown, _CITED_SPAN.sub("", reply))


def _words(fields: str) -> str:
    kind, *values = fields.split("\ue202")
    if not values or not (kind in _LINKS or kind.endswith("entity")):
        return ""
    if kind in _LINKS or not values[0].startswith("["):
        return values[0]
    try:
        name = json.loads(values[0])[1]
    except (ValueError, IndexError, RecursionError):
        return values[0]
    return name if isinstance(name, str) else values[0]
