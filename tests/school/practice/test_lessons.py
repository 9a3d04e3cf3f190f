from sqlalchemy import func, select

from tests.support.coursework import assign
from tests.support.practice import do_lesson, new_guest, open_lesson
from tests.support.school import classroom
from trainer.school.coursework.standings import Status, my_standings
from trainer.school.practice import runs
from trainer.school.practice.course import lessons_done
from trainer.school.storage.tables.schema import metadata


def rows_in(db):
    with db.reading() as sql:
        tables = metadata.tables.items()
        return {name: sql.scalar(select(func.count()).select_from(each)) for name, each in tables}


def replies(device, **more):
    return [device.reply(card, **more) for card in device.cards(device.opening.run.length)]


def test_a_lesson_keeps_its_place_and_is_done_only_by_its_last_card(db):
    person = new_guest(db)
    device = open_lesson(db, person, "line")
    *early, last = replies(device)
    device.deliver(*early, early[0])
    assert open_lesson(db, person, "odds").id != device.id == open_lesson(db, person, "line").id
    assert runs.find(db, person, device.id).answered == len(early)
    assert lessons_done(db, person) == set()
    device.deliver(last)
    assert lessons_done(db, person) == {"line"}
    assert open_lesson(db, person, "line").turn.run.number == 1


def test_its_answers_leave_no_record_whether_right_wrong_or_sent_twice(db):
    device = open_lesson(db, new_guest(db), "line")
    wrong, right, before = replies(device, right=False), replies(device), rows_in(db)
    for _ in range(2):
        assert {each.right for each in device.deliver(*wrong)} == {False}
        assert {each.right for each in device.deliver(*right)} == {True}
    assert rows_in(db) == before | {"lessons_read": 1}


def test_an_assigned_lesson_is_done_when_it_was_finished_however_late_it_is_delivered(db, clock):
    teacher, klass, (offline, halfway, late) = classroom(db, "A", "B", "C")
    assign(db, teacher, klass, lesson="line")
    device, other = open_lesson(db, offline, "line"), open_lesson(db, halfway, "line")
    waiting = replies(device, held_millis=60_000)
    other.deliver(*replies(other)[:-1])
    clock.advance(days=30)
    device.deliver(*waiting)
    do_lesson(db, late, "line")
    statuses = [my_standings(db, who, klass.id)[0].status for who in (offline, halfway, late)]
    assert statuses == [Status.DONE, Status.NOT_STARTED, Status.LATE]
