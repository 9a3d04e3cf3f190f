"""Whatever number Choose a drill offers can be linked to, and dealt."""

from datetime import UTC, datetime

import pytest

from drills.catalogue import CATALOGUE
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.quiz.choices import LOSES, NO_ACTION
from trainer.quiz.dealing import Asked, deal_next
from trainer.quiz.focus import Focus
from trainer.quiz.learner.chooser import RECENT
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.pool import Pool
from trainer.quiz.run import Run
from trainer.ui.parts.address import PracticeQuery

NOW = datetime(2030, 3, 4, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("drill", "house", "numbers"),
    [
        ("place", "standard", [4, 5, 6, 8, 9, 10]),
        ("place", "crapless", [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]),
        ("hops", "standard", [4, 5, 6, 7, 8, 9, 10]),
        ("hops", "bar-two", [4, 6, 8, 10]),  # it books only the hard hops
    ],
)
def test_only_numbers_with_a_bet_are_offered(drill, house, numbers):
    assert CATALOGUE[drill].numbers_in(shipped_house(house)) == numbers


@pytest.mark.parametrize("name", SHIPPED)
def test_every_number_offered_opens_a_drill(name):
    house = shipped_house(name)
    for drill in (each for each in CATALOGUE.values() if each.offered(house)):
        for number in drill.numbers_in(house):
            link = PracticeQuery.read(PracticeQuery(drill.name, focus=Focus((number,))).query)
            assert link.focus.numbers == (number,)
            run = Run(1, Plan(Mode.ENDLESS, drills=(drill.name,), focus=link.focus), house, 1)
            assert deal_next(run, CATALOGUE, {}, (), NOW).drill == drill.name


@pytest.mark.parametrize("drill", ["place", "take-odds", "hardways"])
@pytest.mark.parametrize("focus", [Focus((6,)), Focus((6,), 500, 3000), Focus((), 3000, 3000)])
def test_about_one_in_five_pays_nothing_however_narrow_the_drill(drill, focus):
    pool, plan, unpaid = Pool(CATALOGUE), Plan(Mode.ENDLESS, drills=(drill,), focus=focus), 0
    for person in range(8):
        asked = []
        for number in range(25):
            run = Run(1, plan, shipped_house("standard"), person, answered=number)
            question = deal_next(run, pool.catalogue_for(person), {}, asked[-RECENT:], NOW)
            asked.append(Asked(drill, question.identity))
            unpaid += question.answer in (LOSES, NO_ACTION)
    assert 0.1 <= unpaid / 200 <= 0.3
