"""Book it: from a player's call to the cheques on each spot, and the change."""

from contextlib import suppress
from dataclasses import replace

from drills.families.place import PLACE
from drills.making import requests
from drills.making.amounts import check_within
from drills.making.booking import booking_question, unbooked_question
from drills.making.play import Play, drill
from trainer.craps.house.offers import offered
from trainer.craps.money import DOLLAR, dollars
from trainer.craps.talk.figures import number_in_words
from trainer.craps.talk.hearing import hear
from trainer.craps.talk.requests import Book, Utterance
from trainer.errors import RefusedError
from trainer.quiz.answers.amounts import CHANGE, Amounts
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

_NO_BET = {1: 0.1, 2: 0.12, 3: 0}
_COMING_OUT = 0.15
_CENTER_ALONE = 0.25
_AND_ONE_MORE = 0.4
_HELD_IN_MEMORY = 3  # calls, at the tier of the same number


def _book_it(deal: Deal) -> Question:
    random = deal.random
    play = Play.coming_out(deal) if random.random() < _COMING_OUT else Play.with_point(deal)
    if random.random() < _NO_BET[deal.tier]:
        with suppress(RefusedError):
            return _no_bet(deal, play)
    calls = _calls(deal, play)
    check_within(deal.focus, calls[0].amount)
    out_of = requests.thrown_down(deal, hear(play.table, Utterance(calls)).cost)
    said = requests.say(deal, play.table, Utterance(calls, out_of))
    question = booking_question(play.table, said)
    kind = question.kind
    if isinstance(kind, Amounts) and len(calls) == _HELD_IN_MEMORY:
        kind = replace(kind, from_memory=True)
    return replace(question, kind=kind, steps=(*play.steps, f"say {said.words}"))


def _calls(deal: Deal, play: Play) -> tuple[Book, ...]:
    """Make up one call on the numbers and, by the tier, one or two more for the center."""
    random, modest = deal.random, replace(deal, tier=min(deal.tier, 2))
    if deal.tier < _HELD_IN_MEMORY and random.random() < _CENTER_ALONE:
        return (random.choice(requests.CENTER_CALLS[deal.tier])(deal, play.table),)
    more = {1: 0, 2: int(random.random() < _AND_ONE_MORE), 3: 2}[deal.tier]
    makers = [random.choice([requests.thrown_in, requests.two_way]), requests.thrown_in][:more]
    center = [make(modest, play.table) for make in makers]
    return (random.choice(requests.NUMBER_CALLS[deal.tier])(deal, play.table), *center)


def _no_bet(deal: Deal, play: Play) -> Question:
    """Ask about a call that every house refuses aloud."""
    random, names = deal.random, offered(deal.house)
    amount, easy = random.choice((5, 15, 25)) * DOLLAR, random.choice((3, 5, 9))
    check_within(deal.focus, amount)
    money = dollars(amount)
    calls = {
        "horn high yo": (f"{money} horn high", ("Horn high",), "A horn high needs its number"),
        "hard 4": (
            f"{money} hard {number_in_words(easy)}",
            (f"Hard {easy}",),
            f"No pair makes {easy}, so it has no hardway",
        ),
        "hard 6": (
            f"{money} on the hard six and eight",
            ("Hard 6", "Hard 8"),
            f"That could be {money} each, or {money} in all, which does not split",
        ),
        "yo": ("Give me the yo", ("Yo",), "The call has no amount"),
    }
    if not (possible := [call for name, call in calls.items() if name in names]):
        raise RefusedError("This house has none of these bets.")
    words, labels, why = random.choice(possible)
    words += f", out of {dollars(requests.thrown_down(deal, 2 * amount))}"
    return replace(
        unbooked_question(play.table, words, (*labels, CHANGE)),
        working=(why, "Say “No bet” aloud before the dice land, and ask what is meant"),
        key="A bet needs an amount, one clear meaning, and money in sight.",
        givens=(words,),
        steps=play.steps,
    )


DRILLS = (drill("book-it", "Book it", _book_it, PLACE),)
