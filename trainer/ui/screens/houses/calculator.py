"""A bet in a dealer's words and a roll, with the working."""

import streamlit as st

from trainer.craps.bet import Bet
from trainer.craps.calculator import read_bets, work_out
from trainer.craps.dice import FACES, Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR
from trainer.craps.spots import SIDE_BETS, Kind
from trainer.errors import PlainError, RefusedError
from trainer.felt.picture import draw
from trainer.quiz.scene import Scene
from trainer.ui.parts.markup import plain
from trainer.ui.screens.houses import tables

_COME_OUT = "Off"
_LARGEST_DRAWN = 50_000 * DOLLAR
_PICTURE_WIDTH = 560
_EXAMPLES = "Such as $25 horn high yo, $18 on the six, sixty-four across, or $41 no four."


def show(house: House) -> None:
    asking, answering = st.columns([2, 3], gap="medium")
    with asking:
        words = st.text_input("The bet", "$25 horn high yo")
        st.caption(plain(_EXAMPLES))
    with asking.container(key="house-roll"):
        roll = Roll(_die("One die", 5), _die("The other", 6))
        puck = st.segmented_control(
            "The point",
            [_COME_OUT, *map(str, house.points)],
            default=_COME_OUT,
            required=True,
            wrap=True,
        )
    point = None if puck == _COME_OUT else int(puck)
    try:
        asked = read_bets(house, words, point)
        with asking:
            marked = _marked(house, (*asked.bets, *(gift.bet for gift in asked.gifts)))
        worked = work_out(house, asked, roll, point, marked)
    except PlainError as error:
        answering.warning(plain(str(error)))
        return
    with answering:
        st.html(tables.answer(worked.booked, worked.headline, worked.working))
        if 0 < sum(bet.amount for bet in worked.bets) <= _LARGEST_DRAWN:
            picture = draw(
                house, Scene(worked.bets, Hand(point, marked, marked), roll), narrow=True
            )
            alt = f"{', '.join(map(str, worked.bets))} on the layout, and a roll of {roll}"
            st.image(picture, width=_PICTURE_WIDTH, alt=alt)


def _die(label: str, face: int) -> int:
    return st.segmented_control(label, FACES, default=face, required=True)


def _marked(house: House, bets: tuple[Bet, ...]) -> frozenset[int]:
    side_bets = [bet for bet in bets if bet.kind in SIDE_BETS]
    if not side_bets:
        return frozenset()
    bet, *others = side_bets
    if any(other.name != bet.name for other in others):
        raise RefusedError("Give side bets one at a time.")
    label = "Points already made" if bet.kind is Kind.FIRE else "Numbers already rolled"
    return frozenset(
        st.pills(label, bet.spot.numbers or house.points, selection_mode="multi", wrap=True)
    )
