"""The ways that people play. A habit is a few of them, followed between every two rolls."""

from functools import partial

from drills.game.betting import Betting, Habit
from drills.making import requests
from drills.making.play import spots_of
from drills.making.requests import Maker
from trainer.craps.bet import Call
from trainer.craps.dice import CRAPLESS_NUMBERS
from trainer.craps.house.offers import is_working
from trainer.craps.spots import FLAT_BETS, SPOTS, Kind

_ON_THE_COME_OUT = ("c&e", "c&e", "any craps", "yo", "world", "horn", "horn high yo", "any seven")
_SPLITS, _SINGLES = spots_of(Kind.SPLIT), spots_of(Kind.PROPOSITION)
_ON_THE_NUMBERS = (Kind.PLACE, Kind.BUY)
_CALLED_FOR = 0.7
_THROWN_IN = 0.12


def _pass_line(me: Betting) -> None:
    if not me.point:
        me.bet("pass")


def _dont_pass(me: Betting) -> None:
    if not me.point:
        me.bet("dont pass" if me.house.line.barred and "dont-pass" in me.player.taught else "pass")


def _come(most: int, me: Betting) -> None:
    if me.point and len(me.mine(Kind.COME)) < most:
        me.bet("come")


def _dont_come(me: Betting) -> None:
    if me.point and len(me.mine(Kind.DONT_COME, Kind.COME)) < 2:
        me.bet("dont come" if me.house.line.barred else "come")


def _odds(me: Betting) -> None:
    """Back each flat bet. A player who interrupts sets only the line's odds for themselves."""
    for flat in me.mine(*FLAT_BETS):
        if not (me.player.interrupts and flat.spot.number):
            me.back_with_odds(flat)


def _place(numbers: tuple[int, ...], me: Betting) -> None:
    """Place the numbers only as a point is marked, so that one who comes down stays down."""
    if me.point_is_new and not me.calls:
        for number in numbers:
            if number != me.point and not any(b.spot.number == number for b in me.mine(Kind.BUY)):
                me.bet(f"place {number}")


def _buy_four_and_ten(me: Betting) -> None:
    if me.point_is_new and not me.calls:
        for number in (4, 10):
            if me.can_bet(f"place {number}"):
                me.bet(f"buy {number}")


def _aloud(maker: Maker, kinds: tuple[Kind, ...], me: Betting) -> None:
    """Call aloud for most first bets on the numbers. The rest are set down without a word."""
    if me.point_is_new and not me.mine(*kinds) and me.by_chance(_CALLED_FOR):
        me.call_for(maker)


def _throws_one_in(me: Betting) -> None:
    if not me.mine(Kind.PROPOSITION, Kind.SPLIT) and me.by_chance(_THROWN_IN):
        makers = [m for m in requests.CENTER_CALLS[me.player.tier] if m is not requests.two_way]
        me.call_for(me.random.choice(makers))


def _center_action(me: Betting) -> None:
    if me.by_chance(0.5):
        _hardways(me)
    if not me.calls and me.by_chance(0.5):
        _propositions(me)


def _one_at_a_time(kinds: tuple[Kind, ...], me: Betting) -> None:
    if me.point_is_new and not me.mine(*kinds):
        me.bet_one_of(*(name for name in spots_of(*kinds) if SPOTS[name].number != me.point))


def _field(me: Betting) -> None:
    if me.by_chance(0.4):
        me.bet("field")


def _hardways(me: Betting) -> None:
    if me.point_is_new:
        me.bet(f"hard {me.point}")
        me.bet_one_of(*spots_of(Kind.HARDWAY))


def _crap_check(me: Betting) -> None:
    if not me.point and not me.mine(Kind.PROPOSITION, Kind.SPLIT):
        me.bet_one_of(*_ON_THE_COME_OUT)


def _propositions(me: Betting) -> None:
    for names, chance in ((_SPLITS, 0.6), (_SINGLES, 0.3)):
        if len(me.mine(Kind.PROPOSITION, Kind.SPLIT)) < 2 and me.by_chance(chance):
            me.bet_one_of(*names)


def _side_bets(me: Betting) -> None:
    if not me.last:
        me.bet_one_of("fire", "all")
        me.bet_one_of("small", "tall")


def _second_thoughts(me: Betting) -> None:
    """Now and then, call the numbers off or on, or come down. It is done for the dealer."""
    if me.player.interrupts:
        return
    bets = me.mine(*_ON_THE_NUMBERS)
    called = [bet for bet in bets if bet.call]
    if called and me.point and (me.point_is_new or me.by_chance(0.5)):
        me.says = "Back on." if called[0].call is Call.OFF else ""
        for bet in called:
            me.lift_lammer(bet)
    elif called or not bets or me.point_is_new:
        return
    elif not me.point:
        if not is_working(me.house, bets[0], me.table.hand) and me.by_chance(0.25):
            _call_all(me, Call.ON, "My numbers work.")
    elif me.by_chance(0.1):
        _call_all(me, Call.OFF, "Turn my numbers off.")
    elif me.by_chance(0.05):
        me.says = "Take my numbers down."
        for bet in bets:
            me.take_down(bet)


def _call_all(me: Betting, call: Call, says: str) -> None:
    me.says = says
    for bet in me.mine(*_ON_THE_NUMBERS):
        me.call(bet, call)


_inside, _across = partial(_place, (5, 6, 8, 9)), partial(_place, CRAPLESS_NUMBERS)
_six_and_eight = partial(_place, (6, 8))
_against_a_number = partial(_one_at_a_time, (Kind.LAY, Kind.PLACE_TO_LOSE))
_put_or_big = partial(_one_at_a_time, (Kind.PUT, Kind.BIG))
_a_spread = partial(_aloud, requests.spread, _ON_THE_NUMBERS)
_sisters = partial(_aloud, requests.sisters, _ON_THE_NUMBERS)
_a_lay = partial(_aloud, requests.lay, (Kind.LAY, Kind.PLACE_TO_LOSE))

# At a table that is dealt from the stick, everyone does this besides.
IN_THE_CENTER = (_throws_one_in, _center_action)

STEADY = Habit((_pass_line, partial(_come, 1), _odds, _sisters, _six_and_eight))
LINE_AND_COME = Habit((_pass_line, partial(_come, 2), _odds))
INSIDE = Habit((_second_thoughts, _a_spread, _inside, _field), presses=0.6)
DONT_SIDE = Habit((_dont_pass, _dont_come, _odds, _a_lay, _against_a_number))
PROPOSITIONS = Habit((_pass_line, _crap_check, _propositions, _hardways))
ACROSS = Habit((_second_thoughts, _a_spread, _buy_four_and_ten, _across), presses=0.3)
TOURIST = Habit((_side_bets, _pass_line, _field, _put_or_big))
REGULAR = Habit((_second_thoughts, _pass_line, _odds, _six_and_eight, _crap_check), presses=0.4)
