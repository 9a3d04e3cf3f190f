"""Joining a new house: only what differs from the house that a dealer knows."""

from dataclasses import replace

from drills.families.new_house.charges import changed_tokes, changed_vigs
from drills.families.new_house.contrast import Topic
from drills.families.new_house.limits import changed_limits
from drills.families.new_house.pays import pay_topics
from drills.families.new_house.procedures import changed_bookings, changed_customs
from drills.making.play import drill
from trainer.caching import worked_out_once
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.finding import DEFAULT_HOUSE, shipped_house
from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question


@worked_out_once(maxsize=64)
def topics(diff: HouseDiff) -> list[Topic]:
    """List the ways to ask what is new, in topics that each get an equal share."""
    if not diff.rules:
        return []
    others = (changed_vigs, changed_tokes, changed_bookings, changed_customs)
    found = [*pay_topics(diff), *changed_limits(diff), *(find(diff) for find in others)]
    return [topic for topic in found if topic]


def _new_house(deal: Deal) -> Question:
    known, choice = deal.known_house or _likely_known(deal.house), deal.random.choice
    if not (found := topics(HouseDiff(known, deal.house))):
        raise RefusedError(
            f"No pay, limit or ruling differs between house {known.name}, which you know, and "
            f"house {deal.house.name}. Choose two houses that differ."
        )
    return choice(choice(choice(found)))(deal)


def _likely_known(house: House) -> House:
    """Pick the usual table, or else the home game, for a dealer who has not said."""
    usual = shipped_house(DEFAULT_HOUSE)
    return usual if topics(HouseDiff(usual, house)) else shipped_house("classic")


DRILLS = (replace(drill("new-house", "New rules", _new_house, ["pass"]), mixes=False),)
