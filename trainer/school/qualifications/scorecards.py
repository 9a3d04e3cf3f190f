"""Scorecards for tests at a real table: what is rated, what fails outright, and the mark."""

import json
from dataclasses import asdict, dataclass

from trainer.errors import RefusedError
from trainer.quiz.stats import percent
from trainer.school.access.names import checked_name, folded
from trainer.school.classes.checks import within

TOP_RATING = 5
MOST_ROWS, HEAVIEST = 30, 10


@dataclass(frozen=True)
class Criterion:
    name: str
    weight: int


@dataclass(frozen=True)
class Scorecard:
    rows: tuple[Criterion, ...]
    fails: tuple[str, ...]
    pass_mark: int


# A starting point: no casino publishes its own.
USUAL = Scorecard(
    rows=(
        Criterion("Calls", 2),
        Criterion("Dice control and pace", 2),
        Criterion("Prop placement and pays", 3),
        Criterion("Bet positions", 3),
        Criterion("Order", 3),
        Criterion("Booking and repeating", 2),
        Criterion("Presses and change", 2),
        Criterion("Cheque handling", 3),
        Criterion("Game protection", 3),
        Criterion("Courtesy", 1),
        Criterion("Appearance", 1),
    ),
    fails=(
        "Let a wrong pay stand",
        "Lost sight of the dice",
        "Took money hand to hand",
        "Was rude to a player or the crew",
    ),
    pass_mark=70,
)


@dataclass(frozen=True)
class Rated:
    name: str
    weight: int
    rating: int | None  # none where it was not seen


@dataclass(frozen=True)
class Score:
    """A scorecard, filled in."""

    rows: tuple[Rated, ...]
    fails: tuple[str, ...]  # the automatic fails that were incurred
    pass_mark: int

    @property
    def mark(self) -> int | None:
        """The weighted share of the top rating, over the rows that were seen, rounded down."""
        seen = [(row.weight, row.rating) for row in self.rows if row.rating]
        earned = sum(weight * rating for weight, rating in seen)
        return percent(earned, TOP_RATING * sum(weight for weight, _ in seen)) if seen else None

    @property
    def passed(self) -> bool:
        return not self.fails and (self.mark or 0) >= self.pass_mark


def checked_scorecard(card: Scorecard) -> Scorecard:
    within(len(card.rows), 1, MOST_ROWS, "The number of rows")
    within(len(card.fails), 0, MOST_ROWS, "The number of automatic fails")
    names = [checked_name(row.name, "row's name") for row in card.rows]
    fails = [checked_name(fail, "fail's name") for fail in card.fails]
    listed = [folded(name) for name in names + fails]
    if twice := next((name for name in names + fails if listed.count(folded(name)) > 1), None):
        raise RefusedError(f"“{twice}” is on the scorecard twice.")
    rows = (
        Criterion(name, within(row.weight, 1, HEAVIEST, f"The weight of “{name}”"))
        for name, row in zip(names, card.rows, strict=True)
    )
    return Scorecard(tuple(rows), tuple(fails), within(card.pass_mark, 1, 100, "The pass mark"))


def card_text(card: Scorecard | Score) -> str:
    return json.dumps(asdict(card))


def scorecard_from(text: str) -> Scorecard:
    card = json.loads(text)
    rows = tuple(Criterion(**row) for row in card["rows"])
    return Scorecard(rows, tuple(card["fails"]), card["pass_mark"])


def score_from(text: str) -> Score:
    card = json.loads(text)
    rows = tuple(Rated(**row) for row in card["rows"])
    return Score(rows, tuple(card["fails"]), card["pass_mark"])
