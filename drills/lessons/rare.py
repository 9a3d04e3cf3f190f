"""Bets that a house may offer, and few players make."""

from collections.abc import Iterator

from drills.lessons.figures import on_the_come_out, prices_by_number
from drills.lessons.part import LessonPart, Rows, example, sentences, teaches
from trainer.craps.house.offers import fire_price, price_of
from trainer.craps.house.rules import House
from trainer.craps.spots import SPOTS

_BONUSES = {"small": "Small (2 to 6)", "tall": "Tall (8 to 12)", "all": "All (both)"}


def rare_bets(house: House) -> Iterator[LessonPart]:
    if price := price_of(house, SPOTS["big 6"]):
        yield LessonPart(
            "Big 6 and Big 8",
            f"Each pays {price.spoken} when its number rolls, and loses on a 7.",
            example=example(house, "big-6-8"),
        )
    if teaches(house, "put"):
        yield LessonPart(
            "Put bets",
            "A *put* bet goes straight on a number that the player picks. From there it is a "
            "come bet: even money on the flat, and true odds on the odds.",
            example=example(house, "put"),
        )
    if teaches(house, "place-to-lose"):
        yield LessonPart(
            "Place to lose",
            "It wins on a 7, loses on its number, and pays less than was bet. "
            + on_the_come_out(house.come_out.place_to_lose),
            rows=prices_by_number(house, "place to lose {}"),
        )
    if teaches(house, "side-bets"):
        yield _side_bets(house)


def _side_bets(house: House) -> LessonPart:
    fire = [(f"Fire, {n} points", fire_price(house, n)) for n in (3, 4, 5, 6)]
    bonuses = [(words, price_of(house, SPOTS[name])) for name, words in _BONUSES.items()]
    rows: Rows = tuple((words, price.spoken) for words, price in fire + bonuses if price)
    text = sentences(
        "*Fire* pays once, by how many different points one shooter makes before the seven-out."
        if any(price for _, price in fire)
        else None,
        "A bet on a set of numbers needs every one of them to roll before any 7."
        if any(price for _, price in bonuses)
        else None,
    )
    return LessonPart("Side bets", text, (("Bet", "Price"), *rows))
