"""Writing, assigning and signing pages of the manual."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from sqlalchemy import func, select

from tests.school.coursework.test_permissions import contents
from tests.support.coursework import assign
from tests.support.school import classroom, guest, instructor
from trainer.errors import PlainError, RefusedError
from trainer.school.access.people import NotAllowedError
from trainer.school.accounts.colleagues import share_class
from trainer.school.accounts.erasing import erase
from trainer.school.classes import class_settings, classes, groups
from trainer.school.coursework.assignments import remove_assignment
from trainer.school.coursework.standings import my_standings
from trainer.school.coursework.tasks import Audience
from trainer.school.manual import pages
from trainer.school.qualifications.definitions import Definition, Holders, define
from trainer.school.qualifications.editing import edit
from trainer.school.qualifications.statuses import standings_of
from trainer.school.signing import open_page, sign, signers_of
from trainer.school.storage.tables.manual import signatures

NOON = datetime(2030, 3, 4, 12, tzinfo=UTC)


@pytest.fixture
def s(db):
    db.now = lambda: NOON
    teacher, klass, (a, b) = classroom(db, "Trainee A", "Trainee B")
    first = pages.add_page(db, teacher, "Hands", "Clear your hands.")
    page = first.page_id

    def set_it(**options):
        return assign(db, teacher, klass, title="Hands", manual_page=page, **options)

    def listed():
        return [
            (each.person.name, [one.signed_at for one in each.signatures], each.is_owed)
            for each in signers_of(db, teacher, page, UTC)
        ]

    return SimpleNamespace(**locals())


def test_a_signature_counts_once_for_all_that_is_open_and_only_for_the_signer(db, s):
    s.set_it(), s.set_it(due=NOON.date() + timedelta(days=2))
    s.set_it(opens=NOON.date() + timedelta(days=5), due=NOON.date() + timedelta(days=6))
    for _ in range(2):
        sign(db, s.a, s.first.id, UTC)
    assert s.listed() == [("Trainee B", [], True), ("Trainee A", [NOON], False)]
    assert [e.status for e in my_standings(db, s.a, s.klass.id)] == ["Done", "Done", "Not started"]
    db.now = lambda: NOON + timedelta(days=5)
    sign(db, s.a, s.first.id, UTC)
    assert s.listed()[1] == ("Trainee A", [NOON, db.now()], False)


def test_an_edit_changes_no_signature_and_cannot_be_signed_unseen(db, s):
    s.set_it()
    sign(db, s.a, s.first.id, UTC)
    second = pages.edit_page(db, s.teacher, s.first.id, "Palms", "Show your palms.")
    with pytest.raises(RefusedError, match="Read it again"):
        sign(db, s.b, s.first.id, UTC)
    sign(db, s.b, second.id, UTC)
    signed = [open_page(db, each, s.page, UTC).signed for each in (s.a, s.b)]
    assert [(e.title, e.text) for e in signed] == [
        ("Hands", "Clear your hands."),
        ("Palms", "Show your palms."),
    ]


def test_a_colleagues_edit_is_not_overwritten_and_saving_twice_adds_nothing(db, s):
    other = instructor(db, "Instructor Two")
    share_class(db, s.teacher, s.klass.id, other.id)
    s.set_it()
    for _ in range(2):
        pages.edit_page(db, other, s.first.id, "Hands", " Palms  up.\r\n\r\n \r\n\r\n1. Now\x00\n")
    with pytest.raises(RefusedError, match="Instructor Two has changed"):
        pages.edit_page(db, s.teacher, s.first.id, "Hands", "Mine.")
    texts = [each.text for each in pages.wordings_of(db, s.teacher, s.page)]
    assert texts == ["Clear your hands.", "Palms up.\n\n1. Now"]


def test_bad_pages_are_refused_with_the_cause(db, s):
    for title, text, why in [
        ("", "x", "title"),
        ("T", " \n", "text"),
        ("T", "x" * 20_001, "20,000"),
    ]:
        with pytest.raises(PlainError, match=why):
            pages.add_page(db, s.teacher, title, text)
    for page_id, why in [(0, "Choose a page"), (99, "no such page")]:
        with pytest.raises(PlainError, match=why):
            assign(db, s.teacher, s.klass, manual_page=page_id)
    assert len(pages.add_page(db, s.teacher, "T", "x" * 20_000).text) == 20_000


def test_only_those_asked_may_read_or_sign_and_only_instructors_write(db, s):
    rival, _, (stranger,) = classroom(db, "Trainee C", teacher=instructor(db, "Other"))
    groups.set_group(db, s.teacher, s.klass.id, "Days", [s.a.id])
    s.set_it(audience=Audience("Days"))
    visitor = guest(db)
    before = contents(db)
    for who in (s.b, stranger, visitor, s.teacher):
        for act, its_id in ((open_page, s.page), (sign, s.first.id)):
            with pytest.raises(NotAllowedError):
                act(db, who, its_id, UTC)
    for act, *arguments in (
        (pages.manual_of,),
        (pages.wordings_of, s.page),
        (pages.add_page, "T", "x"),
        (pages.edit_page, s.first.id, "T", "x"),
        (pages.retire_page, s.page),
        (signers_of, s.page, UTC),
    ):
        for who in (s.a, visitor):
            with pytest.raises(NotAllowedError):
                act(db, who, *arguments)
    assert contents(db) == before
    sign(db, s.a, s.first.id, UTC)
    assert signers_of(db, rival, s.page, UTC) == []


def test_a_page_is_kept_by_its_author_and_by_those_whose_classes_must_sign_it(db, s):
    rival, theirs, _ = classroom(db, teacher=instructor(db, "Other"))
    earned = Definition("Hands", (Holders(theirs.id),), page_ids=(s.page,))

    def is_refused_every_change():
        before = contents(db)
        for act in (
            lambda: pages.edit_page(db, rival, s.first.id, "Hands", "Mine."),
            lambda: pages.retire_page(db, rival, s.page),
            lambda: assign(db, rival, theirs, title="Hands", manual_page=s.page),
            lambda: define(db, rival, earned),
        ):
            with pytest.raises(NotAllowedError):
                act()
        return contents(db) == before

    s.set_it()
    sign(db, s.a, s.first.id, UTC)
    assert is_refused_every_change()
    assert pages.manual_of(db, rival) == []
    with pytest.raises(NotAllowedError):
        pages.wordings_of(db, rival, s.page)

    with db.writing() as sql:
        classes.enroll(sql, theirs.id, s.a.id, NOON)
    assert pages.wordings_of(db, rival, s.page) == [s.first]
    assert is_refused_every_change()

    share_class(db, rival, theirs.id, s.teacher.id)
    define(db, s.teacher, earned)
    assert pages.edit_page(db, rival, s.first.id, "Hands", "Mine.").text == "Mine."


def test_a_signature_outlives_its_assignment_and_class_but_not_its_person(db, s):
    task = s.set_it()
    sign(db, s.a, s.first.id, UTC)
    remove_assignment(db, s.teacher, task.id)
    s.set_it()
    class_settings.archive(db, s.teacher, s.klass.id)
    with pytest.raises(NotAllowedError):
        sign(db, s.b, s.first.id, UTC)
    assert s.listed() == [("Trainee A", [NOON], False)]
    erase(db, s.a)
    with db.reading() as sql:
        assert sql.scalar(select(func.count()).select_from(signatures)) == 0


@pytest.mark.parametrize(("months", "renewed_after"), [(12, 340), (1, 20), (1, 45)])
def test_a_page_earns_a_qualification_and_renews_it_unassigned(db, s, months, renewed_after):
    define(db, s.teacher, Definition("H", (Holders(s.klass.id),), "", months, page_ids=(s.page,)))
    later = NOON + timedelta(days=renewed_after)
    for now in (NOON, NOON + timedelta(days=2), later, later):
        db.now = lambda now=now: now
        sign(db, s.a, s.first.id, UTC)
    (standing,) = standings_of(db, s.a, s.a.id, UTC)
    assert standing.holds_a_pass
    assert [each.done_at for each in standing.completions] == [NOON, later]


def test_a_signed_page_cannot_be_taken_out_of_its_qualification(db, s):
    held = define(db, s.teacher, Definition("H", (Holders(s.klass.id),), page_ids=(s.page,)))
    sign(db, s.a, s.first.id, UTC)
    with pytest.raises(RefusedError, match="its results would leave"):
        edit(db, s.teacher, held.id, replace(held.definition, page_ids=(), on_paper=True))
