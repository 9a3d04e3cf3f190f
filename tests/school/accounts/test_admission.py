"""Passwords, slips, class codes and sign-ins."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from tests.support.account import PASSWORD, enter, give_password, new_browser
from tests.support.school import classroom, token_for
from trainer.errors import PlainError, RefusedError
from trainer.school.access.people import NotAllowedError, Role, identify, identify_or_admit
from trainer.school.accounts import admission, operator, sign_in_slips, sign_ins
from trainer.school.accounts.throttle import ThrottledError
from trainer.school.accounts.tickets import SpentError
from trainer.school.classes import class_settings, classes
from trainer.school.storage.tables.schema import metadata


def signs_in(db, name, password=PASSWORD, browser=None, kept=False):
    browser = browser or new_browser()
    return enter(db, browser, admission.sign_in(db, browser, name, password), kept)


def fail(db, times, name, browser=None):
    for _ in range(times):
        with pytest.raises(NotAllowedError, match="do not match"):
            signs_in(db, name, "not the password", browser)


def test_a_set_up_link_makes_one_instructor_and_then_every_link_is_dead(db):
    first, second = (operator.set_up_link(db).partition("=")[2] for _ in range(2))
    browser = new_browser()
    with pytest.raises(SpentError):
        admission.set_up(db, browser, "made up", "Intruder", PASSWORD)
    ticket = admission.set_up(db, browser, first, "Instructor One", PASSWORD)
    assert enter(db, browser, ticket).person.role is Role.INSTRUCTOR
    for secret in (first, second):
        assert not admission.awaits_set_up(db, secret)
        with pytest.raises(SpentError):
            admission.set_up(db, browser, secret, "Intruder", PASSWORD)
    assert operator.set_up_link(db) is None


def test_a_sign_in_has_a_new_token_and_expires_or_is_ended(db, clock):
    _, _, [trainee] = classroom(db, "Zoë O'Neil")
    give_password(db, trainee, "crème brûlée")
    browser, password = new_browser(), "cre\u0300me bru\u0302le\u0301e"
    identify_or_admit(db, browser.token)
    ticket = admission.sign_in(db, browser, " zoe o’neil", password)
    with pytest.raises(SpentError):
        enter(db, new_browser(), ticket)
    today = enter(db, browser, ticket).token
    with pytest.raises(SpentError):
        enter(db, browser, ticket)
    assert identify(db, browser.token).role is Role.GUEST
    kept, ended = (signs_in(db, "zoe.oneil", password, kept=True).token for _ in range(2))
    sign_ins.sign_out(db, ended)
    clock.advance(hours=11, minutes=59)
    assert [identify(db, token) for token in (today, kept, ended)] == [trainee, trainee, None]
    clock.advance(minutes=1)
    assert [identify(db, token) for token in (today, kept)] == [None, trainee]
    clock.advance(days=30)
    assert identify(db, kept) is None


def test_a_slip_works_once_and_for_thirty_days(db, clock):
    teacher, klass, [one, two] = classroom(db, "Trainee A", "Trainee B")
    first, unused = sign_in_slips.sign_in_slips_for(db, teacher, klass.id)
    reprinted, _ = sign_in_slips.sign_in_slips_for(db, teacher, klass.id)
    fail(db, 1, "Trainee A")
    with pytest.raises(RefusedError, match="8 to 200"):
        admission.use_sign_in_slip(db, new_browser(), first.code, "short")
    admission.use_sign_in_slip(db, new_browser(), first.code.lower().replace("-", " "), PASSWORD)
    assert signs_in(db, "Trainee A").person == one
    assert sign_in_slips.awaiting_sign_in_slips(db, teacher, klass.id) == [two]
    assert admission.look_up(db, new_browser(), unused.code) == two
    for days, slip in ((0, first), (0, reprinted), (30, unused)):
        clock.advance(days=days)
        with pytest.raises(NotAllowedError, match="slip"):
            admission.use_sign_in_slip(db, new_browser(), slip.code, "another password")


def test_a_reset_or_a_change_ends_every_sign_in_and_the_old_password(db):
    teacher, _, [trainee] = classroom(db, "Trainee A")
    give_password(db, trainee)
    elsewhere, here = token_for(db, trainee), new_browser()
    with pytest.raises(NotAllowedError):
        admission.change_password(db, trainee, here, "a wrong guess", "brass rail 12")
    assert identify(db, elsewhere) == trainee
    token = enter(db, here, admission.change_password(db, trainee, here, PASSWORD, "brass rail 12"))
    assert (identify(db, elsewhere), identify(db, token.token)) == (None, trainee)

    under_way = admission.sign_in(db, here, "Trainee A", "brass rail 12")
    slip = sign_in_slips.reset_password(db, teacher, trainee.id)
    assert identify(db, token.token) is None
    with pytest.raises(SpentError):
        enter(db, here, under_way)
    for old in (PASSWORD, "brass rail 12", ""):
        with pytest.raises(NotAllowedError):
            signs_in(db, "Trainee A", old)
    assert admission.look_up(db, here, slip.code) == trainee


def test_no_secret_is_stored_as_it_is(db):
    teacher, _, [trainee, other] = classroom(db, "Trainee A", "Trainee B")
    give_password(db, trainee)
    fail(db, 1, "passwordinthenamebox")
    secrets = [PASSWORD, "passwordinthenamebox", signs_in(db, "Trainee A").token]
    secrets.append(sign_in_slips.reset_password(db, teacher, other.id).code)
    with db.reading() as sql:
        stored = str([sql.execute(select(table)).all() for table in metadata.sorted_tables])
    assert "$argon2id$" in stored
    assert not [secret for secret in secrets if secret in stored]


def test_joining_by_class_code(db):
    teacher, klass, _ = classroom(db, "Trainee A")
    _, second, _ = classroom(db, "Trainee B", teacher=teacher, name="Dice 102")
    browser = new_browser()
    with pytest.raises(RefusedError, match="in this class already"):
        admission.join_as_new(db, browser, klass.code, "trainee  a", PASSWORD)
    ticket = admission.join_as_new(db, browser, klass.code.lower(), "Trainee B", PASSWORD)
    joiner = enter(db, browser, ticket).person
    assert (joiner.role, joiner.username) == (Role.TRAINEE, "trainee.b2")
    admission.join(db, joiner, browser, second.code)
    assert {each.id for each in classes.classes_joined(db, joiner)} == {klass.id, second.id}

    class_settings.change_code(db, teacher, klass.id)
    class_settings.let_join(db, teacher, second.id, False)
    for code in (klass.code, second.code, "", "\0"):
        with pytest.raises(NotAllowedError, match="No class is open"):
            admission.join_as_new(db, browser, code, "Trainee C", PASSWORD)


def test_signing_in_with_a_class_code_joins_the_class_if_the_password_is_right(db):
    teacher, _, [trainee] = classroom(db, "Trainee A")
    _, second, _ = classroom(db, teacher=teacher, name="Dice 102")
    for person in (teacher, trainee):
        give_password(db, person)
    with pytest.raises(NotAllowedError):
        admission.sign_in(db, new_browser(), trainee.name, "a wrong guess", class_code=second.code)
    admission.sign_in(db, new_browser(), teacher.name, PASSWORD, class_code=second.code)
    assert classes.trainees_of(db, teacher, second.id) == []
    admission.sign_in(db, new_browser(), trainee.name, PASSWORD, class_code=second.code)
    assert classes.trainees_of(db, teacher, second.id) == [trainee]


def test_guessing_a_password_stops_that_account_from_that_address_for_a_while(db, clock):
    teacher, _, trainees = classroom(db, "Trainee A", "Trainee B")
    for trainee in trainees:
        give_password(db, trainee)
    fail(db, 10, "Trainee A")
    clock.advance(minutes=5)
    with pytest.raises(ThrottledError, match="10 min"):
        signs_in(db, "Trainee A")
    assert signs_in(db, "Trainee B").person == trainees[1]
    assert signs_in(db, "Trainee A", browser=new_browser("192.0.2.2")).person == trainees[0]
    clock.advance(minutes=10)
    assert signs_in(db, "Trainee A").person == trainees[0]
    fail(db, 10, "Trainee A")
    sign_in_slips.reset_password(db, teacher, trainees[0].id)
    give_password(db, trainees[0])
    assert signs_in(db, "Trainee A").person == trainees[0]


def test_one_browser_guessing_does_not_shut_out_its_classroom(db):
    _, klass, _ = classroom(db)
    prankster = new_browser()

    def guess(browser):
        with pytest.raises(PlainError) as refusal:
            admission.look_up(db, browser, "AAAA-AAAA")
        return refusal.type

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(guess, [prankster] * 30)).count(NotAllowedError) == 20
    with pytest.raises(ThrottledError):
        admission.look_up(db, prankster, klass.code)
    for classmate in (new_browser() for _ in range(60)):
        assert guess(classmate) is NotAllowedError
    patient = new_browser()
    assert all(admission.look_up(db, patient, klass.code) == klass for _ in range(21))
