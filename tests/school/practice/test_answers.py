from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from tests.support.practice import Device, Practice, as_typed, new_guest
from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.modes import Mode
from trainer.school.access.people import NotAllowedError
from trainer.school.practice import answers, learning, runs
from trainer.school.practice.retry_misses import start_misses_of
from trainer.school.storage.tables.practice import attempts


@pytest.fixture
def guest(db):
    return new_guest(db)


def assigned(db, person):
    return Practice(db, person, Mode.ASSIGNMENT, count=5)


def stored(db):
    with db.reading() as sql:
        return sql.execute(select(attempts).order_by(attempts.c.run_id, attempts.c.number)).all()


def test_an_answer_sent_many_times_at_once_is_stored_once_with_one_verdict(db, guest):
    practice = assigned(db, guest)
    typed = as_typed(practice.turn.question.answer)
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: practice.send(1, typed), range(6)))
    assert [marked.verdict.right for marked, _ in replies] == [True] * 6
    assert len({turn.question for _, turn in replies}) == 1
    assert [(row.number, row.typed) for row in stored(db)] == [(1, typed)]


def test_answers_to_two_runs_at_once_all_reach_the_rating(db, guest):
    both = [Practice(db, guest, mode, drills=("place",)) for mode in (Mode.ENDLESS, Mode.ROUND)]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda practice: [practice.answer() for _ in range(15)], both))
    assert learning.ratings_of(db, guest, guest.id)["place"].answers == 30


def test_these_misses_are_the_ones_listed_and_no_others(db, guest):
    Practice(db, guest, drills=("horn",)).answer(right=False)
    round_ = Practice(db, guest, Mode.ROUND, drills=("place",), count=10)
    asked = [round_.answer(right=number > 1) for number in range(4)]
    for missed in asked[:2]:  # the first two come back, and are mended
        round_.answer(again=missed)
    for number in range(4):
        round_.answer(right=number < 3)
    listed = [miss.question for miss in round_.turn.summary.misses]
    assert len(listed) == 3
    with pytest.raises(NotAllowedError):
        start_misses_of(db, new_guest(db), round_.id)

    round_ = Device(db, guest, start_misses_of(db, guest, round_.id))
    assert [round_.answer() for _ in listed] == listed
    assert round_.turn.summary.right == 3
    with pytest.raises(RefusedError, match="no misses"):
        start_misses_of(db, guest, round_.id)


def test_a_second_tab_gets_no_verdict_for_a_question_already_answered(db, guest):
    practice = assigned(db, guest)
    question = practice.answer(right=False)
    marked, turn = practice.send(1, as_typed(question.answer))
    assert (marked, turn.too_late, turn.run.number) == (None, True, 2)
    assert [row.right for row in stored(db)] == [False]


def test_unreadable_text_is_not_a_miss(db, guest):
    practice = assigned(db, guest)
    with pytest.raises(UnreadableError):
        practice.send(1, "1.036")
    assert (stored(db), practice.turn.run.number) == ([], 1)


def test_a_run_resumes_on_the_same_question(db, guest):
    first = assigned(db, guest)
    first.answer()
    again = assigned(db, guest)
    assert (again.id, again.turn.question) == (first.id, first.turn.question)


def test_nobody_else_can_see_answer_or_end_a_run(db, guest):
    practice = assigned(db, guest)
    practice.person = stranger = new_guest(db)
    for attempt in (
        lambda: practice.turn,
        lambda: practice.send(1, "5"),
        lambda: answers.hint(db, stranger, practice.id, 1),
        lambda: runs.abandon(db, stranger, practice.id),
        lambda: learning.ratings_of(db, stranger, guest.id),
    ):
        with pytest.raises(NotAllowedError):
            attempt()


def test_a_hint_is_recorded_with_its_answer_alone(db, guest):
    on_server, on_device = assigned(db, guest), Practice(db, guest)
    assert answers.hint(db, guest, on_server.id, 1) == on_server.turn.question.key
    on_server.answer()
    on_server.answer()
    on_device.answer(hinted=True)
    on_device.answer()
    assert [row.hinted for row in stored(db)] == [True, False] * 2


def test_time_after_walking_away_is_not_counted(db, guest):
    practice = Practice(db, guest)
    practice.answer(millis=4200)
    practice.answer(millis=600_000)
    assert [row.millis for row in stored(db)] == [4200, None]


def test_a_try_ends_in_a_summary_and_takes_no_more(db, guest):
    practice = Practice(db, guest, Mode.ASSIGNMENT, count=3)
    for right, millis in ((True, 1000), (False, 9000), (True, 2000)):
        practice.answer(right, millis)
    summary = practice.turn.summary
    assert (summary.right, summary.percent, summary.median_millis) == (2, 66, 2000)
    assert practice.send(4, "5")[0] is None
    assert len(stored(db)) == 3


def test_an_assigned_sprint_waits_for_its_start_and_stops_by_the_servers_clock(db, guest, clock):
    def sprint(right):
        practice = Practice(db, guest, Mode.SPRINT, seconds=60, tier=1, pass_mark=80)
        assert practice.turn.question is None
        assert practice.send(1, "5")[0] is None
        runs.start_clock(db, guest, practice.id)
        with pytest.raises(RefusedError):
            answers.hint(db, guest, practice.id, 1)
        for _ in range(right):
            practice.answer()
        late = as_typed(practice.turn.question.answer)
        clock.advance(seconds=60)
        return practice.send(right + 1, late)[1].summary

    results = [sprint(right) for right in (3, 1, 4)]
    assert [(each.right, each.best_before) for each in results] == [(3, None), (1, 3), (4, 3)]


def test_a_miss_that_is_mended_today_comes_back_on_a_later_day(db, guest, clock):
    today = Practice(db, guest)
    missed = today.answer(right=False)
    assert learning.my_misses(db, guest, today.house) == [missed]
    today.answer(again=missed)
    assert learning.my_misses(db, guest, today.house) == []

    clock.advance(days=1)
    tomorrow = Practice(db, guest)
    assert [tomorrow.answer() for _ in range(5)][-1] == missed
    clock.advance(days=1)
    assert learning.my_misses(db, guest, today.house) == []


def test_the_tier_rises_with_quick_right_answers_and_falls_with_misses(db, guest):
    practice = Practice(db, guest, drills=("place",))
    rising = [practice.answer(millis=1000).tier for _ in range(25)]
    assert (rising[0], rising[-1], sorted(rising)) == (1, 3, rising)
    falling = [practice.answer(right=False).tier for _ in range(20)]
    assert falling[-1] == 1
