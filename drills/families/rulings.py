"""What do you do? Things that happen at a table, from data/situations.toml."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from trainer import paths
from trainer.craps.house.rules import House
from trainer.quiz.answers.ruling import Ruling
from trainer.quiz.choices import Choice
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.question import Question
from trainer.quiz.slips import Slip
from trainer.quiz.written import Sort, Written


@dataclass(frozen=True)
class Incident:
    name: str
    tier: int
    happens: str
    ways: Sequence[str]
    reason: str
    setting: str = ""  # the house file's key that decides it, where houses differ
    values: Sequence[str] = ()

    def right_way(self, house: House) -> int | None:
        """Find the index of the house's way, or None where the house has not said."""
        if not self.setting:
            return 0
        chosen = house.setting(self.setting)
        return self.values.index(chosen) if chosen else None


_FILE = tomllib.loads((paths.DATA / "situations.toml").read_text(encoding="utf-8"))
INCIDENTS = tuple(Incident(name, **facts) for name, facts in _FILE.items())


def situations_for(house: House) -> list[Written]:
    """List the situations that a house has settled, as questions for a set of the school's own."""
    return [
        Written(
            Sort.ONE, f"{each.happens} What do you do?", tuple(each.ways), (way,), None, each.reason
        )
        for each in INCIDENTS
        if (way := each.right_way(house)) is not None
    ]


def _what_do_you_do(deal: Deal) -> Question:
    settled = [each for each in INCIDENTS if each.right_way(deal.house) is not None]
    incident = deal.random.choice([each for each in settled if each.tier <= deal.tier])
    key = "Protect the game first: dice, hands and money stay in view, and box decides."
    return replace(ruling_question(incident, deal), key=key)


def ruling_question(incident: Incident, deal: Deal) -> Question:
    """Ask what to do in a case that the house has settled, with the ways in any order."""
    house, random = deal.house, deal.random
    places = random.sample(range(len(incident.ways)), len(incident.ways))
    choices = {
        place: Choice(f"way-{place}", incident.ways[place], str(key))
        for key, place in enumerate(places, 1)
    }
    right = choices[incident.right_way(house) or 0]
    ours = f" This house's rule: {house.setting(incident.setting)}." if incident.setting else ""
    elsewhere = (choices[place] for place in range(len(incident.values)))
    return Question(
        situation="What do you do?",
        prompt=incident.happens,
        kind=Ruling(),
        choices=tuple(choices.values()),
        answer=right,
        working=(f"{incident.reason}{ours}".removesuffix("."),),
        slips=tuple(
            Slip("another-houses-ruling", way, "Some houses do that, but not this one.")
            for way in elsewhere
            if way != right
        ),
        asks="ruling",
        givens=(incident.name,),
    )


DRILLS = (Drill("what-do-you-do", "Situations", _what_do_you_do, mixes=False),)
