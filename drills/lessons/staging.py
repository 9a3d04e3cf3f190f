"""Setting the table for a card: small bets that pay evenly, and a key left to be finished."""

from drills.lessons.cards import finish
from trainer.craps.bet import Bet
from trainer.craps.dice import rolls_of
from trainer.craps.hand import Hand
from trainer.craps.house.limits import maximum_odds, minimum_bet
from trainer.craps.house.offers import offered, price_of
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, next_multiple
from trainer.craps.payout import unit_of
from trainer.craps.price import EVEN_MONEY, Price
from trainer.craps.spots import SPOTS, WIN_ON_SEVEN
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene

_SEAT = 2


def price(house: House, name: str, number: int | None = None) -> Price:
    return price_of(house, SPOTS[name], number or SPOTS[name].number) or EVEN_MONEY


def unit(house: House, name: str, number: int | None = None) -> Cents:
    """Find the least amount on a spot that pays in whole cheques."""
    return unit_of(price(house, name, number), house)


def first_offered(house: House, *names: str) -> str | None:
    return next((name for name in names if name in offered(house)), None)


def stake(house: House, name: str, about: int = 0, seat: int = _SEAT) -> Bet:
    """Make the smallest bet of `about` dollars or more that is allowed and pays evenly."""
    spot = SPOTS[name]
    least = max(about * DOLLAR, minimum_bet(house, spot))
    step = len(spot.parts) * DOLLAR or unit(house, name)
    return Bet(name, next_multiple(step, at_least=least), seat=seat)


def with_odds(house: House, flat: str, odds: str, number: int, times: int = 2) -> tuple[Bet, Bet]:
    """Make the smallest flat bet, and odds that are, or when laid win, so many times as much."""
    bet, spot, step = stake(house, flat), SPOTS[odds], unit(house, odds, number)
    wanted = times * bet.amount
    if spot.kind in WIN_ON_SEVEN:
        wanted = wanted // price(house, odds, number).ratio
    amount = min(wanted, maximum_odds(house, spot, bet.amount, number))
    return bet, Bet(odds, max(step, amount - amount % step), seat=bet.seat)


def thrown(total: int, point: int | None, *bets: Bet, hard: bool = False) -> Scene:
    """Show these bets just as a total is rolled: the easy way, unless `hard` or it has none."""
    rolls = rolls_of(total)
    return Scene(bets, Hand(point), next((r for r in rolls if r.is_hard == hard), rolls[0]))


def by_the_key(text: str, question: Question) -> Question:
    """Show the dealer's key to a question, with its last figure left for the learner."""
    one_way = question.key.partition(" Or as ")[0]  # a second way would follow the answer
    begun, _, _figure = one_way.rpartition(": ")
    return finish(text, question, f"{begun}: ?") if begun else finish(text, question)
