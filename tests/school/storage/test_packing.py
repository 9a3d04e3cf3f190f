import zlib
from importlib.resources import files

from sqlalchemy import func, select

from drills.catalogue import mixed
from tests.support.practice import Practice, new_guest
from trainer.craps.house.finding import shipped_house
from trainer.school.storage.run_rows import all_questions
from trainer.school.storage.tables.practice import questions


def test_the_phrases_that_stored_questions_refer_to_have_not_changed():
    phrases = files("trainer.school.storage.tables").joinpath("phrases.zdict").read_bytes()
    assert zlib.adler32(phrases) == 0xFB582F1C


def test_mixed_practice_is_stored_whole_in_under_300_bytes_a_question(db):
    drills = tuple(drill.name for drill in mixed(shipped_house("standard")))
    practice = Practice(db, new_guest(db), drills=drills, mixed=True)
    cards = practice.cards(20)
    practice.deliver(*map(practice.reply, cards))
    with db.reading() as sql:
        assert all_questions(sql, practice.id) == [card.question for card in cards]
        assert sql.scalar(select(func.avg(func.length(questions.c.question)))) < 300
