"""What a run must reach to pass: its mark, and any speed."""

from trainer.quiz.percent import percent
from trainer.quiz.plan import Plan


def passes(plan: Plan, right: int, out_of: int, median_millis: int | None) -> bool:
    """
    >>> plan = Plan(pass_mark=80, speed=5)
    >>> passes(plan, 4, 5, 5000), passes(plan, 4, 5, 5001), passes(plan, 3, 5, 2000)
    (True, False, False)
    """
    in_time = not plan.speed or (median_millis is not None and median_millis <= 1000 * plan.speed)
    is_enough = right >= (plan.quota or 0)
    return in_time and is_enough and percent(right, out_of) >= (plan.pass_mark or 0)


def goal_in_words(plan: Plan) -> str:
    """
    >>> goal_in_words(Plan(pass_mark=90, speed=6)), goal_in_words(Plan(pass_mark=80, quota=10))
    ('90%, in 6 s an answer', '80%, with 10 right')
    """
    speed = f", in {plan.speed} s an answer" if plan.speed else ""
    quota = f", with {plan.quota} right" if plan.quota else ""
    return f"{plan.pass_mark}%{speed}{quota}"
