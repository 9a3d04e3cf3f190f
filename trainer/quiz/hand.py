"""A hand as a run counts it: each roll is one answer, and each of its jobs is one more."""

from collections import Counter
from dataclasses import replace

from trainer.quiz.answers.roll import WholeRoll, grade_roll
from trainer.quiz.grading import Scored, grade
from trainer.quiz.question import Question
from trainer.quiz.roll.log import Gesture, Log, log_text, read_log
from trainer.quiz.stats import marked_time


def is_a_roll(question: Question) -> bool:
    return isinstance(question.kind, WholeRoll)


def with_jobs(question: Question) -> list[Question]:
    """List a question and then, if it is a roll, the question of each job."""
    jobs = question.kind.work.jobs if isinstance(question.kind, WholeRoll) else ()
    return [question, *(job.question for job in jobs)]


def score_roll(roll: Question, typed: str, pace: int | None = None, least: int = 0) -> list[Scored]:
    """Score a roll and then each job, with every dollar and every millisecond counted once.

    A roll that the dice moved on from took its `pace`. One that is known to have taken at `least`
    so many milliseconds has any that its log leaves out shared among its answers.
    """
    graded, verdict = grade_roll(roll, typed), grade(roll, typed)
    is_finished = any(action.gesture is Gesture.NEXT for action in read_log(typed))
    claimed = graded.millis if is_finished or not pace else max(graded.millis, 1000 * pace)
    least = min(least, 1000 * pace) if pace else least
    times = [job.millis for job in graded.jobs if job.millis is not None]
    unclaimed = max(least - claimed, 0) // (1 + len(times))
    jobs = (
        Scored(
            replace(job.question, roll_number=roll.roll_number),
            job.typed,
            job.right,
            None if job.millis is None else marked_time(job.millis + unclaimed),
            job.slip,
            job.mispaid,
        )
        for job in graded.jobs
    )
    return [verdict.scored(roll, typed, marked_time(claimed - sum(times) + unclaimed)), *jobs]


def score_so_far(roll: Question, typed: str) -> list[Scored]:
    """Score a roll that an audition ended in. The jobs that were not begun were not reached."""
    return [each for each in score_roll(roll, typed) if each.millis is not None]


def not_in(saved: str, sent: Log) -> Log:
    """Pick the actions that a saved log lacks, whatever times another device gave them."""
    had, new = Counter(action[:3] for action in read_log(saved or "[]")), []
    for action in sent:
        had[action[:3]] -= 1
        if had[action[:3]] < 0:
            new.append(action)
    return tuple(new)


def merged(saved: str, sent: Log) -> str:
    """Add to a saved log the actions that it lacks. What was done stays done, and in its order."""
    log = read_log(saved or "[]")
    last = log[-1].millis if log else 0
    later = (each._replace(millis=max(each.millis, last)) for each in not_in(saved, sent))
    return log_text(read_log(log_text((*log, *later))))  # reading it checks its length
