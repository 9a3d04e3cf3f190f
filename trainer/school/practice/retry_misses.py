"""Asking one run's misses again."""

from trainer.errors import RefusedError
from trainer.quiz.hand import is_a_roll
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.access.people import Person
from trainer.school.practice import runs
from trainer.school.practice.limits import require_room_for_run
from trainer.school.sets.catalogue import is_outdated
from trainer.school.storage.database import Database


def start_misses_of(db: Database, actor: Person, run_id: int) -> int:
    """Start a run of just the misses that another's summary lists, mended since or not.

    A written question that has been edited since is left out, as it is from My misses.
    """
    ended = runs.look(db, actor, run_id)
    plan = ended.run.plan
    misses = ended.summary.misses if ended.summary else []
    missed = [miss.question for miss in misses if not is_a_roll(miss.question)]
    with db.reading() as sql:
        missed = [question for question in missed if not is_outdated(sql, question)]
    if not (missed and plan.rules.shows_verdicts):
        raise RefusedError("That practice has no misses to ask again.")
    # Its count keeps it from being resumed in place of My misses, which has none.
    again = Plan(Mode.MISSES, "These misses", form=plan.form, count=len(missed), pars=plan.pars)
    with db.writing() as sql:
        require_room_for_run(sql, actor, db.now())
        return runs.start(sql, actor.id, again, ended.run.house, missed, db.now())
