"""Setting ratings from the answers of a placement round."""

from datetime import datetime

from sqlalchemy import Connection, select

from trainer.quiz.drill import Catalogue
from trainer.quiz.learner.mastery import Rating, credit
from trainer.quiz.learner.placement import placed
from trainer.quiz.run import Run
from trainer.school.practice.learning import keep_rating, read_ratings
from trainer.school.storage.tables.practice import attempts


def place_in_unit(
    sql: Connection, person_id: int, run: Run, unit: str, catalogue: Catalogue, now: datetime
) -> None:
    """Called with each answer, so that a round left halfway still counts for what it reached."""
    skills = {name: drill for name, drill in catalogue.items() if drill.unit == unit}
    given = select(*attempts.c["drill", "right", "millis"]).where(
        attempts.c.run_id == run.id, attempts.c.drill.in_(skills)
    )
    earned = (
        credit(right, millis, run.plan.par(skills[skill]))
        for skill, right, millis in sql.execute(given)
    )
    credits = [each for each in earned if each is not None]
    ratings = read_ratings(sql, person_id)
    for skill, drill in skills.items():
        before = ratings.get(skill, Rating())
        if drill.offered(run.house) and (rating := placed(before, credits, now)) != before:
            keep_rating(sql, person_id, skill, rating)
