from datetime import UTC, date
from zoneinfo import ZoneInfo

import pytest

from drills.catalogue import CATALOGUE
from drills.rule_change import deal_check
from tests.support.coursework import work
from tests.support.qualifying import DOUBLE_TWELVE, change_rules, record_text
from tests.support.school import classroom
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.school.access.people import NotAllowedError, prefer_house, read_person
from trainer.school.classes import classes, houses
from trainer.school.classes.checks import house_of
from trainer.school.classes.class_settings import archive, configure
from trainer.school.classes.standards import Standards
from trainer.school.coursework import trying
from trainer.school.coursework.assignments import remove_assignment
from trainer.school.coursework.occasions import Occasion, occasions_of
from trainer.school.coursework.qualifying import rule_changes
from trainer.school.coursework.standings import class_schedule
from trainer.school.coursework.term.calendar import Holiday
from trainer.school.coursework.term.holidays import add_holiday
from trainer.school.coursework.term.laying_out import clear_unbegun
from trainer.school.practice import runs

STANDARD = shipped_house("standard")
OURS = edited(STANDARD, {"name": "Ours"})


def todays_house(db, teacher, klass):
    rule_changes.bring_in_rule_changes(db)
    return house_of(db, teacher, classes.class_taught(db, teacher, klass.id))


def give_house(db, teacher, klass, house):
    houses.save_house(db, teacher, house)
    configure(db, teacher, klass.id, klass.name, Standards(house.name))


def outstanding(db, teacher, klass):
    listed = rule_changes.class_checks(db, teacher, klass.id)
    return [[each.person.name for each in change.outstanding(row)] for change, row in listed]


def test_a_change_is_checked_and_comes_in_at_the_instructors_midnight(db, clock):
    def twelve_pays():
        rule_changes.bring_in_rule_changes(db)
        return house_of(db, teacher, classes.class_taught(db, teacher, klass.id)).field.twelve.ratio

    teacher, klass, (ann, bob) = classroom(db, "A", "B")
    prefer_house(db, bob, "classic")
    change = change_rules(db, teacher, klass, days=1, zone=ZoneInfo("America/Los_Angeles"))
    assert (change.day, change.diff.new.name) == (date(2030, 3, 5), "standard from Mar 5, 2030")

    first = trying.open_check(db, ann, change.id, deal_check)
    assert trying.open_check(db, ann, change.id, deal_check) == first
    work(db, ann, first, right=4, wrong=1)
    assert outstanding(db, teacher, klass) == [["A", "B"]]
    work(db, ann, trying.open_check(db, ann, change.id, deal_check), right=5)
    assert outstanding(db, teacher, klass) == [["B"]]
    assert "Mar 5, 2030 Field on the 12: 2 to 1 Mar 4, 2030" in record_text(db, teacher, klass, ann)
    tries = occasions_of(db, teacher, ann.id).values()
    assert list(tries) == [Occasion(klass.name, "Rule change", number) for number in (1, 2)]
    with pytest.raises(RefusedError, match="has a check"):
        trying.mark_as_read(db, bob, change.id, deal_check)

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
        trying.open_check(db, bob, change.id, deal_check)
    configure(db, teacher, klass.id, klass.name, Standards("classic"))  # whose 12 pays double
    assert outstanding(db, teacher, klass) == [["B"], []]


def test_a_waiting_change_holds_its_house_until_it_is_withdrawn(db):
    teacher, klass, (ann,) = classroom(db, "A")
    change = change_rules(db, teacher, klass)
    other = edited(change.diff.new, {"field.two": "3 to 1"})
    for refused, why in (
        (lambda: change_rules(db, teacher, klass), "waiting for its day"),
        (lambda: houses.save_house(db, teacher, other), "has notice"),
        (lambda: houses.forget_house(db, teacher, change.diff.new.name), "has notice"),
        (lambda: change_rules(db, teacher, klass, shipped_house("standard")), "has now"),
        (lambda: change_rules(db, teacher, klass, days=-1), "from today"),
    ):
        with pytest.raises(RefusedError, match=why):
            refused()

    rule_changes.withdraw(db, teacher, change.id)
    assert rule_changes.my_checks(db, ann, klass.id) == []
    assert change_rules(db, teacher, klass, DOUBLE_TWELVE).diff.new == change.diff.new


def test_a_change_with_no_figure_is_done_once_read(db):
    teacher, klass, (ann, _) = classroom(db, "A", "B")
    new = edited(shipped_house("standard"), {"colors.one": "orange"})
    change = change_rules(db, teacher, klass, new)
    trying.mark_as_read(db, ann, change.id, deal_check)
    assert outstanding(db, teacher, klass) == [["B"]]


@pytest.mark.parametrize("name", ["Ours", "Theirs"], ids=["edited", "switched"])
def test_a_waiting_change_is_laid_over_the_house_that_the_class_has_on_its_day(db, clock, name):
    teacher, klass, (ann,) = classroom(db, "A")
    give_house(db, teacher, klass, OURS)
    change = change_rules(db, teacher, klass, edited(OURS, {"field.twelve": "2 to 1"}))
    stale = trying.open_check(db, ann, change.id, deal_check)
    configure(db, teacher, klass.id, "Renamed", Standards("Ours"))
    assert trying.open_check(db, ann, change.id, deal_check) == stale
    give_house(db, teacher, klass, edited(OURS, {"name": name, "field.two": "3 to 1"}))

    check = runs.find(db, ann, trying.open_check(db, ann, change.id, deal_check))
    assert (check.house.field.two.ratio, check.house.field.twelve.ratio) == (3, 2)
    work(db, ann, check.id, right=2)
    clock.advance(days=7)
    house = todays_house(db, teacher, klass)
    assert (house.field.two.ratio, house.field.twelve.ratio) == (3, 2)
    assert house.name.startswith(f"{name} from Mar 11, 2030")
    with pytest.raises(RefusedError, match="rules have changed"):
        runs.look(db, ann, stale)
    assert house.name in houses.own_house_names(db, teacher)
    assert trying.open_check(db, ann, change.id, deal_check) == check.id
    assert "Mar 11, 2030 Field on the 12: 2 to 1 Not done" in record_text(db, teacher, klass, ann)


def test_a_change_that_the_house_has_already_is_still_checked(db, clock):
    teacher, klass, (ann,) = classroom(db, "A")
    change = change_rules(db, teacher, klass)
    configure(db, teacher, klass.id, klass.name, Standards("classic"))
    clock.advance(days=7)
    assert todays_house(db, teacher, klass) == shipped_house("classic")
    question = runs.look(db, ann, trying.open_check(db, ann, change.id, deal_check)).question
    assert (question.scene.roll.total, question.answer) == (12, 2 * question.scene.bets[0].amount)


def test_a_change_that_no_longer_fits_is_on_hold_until_it_does(db, clock):
    teacher, klass, (ann,) = classroom(db, "A")
    give_house(db, teacher, klass, OURS)
    change = change_rules(db, teacher, klass, edited(OURS, {"limits.minimum": "$100"}))
    houses.save_house(db, teacher, low := edited(OURS, {"limits.maximum": "$50"}))
    clock.advance(days=9)
    assert todays_house(db, teacher, klass) == low
    ((held, _),) = rule_changes.class_checks(db, teacher, klass.id)
    assert (held.in_force, held.day) == (False, date(2030, 3, 14))
    assert "Table minimum: $100 is over Table maximum, $50." in held.obstacle
    with pytest.raises(RefusedError, match="no longer fits"):
        trying.open_check(db, ann, change.id, deal_check)

    houses.save_house(db, teacher, edited(OURS, {"limits.maximum": "$500"}))
    clock.advance(days=1)
    limits = todays_house(db, teacher, klass).limits
    assert (limits.minimum, limits.maximum) == (100_00, 500_00)
    assert "Mar 14, 2030 Table minimum: $100" in record_text(db, teacher, klass, ann)


def test_a_second_change_leaves_what_still_holds_of_the_first_to_be_checked(db):
    teacher, klass, (ann,) = classroom(db, "A")
    both = edited(STANDARD, {"field.twelve": "2 to 1", "field.two": "3 to 1"})
    first = change_rules(db, teacher, klass, both, days=0)
    latest = edited(both, {"field.two": "4 to 1"})
    second = change_rules(db, teacher, klass, latest, days=0)
    work(db, ann, trying.open_check(db, ann, second.id, deal_check), right=5)
    assert outstanding(db, teacher, klass) == [["A"], []]

    run_id = trying.open_check(db, ann, first.id, deal_check)
    for _ in range(5):
        turn = runs.look(db, ann, run_id)
        assert (turn.question.scene.roll.total, turn.run.house.identity) == (12, latest.identity)
        work(db, ann, run_id, right=1)
    assert outstanding(db, teacher, klass) == [[], []]


def test_a_check_goes_only_with_its_change(db):
    teacher, klass, (ann,) = classroom(db, "A")
    check = change_rules(db, teacher, klass).check
    assert class_schedule(db, teacher, klass.id) == []
    clear_unbegun(db, teacher, klass.id)
    add_holiday(db, teacher, klass.id, Holiday(date(2030, 3, 5), date(2030, 3, 6)), UTC)
    assert rule_changes.my_checks(db, ann, klass.id)[0][1].assignment == check
    with pytest.raises(NotAllowedError):
        remove_assignment(db, teacher, check.id)
    with pytest.raises(NotAllowedError):
        trying.open_assignment(db, ann, check.id, CATALOGUE)
    assert outstanding(db, teacher, klass) == [["A"]]


def test_archiving_brings_back_no_check_that_has_lapsed(db):
    teacher, klass, _ = classroom(db, "A")
    change_rules(db, teacher, klass, days=0)
    configure(db, teacher, klass.id, klass.name, Standards("standard"))
    archive(db, teacher, klass.id)
    assert outstanding(db, teacher, klass) == [[]]


def test_a_notice_that_was_read_stays_done_when_its_change_comes_to_have_a_check(db):
    teacher, klass, (ann, _) = classroom(db, "A", "B")
    change = change_rules(db, teacher, klass)
    trying.mark_as_read(db, ann, change.id, lambda *_: [])  # as a release that asked nothing did
    assert outstanding(db, teacher, klass) == [["B"]]
