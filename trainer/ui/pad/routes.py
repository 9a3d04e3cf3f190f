"""The pad's requests. Each finds the visitor afresh, and the school checks what they may do."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from drills.catalogue import CATALOGUE
from trainer.craps.cheques import DENOMINATIONS
from trainer.school.access.people import Person
from trainer.school.coursework import absences
from trainer.school.live import playing
from trainer.school.practice import answers, hands, runs
from trainer.school.practice.answers import Reply
from trainer.ui.pad import assets
from trainer.ui.pad.messages import HintView, StageView, StepView, TurnRequest, TurnView
from trainer.ui.pad.posting import posted
from trainer.ui.pad.view import seat_view, stage_view, step_view, turn_view, verdict_view
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor_of


def _reply(message: TurnRequest) -> Reply:
    return Reply(message.number, message.typed, message.millis)


def _look(actor: Person, message: TurnRequest) -> TurnView:
    return turn_view(runs.look(database(), actor, message.run))


def _start(actor: Person, message: TurnRequest) -> TurnView:
    return turn_view(runs.start_clock(database(), actor, message.run))


def _answer(actor: Person, message: TurnRequest) -> TurnView:
    marked, turn = answers.answer(database(), actor, message.run, _reply(message), CATALOGUE)
    cheques = tuple(cheque for cheque in message.cheques if cheque in DENOMINATIONS)
    verdict = verdict_view(turn.run, marked, cheques) if marked else None
    return turn_view(turn) | {"verdict": verdict}


def _hint(actor: Person, message: TurnRequest) -> HintView:
    return {"key": answers.hint(database(), actor, message.run, message.number)}


def _move_on(actor: Person, message: TurnRequest) -> TurnView:
    return turn_view(hands.move_the_dice_on(database(), actor, message.run, message.number))


def _replay(actor: Person, message: TurnRequest) -> StepView:
    return step_view(*hands.step_in(database(), actor, message.run, message.number), message.number)


def _seen(request: Request, message: TurnRequest) -> JSONResponse:
    absences.note_seen(database(), visitor_of(request), message.run, message.millis or 0)
    return JSONResponse({})


def _live_stage(actor: Person, message: TurnRequest) -> StageView:
    return stage_view(playing.cue_for(database(), actor, message.run))


def _live_look(actor: Person, message: TurnRequest) -> TurnView:
    return seat_view(playing.look(database(), actor, message.run))


def _live_answer(actor: Person, message: TurnRequest) -> TurnView:
    seat = playing.answer(database(), actor, message.run, _reply(message))
    return seat_view(seat)


def _route(name: str, act: Callable[[Person, TurnRequest], object]) -> Route:
    def reply(request: Request, message: TurnRequest) -> JSONResponse:
        return JSONResponse(act(visitor_of(request), message))

    return posted(name, TurnRequest, reply)


ROUTES = [
    _route("look", _look),
    _route("start", _start),
    _route("answer", _answer),
    _route("hint", _hint),
    _route("move-on", _move_on),
    _route("replay", _replay),
    posted("seen", TurnRequest, _seen, from_any_code=True),
    _route("live/stage", _live_stage),
    _route("live/look", _live_look),
    _route("live/answer", _live_answer),
    *assets.MOUNTS,
]
