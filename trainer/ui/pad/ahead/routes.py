"""The requests of a pad that marks by itself: to open a run, for more cards, and to deliver."""

from starlette.requests import Request
from starlette.responses import JSONResponse

from drills.catalogue import CATALOGUE
from trainer.dates import month_and_day
from trainer.quiz.pool import Pool
from trainer.school.access.people import Person
from trainer.school.accounts.sign_ins import is_on_own_device
from trainer.school.coursework.qualifying.rule_changes import bring_in_rule_changes
from trainer.school.practice.dealing_ahead import CARDS_LAST, RunSnapshot, deal_ahead, open_ahead
from trainer.school.practice.deliveries import OfflineAnswer, deliver
from trainer.school.practice.rules_watch import outlook
from trainer.ui.pad.cards import cards_view, terms_view
from trainer.ui.pad.messages import (
    DealRequest,
    DeliveryRequest,
    DeliveryView,
    OpenedView,
    OutcomeView,
    RulesView,
    RunRequest,
)
from trainer.ui.pad.posting import posted
from trainer.ui.parts.cookies import COOKIE, set_holder
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor_of

_POOL = Pool(CATALOGUE)
_FIRST_CARDS = 12


def opened_view(request: Request, actor: Person, opening: RunSnapshot) -> OpenedView:
    """Deal a run's first cards, to go with its terms."""
    db, run = database(), opening.run
    rules = _rules_view(actor, run.id)
    count = 0 if run.is_over(opening.now) or rules["isChanged"] else _FIRST_CARDS
    numbers = range(run.number, run.number + count)
    _, cards = deal_ahead(db, actor, run.id, numbers, _POOL.catalogue_for(actor.id))
    return {
        **terms_view(actor, opening),
        "isOwnDevice": is_on_own_device(db, request.cookies[COOKIE]),
        "first": cards_view(run, cards),
        "rules": rules,
        "cardSeconds": CARDS_LAST.total_seconds(),
    }


def with_holder(view: OpenedView) -> JSONResponse:
    """Reply with cards, and with the cookie that says whose they are."""
    response = JSONResponse(view)
    set_holder(response, view["person"], kept=view["isOwnDevice"])
    return response


def _rules_view(actor: Person, run_id: int) -> RulesView:
    """Say how long a run's rules have left, in seconds, since a device's date may be wrong."""
    db = database()
    bring_in_rule_changes(db)
    rules = outlook(db, actor, run_id)
    return {
        "followsClass": rules.follows_class,
        "isChanged": rules.is_changed,
        "secondsLeft": rules.changes_at and (rules.changes_at - db.now()).total_seconds(),
        "day": rules.changes_on and month_and_day(rules.changes_on),
    }


def _rules(request: Request, message: RunRequest) -> JSONResponse:
    return JSONResponse(_rules_view(visitor_of(request), message.run))


def _open(request: Request, message: RunRequest) -> JSONResponse:
    actor = visitor_of(request)
    return with_holder(opened_view(request, actor, open_ahead(database(), actor, message.run)))


def _deal(request: Request, message: DealRequest) -> JSONResponse:
    numbers = range(message.first, message.first + message.count)
    actor = visitor_of(request)
    drills = _POOL.catalogue_for(actor.id)
    run, cards = deal_ahead(database(), actor, message.run, numbers, drills, message.held)
    return JSONResponse(cards_view(run, cards, message.lines))


def _deliver(request: Request, message: DeliveryRequest) -> JSONResponse:
    batch = [OfflineAnswer(**vars(answer)) for answer in message.answers]
    outcomes: list[OutcomeView] = [
        {"right": each.right, "refused": each.refused, "isAnothers": each.is_anothers}
        for each in deliver(database(), visitor_of(request), batch, CATALOGUE)
    ]
    return JSONResponse(DeliveryView(outcomes=outcomes, takenAt=database().now().timestamp()))


# Python runs one thread at a time, so more of them would only slow the one that is writing.
ROUTES = [
    posted("open", RunRequest, _open, at_once=2),
    posted("rules", RunRequest, _rules, at_once=1),
    posted("deal", DealRequest, _deal, largest=32_000, at_once=1),
    posted("deliver", DeliveryRequest, _deliver, largest=400_000, at_once=2, from_any_code=True),
]
