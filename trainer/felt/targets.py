"""A bet as something to point at, with the tab that says whose or what it is."""

from markupsafe import escape

from trainer.craps.bet import Bet
from trainer.craps.spots import ODDS_BETS, Kind
from trainer.felt.svg import Rect, box, disc, lettering, moved, text

_ODDS_BESIDE_THEIR_FLAT = ODDS_BETS - {Kind.PASS_ODDS}


def named(bet: Bet, markup: str) -> str:
    """The answer pad finds this group by its tag, and gives it the class `marked`."""
    called = f", called {bet.call}" if bet.call else ""
    title = escape(f"Player {bet.seat + 1}: {bet.spot.label}{called}")
    return f'<g data-bet="{escape(bet.tag)}"><title>{title}</title>{markup}</g>'


def target(bet: Bet, markup: str, outline: Rect, reach: Rect) -> str:
    """A tap anywhere in `reach` finds it."""
    size = min(max(min(outline.width, outline.height, 110), 24), reach.width) / 30
    cross = moved('<use class="cross" href="#cross"/>', *outline.middle, size)
    return named(bet, box(reach, "hit", 6) + markup + cross)


def tab(bet: Bet, outline: Rect, *, numbered: bool) -> str:
    """Marks a stack as odds, or else with its player's number. It covers no cheque's whole edge."""
    if bet.kind in _ODDS_BESIDE_THEIR_FLAT:
        width = min(32, outline.width)
        plate = Rect(outline.middle[0] - width / 2, outline.bottom - width / 10, width, width / 3.2)
        return f'<g class="tab">{box(plate, "body", 3)}{lettering("ODDS", plate, 10)}</g>'
    if not numbered:
        return ""
    radius = min(7, outline.width / 4.2)
    x, y = outline.x + 0.8 * radius, outline.bottom - radius / 4
    number = text(str(bet.seat + 1), x, y, 1.8 * radius)
    return f'<g class="tab">{disc(x, y, radius, "body")}{number}</g>'
