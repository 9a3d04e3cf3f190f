"""The line that an instructor would say for each thing that can go wrong on a roll."""

from trainer.craps.money import dollars
from trainer.craps.order import Rule
from trainer.quiz.roll.log import OFF, Gesture
from trainer.quiz.roll.work import DueJob, Fate, Step

RULE_SLIPS = {
    Rule.TAKE_FIRST: "paid-before-taking",
    Rule.LINE_FIRST: "line-not-paid-first",
    Rule.COME_FIRST: "place-before-come",
    Rule.DIRECTION: "paid-out-of-turn",
}
NOTHING_THERE, LEFT_UNDONE = "nothing-to-do-there", "work-left-undone"
WINNER_PASSED_OVER = "winner-passed-over"
STRAY_SLIPS = {
    (Gesture.TAKE, Fate.WINS): "took-a-winner",
    (Gesture.PAY, Fate.LOSES): "paid-a-loser",
}

PASSED_OVER = "{rule}: you passed over {what}."

_FATES = {
    Fate.WINS: "That bet won.",
    Fate.LOSES: "That bet lost. Take it.",
    Fate.MOVES: "That bet travels to the number.",
    Fate.GOES_BACK: "Those odds were off. They go back to the player.",
    Fate.IS_OFF: "That bet is off: it neither wins nor loses.",
    Fate.STAYS: "No action on that bet. Leave it up.",
    Fate.NOT_YOURS: "That bet is another dealer's to work.",
}
_ON_A_BET = (Gesture.TAKE, Gesture.PAY, Gesture.MOVE, Gesture.DOWN)
_STRAYS = {
    (Gesture.TAKE, Fate.WINS): "That's a winner. Leave it up, and pay it.",
    (Gesture.TAKE, Fate.LOSES): "That bet is taken already.",
    (Gesture.PAY, Fate.WINS): "That bet is paid already.",
    (Gesture.MOVE, Fate.MOVES): "That bet is where it belongs.",
}
_UNASKED = {
    Gesture.PUCK: "The puck stays where it is.",
    Gesture.SET: "Nobody called a bet for that spot.",
    Gesture.LAMMER: "Nobody called that bet off or on.",
    Gesture.REPLY: "Nobody is waiting for an answer.",
    Gesture.HAND: "That player has nothing coming.",
    Gesture.CALL: "No call is due.",
}
_LEFT = {
    Gesture.TAKE: "A loser is still up: {what}.",
    Gesture.PAY: "You haven't paid {what}.",
    Gesture.MOVE: "You haven't moved {what}.",
    Gesture.PUCK: "Don't forget the puck.",
    Gesture.SET: "You haven't set up {what}.",
    Gesture.DOWN: "You haven't handed back {what}.",
    Gesture.LAMMER: "See to the lammer on {what}.",
    Gesture.REPLY: "You haven't answered {what}.",
    Gesture.HAND: "You haven't settled {what}.",
    Gesture.CALL: "Call the roll.",
}


def stray_line(gesture: Gesture, fate: Fate | None) -> str:
    """Word an action that no job asks for. `fate` is that of the bet it reached for, if any."""
    if gesture not in _ON_A_BET:
        return _UNASKED[gesture]
    return _STRAYS.get((gesture, fate), _FATES[fate]) if fate else "That bet needs nothing now."


def left_line(step: Step) -> str:
    """Word a step that was still to do when the dealer let the dice go."""
    return _LEFT[step.gesture].format(what=step.what)


def wrong_line(job: DueJob, step: Step) -> str:
    """Word a step that was tried with the wrong figure, spot or words, and give the right one."""
    what, due = step.what[:1].upper() + step.what[1:], step.values[0]
    if isinstance(due, int):
        if due < 0:
            return f"The player drops {dollars(-due)}."
        verb = {Gesture.PAY: "pays", Gesture.SET: "goes to"}.get(step.gesture, "is")
        return f"{what} {verb} {dollars(due)}."
    match step.gesture:
        case Gesture.PUCK:
            return "The puck goes off." if due == OFF else f"The point is {due}. Mark it."
        case Gesture.MOVE:
            return f"Wrong spot. {job.question.working[0]}."
        case Gesture.LAMMER:
            return f"{what} takes {'no' if due == 'none' else f'an {str(due).upper()}'} lammer."
    return f"Say “{job.question.in_words(job.question.answer)}”"
