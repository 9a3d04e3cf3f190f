"""The pad's requests. Each finds the visitor afresh, and the school checks what they may do."""

from collections.abc import Callable, Collection
from dataclasses import replace

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from drills.catalogue import CATALOGUE
from drills.game.script import hand_for
from trainer.craps.cheques import DENOMINATIONS
from trainer.dates import month_and_day
from trainer.quiz.pool import Pool
from trainer.quiz.roll.log import LONGEST_LOG
from trainer.school.access.people import Person
from trainer.school.accounts.sign_ins import is_on_own_device
from trainer.school.coursework import absences
from trainer.school.coursework.lessons import deliver
from trainer.school.coursework.qualifying.rule_changes import bring_in_rule_changes
from trainer.school.live import playing
from trainer.school.practice import answers, hands, runs
from trainer.school.practice.answers import Reply
from trainer.school.practice.dealing_ahead import (
    CARDS_LAST,
    MOST_AT_ONCE,
    Dealt,
    RunSnapshot,
    deal_ahead,
    open_ahead,
)
from trainer.school.practice.deliveries import OfflineAnswer
from trainer.school.practice.rules_watch import Outlook, outlook
from trainer.school.sets.catalogue import with_sets
from trainer.ui.pad import assets
from trainer.ui.pad.cards import cards_view, terms_view
from trainer.ui.pad.messages import (
    DealRequest,
    DeliveryRequest,
    DeliveryView,
    HintView,
    NextView,
    OpenedView,
    OutcomeView,
    RulesView,
    RunRequest,
    StageView,
    StepView,
    TurnRequest,
    TurnView,
)
from trainer.ui.pad.posting import QuickJSONResponse, posted
from trainer.ui.pad.view import (
    question_view,
    seat_view,
    stage_view,
    step_view,
    turn_view,
    verdict_view,
)
from trainer.ui.parts.cookies import COOKIE, set_holder
from trainer.ui.parts.services import catalogue, database
from trainer.ui.parts.visitor import visitor_of

_POOL = Pool(CATALOGUE)
_FIRST_CARDS = 12


def _reply(message: TurnRequest) -> Reply:
    return Reply(message.number, message.typed, message.millis)


def _look(actor: Person, message: TurnRequest) -> TurnView:
    return turn_view(runs.look(database(), actor, message.run))


def _start(actor: Person, message: TurnRequest) -> TurnView:
    return turn_view(runs.start_clock(database(), actor, message.run))


def _answer(actor: Person, message: TurnRequest) -> TurnView:
    marked, turn = answers.answer(database(), actor, message.run, _reply(message), catalogue())
    cheques = tuple(cheque for cheque in message.cheques if cheque in DENOMINATIONS)
    verdict = verdict_view(turn.run, marked, cheques) if marked else None
    if turn.run.number == message.held:
        turn = replace(turn, question=None)
    return turn_view(turn) | {"verdict": verdict}


def _next(actor: Person, message: TurnRequest) -> NextView:
    run, question = answers.next_after(database(), actor, message.run, message.number, catalogue())
    return {"question": question_view(run, question, run.number + 1) if question else None}


def _hint(actor: Person, message: TurnRequest) -> HintView:
    return {"key": answers.hint(database(), actor, message.run, message.number)}


def _save(actor: Person, message: TurnRequest) -> dict[str, str]:
    hands.save_log(database(), actor, message.run, message.number, message.typed)
    return {}


def _replay(actor: Person, message: TurnRequest) -> StepView:
    return step_view(*hands.step_in(database(), actor, message.run, message.number), message.number)


def _seen(request: Request, message: TurnRequest) -> JSONResponse:
    absences.note_seen(database(), visitor_of(request), message.run, message.millis or 0)
    return JSONResponse({})


def _live_stage(actor: Person, message: TurnRequest) -> StageView:
    return stage_view(playing.state_for(database(), actor, message.run))


def _live_look(actor: Person, message: TurnRequest) -> TurnView:
    return seat_view(playing.look(database(), actor, message.run))


def _live_answer(actor: Person, message: TurnRequest) -> TurnView:
    seat = playing.answer(database(), actor, message.run, _reply(message))
    return seat_view(seat)


def _route(name: str, act: Callable[[Person, TurnRequest], object]) -> Route:
    def reply(request: Request, message: TurnRequest) -> JSONResponse:
        return JSONResponse(act(visitor_of(request), message))

    return posted(name, TurnRequest, reply, largest=2 * LONGEST_LOG)


def _deal_ahead(actor: Person, run_id: int, numbers: range, held: Collection[str] = ()) -> Dealt:
    drills = with_sets(database(), _POOL.catalogue_for(actor.id))
    return deal_ahead(database(), actor, run_id, numbers, drills, held, hand_for)


def opened_view(
    request: Request, actor: Person, opening: RunSnapshot, count: int | None = None
) -> OpenedView:
    """Deal a run's first cards, to go with its terms. A hand is dealt whole."""
    db, run = database(), opening.run
    if count is None:
        count = MOST_AT_ONCE if run.plan.is_a_hand else _FIRST_CARDS
    rules = _rules_now(actor, run.id)
    count = 0 if run.is_over(opening.now) or rules["isChanged"] else count
    numbers = range(opening.cards_answered + 1, opening.cards_answered + 1 + count)
    deals = (numbers[at : at + MOST_AT_ONCE] for at in range(0, count, MOST_AT_ONCE))
    cards = [card for some in deals for card in _deal_ahead(actor, run.id, some).cards]
    return {
        **terms_view(actor, opening),
        "isOwnDevice": is_on_own_device(db, request.cookies[COOKIE]),
        "first": cards_view(run, cards),
        "rules": rules,
        "cardSeconds": CARDS_LAST.total_seconds(),
    }


def with_holder(view: OpenedView) -> JSONResponse:
    """Reply with cards, and with the cookie that says whose they are."""
    response = QuickJSONResponse(view)
    set_holder(response, view["person"], kept=view["isOwnDevice"])
    return response


def _rules_now(actor: Person, run_id: int) -> RulesView:
    bring_in_rule_changes(database())
    return _rules_view(outlook(database(), actor, run_id))


def _rules_view(rules: Outlook) -> RulesView:
    """Say how long a run's rules have left, in seconds, since a device's date may be wrong."""
    db = database()
    return {
        "followsClass": rules.follows_class,
        "isChanged": rules.is_changed,
        "isRecalled": rules.is_recalled,
        "setsStamp": rules.sets_stamp,
        "secondsLeft": (rules.changes_at - db.now()).total_seconds() if rules.changes_at else None,
        "day": month_and_day(rules.changes_on) if rules.changes_on else None,
    }


def _rules(request: Request, message: RunRequest) -> JSONResponse:
    return JSONResponse(_rules_now(visitor_of(request), message.run))


def _open(request: Request, message: RunRequest) -> JSONResponse:
    actor = visitor_of(request)
    return with_holder(opened_view(request, actor, open_ahead(database(), actor, message.run)))


def _deal(request: Request, message: DealRequest) -> JSONResponse:
    numbers = range(message.first, message.first + message.count)
    dealt = _deal_ahead(visitor_of(request), message.run, numbers, message.held)
    cards = cards_view(dealt.run, dealt.cards, message.lines)
    return QuickJSONResponse(cards | {"rules": _rules_view(dealt.rules)})


def _deliver(request: Request, message: DeliveryRequest) -> JSONResponse:
    batch = [OfflineAnswer(**vars(answer)) for answer in message.answers]
    outcomes: list[OutcomeView] = [
        {"right": each.right, "refused": each.refused, "isAnothers": each.is_anothers}
        for each in deliver(database(), visitor_of(request), batch, catalogue())
    ]
    return JSONResponse(DeliveryView(outcomes=outcomes, takenAt=database().now().timestamp()))


ROUTES = [
    _route("look", _look),
    _route("start", _start),
    _route("answer", _answer),
    _route("next", _next),
    _route("hint", _hint),
    _route("save", _save),
    _route("replay", _replay),
    posted("seen", TurnRequest, _seen, from_any_code=True),
    _route("live/stage", _live_stage),
    _route("live/look", _live_look),
    _route("live/answer", _live_answer),
    *assets.MOUNTS,
    # Python runs one thread at a time, so more of them would only slow the one that is writing.
    posted("open", RunRequest, _open, at_once=2),
    posted("rules", RunRequest, _rules, at_once=1),
    posted("deal", DealRequest, _deal, largest=32_000, at_once=1),
    posted("deliver", DeliveryRequest, _deliver, largest=400_000, at_once=2, from_any_code=True),
]
