"""What /pocket holds in the course: the parts of today that need no connection, then a stock."""

from collections.abc import Mapping

from starlette.requests import Request

from drills.catalogue import mixed
from trainer import VERSION
from trainer.errors import RefusedError
from trainer.identity import identity_of
from trainer.quiz.learner.day import Activity
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.classes.standards import standards_for, takes_rare_bets
from trainer.school.practice import runs
from trainer.school.practice.dealing_ahead import open_ahead
from trainer.school.sets.catalogue import sets_to_practice
from trainer.ui.pad import assets
from trainer.ui.pad.messages import QueuedView, QueueView
from trainer.ui.pad.routes import opened_view
from trainer.ui.pad.view import rack_view
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.course.day_words import title_of
from trainer.ui.parts.house_picker import houses_matter
from trainer.ui.parts.practice.plans import MIXED_TITLE
from trainer.ui.parts.services import catalogue

_DEALT_AHEAD = {
    Activity.MISSES,
    Activity.NEW_RULES,
    Activity.LESSON,
    Activity.DRILL,
    Activity.PAYS,
    Activity.HAND,
}


def queue_view(request: Request, today: Today, held: Mapping[str, int]) -> QueueView:
    """Deal each undone part that a device can mark, on the part's own run, and name the others.

    `held` counts the answers that the device has given to each run that it has, by edition.
    """
    queue: QueueView = {"runs": [], "elsewhere": []}
    for part in today.day().parts:
        if part.is_done:
            continue
        if part.activity in _DEALT_AHEAD and (run_id := _run_of(today, part.position)):
            queued = _queued(request, today, run_id, held)
            if not queued["rules"]["isRecalled"]:
                queue["runs"].append(queued)
        else:
            queue["elsewhere"].append(title_of(part))
    return queue


def open_stock(today: Today) -> int:
    """Open mixed practice of all that will have been taught once the queue's lessons are done.

    The question sets that the person may practice are mixed in.
    """
    db, person, house = today.db, today.person, today.house
    record = today.situation().record
    lessons = {part.subject for part in today.day().parts if part.activity is Activity.LESSON}
    drills = mixed(house, takes_rare_bets(db, person))
    taught = tuple(each.name for each in drills if each.unit in lessons or record.was_taught(each))
    pars = standards_for(db, person).pars
    # A day of class work alone can leave nothing taught. The course opens with the pass line.
    skills = (*(taught or ("pass",)), *(each.name for each in sets_to_practice(db, person)))
    plan = Plan(Mode.ENDLESS, MIXED_TITLE, skills, pars=pars)
    return runs.resume_or_start(db, person, plan, house, catalogue())


def _run_of(today: Today, position: int) -> int | None:
    try:
        return today.open_part(position)
    except RefusedError:  # Today gives the cause, and the other parts can still be done here
        return None


def _queued(request: Request, today: Today, run_id: int, held: Mapping[str, int]) -> QueuedView:
    opening = open_ahead(today.db, today.person, run_id)
    run = opening.run
    # After a restore another run may have this id, but not this seed.
    edition = identity_of(version=(VERSION, assets.ADDRESS), run=run.id, seed=run.seed)
    is_held = held.get(edition, -1) >= opening.cards_answered
    left = 0 if is_held else (opening.cards_in_all or 0) - opening.cards_answered
    return {
        **opened_view(request, today.person, opening, left),
        "edition": edition,
        "isHeld": is_held,
        "rack": rack_view(run.house),
        "showsHouse": houses_matter(today.person, run.house.name, is_linked=False),
    }
