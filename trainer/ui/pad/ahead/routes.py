"""The requests of a pad that marks by itself: to open a run, for more cards, and to deliver."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel
from starlette.requests import Request
from starlette.responses import JSONResponse

from drills.catalogue import CATALOGUE
from trainer.quiz.pool import Pool
from trainer.school.access.people import Person
from trainer.school.accounts.sign_ins import is_on_own_device
from trainer.school.coursework.qualifying.rule_changes import bring_in_rule_changes
from trainer.school.practice.dealing_ahead import CARDS_LAST, RunSnapshot, deal_ahead, open_ahead
from trainer.school.practice.deliveries import OfflineAnswer, deliver
from trainer.school.practice.rules_watch import outlook
from trainer.ui.pad import assets
from trainer.ui.pad.ahead.cards import cards_view, terms_view
from trainer.ui.pad.posting import Count, Text, posted
from trainer.ui.pad.view import Json
from trainer.ui.parts.cookies import COOKIE, set_holder
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor_of

_POOL = Pool(CATALOGUE)
_FIRST_CARDS = 12
_Name = Annotated[str, Field(max_length=40, pattern=r"^[0-9a-z]*$")]


class _RunRequest(BaseModel):
    run: Count


class _DealRequest(_RunRequest):
    code: str
    first: Count
    count: Count
    held: list[Text] = []
    lines: frozenset[str] = frozenset()


class _Answer(_RunRequest):
    """Devices hold these across upgrades, so a field may be added only with a default."""

    model_config = ConfigDict(alias_generator=to_camel)

    receipt: Annotated[_Name, Field(min_length=1)]
    person: Count
    sealed: str
    typed: Text
    held_millis: int
    millis: int | None = None
    hinted: bool = False
    clock_millis: int = 0
    device_run: _Name = ""


class _DeliveryRequest(BaseModel):
    answers: list[_Answer]


def opened(request: Request, actor: Person, opening: RunSnapshot, **more: object) -> JSONResponse:
    """The run's terms and its first cards, with the cookie that says whose they are."""
    db, run = database(), opening.run
    rules = _rules_view(actor, run.id)
    count = 0 if run.is_over(opening.now) or rules["isChanged"] else _FIRST_CARDS
    numbers = range(run.number, run.number + count)
    _, cards = deal_ahead(db, actor, run.id, numbers, _POOL.catalogue_for(actor.id))
    is_kept = is_on_own_device(db, request.cookies[COOKIE])
    own = {
        "isOwnDevice": is_kept,
        "first": cards_view(run, cards),
        "rules": rules,
        "cardSeconds": CARDS_LAST.total_seconds(),
    }
    response = JSONResponse(terms_view(actor, opening) | own | more)
    set_holder(response, actor.id, kept=is_kept)
    return response


def _rules_view(actor: Person, run_id: int) -> Json:
    """A device's date may be wrong, so it is told how long its rules have left."""
    db = database()
    bring_in_rule_changes(db)
    rules = outlook(db, actor, run_id)
    return {
        "followsClass": rules.follows_class,
        "isChanged": rules.is_changed,
        "secondsLeft": rules.changes_at and (rules.changes_at - db.now()).total_seconds(),
        "day": rules.changes_on and f"{rules.changes_on:%B} {rules.changes_on.day}",
    }


def _rules(request: Request, message: _RunRequest) -> JSONResponse:
    return JSONResponse(_rules_view(visitor_of(request), message.run))


def _open(request: Request, message: _RunRequest) -> JSONResponse:
    actor = visitor_of(request)
    return opened(request, actor, open_ahead(database(), actor, message.run))


def _deal(request: Request, message: _DealRequest) -> JSONResponse:
    if message.code != assets.ADDRESS:
        return JSONResponse({"isOutdated": True})
    numbers = range(message.first, message.first + message.count)
    actor = visitor_of(request)
    drills = _POOL.catalogue_for(actor.id)
    run, cards = deal_ahead(database(), actor, message.run, numbers, drills, message.held)
    return JSONResponse(cards_view(run, cards, message.lines))


def _deliver(request: Request, message: _DeliveryRequest) -> JSONResponse:
    batch = [OfflineAnswer(**vars(answer)) for answer in message.answers]
    outcomes: list[Json] = [
        {"right": each.right, "refused": each.refused, "isAnothers": each.is_anothers}
        for each in deliver(database(), visitor_of(request), batch, CATALOGUE)
    ]
    return JSONResponse({"outcomes": outcomes, "takenAt": database().now().timestamp()})


# Python runs one thread at a time, so more of them would only slow the one that is writing.
ROUTES = [
    posted("open", _RunRequest, _open, at_once=2),
    posted("rules", _RunRequest, _rules, at_once=1),
    posted("deal", _DealRequest, _deal, largest=32_000, at_once=1),
    posted("deliver", _DeliveryRequest, _deliver, largest=400_000, at_once=2),
]
