from datetime import date
from zoneinfo import ZoneInfo

import pytest

from drills.families.rule_change import deal_check
from tests.support.coursework import work
from tests.support.qualifying import DOUBLE_TWELVE, change_rules, record_text
from tests.support.school import classroom
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.school.access.people import prefer_house, read_person
from trainer.school.classes import classes, houses
from trainer.school.classes.checks import house_of
from trainer.school.classes.class_settings import configure
from trainer.school.classes.standards import Standards
from trainer.school.coursework.occasions import Occasion, occasions_of
from trainer.school.coursework.qualifying import rule_changes, rule_checks


def outstanding(db, teacher, klass):
    listed = rule_checks.class_briefings(db, teacher, klass.id)
    return [[each.person.name for each in row if each.is_outstanding] for _, row in listed]


def test_a_change_is_checked_and_comes_in_at_the_instructors_midnight(db, clock):
    def twelve_pays():
        rule_changes.bring_in_rule_changes(db)
        return house_of(db, teacher, classes.class_taught(db, teacher, klass.id)).field.twelve.ratio

    teacher, klass, (ann, bob) = classroom(db, "A", "B")
    prefer_house(db, bob, "classic")
    change = change_rules(db, teacher, klass, days=1, zone=ZoneInfo("America/Los_Angeles"))
    assert (change.day, change.new.name) == (date(2030, 3, 5), "standard from 5 Mar 2030")

    first = rule_checks.open_check(db, ann, change.id, deal_check)
    assert rule_checks.open_check(db, ann, change.id, deal_check) == first
    work(db, ann, first, right=4, wrong=1)
    assert outstanding(db, teacher, klass) == [["A", "B"]]
    work(db, ann, rule_checks.open_check(db, ann, change.id, deal_check), right=5)
    assert outstanding(db, teacher, klass) == [["B"]]
    assert "5 Mar 2030 Field on the 12: 2 to 1 4 Mar 2030" in record_text(db, teacher, klass, ann)
    tries = occasions_of(db, teacher, ann.id).values()
    assert list(tries) == [Occasion(klass.name, "Rule change", number) for number in (1, 2)]
    with pytest.raises(RefusedError, match="has a check"):
        rule_checks.mark_as_read(db, bob, change.id, deal_check)

    clock.advance(hours=22, minutes=59)  # 23:59 in Los Angeles
    assert twelve_pays() == 3
    clock.advance(minutes=1)
    assert twelve_pays() == 2
    with db.reading() as sql:
        assert read_person(sql, bob.id).house is None
    with pytest.raises(RefusedError, match="in force"):
        rule_changes.withdraw(db, teacher, change.id)

    clock.advance(minutes=1)
    classes.add_trainee(db, teacher, klass.id, "C")  # who never knew the old rules
    assert outstanding(db, teacher, klass) == [["B"]]
    change_rules(db, teacher, klass, shipped_house("standard"), days=0)
    assert (twelve_pays(), outstanding(db, teacher, klass)) == (3, [[], ["A", "B", "C"]])
    with pytest.raises(RefusedError, match="changed again"):
        rule_checks.open_check(db, bob, change.id, deal_check)
    configure(db, teacher, klass.id, klass.name, Standards("classic"))
    assert outstanding(db, teacher, klass) == [[], []]


def test_a_waiting_change_holds_its_house_until_it_is_withdrawn(db):
    teacher, klass, (ann,) = classroom(db, "A")
    change = change_rules(db, teacher, klass)
    other = edited(change.new, {"field.two": "3 to 1"})
    for refused, why in (
        (lambda: change_rules(db, teacher, klass), "waiting for its day"),
        (lambda: houses.save_house(db, teacher, other), "has notice"),
        (lambda: houses.forget_house(db, teacher, change.new.name), "has notice"),
        (lambda: change_rules(db, teacher, klass, shipped_house("standard")), "has now"),
        (lambda: change_rules(db, teacher, klass, days=-1), "from today"),
    ):
        with pytest.raises(RefusedError, match=why):
            refused()

    rule_changes.withdraw(db, teacher, change.id)
    assert rule_checks.my_briefings(db, ann, klass.id) == []
    assert change_rules(db, teacher, klass, DOUBLE_TWELVE).new == change.new


def test_a_change_with_no_figure_is_done_once_read(db):
    teacher, klass, (ann, _) = classroom(db, "A", "B")
    new = edited(shipped_house("standard"), {"colors.one": "orange"})
    change = change_rules(db, teacher, klass, new)
    rule_checks.mark_as_read(db, ann, change.id, deal_check)
    assert outstanding(db, teacher, klass) == [["B"]]
