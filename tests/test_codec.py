import json
from dataclasses import fields
from pathlib import Path
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.errors import RefusedError
from trainer.quiz.answers.kinds import KIND_NAMED
from trainer.quiz.answers.roll import work_of
from trainer.quiz.audition import AuditionWorkload
from trainer.quiz.blueprint import Blueprint, ExamPart
from trainer.quiz.choices import LOSES
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.focus import Focus
from trainer.quiz.modes import Mode
from trainer.quiz.paper import PaperSlot, QuestionSpec
from trainer.quiz.plan import Form, Plan
from trainer.quiz.scene import Station
from trainer.quiz.slips import SLIP_NAMES
from trainer.school.storage import codec
from trainer.school.storage.old_formats import id_of_1
from trainer.ui.pad.assets import KINDS

STANDARD = shipped_house("standard")


@pytest.fixture(scope="module")
def questions():
    random = Random(0)
    deals = [Deal(STANDARD, random, tier) for tier in TIERS] * 4
    dealt = [d.ask(deal) for d in CATALOGUE.values() if d.offered(STANDARD) for deal in deals]
    rolls = [roll for at in Station for roll in deal_game(STANDARD, LEVELS[4], random, at, about=6)]
    return dealt + rolls + [job.question for roll in rolls for job in work_of(roll).jobs]


def test_every_question_is_read_back_as_it_was_dealt(questions):
    for question in questions:
        read = codec.question_from(codec.question_text(question))
        assert (read, repr(read.choices)) == (question, repr(question.choices))
        assert read.identity == question.identity


def test_every_slip_has_a_name(questions):
    assert {slip.id for question in questions for slip in question.slips} <= set(SLIP_NAMES)


def test_the_slips_of_format_1_keep_their_ids():
    names = Path(__file__).with_name("released") / "0001" / "slips.txt"
    assert set(map(id_of_1, names.read_text(encoding="utf-8").splitlines())) <= set(SLIP_NAMES)


def test_a_plan_is_read_back_with_every_field():
    plan = Plan(
        Mode.ROUND,
        title="A",
        drills=("horn",),
        mixed=True,
        station=Station.STICK,
        pace=40,
        rare_bets=True,
        audition=AuditionWorkload((("place", 3),), 15),
        level=2,
        tier=3,
        form=Form.PICTURE,
        focus=Focus((6,), 600, 1200),
        count=5,
        seconds=60,
        pass_mark=80,
        speed=6,
        quota=10,
        lesson="odds",
        pay_row="place-6-8",
        manual_page=3,
        pars={"horn": 9},
        known_house=STANDARD,
        paper=(
            PaperSlot(QuestionSpec("horn", 2), 7, "a"),
            PaperSlot(QuestionSpec("place", 1, LOSES), 8, "b"),
        ),
    )
    unset = [f.name for f in fields(Plan) if getattr(plan, f.name) == getattr(Plan(), f.name)]
    assert unset == [], "Give the new field a value here, and a place in the codec."
    assert codec.plan_from(codec.plan_text(plan)) == plan


@pytest.mark.parametrize("name", SHIPPED)
def test_a_house_is_read_back(name):
    assert codec.house_from(codec.house_text(shipped_house(name))) == shipped_house(name)


def test_a_later_format_is_refused_and_not_guessed_at():
    later = json.loads(codec.plan_text(Plan())) | {"format": codec.FORMAT + 1}
    with pytest.raises(RefusedError, match="newer version"):
        codec.plan_from(json.dumps(later))


def test_each_kind_of_answer_has_its_script():
    assert set(KIND_NAMED) == set(KINDS)


def test_kinds_of_answer_keep_the_names_that_schools_have_stored():
    assert {name: kind.__name__ for name, kind in KIND_NAMED.items()} == {
        "amount": "Amount",
        "amounts": "Amounts",
        "choice": "OneChoice",
        "marks": "Marks",
        "next_job": "NextJob",
        "puck": "PuckPlace",
        "roll": "WholeRoll",
        "ruling": "Ruling",
        "several": "Several",
        "spot": "OneSpot",
        "stick_call": "Calling",
        "watch": "Watching",
    }


def test_a_blueprints_slots_are_stored_as_places():
    slot = PaperSlot(QuestionSpec("horn", 1), 7, "a")
    blueprint = Blueprint((ExamPart("horn", 1, 1),), slots=(slot,))
    text = codec.blueprint_text(blueprint)
    assert json.loads(text)["places"] == [["horn", 1, None, 7, "a"]]
    assert codec.blueprint_from(text) == blueprint
