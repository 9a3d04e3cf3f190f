"""The summary of a dealt hand or a mock audition, as the browser is told it."""

from collections import Counter
from collections.abc import Container, Iterator
from datetime import timedelta
from itertools import groupby

from drills.making.calls import stick_call
from trainer.craps.money import Cents, dollars
from trainer.craps.settle import settle
from trainer.quiz.answers.next_job import NextJob
from trainer.quiz.audition import AuditionWorkload, part_marks
from trainer.quiz.question import Question
from trainer.quiz.roll.work import ORDER_OF_WORK
from trainer.quiz.run import Run
from trainer.quiz.stats import percent
from trainer.quiz.summary import Summary
from trainer.ui.pad.messages import RollView, SummaryView
from trainer.ui.pad.words import HAND_WORDS, SUMMARY_WORDS


def hand_summary(run: Run, summary: Summary, usual: SummaryView) -> SummaryView:
    """Put a hand's own figures and rolls into the summary that any run has."""
    view = usual | {"figures": list(_figures(run, summary)), "rolls": list(_missed_rolls(summary))}
    if workload := run.plan.audition:
        marks, mark, is_passed = mock_result(workload, run, summary)
        needed = run.plan.pass_mark
        why = "" if run.ended or run.answered == run.length else "Time ran out. "
        verdict = "A pass" if is_passed else "Not yet a pass"
        figures = [(part, f"{each}%") for part, each in marks.items()]
        if summary.rolls:
            both = map(dollars, (summary.overpaid, summary.shorted))
            figures.append(("Over / short", " / ".join(both)))
        view |= {
            "score": f"{mark}%",
            "remark": f"{why}{verdict}: the mark is {needed}%. {workload.why_lower(marks)}".strip(),
            "figures": figures,
        }
    return view


def _figures(run: Run, summary: Summary) -> Iterator[tuple[str, str]]:
    picks = {n for n, question in summary.steps.items() if question.drill == ORDER_OF_WORK}
    right = {attempt.number for attempt in summary.attempts if attempt.right}
    for label, steps in (
        (SUMMARY_WORDS["accuracy"], summary.steps.keys() - picks),
        (HAND_WORDS["order"], picks),
    ):
        if steps:
            yield label, f"{percent(len(steps & right), len(steps))}%"
    if seconds := summary.seconds_a_roll(run.plan.pace):
        yield HAND_WORDS["pace"], f"{3600 / seconds:,.0f}"
    if summary.rolls:
        yield SUMMARY_WORDS["overpaid"], dollars(summary.overpaid)
        yield SUMMARY_WORDS["shorted"], dollars(summary.shorted)
    elif summary.steps:
        yield "Mispaid", dollars(_mispaid_in_steps(run, summary))


def _mispaid_in_steps(run: Run, summary: Summary) -> Cents:
    """Add up the wrong pays and the bets left, in a hand that an earlier release dealt in steps.

    A bet counts once, however often it was left.
    """
    wrong, unworked = 0, dict[tuple[int, str], Cents]()
    for miss in summary.misses:
        question, cost = miss.question, miss.overpaid + miss.shorted
        if cost and isinstance(question.kind, NextJob):
            left = [tag for job in question.kind.jobs for tag in job.tags]
            unworked |= _at_stake(run, question, left)
        else:
            wrong += cost
    for question in summary.skipped.values():
        tags = question.scene.spotlight or question.kind.bets_in(question.answer)
        unworked |= _at_stake(run, question, tags)
    return wrong + sum(unworked.values())


def _at_stake(run: Run, question: Question, tags: Container[str]) -> dict[tuple[int, str], Cents]:
    """Find what some bets win or lose, by roll and tag. Those that do neither are left out."""
    scene = question.scene
    if not (roll := scene.roll):
        return {}
    return {
        (question.roll_number, bet.tag): abs(net)
        for bet in scene.bets
        if bet.tag in tags and (net := settle(run.house, bet, roll, scene.hand).net)
    }


def mock_result(
    workload: AuditionWorkload, run: Run, summary: Summary
) -> tuple[dict[str, int], int, bool]:
    """Give a mock audition's mark for each part, its whole mark, and whether that passes."""
    right = Counter(each.question.drill for each in summary.attempts if each.right)
    seconds = run.plan.seconds or 0
    if run.ends_at and run.answered == run.length:
        began = run.ends_at - timedelta(seconds=seconds)
        seconds = int((summary.attempts[-1].answered_at - began).total_seconds())
    parts = part_marks(workload, right, run.answered, seconds)
    mark = workload.mark(parts)
    return parts, mark, mark >= (run.plan.pass_mark or 0)


def _missed_rolls(summary: Summary) -> Iterator[RollView]:
    marked = {attempt.number: attempt.right for attempt in summary.attempts}
    for roll, steps in groupby(summary.steps.items(), key=lambda step: step[1].roll_number):
        numbers, questions = zip(*steps, strict=True)
        scene = next((each.scene for each in questions if each.scene.roll), questions[0].scene)
        misses = sum(marked.get(n) is False for n in numbers)
        faults = [f"{misses} miss{'es' * (misses > 1)}"] * bool(misses)
        faults += ["the dice moved on"] * any(number not in marked for number in numbers)
        if faults:
            yield {
                "name": HAND_WORDS["roll"].format(number=roll),
                "call": stick_call(scene.roll, scene.hand) if scene.roll else "",
                "faults": f"{', and '.join(faults).capitalize()}.",
                "first": numbers[0],
                "last": numbers[-1],
            }
