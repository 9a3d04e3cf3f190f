"""The demo's own questions: a made-up procedures manual to practice, and a test kept for exams."""

from drills.families.rulings import situations_for
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR
from trainer.quiz.written import QuestionSet, Sort, Written
from trainer.school.access.people import Person
from trainer.school.sets.editing import create_set
from trainer.school.storage.database import Database

_PROCEDURES = (
    Written(
        Sort.ONE,
        "A player holds out cash to buy in. What do you ask them to do?",
        ("Set it on the layout", "Hand it to you", "Hand it to the stick"),
        (0,),
        reason="Nothing passes from hand to hand, so that the camera sees it all.",
    ),
    Written(
        Sort.SEVERAL,
        "When do you clear your hands?",
        ("On coming to the table", "On leaving it", "Before touching your clothes", "Only if told"),
        (0, 1, 2),
        reason="Show empty hands whenever they move between the game and yourself.",
    ),
    Written(
        Sort.TRUE_FALSE,
        "You may settle a player's claim yourself if it is under $5.",
        right=(1,),
        reason="In this made-up manual, box settles every claim.",
    ),
    Written(
        Sort.AMOUNT,
        "What is a full stack of twenty green cheques worth?",
        amount=500 * DOLLAR,
        reason="A green is $25, and 20 × $25 = $500.",
    ),
)


def write_sets(db: Database, teacher: Person, class_id: int, house: House) -> QuestionSet:
    """Write both sets, and return the one to practice."""
    whose = (db, teacher)
    create_set(
        *whose, "Rulings test (simulated)", [class_id], situations_for(house), for_exams=True
    )
    return create_set(*whose, "Procedures (simulated)", [class_id], _PROCEDURES)
