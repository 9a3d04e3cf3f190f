"""Positions alone: whose bet this is, and where that one goes. Each tier adds a station."""

from dataclasses import replace

from drills.making.amounts import amount_for
from drills.making.play import drill, pick_spot, spots_of
from trainer.craps.bet import SEATS_AN_END, Bet
from trainer.craps.hand import Hand
from trainer.craps.spots import SPOTS, Kind
from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.choice import OneChoice
from trainer.quiz.answers.spot import OneSpot
from trainer.quiz.choices import Choice
from trainer.quiz.drill import Deal
from trainer.quiz.positions import position
from trainer.quiz.question import Question
from trainer.quiz.scene import Aid, Scene, Station

_PLAYERS = tuple(Choice(f"player-{n}", f"Player {n}", str(n)) for n in range(1, SEATS_AN_END + 1))
_PLACED = spots_of(Kind.PLACE)
_ON_NUMBERS = tuple(
    name
    for name in spots_of(Kind.PLACE, Kind.COME, Kind.BUY, Kind.DONT_COME, Kind.LAY)
    if SPOTS[name].number
)
_IN_THE_CENTER = (*spots_of(Kind.HARDWAY), "c&e")
_STATIONS = {
    1: (Station.SECOND,),
    2: (Station.SECOND, Station.THIRD, Station.THIRD),
    3: (Station.SECOND, Station.THIRD, Station.STICK, Station.STICK),
}
_KEYS = {
    Station.SECOND: "On second base the far row reads 1 2 3 4, and the near row 8 7 6 5.",
    Station.THIRD: "On third base the far row reads 4 3 2 1, and the near row 5 6 7 8.",
    Station.STICK: "Second base has the left half and third the right. Players 1 to 4 go outward "
    "along your edge, and 5 to 8 come back along the far one. In the circles, 1 is nearest you.",
}


def _a_bet(deal: Deal) -> tuple[Bet, Question]:
    """Pick a bet, and begin the question that both drills ask of it."""
    station = deal.random.choice(_STATIONS[deal.tier])
    on_stick = station is Station.STICK
    spot = pick_spot(
        deal, _IN_THE_CENTER if on_stick else _ON_NUMBERS if deal.tier > 1 else _PLACED
    )
    if on_stick and deal.random.random() < 1 / 4:
        spot = pick_spot(deal, ("c&e",))
    seat = deal.random.randrange(SEATS_AN_END * (2 if on_stick else 1))
    bet = Bet(spot.name, amount_for(replace(deal, tier=1), spot), seat=seat)
    point = deal.random.choice([each for each in deal.house.points if each != spot.number])
    return bet, Question(
        situation="",
        prompt="",
        scene=Scene(hand=Hand(point), station=station, without=frozenset({Aid.TABS, Aid.CLOSE_UP})),
        kind=Amount(),
        answer=(),
        working=(f"{station.player(seat).capitalize()}: {position(station, seat, spot)}",),
        key=_KEYS[station],
        asks="position",
        givens=(station.value, bet.tag),
    )


def _whose_bet(deal: Deal) -> Question:
    bet, question = _a_bet(deal)
    station = question.scene.seen_from
    return replace(
        question,
        situation=f"A bet stands here: {position(station, bet.seat, bet.spot)}",
        prompt=f"You are on {station}. Whose bet is this?",
        scene=replace(question.scene, bets=(bet,), spotlight=(bet.tag,)),
        kind=OneChoice(),
        choices=_PLAYERS,
        answer=_PLAYERS[bet.seat % SEATS_AN_END],
    )


def _set_the_bet(deal: Deal) -> Question:
    bet, question = _a_bet(deal)
    station = question.scene.seen_from
    owner = station.player(bet.seat).capitalize()
    return replace(
        question,
        situation=f"You are on {station}",
        prompt=f"{owner}, {bet.spot.label}. Where does it go?",
        kind=OneSpot(),
        answer=(bet.tag,),
    )


DRILLS = (
    replace(drill("whose-bet", "Bet owners", _whose_bet, _PLACED), mixes=False, by_eye=True),
    replace(drill("set-the-bet", "Setting a bet", _set_the_bet, _PLACED), mixes=False),
)
