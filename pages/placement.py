"""The placement round, which lets a working dealer skip what they know."""

from random import Random

from drills.lessons.syllabus import deal_placement
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.classes.standards import standards_for
from trainer.school.practice import runs
from trainer.ui.pad.component import answer_pad
from trainer.ui.parts.course.continuing import CONTINUE
from trainer.ui.parts.current_run import run_for
from trainer.ui.parts.navigation import address_of
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import usual_house, visitor
from trainer.ui.screens.practice import welcome


def open_round() -> int:
    plan = Plan(Mode.PLACEMENT, "Placement round", pars=standards_for(db, person).pars)
    return runs.resume_or_start(db, person, plan, house, lambda *_: deal_placement(house, Random()))


db, person = database(), visitor()
house = usual_house(person)
welcome.to_placement()
run_id = run_for((person.id, Mode.PLACEMENT, house), open_round)
answer_pad(run_id, house, {"See where I stand": address_of("progress"), "Continue": CONTINUE})
