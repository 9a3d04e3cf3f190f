"""Sign-in slips: a code, good once, with which a person chooses their password."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select, update

from trainer.errors import RefusedError
from trainer.school.access.people import Person, read_person
from trainer.school.access.permissions import (
    open_exam,
    require_instructs,
    require_teaches,
    taught_by,
)
from trainer.school.accounts import pausing, throttle, tickets
from trainer.school.accounts.sign_ins import shut_out
from trainer.school.accounts.tickets import LASTS, Purpose
from trainer.school.classes.classes import read_trainees
from trainer.school.storage.database import Database
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.classes import enrolments
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.sign_on import links


@dataclass(frozen=True)
class SignInSlip:
    person: Person
    code: str
    expires_at: datetime

    @property
    def path(self) -> str:
        return f"/account?code={self.code}"


def new_sign_in_slip(sql: Connection, person: Person, now: datetime) -> SignInSlip:
    code = tickets.issue(sql, Purpose.SIGN_IN_SLIP, person.id, now)
    return SignInSlip(person, code, now + LASTS[Purpose.SIGN_IN_SLIP])


def awaiting_sign_in_slips(db: Database, actor: Person, class_id: int) -> list[Person]:
    """List a class's trainees who have neither a password nor a link to a provider."""
    without = select(people.c.id).join(enrolments).where(people.c.password_hash.is_(None))
    without = without.where(people.c.id.not_in(select(links.c.person_id)))
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        waiting = set(sql.scalars(without.where(enrolments.c.class_id == class_id)))
        return [each for each in read_trainees(sql, class_id) if each.id in waiting]


def sign_in_slips_for(db: Database, actor: Person, class_id: int) -> list[SignInSlip]:
    """Make a slip for each trainee with no way in. Earlier slips stay good until one is used."""
    waiting = awaiting_sign_in_slips(db, actor, class_id)
    with db.writing() as sql:
        for person in waiting:
            pausing.pause_other_classes(sql, actor, person.id, db.now())
        return [new_sign_in_slip(sql, person, db.now()) for person in waiting]


def reset_password(db: Database, actor: Person, person_id: int) -> SignInSlip:
    with db.writing() as sql:
        require_instructs(sql, actor, person_id)
        lock_person(sql, person_id)
        person = read_person(sql, person_id)
        if run_id := open_exam(sql, person_id, db.now()):
            its_class = select(exams.c.class_id).join(sittings).where(sittings.c.run_id == run_id)
            if sql.scalar(its_class) not in set(sql.scalars(taught_by(actor))):
                raise RefusedError("They are taking another class's exam. Try again after it.")
        pausing.pause_other_classes(sql, actor, person_id, db.now())
        pausing.resume_own_classes(sql, actor, person_id)  # every other slip is about to be void
        return start_over(sql, person, db.now())


def start_over(sql: Connection, person: Person, now: datetime) -> SignInSlip:
    """Clear a person's password and sign-ins, and make a slip that is then the only way in."""
    sql.execute(update(people).where(people.c.id == person.id).values(password_hash=None))
    shut_out(sql, person.id)
    throttle.forgive(sql, person.username)
    return new_sign_in_slip(sql, person, now)
