"""Pay cards and comparisons as HTML."""

from collections.abc import Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from trainer.craps.edges import percent
from trainer.craps.house import House
from trainer.craps.pay_card import Difference, Line, pay_card

STYLE = Path(__file__).with_name("houses.css")


def heading(house: House) -> str:
    return f'<h1 class="house-name">{escape(house.name)}</h1><p>{escape(house.description)}</p>'


def card(house: House) -> str:
    sections = (_section(title, lines) for title, lines in pay_card(house).items() if lines)
    return f'<div class="pay-card">{"".join(sections)}</div>'


def comparison(found: Sequence[Difference], first: str, second: str) -> str:
    names = "".join(
        f'<th scope="col">{escape(name)}</th>' for name in ("Bet or rule", first, second)
    )
    groups = (
        f'<tbody><tr class="group"><th colspan="3" scope="rowgroup">{escape(section)}</th></tr>'
        + "".join(
            f'<tr><th scope="row">{escape(each.label)}</th>{_cell(each.first)}{_cell(each.second)}</tr>'
            for each in rows
        )
        + "</tbody>"
        for section, rows in groupby(found, lambda each: each.section)
    )
    return f'<table class="pays compared"><thead><tr>{names}</tr></thead>{"".join(groups)}</table>'


def answer(headline: str, working: Sequence[str]) -> str:
    steps = "".join(f"<li>{escape(step)}</li>" for step in working)
    return f'<div class="worked" role="status"><h2>{escape(headline)}</h2><ol>{steps}</ol></div>'


def _section(title: str, lines: Sequence[Line]) -> str:
    has_edges = any(line.edge is not None for line in lines)
    rows = "".join(
        f'<tr><th scope="row">{escape(line.label)}{_small(line.aside)}</th>'
        f"<td><b>{escape(line.in_words)}</b></td>{_edge(line) if has_edges else ''}</tr>"
        for line in lines
    )
    head = f'<th scope="col" colspan="2">{escape(title)}</th>'
    head += '<th scope="col" class="edge">Edge</th>' if has_edges else ""
    return f'<table class="pays"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'


def _edge(line: Line) -> str:
    return f'<td class="edge">{"" if line.edge is None else percent(line.edge)}</td>'


def _cell(line: Line | None) -> str:
    if not line:
        return '<td class="absent">not offered</td>'
    edge = "" if line.edge is None else f"edge {percent(line.edge)}"
    return f"<td><b>{escape(line.in_words)}</b>{_small(line.aside)}{_small(edge)}</td>"


def _small(text: str) -> str:
    return f"<small>{escape(text)}</small>" if text else ""
