"""The device marks every drill's answers just as the server does, word for word."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game
from tests.support.practice import Practice, new_guest
from tests.support.programs import require
from trainer.craps.house.finding import shipped_house
from trainer.craps.spots import SPOTS
from trainer.craps.talk.stick import CallPart
from trainer.errors import UnreadableError
from trainer.quiz.answers.roll import work_of
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.grading import grade
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.run import Run
from trainer.quiz.written import QuestionSet, Sort, Written
from trainer.school.practice.answers import Marked
from trainer.school.practice.dealing_ahead import Card, open_ahead
from trainer.school.storage import codec
from trainer.ui.pad.assets import KINDS
from trainer.ui.pad.cards import cards_view, terms_view
from trainer.ui.pad.view import turn_view, verdict_view

HERE = Path(__file__).parent
TABLE = json.loads((HERE.parent / "craps" / "typed_amounts.json").read_text(encoding="utf-8"))
ODD_TEXTS = [*(text for texts in TABLE.values() for text in texts), "l", "N", "constructor", ";"]


def in_node(**work):
    node = require(shutil.which("node"), "Node.js is not installed.")
    piped = json.dumps({"cases": [], "runs": []} | work)
    ran = subprocess.run(
        [node, HERE / "marking.js"], input=piped, capture_output=True, encoding="utf-8"
    )
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def replies_to(question, random):
    kind = question.kind
    known = (question.answer, *question.also_right, *(slip.gives for slip in question.slips))
    answers = (*known, *question.choices, kind.near_miss(question, random))
    texts = [*map(kind.typed, answers), *random.sample(ODD_TEXTS, 6)]
    texts += [garbled(texts[0], random) for _ in range(8) if texts[0]]
    texts += [other(question, texts[0], random) for _ in range(8)]
    replies = [{"typed": text, "cheques": []} for text in texts]
    if kind.pad_entry(question).get("cuttable") and isinstance(pay := question.answer, int):
        replies += [{"typed": texts[0], "cheques": [100] * (pay // 100)}] * (pay % 100 == 0)
    return replies


def garbled(text, random):
    """A character dropped, doubled, swapped with the next, or followed by a zero or a minus."""
    at = random.randrange(len(text))
    this, following = text[at], text[at + 1 : at + 2]
    changes = (following, this * 2 + following, following + this, f"{this}0{following}")
    return text[:at] + random.choice((*changes, f"-{this}{following}")) + text[at + 2 :]


def other(question, right, random):
    """Any answer that the pad's keys could give."""
    match question.kind.name:
        case "marks":
            return ",".join(bet.tag for bet in question.scene.bets if random.random() < 0.5)
        case "next_job":
            return random.choice(question.scene.bets).tag
        case "watch":
            beat = random.randrange(len(question.kind.beats))
            return f"{beat} {random.choice(question.scene.bets).tag}"
        case "several":
            return ",".join(random.sample("1234", random.randint(1, 3)))
        case "puck":
            return str(random.randrange(2, 13))
        case "spot":
            seat, name = right.split(":")
            names = (name, name.replace("come", "buy"), random.choice(list(SPOTS)))
            return f"{random.choice((seat, random.randrange(16)))}:{random.choice(names)}"
        case "stick_call":
            extra = [*question.kind.extra, random.choice((*CallPart, "5"))]
            parts = right.split(",") + random.sample(extra, random.randrange(2))
            return ",".join(parts[:1] + random.sample(parts[1:], len(parts) - 1))
        case "amounts":
            boxes = right.split(";") if ";" in right else ["5"] * len(question.kind.labels)
            at = random.choice((-1, random.randrange(len(boxes))))
            boxes[at] = random.choice(("", "3", "7.50", f"-{boxes[at]}".replace("--", "")))
            return ";".join(boxes)
    return str(random.randrange(1, 3000))


def on_the_server(run, question, reply):
    try:
        verdict = grade(question, reply["typed"])
    except UnreadableError as error:
        return str(error)
    costs = [max(side, 0) + verdict.both_ways for side in (verdict.mispaid, -verdict.mispaid)]
    shown = verdict_view(run, Marked(question, verdict), tuple(reply["cheques"]))
    marked = {"verdict": shown, "words": question.in_words(verdict.given), "costs": costs}
    return json.loads(json.dumps(marked))


def questions_in(house, random):
    """Every drill's, and a game's jobs too, since its misses come back as practice."""
    for drill in (each for each in CATALOGUE.values() if each.offered(house)):
        for tier in TIERS:
            yield drill.ask(Deal(house, random, tier, known_house=shipped_house("classic")))
    written = Written(Sort.SEVERAL, "Which win on a 4?", ("Field", "Horn", "Place 4"), (0, 2))
    yield QuestionSet(1, "Procedures", frozenset(), False, False, ()).ask(written, random)
    rolls = deal_game(house, LEVELS[5], random, about=9)
    game = [job.question for roll in rolls for job in work_of(roll).jobs]
    for kind in sorted({question.kind.name for question in game}):
        yield from [question for question in game if question.kind.name == kind][:5]


def test_every_question_is_marked_alike():
    random, cases, expected = Random(15), [], []
    for house in map(shipped_house, ("standard", "crapless")):
        run = Run(1, Plan(), house, seed=1)
        for question in questions_in(house, random):
            [card] = cards_view(run, [Card(question, codec.question_text(question), "")])["cards"]
            cases.append({"card": card, "replies": (replies := replies_to(question, random))})
            expected += [(reply, on_the_server(run, question, reply)) for reply in replies]
    assert {case["card"]["question"]["kind"] for case in cases} == set(KINDS) - {"roll"}
    assert len(expected) > 5000
    for found, (reply, wanted) in zip(in_node(cases=cases)["marked"], expected, strict=True):
        assert found == wanted, reply


def test_a_run_is_summed_up_alike(db, clock):
    guest, runs, expected = new_guest(db), [], []
    for mode, settings, rights in (
        (Mode.ROUND, {"count": 3}, (True, False, False)),
        (Mode.ROUND, {"count": 2}, (True, True)),
        (Mode.SPRINT, {"seconds": 60}, ()),
    ):
        practice = Practice(db, guest, mode, **settings)
        for right, millis in zip(rights, (4980, 5100, 500_000), strict=False):
            practice.answer(right, millis)
        if mode is Mode.SPRINT:
            practice.answer()
            clock.advance(seconds=60)
        runs.append(terms_view(guest, open_ahead(db, guest, practice.id)))
        expected.append(json.loads(json.dumps(turn_view(practice.turn)["summary"])))
    assert in_node(runs=runs)["summaries"] == expected
    assert ["Median time", "5.1 s"] in expected[0]["figures"]  # 5,040 ms
