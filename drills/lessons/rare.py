"""Bets that a house may offer, and few players make."""

from drills.lessons.cards import card, pay, pay_of
from drills.lessons.figures import on_the_come_out, prices_by_number, prices_of
from drills.lessons.part import Lesson, Reference, example, pays_something, teaches
from drills.lessons.staging import by_the_key, first_offered, price, stake, thrown
from trainer.craps.house.offers import FIRE_RUNGS, fire_price, offered
from trainer.craps.house.rules import House
from trainer.craps.spots import Kind
from trainer.quiz.choices import NO_ACTION
from trainer.quiz.question import Question

_BONUSES = {"small": "Small (2 to 6)", "tall": "Tall (8 to 12)", "all": "All (both)"}


def rare_bets(house: House) -> Lesson:
    if "big 6" in offered(house):
        yield pay(
            "*Big 6* and *Big 8* are in the corner of the layout. Each pays "
            f"{price(house, 'big 6').spoken} when its number rolls, and loses on a 7. They work "
            "on every roll.",
            house,
            thrown(6, 5, stake(house, "big 6", 10)),
        )
        yield Reference("Big 6 and Big 8", prices_of(house, [("big 6", "Big 6 or Big 8")]))
    if put := example(house, "put", 4, 10):
        yield card(
            "A *put* bet goes straight on a number that the player picks, with no roll in the "
            "come. From there it is a come bet: even money on the flat, and true odds on the odds.",
            put,
        )
        yield Reference("Put bets: even money, and odds", prices_by_number(house, "come odds {}"))
    if teaches(house, "place-to-lose"):
        yield from _place_to_lose(house)
    if teaches(house, "side-bets"):
        yield from _side_bets(house)


def _place_to_lose(house: House) -> Lesson:
    rows, rule = prices_by_number(house, "place to lose {}"), house.come_out.place_to_lose
    prices = "; ".join(f"{pays} against the {pair}" for pair, pays, _each in rows[1:])
    names = [f"place to lose {number}" for number in (6, 5, 4)]
    first, last = (first_offered(house, *order) or names[0] for order in (names, names[::-1]))
    yield by_the_key(
        "*Place to lose* is a place bet turned around: it wins on a 7, and loses on its number. "
        f"It has no vig, and pays less than was bet: {price(house, first).spoken} on this one.",
        pay_of(house, thrown(7, 9, stake(house, first, 10))),
    )
    yield pay(
        f"It pays {prices}. {on_the_come_out(rule)}",
        house,
        thrown(7, None, stake(house, last, 20)),
    )
    yield Reference(f"Place to lose, {rule} on a come-out", rows)


def _side_bets(house: House) -> Lesson:
    fire = {n: pays.spoken for n in FIRE_RUNGS if (pays := fire_price(house, n))}
    sets = {said: price(house, n).spoken for n, said in _BONUSES.items() if n in offered(house)}
    if won := example(house, "side-bets", where=lambda each: _wins(each, Kind.FIRE)):
        prices = "; ".join(f"{count} points pay {pays}" for count, pays in fire.items())
        yield card(
            "*Fire* counts the different points that one shooter makes, and pays once, when the "
            f"hand ends. Here {prices}. With fewer, it loses.",
            won,
        )
    if won := example(house, "side-bets", where=lambda each: _wins(each, Kind.BONUS)):
        prices = "; ".join(f"{said} pays {pays}" for said, pays in sets.items())
        yield card(
            "These *side bets* need every number of a set to roll before any 7, and each is "
            f"marked as it comes. {prices}.",
            won,
        )
    if waiting := example(house, "side-bets", where=lambda each: each.answer == NO_ACTION):
        yield card(
            "Most rolls decide nothing. Look at what is marked, and at the dice: until the bet "
            "is complete or a 7 ends it, it is No action.",
            waiting,
        )
    rungs = ((f"Fire, {n} points", pays) for n, pays in fire.items())
    yield Reference("Side bets", (("Bet", "Price"), *rungs, *sets.items()))


def _wins(question: Question, kind: Kind) -> bool:
    return pays_something(question) and question.scene.bets[0].kind is kind
