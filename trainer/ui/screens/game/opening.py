"""Opens the run that deals a game or a mock audition."""

from random import Random

from drills.game.script import hand_for
from trainer.craps.house.rules import House
from trainer.quiz.plan import Form, Plan
from trainer.quiz.scene import Station
from trainer.school.access.people import Person
from trainer.school.classes.standards import standards_for
from trainer.school.practice import runs
from trainer.school.storage.database import Database
from trainer.ui.parts.address import TableQuery
from trainer.ui.parts.practice.plans import deal_mock, hand_plan


def open_game(
    db: Database,
    actor: Person,
    level: int,
    form: Form,
    house: House,
    seed: int | None = None,
    *,
    station: Station = Station.SECOND,
    pace: int | None = None,
) -> int:
    """Resume the hand that was left unfinished at this table, or start a new shooter's."""
    plan = hand_plan(db, actor, TableQuery(level, form=form, station=station, pace=pace))
    return runs.resume_or_start(db, actor, plan, house, hand_for, seed)


def open_mock(
    db: Database, actor: Person, form: Form, house: House, seed: int | None = None
) -> int:
    """Resume the mock audition that is under way, or start one that waits for its start."""
    plan, hands = deal_mock(Plan(form=form), house, standards_for(db, actor).pars, Random(seed))
    return runs.resume_or_start(db, actor, plan, house, lambda *_: hands)
