"""The middle of the table: hardways, propositions and split bets."""

from drills.lessons.cards import card, figure, finish, pay, pay_of
from drills.lessons.figures import on_the_come_out, prices_of, split_pays
from drills.lessons.part import Lesson, Reference, sentences, words
from drills.lessons.staging import by_the_key, first_offered, price, stake, thrown
from drills.making.play import spots_of
from drills.situation import covered, listed
from trainer.craps.hand import Hand
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.money import dollars
from trainer.craps.price import write_figure
from trainer.craps.spots import SPOTS, Kind
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene

_POINT = 5
_HARDWAYS = {"hard 6": "hard 6 or 8", "hard 4": "hard 4 or 10"}
_HORN_NUMBERS = {"yo": "yo (11)", "ace-deuce": "ace-deuce (3)", "aces": "aces (2)", "twelve": "12"}
_ANY = {"any craps": "any craps (2, 3 or 12)", "any seven": "any seven"}
_HOPS = {"hop 2-3": "easy hop (such as 2-3)", "hop 2-2": "hard hop (such as 2-2)"}
_SPLITS = {
    "horn": ("horn", "four parts: 2, 3, 11 and 12"),
    "horn high twelve": ("horn high", "five parts: the horn, and one more on the number named"),
    "world": ("world", "five parts: the horn, and any seven"),
    "c&e": ("C&E", "two parts: any craps, and eleven"),
    "hi-lo": ("hi-lo", "two parts: 2 and 12"),
    "hi-lo-yo": ("hi-lo-yo", "three parts: 2, 11 and 12"),
    "three-way craps": ("three-way craps", "three parts: 2, 3 and 12"),
    "hop sevens": ("hop sevens", "three parts: the hops 1-6, 2-5 and 3-4"),
}


def singles(house: House) -> Lesson:
    if name := first_offered(house, *_HARDWAYS):
        yield from _hardways(house, name)
    if name := first_offered(house, *_HORN_NUMBERS, *_ANY):
        yield from _propositions(house, name)
    if name := first_offered(house, *_HOPS):
        yield card(
            "A *hop* is a one-roll bet on both dice exactly. A pair rolls only one way and any "
            f"other hop two, so a pair pays more. {_priced(house, _HOPS)}.",
            _wins(house, name, 2),
        )
    every = _HARDWAYS | _HORN_NUMBERS | _ANY | _HOPS
    yield Reference("Prices", prices_of(house, ((n, w.capitalize()) for n, w in every.items())))
    yield words(
        ("Hardway", "Wins on its pair, and loses on the easy way or a 7"),
        ("Proposition", "A bet that the very next roll decides"),
        ("Still up", "The winnings are handed over, and the bet stays"),
        ("For 1", "A price that counts the bet: 5 for 1 is 4 to 1"),
        ("Hop", "A one-roll bet on both dice exactly"),
    )


def _hardways(house: House, name: str) -> Lesson:
    bet = stake(house, name, 5)
    number = bet.spot.number or 0
    yield by_the_key(
        "The bets in the middle of the table, the *center*, are the stick's. A *hardway* wins when "
        f"its number rolls as a pair. {_priced(house, _HARDWAYS)}.",
        pay_of(house, thrown(number, _POINT, bet, hard=True)),
    )
    yield pay(
        "A hardway loses on a 7, and also when its number comes *easy*, as anything but a pair. "
        "Every other roll is No action. So read both dice, and not just the total.",
        house,
        thrown(number, _POINT, bet),
    )
    other = stake(house, first_offered(house, "hard 10") or name, 2)
    yield pay(
        f"{on_the_come_out(house.come_out.hardways, 'a hardway')} The price is printed in its "
        f"box: here, {price(house, other.name).spoken}.",
        house,
        thrown(other.spot.number or 0, None, other, hard=True),
    )


def _propositions(house: House, name: str) -> Lesson:
    yield by_the_key(
        "A *proposition* is decided by the very next roll, wherever the puck is: it wins, or it "
        "loses. A winner is *still up* afterward, so hand over only the winnings. This one pays "
        f"{price(house, name).spoken}.",
        _wins(house, name, 2),
    )
    if rarest := first_offered(house, "aces", "twelve"):
        yield by_the_key(
            f"The rarer the roll, the more it pays. {_priced(house, _HORN_NUMBERS)}.",
            _wins(house, rarest, 5),
        )
    if broad := first_offered(house, *_ANY):
        yield card(
            f"An “any” bet wins on more rolls, and so pays less. {_priced(house, _ANY)}.",
            _wins(house, broad, 5),
        )
    name = first_offered(house, "any seven") or name
    ratio = price(house, name).ratio
    yield card(
        f"Some layouts print this price as “{write_figure(ratio + 1)} *for* 1”. That figure counts "
        f"the bet itself, so it is the same as {write_figure(ratio)} *to* 1. With the bet still "
        "up, always pay the “to” price.",
        _wins(house, name, 10),
    )


def splits(house: House) -> Lesson:
    on_offer = [name for name in _SPLITS if name in offered(house)]
    yield from _the_method(house, on_offer[0])
    if "horn" in on_offer:
        yield by_the_key(
            "For larger bets there is a key, which has the losing parts already taken off. This "
            "is the horn's key on a 2 or 12.",
            _wins(house, "horn", 20, 2),
        )
        yield by_the_key(
            "A 3 or 11 pays less, so the horn has a second key for those. Both keys work on the "
            "whole bet, not on one part.",
            _wins(house, "horn", 8, 3),
        )
    if "horn high twelve" in on_offer:
        yield _part_by_part(
            f"{_is('horn high twelve')} First ask yourself whether the named number rolled. If it "
            "did, two parts win; if not, only one.",
            house,
            "horn high twelve",
            12,
        )
        yield by_the_key(
            "This time another number rolls, so one part wins and four lose. Dealers know each "
            "pay on the smallest bet by heart, and multiply.",
            _wins(house, "horn high twelve", 10, 11),
        )
    if "world" in on_offer:
        yield card(
            f"{_is('world')} Pay the part that wins, less the other four. If that comes to "
            "nothing, as it can on a 7, it is a push: No action.",
            _wins(house, "world", 5, 11),
        )
    for family in (("c&e",), ("hi-lo", "hi-lo-yo"), ("three-way craps", "hop sevens")):
        if names := [name for name in family if name in on_offer]:
            method = "Pay the part that wins, and take off the rest."
            yield card(sentences(*map(_is, names), method), _wins(house, names[0], 4))
    high = [f"horn high {number}" for number in ("twelve", "yo")]
    others = (name for name in spots_of(Kind.SPLIT) if name in _SPLITS and name not in high)
    yield Reference("The smallest pays, still up", split_pays(house, *others, *high))
    yield words(
        ("Split bet", "One bet in equal parts. Pay the part that wins, less the parts that lose"),
        *((_capital(_SPLITS[name][0]), _capital(_SPLITS[name][1])) for name in on_offer),
    )


def _the_method(house: House, name: str) -> Lesson:
    bet, parts = stake(house, name, 20), SPOTS[name].parts
    yield figure(
        f"A *split bet* is one stack, shared equally among several propositions. {_is(name)}",
        Scene((bet,), Hand(_POINT)),
        "How much is each part?",
        bet.amount // len(parts),
        f"{dollars(bet.amount)} in {len(parts)} equal parts",
    )
    yield _part_by_part(
        "When one part wins, the others lose. The whole bet stays up, so the losing parts are "
        "paid for out of the win.",
        house,
        name,
        covered(SPOTS[name])[-1],
    )


def _part_by_part(text: str, house: House, name: str, total: int) -> Question:
    question = _wins(house, name, total=total)
    return finish(text, question, *question.working[1:-1], "Less the parts that lose: ?")


def _wins(house: House, name: str, about: int = 0, total: int = 0) -> Question:
    """Ask the pay of a one-roll bet, on this total or else on the highest that wins it."""
    spot = SPOTS[name]
    total = total or covered(spot)[-1]
    rolls = (roll for part in spot.parts or (name,) for roll in SPOTS[part].rolls)
    roll = next(roll for roll in sorted(rolls, key=str) if roll.total == total)
    return pay_of(house, Scene((stake(house, name, about),), Hand(6), roll))


def _priced(house: House, bets: dict[str, str]) -> str:
    """List the prices of those bets that the house has, with bets of one price together."""
    by_price: dict[str, list[str]] = {}
    for name, said in bets.items():
        if name in offered(house):
            by_price.setdefault(price(house, name).spoken, []).append(said)
    told = (f"{listed(names, 'or')} pays {pays}" for pays, names in by_price.items())
    return _capital("; ".join(told))


def _is(name: str) -> str:
    said, parts = _SPLITS[name]
    return f"*{_capital(said)}* has {parts}."


def _capital(said: str) -> str:
    return said[0].upper() + said[1:]
