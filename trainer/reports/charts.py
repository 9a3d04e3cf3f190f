"""The look that every chart shares."""

from collections.abc import Mapping

import plotly.graph_objects as go
from markupsafe import escape

FELT, BRASS, RED = "#0f5c3f", "#b8862b", "#a8322a"
INK, SOFT, GRID = "#1c2521", "#56605a", "#e4dfcf"

_CLEAR = "rgba(0,0,0,0)"
# A chart that can be dragged or zoomed traps a thumb that means to scroll the page.
_AXIS = {
    "automargin": True,
    "fixedrange": True,
    "gridcolor": GRID,
    "zeroline": False,
    "tickfont": {"color": SOFT},
    "title": {"font": {"color": SOFT, "size": 13}, "standoff": 8},
}
_THEME = go.layout.Template(
    layout={
        "colorway": [FELT, BRASS, RED, "#2d5f8a", "#6b4c8a", SOFT],
        "font": {"family": '"Source Sans", sans-serif', "size": 14, "color": INK},
        "hoverlabel": {"bgcolor": "#fff", "bordercolor": GRID, "font": {"color": INK}},
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
        "xaxis": _AXIS,
        "yaxis": _AXIS,
    }
)


def new_figure(height: int, *traces: Mapping[str, object], **layout: object) -> go.Figure:
    """Make a figure in the app's colors, with no legend until one is asked for.

    Give it what is known by now: each later change to a figure costs milliseconds.
    """
    return go.Figure(
        data=list(traces),
        layout={
            "template": _THEME,
            "height": height,
            "margin": {"l": 4, "r": 12, "t": 8, "b": 4},
            "paper_bgcolor": _CLEAR,
            "plot_bgcolor": _CLEAR,
            "dragmode": False,
            "showlegend": False,
            **layout,
        },
    )


def literal(text: str) -> str:
    """Escape users' text, for wherever Plotly would read tags, entities, `%{…}` or `$…$`.

    >>> literal("<b>Al</b> & %{x} $5")
    '&lt;b&gt;Al&lt;/b&gt; &amp; &#37;{x} &#36;5'
    """
    return str(escape(text)).replace("%", "&#37;").replace("$", "&#36;")
