"""What the browser is told. A question's answer is never in it before the verdict."""

from collections.abc import Sequence

from drills.catalogue import CATALOGUE
from trainer import felt
from trainer.craps.bet import Bet
from trainer.craps.cheques import Stack
from trainer.craps.money import Cents, dollars
from trainer.craps.order import AREAS, area_of, by_spot
from trainer.quiz.drill import TIERS
from trainer.quiz.grading import cutting_tip
from trainer.quiz.question import Answer, Flow, Question, Takes
from trainer.quiz.run import Form, Mode, Run
from trainer.quiz.scene import Scene
from trainer.quiz.summary import Summary
from trainer.quiz.wording import mispay, table_in_words, typed_in_words
from trainer.school.practice.answers import Marked
from trainer.school.practice.runs import Turn

Json = dict[str, object]


def turn_view(turn: Turn, *, narrow: bool) -> Json:
    run = turn.run
    missed = Marked(turn.question, turn.miss) if turn.question and turn.miss else None
    return {
        "title": run.plan.title,
        "house": run.house.name,
        "answered": run.answered,
        "right": run.right if run.plan.shows_verdicts else None,
        "length": None if run.plan.mode is Mode.GAME else run.length,  # it would give away the 7
        "secondsLeft": (run.ends_at - turn.now).total_seconds() if run.ends_at else None,
        "seconds": run.plan.seconds,
        "question": _question(run, turn.question, narrow) if turn.question else None,
        "emptyTable": felt.draw(run.house, Scene(), narrow=narrow) if run.awaits_start else "",
        "tooLate": turn.too_late,
        "summary": _summary(run, turn.summary) if turn.summary else None,
        "verdict": verdict_view(run, missed, ()) if missed else None,
    }


def verdict_view(run: Run, marked: Marked, cheques: Stack) -> Json:
    question, verdict = marked.question, marked.verdict
    shown: Json = {
        "right": verdict.right,
        "given": question.in_words(verdict.given),
        "tip": cutting_tip(cheques) if sum(cheques) == verdict.given else "",
    }
    if verdict.right and isinstance(verdict.given, tuple):
        return shown | {"given": f"{len(verdict.given) or 'none'} taken"}
    if verdict.right:
        return shown
    return shown | {
        "answer": question.in_words(question.answer),
        "situation": question.situation,
        "slip": verdict.slip.says if verdict.slip else "",
        "mispaid": mispay(question, question.in_words(verdict.given), verdict.mispaid),
        "working": question.working,
        "key": question.key,
        "mustCorrect": run.correcting,
        **_marks(question, verdict.given),
    }


def _marks(question: Question, given: Answer) -> Json:
    """Where the answer is bets, only the difference is worth reading."""
    due = question.answer
    if not (isinstance(due, tuple) and isinstance(given, tuple)):
        return {"bets": []}
    faults = {"Left up": set(due) - set(given), "Did not lose": set(given) - set(due)}
    told = [(fault, question.in_words(tuple(tags))) for fault, tags in faults.items() if tags]
    return {"bets": due, "marked": given, "faults": told}


def _question(run: Run, question: Question, narrow: bool) -> Json:
    drill, scene = CATALOGUE.get(question.drill), question.scene
    title, in_a_game = drill.title if drill else question.drill, run.plan.mode is Mode.GAME
    heading = (
        (f"Roll {question.roll_number}", title) if in_a_game else (title, TIERS[question.tier])
    )
    return {
        "number": run.number,
        "heading": " · ".join(heading),
        "picture": felt.draw(run.house, scene, narrow=narrow),
        "pictureInWords": table_in_words(scene),
        "situation": question.situation if run.plan.form is Form.TEXT else "",
        "call": question.call,
        "ask": question.ask,
        "takes": question.takes,
        "choices": [vars(choice) for choice in question.choices],
        "areas": _areas(scene.bets) if question.takes is Takes.BETS else [],
        "cuttable": question.flow is Flow.TO_PLAYER and question.takes is Takes.AMOUNT,
        "hasKey": run.plan.gives_hints and bool(question.key),
    }


def _areas(bets: Sequence[Bet]) -> list[Json]:
    spots: dict[str, list[Json]] = {}
    for stacks in by_spot(bets):
        bet = stacks[0]
        label = bet.spot.label.replace(" on the", "") + (f" ({bet.call})" if bet.call else "")
        spot: Json = {"label": label, "tags": [each.tag for each in stacks]}
        spots.setdefault(area_of(bet), []).append(spot)
    return [{"name": a, "key": str(AREAS.index(a) + 1), "spots": spots[a]} for a in spots]


def _summary(run: Run, summary: Summary) -> Json:
    misses = [
        {
            "situation": miss.question.situation,
            "table": table_in_words(miss.question.scene),
            "call": miss.question.call,
            "ask": miss.question.ask,
            "given": typed_in_words(miss.question, miss.typed),
            "answer": miss.question.in_words(miss.question.answer),
        }
        for miss in summary.misses
    ]
    figures = {
        "Accuracy": f"{summary.percent}%" if summary.out_of else None,
        "Median time": _seconds(summary.median_seconds),
    }
    if run.plan.mode is Mode.GAME:
        mispaid = dollars(summary.overpaid + summary.shorted)
        figures |= {"Time a roll": _seconds(summary.seconds_a_roll), "Mispaid": mispaid}
    else:
        figures |= {"Overpaid": _if_any(summary.overpaid), "Shorted": _if_any(summary.shorted)}
    return {
        "score": f"{summary.right} of {summary.out_of} right",
        "remark": _remark(run, summary),
        "figures": [(label, figure) for label, figure in figures.items() if figure],
        "misses": misses,
    }


def _remark(run: Run, summary: Summary) -> str:
    if (mark := run.plan.pass_mark) is not None:
        return f"{'Passed' if summary.percent >= mark else 'Not passed'}: the mark is {mark}%."
    if run.plan.mode is not Mode.SPRINT:
        return "Not one miss." if summary.out_of and summary.right == summary.out_of else ""
    if summary.right > (summary.best_before or 0):
        return "A personal best."
    return f"Your best is {summary.best_before}." if summary.best_before else ""


def _seconds(seconds: float | None) -> str | None:
    return None if seconds is None else f"{seconds:.1f} s"


def _if_any(amount: Cents) -> str | None:
    return dollars(amount) if amount else None
