"""A bet as something to point at."""

from html import escape

from trainer.craps.bet import Bet
from trainer.ui.felt.svg import Rect, box, moved


def target(bet: Bet, markup: str, outline: Rect, reach: Rect) -> str:
    """The answer pad finds this group by its tag, and gives it the class `marked`."""
    title = escape(f"Player {bet.seat + 1}: {bet.spot.label}")
    size = max(min(outline.width, outline.height, 110), 24) / 30
    cross = moved('<use class="cross" href="#cross"/>', *outline.middle, size)
    hit = box(reach, "hit", 6)
    return f'<g data-bet="{escape(bet.tag)}"><title>{title}</title>{hit}{markup}{cross}</g>'
