"""Words that exports spell as they were first released, since spreadsheets look them up."""

from collections.abc import Iterable

from trainer.quiz.drill import Drill
from trainer.quiz.scene import Scene
from trainer.quiz.wording import table_in_words

_RELEASED = {
    "Win, lose or push": "Win, lose, push or move",
    "New rules": "A new house",
    "Color up": "Colour up",
    "A color left out": "A colour left out",
    "Colored-up part for the odd money": "Coloured-up part for the odd money",
    "Odd money for the colored-up part": "Odd money for the coloured-up part",
}
_SKILL_COLUMNS = """
    read-cheques colour-up make-change decisions pass dont-pass field big-6-8 take-odds
    flat-and-odds max-odds lay-odds max-lay lay-to-win come dont-come put off-and-on place
    proper-amounts place-to-lose press split-spread spreads buy buy-vig lay lay-vig place-or-buy
    hardways propositions hops up-or-down side-bets horn horn-high world c-and-e hi-lo three-way
    several-propositions take-losers move-bets set-puck sit-box new-house
"""


def in_released_order(drills: Iterable[Drill]) -> list[Drill]:
    """Newer drills come last, wherever the course puts them."""
    places = {name: place for place, name in enumerate(_SKILL_COLUMNS.split())}
    return sorted(drills, key=lambda drill: places.get(drill.name, len(places)))


def as_released(name: str) -> str:
    return _RELEASED.get(name, name)


def table_as_released(scene: Scene) -> str:
    """With the dice as they fell, where the screens put the larger first."""
    words, roll = table_in_words(scene), scene.roll
    return words.replace(str(roll), f"{roll.first}-{roll.second}") if roll else words
