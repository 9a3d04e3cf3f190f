"""The ways in. Each proves who is there, and gives a ticket that `sign_ins.enter` will honor.

`keep` is the person's word that the guest's history in this browser is theirs.
"""

from datetime import datetime

from sqlalchemy import Connection, select, update

from trainer.errors import RefusedError
from trainer.school.access.codes import SIGN_IN_CODE_LENGTH, as_code
from trainer.school.access.creating import add_person, has_instructor
from trainer.school.access.names import LONGEST_NAME, as_username, checked_name
from trainer.school.access.people import NotAllowedError, Person, Role, person_from
from trainer.school.access.permissions import require_no_open_exam
from trainer.school.accounts import guests, passwords, throttle, tickets
from trainer.school.accounts.sign_ins import Browser, shut_out
from trainer.school.accounts.tickets import Purpose, SpentError
from trainer.school.classes.classes import Class, class_from, enroll, read_trainees
from trainer.school.storage.database import Database
from trainer.school.storage.locks import advisory_lock
from trainer.school.storage.tables import people as tables
from trainer.school.storage.tables.classes import classes
from trainer.school.storage.tables.people import people

_WRONG_PASSWORD = (
    "That name and password do not match. "
    "If you share a name with someone, use the numbered username that you were given."
)
_WRONG_SLIP = "That slip is mistyped, used or out of date. Ask for a new one."
WRONG_CLASS_CODE = "No class is open with that code. Check it with your instructor."


def sign_in(
    db: Database,
    browser: Browser,
    name: str,
    password: str,
    *,
    keep: bool = False,
    class_code: str | None = None,
) -> str:
    """Check a password and return a ticket. A trainee with a class code joins that class too."""
    klass = _class_of(db, browser, class_code) if class_code else None
    person, proved = prove(db, browser, name, password)
    with db.writing() as sql:
        require_unchanged(sql, person.id, proved)
        if klass and person.role is Role.TRAINEE:
            enroll(sql, klass.id, person.id, db.now())
        return admit(db, sql, browser, person.id, keep)


def change_password(db: Database, actor: Person, browser: Browser, old: str, new: str) -> str:
    """Change a password, sign the person out everywhere, and return a ticket for this browser."""
    new_hash = passwords.hash_of_new(new, actor.name)
    _, proved = prove(db, browser, actor.username or "", old)
    with db.writing() as sql:
        require_unchanged(sql, actor.id, proved)
        require_no_open_exam(sql, actor, db.now())
        set_password(sql, actor.id, new_hash)
        return admit(db, sql, browser, actor.id, keep=False)


def look_up(db: Database, browser: Browser, typed: str) -> Class | Person:
    """Find the class that a class code opens, or the person whose slip it is."""
    code, limits = as_code(typed), throttle.on_codes(browser)
    is_slip = len(code.replace("-", "")) == SIGN_IN_CODE_LENGTH
    with db.reading() as sql:  # a right code writes nothing: a whole class opens one at once
        throttle.require_within(sql, limits, db.now())
        found = owner_of_slip(sql, code, db.now()) if is_slip else open_class(sql, code)
    if found:
        return found
    with throttle.guess(db, limits):
        raise NotAllowedError(_WRONG_SLIP if is_slip else WRONG_CLASS_CODE)


def use_sign_in_slip(
    db: Database, browser: Browser, code: str, password: str, *, keep: bool = False
) -> str:
    new_hash = passwords.hash_of_new(password, look_up(db, browser, code).name)
    with db.writing() as sql:
        person_id = tickets.spend(sql, Purpose.SIGN_IN_SLIP, as_code(code), db.now())
        set_password(sql, person_id, new_hash)
        return admit(db, sql, browser, person_id, keep)


def join_as_new(
    db: Database, browser: Browser, code: str, name: str, password: str, *, keep: bool = False
) -> str:
    klass, name = _class_of(db, browser, code), checked_name(name)
    new_hash = passwords.hash_of_new(password, name)
    with db.writing() as sql:
        person = add_newcomer(sql, klass, name, db.now())
        set_password(sql, person.id, new_hash)
        return admit(db, sql, browser, person.id, keep)


def add_newcomer(sql: Connection, klass: Class, name: str, now: datetime) -> Person:
    """Make a trainee's account and enroll it, unless the class has someone of that name."""
    advisory_lock(sql)
    if as_username(name) in (as_username(each.name) for each in read_trainees(sql, klass.id)):
        raise RefusedError(
            f"{name} is in this class already. If that is you, sign in, or ask your "
            "instructor for your slip. If not, add a middle name or initial."
        )
    person = add_person(sql, Role.TRAINEE, name, now)
    enroll(sql, klass.id, person.id, now)
    return person


def join(db: Database, actor: Person, browser: Browser, code: str) -> Class:
    if actor.role is not Role.TRAINEE:
        raise NotAllowedError("Only a trainee can join a class.")
    klass = _class_of(db, browser, code)
    with db.writing() as sql:
        enroll(sql, klass.id, actor.id, db.now())
    return klass


def awaits_set_up(db: Database, secret: str | None = None) -> bool:
    """Tell whether the school has no instructor yet, and a link's secret, if given, is valid."""
    with db.reading() as sql:
        link = select(tables.tickets).where(tickets.valid(Purpose.SET_UP, secret or "", db.now()))
        return not has_instructor(sql) and (secret is None or bool(sql.execute(link).first()))


def set_up(
    db: Database, browser: Browser, secret: str, name: str, password: str, *, keep: bool = False
) -> str:
    new_hash = passwords.hash_of_new(password, checked_name(name))
    with db.writing() as sql:
        advisory_lock(sql)
        tickets.spend(sql, Purpose.SET_UP, secret, db.now())
        if has_instructor(sql):
            raise SpentError
        person = add_person(sql, Role.INSTRUCTOR, name, db.now())
        set_password(sql, person.id, new_hash)
        return admit(db, sql, browser, person.id, keep)


def owner_of_slip(sql: Connection, code: str, now: datetime) -> Person | None:
    slip = tickets.valid(Purpose.SIGN_IN_SLIP, code, now)
    row = sql.execute(select(people).join(tables.tickets).where(slip)).first()
    return person_from(row) if row else None


def open_class(sql: Connection, code: str) -> Class | None:
    is_open = (classes.c.code == code, classes.c.joinable, ~classes.c.archived)
    row = sql.execute(select(classes).where(*is_open)).first()
    return class_from(row) if row else None


def _class_of(db: Database, browser: Browser, code: str) -> Class:
    if isinstance(found := look_up(db, browser, code), Class):
        return found
    raise RefusedError("That is the code on a sign-in slip. Sign out to use it.")


def prove(db: Database, browser: Browser, name: str, password: str) -> tuple[Person, str]:
    """Check a password, and return its owner and the hash that it matched."""
    username = as_username(name[: 2 * LONGEST_NAME])
    with throttle.guess(db, throttle.on_passwords(browser, username)):
        with db.reading() as sql:
            row = sql.execute(select(people).where(people.c.username == username)).first()
        if not passwords.is_right(password, row.password_hash if row else None) or not row:
            raise NotAllowedError(_WRONG_PASSWORD)
    return person_from(row), row.password_hash


def require_unchanged(sql: Connection, person_id: int, proved: str) -> None:
    """Refuse a password that was reset while it was being checked."""
    stored = select(people.c.password_hash).where(people.c.id == person_id).with_for_update()
    if sql.scalar(stored) != proved:
        raise NotAllowedError(_WRONG_PASSWORD)


def set_password(sql: Connection, person_id: int, new_hash: str) -> None:
    sql.execute(update(people).where(people.c.id == person_id).values(password_hash=new_hash))
    shut_out(sql, person_id)


def admit(db: Database, sql: Connection, browser: Browser, person_id: int, keep: bool) -> str:
    if keep:
        guests.hand_over(sql, browser.token, person_id, db.now())
    return tickets.issue(sql, Purpose.COOKIE, person_id, db.now(), only_for=browser.token)
