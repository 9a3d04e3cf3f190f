"""A player's spot on the layout, where a bet is to be set."""

from dataclasses import dataclass
from functools import cache
from random import Random

from trainer.craps.bet import SEATS_AN_END
from trainer.craps.spots import SPOTS, Spot
from trainer.errors import UnreadableError
from trainer.quiz.choices import Answer
from trainer.quiz.pad_fields import MarkingFields, VerdictFields
from trainer.quiz.positions import area_of, position
from trainer.quiz.question import AnswerKind, Question
from trainer.quiz.scene import Station

Tag = tuple[str]  # of a bet that would stand there

_SEATS = {str(seat) for seat in range(2 * SEATS_AN_END)}


@dataclass(frozen=True)
class OneSpot(AnswerKind[Tag]):
    name = "spot"
    fits_a_label = False

    def read_own(self, question: Question, typed: str) -> Tag:
        seat, _colon, name = typed.partition(":")
        if seat not in _SEATS or name not in SPOTS:
            raise UnreadableError("Point at a spot on the layout.")
        return (typed,)

    def is_right(self, question: Question, given: Answer) -> bool:
        """Compare the seat and the area, since a buy bet's spot is a come bet's too."""
        (seat, spot), (owner, due) = _parts(given), _parts(question.answer)
        return (seat, area_of(spot)) == (owner, area_of(due))

    def own_typed(self, answer: Tag) -> str:
        return answer[0]

    def own_in_words(self, question: Question, answer: Tag) -> str:
        return _in_words(question.scene.seen_from, *_parts(answer))

    def near_miss(self, question: Question, random: Random) -> Answer:
        seat, spot = _parts(question.answer)
        return (f"{seat ^ 1}:{spot.name}",)

    def pad_verdict(self, question: Question, given: Answer) -> VerdictFields:
        """Say where the bet was set. The felt rings the right spot, and the working names it."""
        return {"faults": [("You set it here", question.in_words(given))]}

    def pad_marking(self, question: Question) -> MarkingFields:
        seat, spot = _parts(question.answer)
        return {"seat": str(seat), "area": area_of(spot), **_places(question.scene.seen_from)}

    def prompt_on_paper(self, question: Question) -> str:
        return f"{question.prompt} Give its row and its place from the left."

    def bets_in(self, answer: Answer) -> tuple[str, ...]:
        return answer if isinstance(answer, tuple) else ()


def _in_words(station: Station, seat: int, spot: Spot) -> str:
    where = position(station, seat, spot)
    return where if where == area_of(spot) else f"{where} ({station.player(seat)})"


@cache
def _places(station: Station) -> MarkingFields:
    """Give the pad each bet's area, and the words for each seat's spot in each area."""
    seats = range(len(_SEATS))
    words = {area_of(s): [_in_words(station, seat, s) for seat in seats] for s in SPOTS.values()}
    return {"areas": {name: area_of(spot) for name, spot in SPOTS.items()}, "places": words}


def _parts(answer: Answer) -> tuple[int, Spot]:
    assert isinstance(answer, tuple)  # this kind's questions offer no choices
    seat, _colon, name = answer[0].partition(":")
    return int(seat), SPOTS[name]
