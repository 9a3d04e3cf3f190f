"""Words each part of a day: what it is, and why it is there."""

from collections.abc import Sequence

from drills.catalogue import CATALOGUE, UNITS
from drills.usual_pays import ROWS
from trainer.quiz.drill import Drill
from trainer.quiz.learner.day import Activity, Part, Reason

_UNIT_TITLES = {unit.name: unit.title for unit in UNITS}
_TITLES = {
    Activity.EXAM: "Exam",
    Activity.ASSIGNMENT: "Class work",
    Activity.MISSES: "Your misses",
    Activity.NEW_RULES: "What is different here",
    Activity.HAND: "Deal a short hand",
    Activity.MOCK: "Mock audition",
}
_REASONS = {
    Reason.DUE: "Your instructor set this.",
    Reason.OVERDUE: "This is overdue.",
    Reason.FOR_CLASS: "You need this for your class work.",
    Reason.MISSED_YESTERDAY: "You missed {these} yesterday.",
    Reason.MISSED_EARLIER: "You missed {these} before.",
    Reason.DIFFERS: "These differ from the house that you know.",
    Reason.NEXT: "This comes next in the course.",
    Reason.NEW: "Now try it on your own.",
    Reason.SHAKY: "{skill}: still a few too many misses.",
    Reason.SLOW: "{skill}: you get it right, so now get it quicker.",
    Reason.UNFINISHED: "{skill}: a few more good answers will pass it.",
    Reason.FADING: "{skill}: you have not seen it for two weeks.",
    Reason.WEAKEST: "Keep what you have passed sharp.",
    Reason.NOT_COLD: "You do not know all of these by heart yet.",
    Reason.TOGETHER: "Put it together at the table.",
    Reason.WEEKLY: "One a week, so the real one is nothing new.",
    Reason.REHEARSAL: "A last rehearsal before the day.",
    Reason.WARM_UP: "A warm-up only. Good luck today.",
}


def title_of(part: Part) -> str:
    """Name a part. Class work has a title of its own, which this does not know."""
    match part.activity:
        case Activity.LESSON:
            return f"Lesson: {_UNIT_TITLES[part.subject]}"
        case Activity.PAYS:
            return f"By heart: {ROWS[part.subject].title}"
        case Activity.DRILL if len(part.skills) == 1:
            return CATALOGUE[part.skills[0]].title
        case Activity.DRILL:
            unit, *others = {CATALOGUE[skill].unit for skill in part.skills}
            return f"Drill: {'Mixed skills' if others else _UNIT_TITLES[unit]}"
        case _:
            return _TITLES[part.activity]


def reason_of(part: Part) -> str:
    """Say why a part is on the list.

    >>> reason_of(Part(Activity.MISSES, Reason.MISSED_YESTERDAY, count=4))
    'You missed these 4 yesterday.'
    """
    these = "this one" if part.count == 1 else f"these {part.count}"
    skill = CATALOGUE[part.skills[0]].title if part.activity is Activity.DRILL else ""
    return _REASONS[part.reason].format(these=these, skill=skill)


def short_of_time(left_out: Sequence[Drill]) -> str:
    """Say what a near date leaves out, if anything."""
    if not left_out:
        return ""
    skills = "1 skill" if len(left_out) == 1 else f"{len(left_out)} skills"
    return (
        f"Time is short, so your plan keeps to the most common pays and leaves out {skills}. "
        "A longer session would fit more."
    )
