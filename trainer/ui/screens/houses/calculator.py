"""A bet in a dealer's words and a roll, with the working."""

import streamlit as st

from trainer.craps.bet import Bet
from trainer.craps.calculator import work_out
from trainer.craps.dice import FACES, Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR
from trainer.craps.spots import SIDE_BETS, Kind
from trainer.craps.talk.names import read_bet
from trainer.errors import PlainError
from trainer.felt.picture import draw
from trainer.quiz.scene import Scene
from trainer.ui.screens.houses import tables
from trainer.ui.visit.markdown import plain

_COME_OUT = "Off"
_LARGEST_DRAWN = 50_000 * DOLLAR
_PICTURE_WIDTH = 560
_EXAMPLES = "Such as $25 horn high yo, $18 on the six, $20 buy the ten, or $60 no four."


def show(house: House) -> None:
    asking, answering = st.columns([2, 3], gap="medium")
    with asking:
        words = st.text_input("The bet", "$25 horn high yo", max_chars=80)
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
        bet = read_bet(words)
        with asking:
            marked = _marked(house, bet)
        worked = work_out(house, bet, roll, point, marked)
    except PlainError as error:
        answering.warning(plain(str(error)))
        return
    with answering:
        st.html(tables.answer(worked.headline, worked.working))
        if bet.amount <= _LARGEST_DRAWN:
            picture = draw(
                house, Scene(worked.bets, Hand(point, marked, marked), roll), narrow=True
            )
            st.image(
                picture, width=_PICTURE_WIDTH, alt=f"{bet} on the layout, and a roll of {roll}"
            )


def _die(label: str, face: int) -> int:
    return st.segmented_control(label, FACES, default=face, required=True)


def _marked(house: House, bet: Bet) -> frozenset[int]:
    if bet.kind not in SIDE_BETS:
        return frozenset()
    label = "Points already made" if bet.kind is Kind.FIRE else "Numbers already rolled"
    return frozenset(
        st.pills(label, bet.spot.numbers or house.points, selection_mode="multi", wrap=True)
    )
