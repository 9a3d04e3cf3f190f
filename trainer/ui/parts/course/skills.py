"""Skills as tiles, each with its level."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from urllib.parse import urlencode

from trainer.quiz.drill import Drill
from trainer.quiz.learner.mastery import Rating
from trainer.quiz.modes import Mode
from trainer.ui.parts.address import PracticeQuery
from trainer.ui.parts.markup import Markup, tag

STYLE = Path(__file__).with_name("skills.css")
_ROUND = 10  # questions


def skill_tiles(
    drills: Iterable[Drill], ratings: Mapping[str, Rating], now: datetime, *, linked: bool
) -> Markup:
    """Build a tile for each skill. A linked tile leads to a round of its drill."""
    tiles = (_tile(drill, ratings.get(drill.name, Rating()), now, linked) for drill in drills)
    return tag("ul", *tiles, css="skills")


def shade_of(rating: Rating, now: datetime) -> str:
    return "faded" if rating.has_faded(now) else rating.level.name.lower()


def _tile(drill: Drill, rating: Rating, now: datetime, linked: bool) -> Markup:
    faded = rating.has_faded(now)
    words = (tag("span", drill.title), " ", tag("small", "Fading" if faded else rating.level))
    address = f"./?{urlencode(PracticeQuery(drill.name, mode=Mode.ROUND, count=_ROUND).query)}"
    face = tag("a", *words, href=address) if linked else tag("div", *words)
    return tag("li", face, css=shade_of(rating, now))
