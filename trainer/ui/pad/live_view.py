"""What a phone is told in a live round. Its verdict waits for the reveal."""

from trainer.quiz.cue import LiveRoundState
from trainer.school.live.playing import Seat
from trainer.school.practice.answers import Marked
from trainer.ui.pad.view import Json, turn_view, verdict_view


def stage_view(cue: LiveRoundState) -> Json:
    """When it changes, the phone looks again."""
    return {"stage": "over" if cue.is_over else cue.step}


def seat_view(seat: Seat) -> Json:
    cue, turn, question = seat.cue, seat.turn, seat.turn.question
    view = turn_view(turn) | stage_view(cue) | {"right": None, "length": None}
    if cue.is_over or (cue.is_asking and not seat.verdict):
        return view
    if not question:
        return view | {"waiting": f"You are in, as {seat.name}. The first question is coming."}
    if not seat.verdict:
        answer = question.in_words(question.answer).removesuffix(".")
        return view | {"waiting": f"No answer came in time. It is: {answer}."}
    if cue.is_asking:
        given = question.in_words(seat.verdict.given).removesuffix(".")
        return view | {"waiting": f"You said {given}. Watch the screen."}
    verdict = verdict_view(turn.run, Marked(question, seat.verdict), ())
    return view | {"waiting": "Watch the screen.", "verdict": verdict}
