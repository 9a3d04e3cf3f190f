"""A class small enough to work out on paper. The tests' expected figures come from this page."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from drills.catalogue import CATALOGUE
from tests.support import coursework, school
from tests.support.practice import Device
from tests.support.qualifying import sign_off
from trainer.craps.house.finding import shipped_house
from trainer.quiz.answers.amount import Amount
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.question import Flow, Question
from trainer.quiz.run import millis_between
from trainer.quiz.slips import Slip
from trainer.school.coursework import results, sittings
from trainer.school.practice import runs

NAMES = ("=1+1 <b>Ann</b>", "Борис Ильин", "Zoë O'Neil", "李小龍")

_SLIPS = (Slip("a-sister-bets-price", 600, ""), Slip("another-houses-price", 720, ""))
_SIX = Question(
    situation="$6 place six",
    prompt="What does it win?",
    kind=Amount(),
    answer=700,
    flow=Flow.TO_PLAYER,
    slips=_SLIPS,
)
RIGHT, EVEN_MONEY, TRUE_ODDS, WILD = "7", "6", "7.20", "50"


@dataclass
class SmallClass:
    teacher: object
    klass: object
    trainees: list
    exam: object


def practice(db, person, drill, *replies):
    """Each reply is what was typed, and the seconds that it took. They come ten seconds apart."""
    dealt = [replace(_SIX, drill=drill)] * len(replies)
    plan, house = Plan(Mode.ROUND), shipped_house("standard")
    device = Device(db, person, runs.resume_or_start(db, person, plan, house, lambda *_: dealt))
    for card, (typed, seconds) in zip(device.cards(len(dealt)), replies, strict=True):
        db.now.advance(seconds=10)
        held = millis_between(device.opening.now, db.now())
        device.deliver(
            device.reply(card, typed=typed, millis=round(1000 * seconds), held_millis=held)
        )


def small_class(db):
    """Par is 5 s for place bets and 7 s for the horn, and the class's pass mark is 95%.

    4 March   Ann, place: 5 wrong in 20 s each (later pushed out of her latest 30).
              Zoë, horn: 9 wrong in 8 s each; too few to judge.
              An assignment is set, due on the 5th. Nobody does it.
    13 March  Ann, place: 29 right in 4 s, then even money in 6 s.
              Boris, place: 7 right in 5 s; even money twice and true odds once, in 9 s.
              Boris, horn: 10 right, five in 10 s and five in 12 s; 1 right after walking away.
              The exam, pass mark 80: Ann 7 of 10, changed to 80; Boris 6 of 10.
              Ann passes her table test.
    The fourth never starts.
    """
    teacher, klass, trainees = school.classroom(db, *NAMES)
    ann, boris, zoe, _ = trainees
    coursework.assign(db, teacher, klass)
    practice(db, ann, "place", *[(WILD, 20)] * 5)
    practice(db, zoe, "horn", *[(WILD, 8)] * 9)

    db.now.time = datetime(2030, 3, 13, 18, 25, tzinfo=UTC)  # five to midnight in Kolkata
    practice(db, ann, "place", *[(RIGHT, 4)] * 29, (EVEN_MONEY, 6))
    practice(db, boris, "place", *[(RIGHT, 5)] * 7, *[(EVEN_MONEY, 9)] * 2, (TRUE_ODDS, 9))
    practice(db, boris, "horn", *[(RIGHT, 10)] * 5, *[(RIGHT, 12)] * 5, (RIGHT, 600))

    exam = coursework.open_exam(db, teacher, klass)
    for person, right in ((ann, 7), (boris, 6)):
        run_id = sittings.sit(db, person, exam.id, CATALOGUE)
        coursework.work(db, person, run_id, right, 10 - right)
        if person is ann:
            results.override_mark(db, teacher, run_id, 80, "Fire alarm")
    sign_off(db, teacher, klass, ann, note="Clean hands")
    return SmallClass(teacher, klass, trainees, exam)
