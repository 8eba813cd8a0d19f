"""HTML pages that are one file each, and work offline."""

import html
from pathlib import Path
from typing import Any

import jinja2
import plotly.io
from markupsafe import Markup
from plotly.graph_objects import Figure
from plotly.offline import get_plotlyjs

# Told apart with any kind of colour blindness (Okabe and Ito).
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")


def label(text: object) -> str:
    """Text for use inside a figure, where Plotly would otherwise act on tags."""
    return html.escape(str(text), quote=False)


def _chart(figure: Figure, height_px: int = 420) -> Markup:
    figure.update_layout(
        template="plotly_white",
        colorway=COLOURS,
        height=height_px,
        font={"family": "system-ui, sans-serif", "size": 13},
        margin={"l": 60, "r": 20, "t": 40, "b": 50},
        legend={"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
    )
    config = {"displaylogo": False, "responsive": True}
    return Markup(plotly.io.to_html(figure, config, include_plotlyjs=False, full_html=False))


def render_page(template: str, title: str, **values: Any) -> str:
    """Fill a file of `templates/` that extends `page.html`. Every value is escaped.

    In the template, `{{ figure | chart }}` or `{{ figure | chart(600) }}` draws a Plotly figure.
    """
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["chart"] = _chart
    return pages.get_template(template).render(title=title, plotly=Markup(get_plotlyjs()), **values)
