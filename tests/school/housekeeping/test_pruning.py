from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import select

from drills.catalogue import CATALOGUE
from tests.support.coursework import open_exam
from tests.support.practice import Practice, new_guest
from tests.support.school import classroom
from trainer.school.access.people import identify, identify_or_admit, prefer_house
from trainer.school.coursework import sittings
from trainer.school.housekeeping.pruning import prune_guests, prune_runs
from trainer.school.storage.backup import holdings
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import lessons_read, questions, runs


def prune(db):
    prune_runs(db)
    prune_guests(db)


def all_of(db, column):
    with db.reading() as sql:
        return set(sql.scalars(select(column)))


def test_only_what_was_never_used_goes_and_only_after_a_week(db, clock):
    passer_by, worker, reader, chooser = (new_guest(db) for _ in range(4))
    teacher, klass, (trainee, absent) = classroom(db, "Trainee A", "Trainee B")
    opened = {Practice(db, person).id for person in (passer_by, worker, trainee)}
    (begun := Practice(db, worker, drills=("place",))).answer()
    with db.writing() as sql:
        upsert(sql, lessons_read, person_id=reader.id, unit="line", read_at=db.now())
    prefer_house(db, chooser, "classic")
    blank_paper = sittings.sit(db, trainee, open_exam(db, teacher, klass).id, CATALOGUE)
    staying = {each.id for each in (worker, reader, chooser, teacher, trainee, absent)}

    clock.advance(days=6)
    prune(db)
    assert all_of(db, runs.c.id) == {*opened, begun.id, blank_paper}
    assert all_of(db, people.c.id) == {*staying, passer_by.id}

    clock.advance(days=2)
    prune(db)
    assert all_of(db, runs.c.id) == {begun.id, blank_paper} >= all_of(db, questions.c.run_id)
    assert all_of(db, people.c.id) == staying
    assert holdings(db).answers == 1


def test_a_guests_answers_stay_for_as_long_as_their_browser_knows_them(db, clock):
    _, _, (trainee,) = classroom(db, "Trainee A")
    for person in (identify_or_admit(db, "a browser"), trainee):
        Practice(db, person).answer()
    clock.advance(days=399)
    prune(db)
    assert identify(db, "a browser")
    assert holdings(db) == (3, 2)
    clock.advance(days=400)
    assert not identify(db, "a browser")
    prune(db)
    assert holdings(db) == (2, 1)


def test_two_processes_may_prune_while_a_guest_comes_back(db, database_url, clock):
    for _ in range(60):
        new_guest(db)
    returning = identify_or_admit(db, "a browser")
    Practice(db, returning)
    clock.advance(days=8)
    practice = Practice(db, returning)
    with ThreadPoolExecutor() as processes:
        pruning = processes.map(prune, [Database(database_url, clock) for _ in range(2)])
        practice.answer()
        list(pruning)
    assert holdings(db) == (1, 1)
    assert all_of(db, runs.c.id) == {practice.id}
