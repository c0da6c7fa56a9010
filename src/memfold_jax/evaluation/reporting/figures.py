"""Plots as inline SVG, in one style."""

import io
import re
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Okabe and Ito's colours, which people with colour blindness can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8c8c8c")
# Stands for the page's text colour, so that a figure suits light and dark pages.
INK = "#010203"

_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "memfold",
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#888888",
    "grid.alpha": 0.2,
    "legend.frameon": False,
    "legend.fontsize": 9,
    **dict.fromkeys(("text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"), INK),
}
_GROUP_ID = re.compile(r'<g id="[^"<>]*"')


class Figure(NamedTuple):
    """Holds a plot and its caption. Make one with `plot`, since the page trusts `svg`."""

    svg: str
    caption: str


def plot(draw: Callable[["Axes"], object], caption: str, *, height: float = 3.0) -> Figure:
    """Renders what `draw` puts on matplotlib axes, `height` inches high and wide enough for a phone."""
    import matplotlib.figure
    import matplotlib.style
    from matplotlib.rcsetup import cycler

    style = _STYLE | {"axes.prop_cycle": cycler(color=COLOURS)}
    with matplotlib.style.context(["default", style]), warnings.catch_warnings(), io.StringIO() as file:
        warnings.filterwarnings("ignore", "Glyph .* missing")  # The browser's fonts draw the text.
        figure = matplotlib.figure.Figure(figsize=(4.6, height), layout="constrained")
        draw(figure.subplots())
        unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(file, format="svg", transparent=True, metadata=unsigned)
        svg = file.getvalue()
    # Every figure numbers its groups from 1, and ids may not recur in a page.
    return Figure(_GROUP_ID.sub("<g", svg[svg.index("<svg") :]).replace(INK, "currentColor"), caption)
