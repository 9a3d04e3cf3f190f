"""The stored format of questions, plans, rulebooks and blueprints.

Each is JSON with a `format` number. Every stored name is written out here, so that renaming a
field elsewhere cannot spoil a school's history. A key may be added within a format if it is read
with a default. Any other change takes a new number, and a step in `old_formats`.
"""

import json
from dataclasses import astuple, replace
from functools import lru_cache
from typing import Any

from pydantic_core import from_json

from trainer.craps.bet import Bet, Call, Span
from trainer.craps.dice import Roll
from trainer.craps.gifts import For, Gift
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.order import job_from_stored
from trainer.errors import RefusedError
from trainer.quiz.answers.kinds import KIND_NAMED
from trainer.quiz.answers.roll import WholeRoll, work_of
from trainer.quiz.audition import AuditionWorkload
from trainer.quiz.blueprint import Blueprint, ExamPart
from trainer.quiz.choices import LOSES, NO_ACTION, Answer, Choice
from trainer.quiz.focus import Focus
from trainer.quiz.modes import Mode
from trainer.quiz.paper import PaperSlot, QuestionSpec
from trainer.quiz.plan import Form, Plan
from trainer.quiz.question import Flow, Question, Teaching
from trainer.quiz.roll.log import Gesture
from trainer.quiz.roll.work import DueJob, Fate, Remark, Step, Work
from trainer.quiz.scene import Aid, Scene, Station
from trainer.quiz.slips import Slip
from trainer.school.storage.old_formats import STEPS, Stored

FORMAT = 2

_USUAL_CHOICES = {choice.id: choice for choice in (LOSES, NO_ACTION)}


def question_text(question: Question) -> str:
    return _dump(**_question_stored(question))


def question_from(text: str) -> Question:
    return question_of(stored_question(text))


def stored_question(text: str) -> Stored:
    """Read a question's stored fields, in the present format."""
    return _load(text, "question")


def _question_stored(question: Question) -> Stored:
    taught, kind = question.teaching, question.kind
    is_a_roll = isinstance(kind, WholeRoll)
    return dict(
        drill=question.drill,
        tier=question.tier,
        situation=question.situation,
        call=question.call,
        said=question.said,
        prompt=question.prompt,
        scene=_scene_stored(question.scene),
        kind=[kind.name, _work_stored(question) if is_a_roll else kind.settings],
        choices=[[each.id, each.label, each.key] for each in question.choices],
        answer=_answer_stored(question.answer),
        also_right=list(map(_answer_stored, question.also_right)),
        flow=question.flow,
        stake=question.stake,
        working=question.working,
        key=question.key,
        slips=[[each.id, _answer_stored(each.gives), each.says] for each in question.slips],
        asks=question.asks,
        givens=question.givens,
        steps=question.steps,
        roll_number=question.roll_number,
        **({"teaching": [taught.text, taught.lines, taught.number]} if taught else {}),
    )


def question_of(stored: Stored) -> Question:
    name, settings = stored["kind"]
    offered = tuple(Choice(*each) for each in stored["choices"])
    choices = _USUAL_CHOICES | {choice.id: choice for choice in offered}

    def answer(value: Any) -> Answer:
        return choices[value] if isinstance(value, str) else _as_tuples(value)

    return Question(
        drill=stored["drill"],
        tier=stored["tier"],
        situation=stored["situation"],
        call=stored["call"],
        said=tuple(stored.get("said", ())),
        prompt=stored["prompt"],
        scene=_scene_from(stored["scene"]),
        kind=WholeRoll(_work_from(settings, stored["scene"]))
        if name == WholeRoll.name
        else KIND_NAMED[name].from_settings(_as_tuples(settings)),
        choices=offered,
        answer=answer(stored["answer"]),
        also_right=tuple(map(answer, stored["also_right"])),
        flow=Flow(stored["flow"]),
        stake=stored["stake"],
        working=tuple(stored["working"]),
        key=stored["key"],
        slips=tuple(Slip(slip, answer(gives), says) for slip, gives, says in stored["slips"]),
        asks=stored["asks"],
        givens=tuple(stored["givens"]),
        steps=tuple(stored["steps"]),
        roll_number=stored["roll_number"],
        teaching=Teaching(*_as_tuples(stored["teaching"])) if "teaching" in stored else None,
    )


def plan_text(plan: Plan) -> str:
    return _dump(
        mode=plan.mode,
        title=plan.title,
        drills=plan.drills,
        mixed=plan.mixed,
        level=plan.level,
        station=plan.station,
        pace=plan.pace,
        rare_bets=plan.rare_bets,
        audition=plan.audition and _workload_stored(plan.audition),
        tier=plan.tier,
        form=plan.form,
        focus={"numbers": plan.focus.numbers, "least": plan.focus.least, "most": plan.focus.most},
        count=plan.count,
        seconds=plan.seconds,
        pass_mark=plan.pass_mark,
        speed=plan.speed,
        quota=plan.quota,
        lesson=plan.lesson,
        manual_page=plan.manual_page,
        pay_row=plan.pay_row,
        pars=plan.pars,
        known_house=plan.known_house and plan.known_house.model_dump(mode="json"),
        paper=list(map(_slot_stored, plan.paper)),
    )


@lru_cache(maxsize=1024)
def plan_from(text: str) -> Plan:
    stored = _load(text, "plan")
    focus, known, workload = stored["focus"], stored["known_house"], stored.get("audition")
    return Plan(
        mode=Mode(stored["mode"]),
        title=stored["title"],
        drills=tuple(stored["drills"]),
        mixed=stored["mixed"],
        level=stored["level"],
        station=Station(stored.get("station", Station.SECOND)),
        pace=stored.get("pace"),
        rare_bets=stored.get("rare_bets", False),
        audition=workload and _workload_from(workload),
        tier=stored["tier"],
        form=Form(stored["form"]),
        focus=Focus(tuple(focus["numbers"]), focus["least"], focus["most"]),
        count=stored["count"],
        seconds=stored["seconds"],
        pass_mark=stored["pass_mark"],
        speed=stored.get("speed"),
        quota=stored.get("quota"),
        lesson=stored.get("lesson", ""),
        manual_page=stored.get("manual_page"),
        pay_row=stored.get("pay_row", ""),
        pars=stored["pars"],
        known_house=known and House.model_validate(known),
        paper=tuple(map(_slot_from, stored.get("paper", ()))),
    )


def house_text(house: House) -> str:
    """Encode a house with a house file's keys and values, which are promised to stay."""
    return _dump(**house.model_dump(mode="json"))


@lru_cache(maxsize=256)
def house_from(text: str) -> House:
    return House.model_validate(_load(text, "house"))


def blueprint_text(blueprint: Blueprint) -> str:
    parts = [{"drill": p.drill, "tier": p.tier, "count": p.count} for p in blueprint.parts]
    unpaid, slots = [each.id for each in blueprint.unpaid], map(_slot_stored, blueprint.slots)
    return _dump(parts=parts, unpaid=unpaid, places=list(slots), audition=blueprint.is_audition)


@lru_cache(maxsize=256)
def blueprint_from(text: str) -> Blueprint:
    stored = _load(text, "blueprint")
    parts = tuple(ExamPart(each["drill"], each["tier"], each["count"]) for each in stored["parts"])
    unpaid = tuple(_USUAL_CHOICES[each] for each in stored["unpaid"])
    slots = tuple(map(_slot_from, stored.get("places", ())))
    return Blueprint(parts, unpaid, slots, stored.get("audition", False))


def _dump(**stored: object) -> str:
    return json.dumps({"format": FORMAT} | stored, ensure_ascii=False, separators=(",", ":"))


def _load(text: str, what: str) -> Stored:
    try:
        stored: Stored = from_json(text, cache_strings="keys")  # much quicker than json.loads
    except ValueError as error:
        raise json.JSONDecodeError(str(error), text, 0) from error  # which `faults` looks into
    version = stored.pop("format", 1)
    if version > FORMAT:
        raise RefusedError(f"This {what} was stored by a newer version. Upgrade the app.")
    for step in range(version, FORMAT):
        stored = STEPS[step][what](stored)
    return stored


def _answer_stored(answer: Answer) -> object:
    return answer.id if isinstance(answer, Choice) else answer


def _as_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_tuples(each) for key, each in value.items()}
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value


def _work_stored(roll: Question) -> Stored:
    work, table = work_of(roll), _scene_stored(roll.scene)

    def job_stored(job: DueJob) -> list[object]:
        """Keep of the job's scene only what differs from the roll's."""
        question = _question_stored(job.question)
        scene = {key: each for key, each in question["scene"].items() if each != table[key]}
        return [question | {"scene": scene}, list(map(_step_stored, job.steps)), job.lead]

    return {
        "jobs": list(map(job_stored, work.jobs)),
        "fates": work.fates,
        "remarks": list(map(astuple, work.remarks)),
        "harmless": work.harmless,
        "leads": work.leads,
    }


def _work_from(stored: Stored, table: Stored) -> Work:
    def job_from(question: Stored, steps: list[Any], lead: str) -> DueJob:
        whole = question_of(question | {"scene": table | question["scene"]})
        return DueJob(whole, tuple(map(_step_from, _as_tuples(steps))), lead)

    return Work(
        jobs=tuple(job_from(*each) for each in stored["jobs"]),
        fates=tuple((tag, Fate(fate)) for tag, fate in stored["fates"]),
        remarks=tuple(Remark(*each) for each in _as_tuples(stored["remarks"])),
        harmless=tuple((Gesture(name), on, value) for name, on, value in stored["harmless"]),
        leads=stored["leads"],
    )


def _step_stored(step: Step) -> list[object]:
    money = [step.due, step.if_left]
    rest = [step.is_optional, step.clears, step.box, step.by, step.parts, step.whole_pay]
    return [step.reaches, step.values, step.what, step.order, *money, *rest]


def _step_from(stored: tuple[Any, ...]) -> Step:
    reaches, values, what, order, *rest = stored
    reaches = tuple((Gesture(name), target) for name, target in reaches)
    return Step(reaches, values, what, order and job_from_stored(order), *rest)


def _workload_stored(workload: AuditionWorkload) -> Stored:
    return {"steps": workload.steps, "par": workload.par, "held": workload.is_held_to_pays}


def _workload_from(stored: Stored) -> AuditionWorkload:
    return AuditionWorkload(_as_tuples(stored["steps"]), stored["par"], stored.get("held", False))


def _slot_stored(slot: PaperSlot) -> list[object]:
    spec = slot.spec
    unpaid = spec.unpaid and spec.unpaid.id
    return [spec.drill, spec.tier, unpaid, slot.spare_seed, slot.spare_problem]


def _slot_from(stored: list[Any]) -> PaperSlot:
    drill, tier, unpaid, seed, problem = stored
    return PaperSlot(QuestionSpec(drill, tier, unpaid and _USUAL_CHOICES[unpaid]), seed, problem)


def _scene_stored(scene: Scene) -> Stored:
    return {
        "bets": list(map(_bet_stored, scene.bets)),
        "point": scene.hand.point,
        "points_made": sorted(scene.hand.points_made),
        "rolled_since_seven": sorted(scene.hand.rolled_since_seven),
        "roll": scene.roll and [scene.roll.first, scene.roll.second],
        "spotlight": scene.spotlight,
        "stacks": scene.stacks,
        "paid": scene.paid,
        "gifts": [[_bet_stored(gift.bet), gift.to] for gift in scene.gifts],
        "station": scene.station,
        "without": sorted(scene.without),
        "puck_is_set": scene.puck_is_set,
    }


def _scene_from(stored: Stored) -> Scene:
    return Scene(
        bets=tuple(map(_bet_from, stored["bets"])),
        hand=Hand(
            point=stored["point"],
            points_made=frozenset(stored["points_made"]),
            rolled_since_seven=frozenset(stored["rolled_since_seven"]),
        ),
        roll=stored["roll"] and Roll(*stored["roll"]),
        spotlight=tuple(stored["spotlight"]),
        stacks=_as_tuples(stored["stacks"]),
        paid=stored["paid"],
        gifts=tuple(Gift(_bet_from(bet), For(to)) for bet, to in stored.get("gifts", ())),
        station=Station(stored["station"]) if stored.get("station") else None,
        without=frozenset(map(Aid, stored.get("without", ()))),
        puck_is_set=stored.get("puck_is_set", False),
    )


def _bet_stored(bet: Bet) -> list[object]:
    lasting = [bet.span, bet.standing_call] if bet.span else []
    return [bet.name, bet.amount, bet.call, bet.seat, *lasting]


def _bet_from(stored: list[Any]) -> Bet:
    name, amount, call, seat, *lasting = stored
    span, standing = lasting or (None, None)
    bet = Bet(name, amount, call and Call(call), seat)
    return replace(bet, span=Span(span), standing_call=standing and Call(standing)) if span else bet
