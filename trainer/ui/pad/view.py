"""Builds what the pad shows. On a run that the server marks, no answer goes before its verdict."""

from drills.catalogue import CATALOGUE, title_for
from drills.lessons.syllabus import new_words
from trainer import felt
from trainer.craps.cheques import Stack
from trainer.craps.house.rules import House
from trainer.craps.money import Cents, dollars
from trainer.craps.talk.stick import full_call
from trainer.errors import UnreadableError
from trainer.quiz.answers.watch import Watching
from trainer.quiz.audition import CALLS, by_part
from trainer.quiz.drill import TIERS
from trainer.quiz.grading import Verdict, cutting_tip, grade
from trainer.quiz.hand import is_a_roll
from trainer.quiz.live_round import LiveRoundState
from trainer.quiz.plan import Form, Plan, goal_in_words, passes
from trainer.quiz.question import Question
from trainer.quiz.roll.log import read_log, standing
from trainer.quiz.run import Run
from trainer.quiz.scene import Scene
from trainer.quiz.stats import time_in_words
from trainer.quiz.summary import Attempt, Summary
from trainer.quiz.wording import mispay, table_in_words, table_left_unsaid, typed_in_words
from trainer.school.live.playing import Seat
from trainer.school.practice.answers import Marked
from trainer.school.practice.runs import Turn
from trainer.ui.pad.hand_view import hand_summary
from trainer.ui.pad.messages import (
    ChequeView,
    MissView,
    QuestionView,
    StageView,
    StepView,
    SummaryView,
    SummaryWords,
    TurnView,
    VerdictView,
)
from trainer.ui.pad.watch_view import with_beats
from trainer.ui.pad.words import SUMMARY_WORDS

_BEFORE_THE_CALLS = ("first-hand", "cheques")  # the units ahead of the don'ts and the field


def summary_words(run: Run) -> SummaryWords:
    """Give the words of a run's summary. A lesson has no score, and names what it taught."""
    if not run.plan.rules.teaches:
        return SUMMARY_WORDS
    words = ", ".join(new_words(run.plan.lesson, run.house))
    return SUMMARY_WORDS | {"score": "Lesson done", "lessonDone": words and f"New words: {words}."}


def turn_view(turn: Turn) -> TurnView:
    run = turn.run
    is_marked_by_roll = run.plan.is_a_hand and not run.plan.is_dealt_ahead
    return {
        "title": run.plan.title,
        "house": run.house.name,
        "answered": run.answered,
        "right": run.right if run.plan.rules.shows_verdicts and not is_marked_by_roll else None,
        "length": None if run.plan.is_a_hand else run.length,  # it would give away the 7
        "secondsLeft": (run.ends_at - turn.now).total_seconds() if run.ends_at else None,
        "seconds": run.plan.seconds,
        "pace": run.plan.pace,
        "isAgainstTheClock": run.plan.is_against_the_clock,
        "briefing": briefing(run.plan) if run.awaits_start else None,
        "question": question_view(run, turn.question, run.number) if turn.question else None,
        "offersNext": run.offers_next(turn.now),
        "emptyTable": felt.draw(run.house, Scene()) if run.awaits_start else "",
        "tooLate": turn.too_late,
        "summary": _summary(run, turn.summary) if turn.summary else None,
        "verdict": None,
        "log": run.log,
        "rollMillis": run.millis_up(turn.now),
    }


def rack_view(house: House) -> list[ChequeView]:
    return [
        {"cents": value, "label": dollars(value), "picture": felt.draw_cheque(value, color)}
        for value, color in reversed(house.rack.items())
    ]


def verdict_view(run: Run, marked: Marked, cheques: Stack) -> VerdictView:
    question, is_right = marked.question, marked.verdict.right
    miss: VerdictView = {} if is_right else miss_view(run, question)
    return call_view(run, question) | miss | own_verdict(marked, cheques)


def call_view(run: Run, question: Question) -> VerdictView:
    """Give the stick's full call, except where its words may not have been taught yet."""
    scene, drill = question.scene, CATALOGUE.get(question.drill)
    is_a_first_drill = drill and drill.unit in _BEFORE_THE_CALLS and not run.plan.is_a_hand
    if not scene.roll or question.teaching or is_a_first_drill:
        return {}
    return {"call": full_call(run.house, scene.bets, scene.roll, scene.hand)}


def miss_view(run: Run, question: Question) -> VerdictView:
    """Build the part of a verdict that is shown after any miss."""
    return {
        "answer": question.in_words(question.answer),
        "situation": _situation(question),
        "working": question.working,
        "key": question.key,
        "bets": question.kind.bets_in(question.answer),
    }


def own_verdict(marked: Marked, cheques: Stack) -> VerdictView:
    """Build the part of a verdict that depends on what was given."""
    question, verdict = marked.question, marked.verdict
    given = question.in_words(verdict.given)
    shown: VerdictView = {
        "right": verdict.right,
        "given": given,
        "tip": cutting_tip(cheques) if cheques and sum(cheques) == verdict.given else "",
    }
    if not verdict.right:
        shown["slip"] = verdict.slip.says if verdict.slip else ""
        shown["mispaid"] = mispay(question, given, verdict.mispaid, verdict.both_ways)
    return {**shown, **question.kind.pad_verdict(question, verdict.given)}


def listed_miss(question: Question) -> MissView:
    """Describe a miss as a summary lists it, but for what was given."""
    return {
        "situation": question.situation,
        "table": table_left_unsaid(question),
        "call": question.talk,
        "ask": question.prompt,
        "answer": question.in_words(question.answer),
    }


def attempt_miss(attempt: Attempt) -> MissView:
    given = typed_in_words(attempt.question, attempt.typed)
    return listed_miss(attempt.question) | {"given": given}


def step_view(run: Run, question: Question, attempt: Attempt | None, number: int) -> StepView:
    """Show a roll or a job of a finished hand, as it was marked."""
    verdict, left = Verdict(question.answer, right=False), "Not done in time"
    if attempt:
        try:
            verdict, left = grade(question, attempt.typed), ""
        except UnreadableError:  # as when the job was left
            left = attempt.typed
    marked = verdict_view(run, Marked(question, verdict), ())
    if left:
        marked["faults"] = [(left, question.in_words(question.answer))]
    view: StepView = {"question": question_view(run, question, number), "verdict": marked}
    if is_a_roll(question):
        log = standing(read_log(attempt.typed)) if attempt else ()
        view["worked"] = {"log": log, "sheet": question.kind.pad_marking(question)["roll"]}
    return view


def briefing(plan: Plan) -> tuple[str, str]:
    seconds = plan.seconds or 0
    if plan.audition:
        has_stick = CALLS in by_part(dict(plan.audition.steps))
        hands = "One hand on stick, then one on base" if has_stick else "One hand on base"
        return f"Up to {seconds // 60} minutes", f"{hands}, with no help."
    return f"{seconds} seconds", "Give as many right answers as you can."


def question_view(run: Run, question: Question, number: int) -> QuestionView:
    drill, scene = CATALOGUE.get(question.drill), question.scene
    title, in_a_game = title_for(question), run.plan.is_a_hand
    if in_a_game and scene.station:  # the drill's title would name the bet
        title = scene.station.capitalize()
    by_eye = drill and drill.by_eye
    heading = (
        (f"Roll {question.roll_number}", title) if in_a_game else (title, TIERS[question.tier])
    )
    view: QuestionView = {
        "number": number,
        "roll": question.roll_number if scene.roll else None,
        "heading": " · ".join(heading),
        "picture": (felt.draw_live if is_a_roll(question) else felt.draw)(run.house, scene),
        "pictureInWords": question.situation if by_eye else table_in_words(scene),
        "situation": _situation(question) if run.plan.form is Form.TEXT and not by_eye else "",
        "call": question.talk,
        "ask": question.prompt,
        "kind": question.kind.name,
        "choices": [{"label": each.label, "key": each.key} for each in question.choices],
        "cuttable": False,
        "hasKey": run.plan.rules.gives_hints and bool(question.key),
        "teaching": None,
        "beats": [],
        **question.kind.pad_entry(question),
    }
    if question.is_written:
        view["heading"], view["picture"], view["situation"] = title, "", ""
    if isinstance(question.kind, Watching):
        view = with_beats(run, question.kind, scene, view)
    if taught := question.teaching:  # under the lesson's own title, and with its own words
        view["teaching"] = {"text": taught.text, "lines": taught.lines}
        view["heading"] = view["situation"] = ""
    return view


def _situation(question: Question) -> str:
    """Word what is on the table. The puck's question has only its prompt over again."""
    return "" if question.asks == "puck" else question.situation


def _summary(run: Run, summary: Summary) -> SummaryView:
    words, median = SUMMARY_WORDS, summary.median_millis
    figures = {
        words["accuracy"]: f"{summary.percent}%" if summary.out_of else None,
        words["medianTime"]: None if median is None else time_in_words(median),
        words["overpaid"]: _if_any(summary.overpaid),
        words["shorted"]: _if_any(summary.shorted),
    }
    view: SummaryView = {
        "score": words["score"].format(right=summary.right, asked=summary.out_of),
        "remark": _remark(run, summary),
        "figures": [(label, figure) for label, figure in figures.items() if figure],
        "misses": list(map(attempt_miss, summary.misses)),
    }
    return hand_summary(run, summary, view) if run.plan.rules.is_a_hand else view


def _remark(run: Run, summary: Summary) -> str:
    if run.plan.pass_mark is not None:
        passed = passes(run.plan, summary.right, summary.out_of, summary.median_millis)
        return f"{'Passed' if passed else 'Not passed'}: the mark is {goal_in_words(run.plan)}."
    words, best = SUMMARY_WORDS, summary.best_before or 0
    if not run.plan.rules.keeps_a_best:
        return words["noMiss"] if summary.out_of and summary.right == summary.out_of else ""
    if summary.right > best:
        return words["newBest"]
    return words["oldBest"].format(best=best) if best else ""


def _if_any(amount: Cents) -> str | None:
    return dollars(amount) if amount else None


def stage_view(state: LiveRoundState) -> StageView:
    """Say where a live round stands. When that changes, the phone looks again."""
    return {"stage": "over" if state.is_over else state.step}


def seat_view(seat: Seat) -> TurnView:
    state, turn, question = seat.state, seat.turn, seat.turn.question
    view: TurnView = {**turn_view(turn), **stage_view(state), "right": None, "length": None}
    if state.is_over or (state.is_asking and not seat.verdict):
        return view
    if not question:
        return view | {"waiting": f"You are in, as {seat.name}. The first question is coming."}
    if not seat.verdict:
        answer = question.in_words(question.answer).removesuffix(".")
        return view | {"waiting": f"No answer came in time. It is: {answer}."}
    if state.is_asking:
        given = question.in_words(seat.verdict.given).removesuffix(".")
        return view | {"waiting": f"You said {given}. Watch the screen."}
    verdict = verdict_view(turn.run, Marked(question, seat.verdict), ())
    return view | {"waiting": "Watch the screen.", "verdict": verdict}
