"""Guests' histories, a class's settings, colleagues, and deleting a person."""

from dataclasses import replace
from datetime import UTC
from functools import partial

import pytest
from sqlalchemy import select

from drills.catalogue import CATALOGUE
from drills.rule_change import deal_check
from tests.drills.dealt import deal
from tests.support.account import PASSWORD, enter, give_password, new_browser
from tests.support.coursework import assign, open_exam, work
from tests.support.practice import Practice, do_lesson
from tests.support.qualifying import change_rules, qualify
from tests.support.school import classroom, guest, instructor, token_for
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.access import people
from trainer.school.access.people import GuestsOffError, NotAllowedError
from trainer.school.accounts import (
    admission,
    colleagues,
    guests,
    members,
    operator,
    sign_in_slips,
    sign_on,
)
from trainer.school.accounts.roster import enrolling
from trainer.school.accounts.roster.entries import RosterEntry
from trainer.school.accounts.sign_ins import Browser
from trainer.school.classes import class_settings, classes, groups, houses
from trainer.school.classes.standards import Standards, standards_for
from trainer.school.coursework import results, sittings, trying
from trainer.school.coursework.tasks import Audience
from trainer.school.coursework.term import extra_work
from trainer.school.live import leading, playing
from trainer.school.manual.pages import add_page
from trainer.school.practice import audition_day, handling, learning, moving, today
from trainer.school.practice.answers import Reply
from trainer.school.qualifications import scorecards, scoring
from trainer.school.signing import sign
from trainer.school.storage.tables.schema import metadata
from trainer.ui.parts.course.day_plan import Today

THE_SCHOOLS_OWN = {
    *("classes", "teaching", "holidays", "shared_houses", "switches", "guesses", "live_rounds"),
    *("exams", "renewals", "rule_changes"),
    *("qualifications", "requirements", "former_holders", "qualifying_exams", "qualifying_pages"),
    *("manual_pages", "wordings", "question_sets", "set_classes", "written_questions"),
}


def contents(db):
    with db.reading() as sql:
        return {t.name: set(sql.execute(select(t))) for t in metadata.sorted_tables}


def practice(db, person, right, house_about="Mine"):
    practice = Practice(db, person, drills=("horn",))
    for is_right in [False] + [True] * right:
        practice.answer(is_right)
    do_lesson(db, person, "line")
    own = edited(shipped_house("standard"), {"name": "My house", "description": house_about})
    houses.save_house(db, person, own)


def test_a_guests_history_follows_them_only_on_their_word(db):
    _, _, [trainee] = classroom(db, "Trainee A")
    give_password(db, trainee)
    practice(db, trainee, right=1)
    browser = new_browser()
    visitor = people.identify_or_admit(db, browser.token)
    practice(db, visitor, right=2, house_about="The guest's")

    def answers_of(person):
        return sum(row.person_id == person.id for row in contents(db)["attempts"])

    enter(db, browser, admission.sign_in(db, browser, "Trainee A", PASSWORD))
    with pytest.raises(NotAllowedError):
        admission.sign_in(db, browser, "Trainee A", "a wrong guess", keep=True)
    assert (answers_of(trainee), guests.history_in(db, browser.token).answers) == (2, 3)

    enter(db, browser, admission.sign_in(db, browser, "Trainee A", PASSWORD, keep=True))
    assert (answers_of(trainee), people.identify(db, browser.token)) == (5, None)
    assert learning.ratings_of(db, trainee, trainee.id)["horn"].answers == 3
    assert [(row.answers, row.right) for row in contents(db)["quarters"]] == [(5, 3)]
    own = [houses.houses_for(db, trainee)[name] for name in houses.own_house_names(db, trainee)]
    assert [house.description for house in own] == ["Mine", "The guest's"]


def test_with_guests_off_only_accounts_get_in_and_no_history_is_lost(db):
    teacher, _, [trainee] = classroom(db, "Trainee A")
    known = people.new_token()
    Practice(db, people.identify_or_admit(db, known)).answer()
    guests.welcome_guests(db, teacher, False)
    for token in (known, people.new_token()):
        assert people.identify(db, token) is None
        with pytest.raises(GuestsOffError):
            people.identify_or_admit(db, token)
    assert people.identify(db, token_for(db, trainee)) == trainee
    assert guests.history_in(db, known).answers == 1
    guests.welcome_guests(db, teacher, True)
    assert people.identify(db, known).name == "Guest"


def test_deleting_a_person_leaves_the_whole_database_as_if_they_had_never_been(db, clock):
    teacher, klass, [classmate] = classroom(db, "Trainee A")
    past = classes.create_class(db, teacher, "Past")
    for_days = assign(db, teacher, past, audience=Audience("Days"))
    clock.advance(days=3)
    class_settings.archive(db, teacher, past.id)
    archived_at = clock.time
    task, exam = assign(db, teacher, klass), open_exam(db, teacher, klass)
    assign(db, teacher, klass, title="Read", lesson="place")
    recolored = edited(shipped_house("standard"), {"colors.one": "orange"})
    notice = change_rules(db, teacher, klass, recolored)
    leading.open_round(db, teacher, Plan(Mode.LIVE), recolored, deal("place", count=2))
    leading.step_to(db, teacher, (room := leading.room_of(db, teacher)).id, 1, CATALOGUE)
    practice(db, classmate, right=1)
    _, elsewhere, _ = classroom(db, teacher=(other := instructor(db, "Instructor Two")))
    test, page = qualify(db, teacher, klass), add_page(db, teacher, "Hands", "Clear them.")
    assign(db, teacher, klass, title="Sign", manual_page=page.page_id)
    before = contents(db)

    leaver = classes.add_trainee(db, teacher, klass.id, "Trainee B")
    practice(db, leaver, right=1, house_about="Written by the leaver")
    work(db, leaver, trying.open_assignment(db, leaver, task.id, CATALOGUE), right=5)
    do_lesson(db, leaver, "place")
    sign(db, leaver, page.id, UTC)
    audition_day.set_audition_day(db, leaver, db.now().date(), UTC)
    handling.keep_time(db, leaver, "fives", "left", 6000)
    moving.keep_known_house(db, leaver, shipped_house("classic"))
    today.choose_minutes(db, leaver, 15)
    Today(db, leaver, shipped_house("standard"), UTC).day()
    weak_skills = Plan(title="Extra", drills=("horn",), tier=2, count=5, pass_mark=80)
    extra_work.set_extra_work(db, teacher, klass.id, leaver.id, weak_skills, UTC, CATALOGUE)
    trying.mark_as_read(db, leaver, notice.id, deal_check)
    trying.open_check(db, leaver, notice.id, lambda *_: deal("field", count=2))
    playing.answer(db, leaver, playing.join(db, leaver, room.code), Reply(1, "7", 2000))
    device = Practice(db, leaver)
    device.deliver(*map(device.reply, device.cards(1)))
    sittings.give_extra_time(db, teacher, exam.id, leaver.id, 5)
    work(db, leaver, sitting := sittings.sit(db, leaver, exam.id, CATALOGUE), right=10)
    results.override_mark(db, teacher, sitting, 50, "A reason")
    marks = scoring.UnsignedCard({row.name: 5 for row in scorecards.USUAL.rows})
    scoring.keep_marks(db, teacher, test.id, leaver.id, marks)
    scoring.sign_card(db, teacher, test.id, leaver.id, marks)
    scoring.keep_marks(db, teacher, test.id, leaver.id, marks)
    admission.join(db, leaver, new_browser(), elsewhere.code)
    members.correct_details(db, teacher, klass.id, leaver.id, "Trainee B", "7")
    sign_in_slips.reset_password(db, teacher, leaver.id)
    members.take_out(db, other, elsewhere.id, leaver.id)
    give_password(db, leaver)
    browser = Browser(token_for(db, leaver))
    linking, _unfinished = (sign_on.begin_link(db, leaver, browser, PASSWORD) for _ in range(2))
    sign_on.finish(db, browser, linking, sign_on.Identity("https://login.example", "1"))
    operator.sign_in_link(db, leaver)
    class_settings.archive(db, teacher, past.id, False)
    admission.join(db, leaver, new_browser(), past.code)
    for clock.time, group in ((for_days.due_at, "Days"), (archived_at, "Swing")):
        groups.set_group(db, teacher, past.id, group, [leaver.id])
        trying.open_assignment(db, leaver, for_days.id, CATALOGUE)
    class_settings.archive(db, teacher, past.id)
    untouched = {name for name, rows in contents(db).items() if rows == before[name]}
    assert untouched == THE_SCHOOLS_OWN, "Give the leaver a row in each new table."

    with pytest.raises(RefusedError, match="type “Trainee B”"):
        members.delete_person(db, teacher, leaver.id, "Trainee A")
    members.delete_person(db, teacher, leaver.id, "trainee b")
    assert contents(db) == before


def test_a_trainee_of_two_instructors_is_deleted_by_neither_alone(db):
    teacher, klass, [trainee] = classroom(db, "Trainee A")
    other, second, _ = classroom(db, teacher=instructor(db, "Instructor Two"))
    admission.join(db, trainee, new_browser(), second.code)
    with pytest.raises(NotAllowedError, match="another instructor's class"):
        members.delete_person(db, teacher, trainee.id, trainee.name)
    members.take_out(db, teacher, klass.id, trainee.id)
    members.take_out(db, other, second.id, trainee.id)
    members.delete_person(db, trainee, trainee.id, trainee.name)
    assert {row.id for row in contents(db)["people"]} == {teacher.id, other.id}


def test_a_class_sets_the_house_pars_and_pass_mark_until_it_is_archived(db):
    teacher, klass, [trainee] = classroom(db, "Trainee A")
    people.prefer_house(db, trainee, "crapless")
    asked = Standards("bar-two", {"horn": 9}, 90)
    class_settings.configure(db, teacher, klass.id, "Dice 102", asked)
    assert classes.trainees_of(db, teacher, klass.id)[0].house is None
    for bad in ({"house": "nowhere"}, {"pars": {"horn": 0}}, {"pass_mark": 101}):
        with pytest.raises(RefusedError):
            class_settings.configure(db, teacher, klass.id, "Dice 103", replace(asked, **bad))
    class_settings.archive(db, teacher, klass.id)
    assert standards_for(db, trainee) == Standards()
    with pytest.raises(NotAllowedError):
        admission.look_up(db, new_browser(), klass.code)
    class_settings.archive(db, teacher, klass.id, False)
    assert standards_for(db, trainee) == asked
    assert classes.classes_joined(db, trainee)[0].name == "Dice 102"


def test_a_corrected_name_is_the_one_to_sign_in_with(db):
    teacher, klass, [one, two] = classroom(db, "Trianee A", "Trainee B")
    mended = members.correct_details(db, teacher, klass.id, one.id, "Trainee A", "007")
    assert (mended.username, mended.student_id) == ("trainee.a", "007")
    with pytest.raises(RefusedError, match="Trainee A has the ID 007"):
        members.correct_details(db, teacher, klass.id, two.id, "Trainee B", "7")


def test_a_shared_class_always_keeps_an_instructor(db):
    teacher, klass, [trainee] = classroom(db, "Trainee A")
    colleague = colleagues.add_colleague(db, teacher, "Instructor Two").person
    with pytest.raises(NotAllowedError):
        colleagues.share_class(db, teacher, klass.id, trainee.id)
    with pytest.raises(RefusedError, match="needs an instructor"):
        colleagues.stop_sharing(db, teacher, klass.id, teacher.id)
    with pytest.raises(RefusedError, match="Share it first"):
        operator.delete_instructor(db, teacher.name)
    colleagues.share_class(db, teacher, klass.id, colleague.id)
    with pytest.raises(NotAllowedError):
        sign_in_slips.reset_password(db, colleague, teacher.id)
    operator.delete_instructor(db, teacher.name)
    assert colleagues.teachers_of(db, colleague, klass.id) == [colleague]
    assert classes.trainees_of(db, colleague, klass.id) == [trainee]


def test_nobody_but_a_classs_instructor_manages_it_or_its_people(db):
    teacher, klass, [trainee, classmate] = classroom(db, "Trainee A", "Trainee B")
    rival, elsewhere, _ = classroom(db, teacher=instructor(db, "Instructor Two"))
    for_instructors = {
        classes.create_class: ("Mine",),
        colleagues.instructors: (),
        colleagues.add_colleague: ("Accomplice",),
        guests.welcome_guests: (False,),
    }
    for_its_own = {
        classes.class_taught: (klass.id,),
        classes.trainees_of: (klass.id,),
        classes.add_trainee: (klass.id, "Accomplice"),
        class_settings.configure: (klass.id, "Mine", Standards()),
        class_settings.let_join: (klass.id, False),
        class_settings.change_code: (klass.id,),
        class_settings.archive: (klass.id,),
        colleagues.teachers_of: (klass.id,),
        colleagues.share_class: (klass.id, rival.id),
        colleagues.stop_sharing: (klass.id, teacher.id),
        enrolling.preview: (klass.id, [RosterEntry(1, "Accomplice")]),
        enrolling.import_roster: (klass.id, [RosterEntry(1, "Accomplice")]),
        members.correct_details: (klass.id, trainee.id, "Renamed", ""),
        partial(members.correct_details): (elsewhere.id, trainee.id, "Renamed", ""),
        members.take_out: (klass.id, trainee.id),
        members.delete_person: (trainee.id, trainee.name),
        sign_in_slips.awaiting_sign_in_slips: (klass.id,),
        sign_in_slips.sign_in_slips_for: (klass.id,),
        sign_in_slips.reset_password: (trainee.id,),
    }
    everything = for_its_own | for_instructors
    tries = {guest(db): everything, trainee: everything, classmate: everything, rival: for_its_own}
    before = contents(db)
    for actor, calls in tries.items():
        for function, arguments in calls.items():
            with pytest.raises(NotAllowedError):
                function(db, actor, *arguments)
    assert contents(db) == before


def test_an_instructor_works_to_the_house_of_their_newest_running_class(db):
    teacher = instructor(db)
    classes.create_class(db, teacher, "Spring", "classic")
    autumn = classes.create_class(db, teacher, "Autumn", "bar-two")
    assert standards_for(db, teacher).house == "bar-two"
    class_settings.archive(db, teacher, autumn.id, True)
    assert standards_for(db, teacher).house == "classic"


def test_namesakes_are_listed_apart(db):
    teacher, klass, _ = classroom(db, "Trainee A", "Trainee B")
    classes.add_trainee(db, teacher, klass.id, "Trainee A", "0046")
    listed = [each.listed_as for each in classes.trainees_of(db, teacher, klass.id)]
    assert listed == ["Trainee A (trainee.a)", "Trainee A (0046)", "Trainee B"]


def test_a_license_number_is_kept_until_it_is_cleared(db):
    teacher, klass, [one] = classroom(db, "Trainee A")

    def corrected(*number):
        return members.correct_details(db, teacher, klass.id, one.id, "Trainee A", "7", *number)

    assert corrected(" GL-0042 ").license_number == "GL-0042"
    assert corrected().license_number == "GL-0042"
    with pytest.raises(UnreadableError, match="license number can have at most 40"):
        corrected("9" * 41)
    assert corrected("").license_number is None
