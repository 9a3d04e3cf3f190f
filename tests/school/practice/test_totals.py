"""The running totals, against the log of attempts."""

import math
import statistics
from collections import defaultdict
from random import Random

from sqlalchemy import delete, select

from drills.catalogue import CATALOGUE
from tests.support import coursework, school
from tests.support.practice import Practice
from tests.support.small_class import EVEN_MONEY, RIGHT, TRUE_ODDS, WILD, practice
from trainer.school.access import people
from trainer.school.accounts import guests
from trainer.school.coursework import sittings
from trainer.school.practice import totals
from trainer.school.storage.tables.practice import attempts
from trainer.school.storage.tables.totals import quarters, recent_work


def kept(db):
    with db.reading() as sql:
        return [
            {tuple(row[:2]): tuple(row[2:]) for row in sql.execute(select(table))}
            for table in (quarters, recent_work)
        ]


def from_the_log(db):
    by_quarter, by_skill = defaultdict(list), defaultdict(list)
    with db.reading() as sql:
        for row in sql.execute(select(attempts).order_by(attempts.c.answered_at.desc())):
            at = row.answered_at
            start = at.replace(minute=at.minute // 15 * 15, second=0, microsecond=0)
            by_quarter[row.person_id, start].append(row)
            by_skill[row.person_id, row.drill].append(row)

    def counts(rows):
        return len(rows), sum(row.right for row in rows), len(times(rows))

    def times(rows):
        return [row.millis for row in rows if row.millis is not None]

    def summed_up(rows):
        median = math.ceil(statistics.median(times(rows))) if times(rows) else None
        return *counts(rows), median, "\n".join(row.slip for row in rows if row.slip)

    return [
        {key: (*counts(rows), sum(times(rows))) for key, rows in by_quarter.items()},
        {key: summed_up(rows[:30]) for key, rows in by_skill.items()},
    ]


def test_the_totals_follow_the_log_and_can_be_rebuilt_from_it(db, clock):
    random, pair = Random(1), [school.guest(db), school.guest(db)]
    for person, drill, count in ((0, "place", 25), (1, "place", 6), (0, "place", 12)):
        typed = random.choices((RIGHT, RIGHT, EVEN_MONEY, TRUE_ODDS, WILD), k=count)
        practice(db, pair[person], drill, *((each, random.uniform(1, 150)) for each in typed))
        clock.advance(minutes=random.uniform(5, 12))
    practice(db, pair[1], "horn", (RIGHT, 600))
    expected = from_the_log(db)
    assert len(expected[0]) > 3
    assert kept(db) == expected

    with db.writing() as sql:
        sql.execute(delete(recent_work))
        for person in pair:
            totals.rebuild(sql, person.id)
    assert kept(db) == expected


def test_one_delivery_is_counted_by_the_quarter_hour_across_its_runs_and_skills(db, clock):
    device = Practice(db, school.guest(db), drills=("place", "horn"))
    cards = device.cards(16)
    clock.advance(hours=2)
    batch = [
        device.reply(card, n % 3 > 0, held_millis=400_000 * n, device_run=f"tab{n % 2}")
        for n, card in enumerate(cards)
    ]
    device.deliver(*batch[:4])
    device.deliver(*batch[2:])
    by_quarter, by_skill = expected = from_the_log(db)
    assert (sum(each[0] for each in by_quarter.values()), len(by_skill)) == (16, 2)
    assert kept(db) == expected


def test_a_guests_practice_joins_the_totals_of_the_account_that_claims_it(db):
    _, _, (trainee,) = school.classroom(db, "Trainee One")
    guest = people.identify_or_admit(db, token := people.new_token())
    practice(db, trainee, "place", (RIGHT, 3))
    practice(db, guest, "place", (EVEN_MONEY, 6))
    with db.writing() as sql:
        guests.hand_over(sql, token, trainee.id, db.now())
    assert kept(db) == from_the_log(db)
    assert kept(db)[1] == {(trainee.id, "place"): (2, 1, 2, 4500, "a-sister-bets-price")}


def test_an_answer_sent_twice_is_counted_once(db):
    practice = Practice(db, school.guest(db), drills=("place",))
    given = practice.reply(*practice.cards(1), right=False)
    for _ in range(2):
        practice.deliver(given)
    assert [[row[0] for row in table.values()] for table in kept(db)] == [[1], [1]]


def test_an_exam_is_no_part_of_the_totals(db):
    teacher, klass, (trainee,) = school.classroom(db, "Trainee One")
    exam = coursework.open_exam(db, teacher, klass)
    coursework.work(db, trainee, sittings.sit(db, trainee, exam.id, CATALOGUE), right=2, wrong=1)
    assert kept(db) == [{}, {}]
    with db.writing() as sql:
        totals.rebuild(sql, trainee.id)
    assert kept(db) == [{}, {}]
