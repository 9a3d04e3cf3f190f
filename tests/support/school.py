"""People and classes for a test, made without a browser."""

from datetime import timedelta

from trainer.school.access import people
from trainer.school.accounts import operator
from trainer.school.classes import classes
from trainer.ui.parts.cookies import COOKIE

_COMPILERS = {}  # a dialect and its compiled statements for each kind of database


def share_compiled_statements(db):
    """Spare a new engine compiling each statement again, which costs more than running it."""
    engine = db.engine
    engine.dialect, compiled = _COMPILERS.setdefault(engine.name, (engine.dialect, {}))
    engine.update_execution_options(compiled_cache=compiled)


def guest(db):
    return people.identify_or_admit(db, people.new_token())


def instructor(db, name="Instructor One"):
    return operator.create_instructor(db, name)


def classroom(db, *names, teacher=None, name="Dice 101"):
    """An instructor, a class of theirs, and a trainee for each name."""
    teacher = teacher or instructor(db)
    klass = classes.create_class(db, teacher, name)
    return teacher, klass, [classes.add_trainee(db, teacher, klass.id, each) for each in names]


def token_for(db, person, lasts=timedelta(hours=12)):
    with db.writing() as sql:
        return people.open_session(sql, person.id, db.now() + lasts)


def signed_in(db, person, **options):
    """For `visit(url, **signed_in(db, person))`: a browser that is signed in from the start."""
    cookie = {
        "name": COOKIE,
        "value": token_for(db, person, **options),
        "path": "/",
        "httpOnly": True,
    }
    cookies = [cookie | {"domain": host} for host in ("127.0.0.1", "classroom.test")]
    return {"storage_state": {"cookies": cookies}}
