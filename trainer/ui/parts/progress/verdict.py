"""The answer to "am I ready?"."""

from datetime import datetime

from drills.lessons.syllabus import units_for
from trainer.quiz.learner.mastery import Rating
from trainer.quiz.learner.readiness import LATELY, Readiness
from trainer.reports.progress import lately
from trainer.school.classes.standards import takes_rare_bets
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.progress.subject import Subject
from trainer.ui.visit.services import database


def verdict(subject: Subject, now: datetime) -> Markup:
    units = units_for(subject.house, takes_rare_bets(database(), subject.person))
    drills = (drill for unit in units.values() for drill in unit.drills)
    ratings = [subject.ratings.get(drill.name, Rating()) for drill in drills]
    recent = lately(subject.answers, subject.pars)
    ready = Readiness(ratings, recent, subject.pass_mark, now)
    tests = (
        _test(f"{ready.solid} of {len(ratings)}", "skills solid", "aim for all", ready.is_broad),
        _test(
            f"{recent.percent}%" if recent.answers else "–",
            "right lately",
            f"aim for {subject.pass_mark}%",
            ready.is_accurate,
        ),
        _test(
            "–" if recent.pace is None else f"{recent.pace / 100:.2f}×",
            "par time",
            "aim for 1× or less",
            ready.is_quick,
        ),
    )
    so_far = f" ({recent.answers} so far)" if recent.answers < LATELY else ""
    basis = f"the last {LATELY} answers without the key{so_far}"
    return tag(
        "section",
        tag("h2", _headline(ready)),
        tag("ul", *tests),
        tag("p", f"House: {subject.house.name}. Judged on {basis}."),
        css="readiness",
    )


def _headline(ready: Readiness) -> str:
    if ready.is_ready:
        return "Ready to try an exam"
    if ready.lately.answers < LATELY:
        return "Getting started"
    if not ready.is_accurate:
        return "Not ready yet: accuracy first"
    return f"Not ready yet: {'now for speed' if ready.is_broad else 'more skills to learn'}"


def _test(figure: str, of: str, aim: str, met: bool) -> Markup:
    goal = tag("small", f"✓ {aim}" if met else aim)
    return tag("li", tag("b", figure), " ", tag("span", of), " ", goal, css="met" if met else "")
