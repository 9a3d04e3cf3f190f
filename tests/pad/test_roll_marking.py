"""The device marks a roll's log just as the grader does, word for word and cent for cent."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random

from drills.game.levels import LEVELS
from drills.game.script import deal_game
from tests.support.hands import one_roll, perfect_log
from tests.support.programs import require
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.talk.stick import CallPart
from trainer.quiz.answers.roll import fallible_log, grade_roll, work_of
from trainer.quiz.roll.log import Action, Gesture
from trainer.quiz.scene import Station
from trainer.quiz.slips import SLIP_NAMES
from trainer.school.storage.codec import question_from, question_text


def in_node(cases):
    node = require(shutil.which("node"), "Node.js is not installed.")
    piped = [{"sheet": roll.kind.pad_marking(roll)["roll"], "logs": logs} for roll, logs in cases]
    script = Path(__file__).with_name("roll_marking.js")
    ran = subprocess.run(
        [node, script], input=json.dumps(piped), capture_output=True, encoding="utf-8"
    )
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def any_action(roll, random):
    tags = [bet.tag for bet in roll.scene.bets] + ["5:place 10", "2:hard 4"]
    tag, cents = random.choice(tags), 100 * random.randrange(40)
    return random.choice(
        [
            *[["take", tag, None], ["size", tag, None], ["pay", tag, cents]] * 3,
            ["move", tag, random.choice(tags)],
            ["puck", "", random.choice(["off", "4", "6"])],
            ["set", tag, cents],
            ["down", tag, None],
            ["lammer", tag, random.choice(["off", "on", "none"])],
            ["reply", random.choice(["constructor", "0"]), "no"],
            ["hand", str(random.randrange(8)), cents - 500],
            ["call", "", random.choice(["7,out", "boo"])],
            ["undo", f"take {tag} ", None],
            ["next", "", None],
        ]
    )


def another_try(step, random):
    """Any way of reaching for a step, with a right value or a near one."""
    (gesture, target), value = random.choice(step.reaches), random.choice(step.values)
    if random.random() < 0.6:
        return [gesture, target, value]
    match gesture:
        case "pay" if random.random() < 0.5:
            return ["size", target, None]
        case "pay" | "set" | "hand":
            value = abs(value) + random.choice((0, 100, 500))
        case "call":
            parts = [*value.split(","), random.choice([*CallPart])]
            value = ",".join(random.sample(parts, len(parts) - random.randrange(2)))
        case "move":
            value = "0:come 4"
        case "puck" | "lammer" | "reply":
            value = "off"
    return [gesture, target, value]


def disorderly_log(roll, random):
    """Steps left out, tried twice and swapped, among actions that nothing calls for."""
    log = []
    for step in work_of(roll).steps:
        tries = [another_try(step, random) for _ in range(random.choice((0, 1, 1, 1, 2)))]
        tries += [["pay", *part] for part in step.parts if random.random() < 0.6]
        log += random.sample(tries, len(tries))
        if step.whole_pay and random.random() < 0.6:
            log.insert(max(len(log) - random.randrange(4), 0), [*step.reaches[-1], step.whole_pay])
            log += [[*step.reaches[0], step.due - step.whole_pay]] * random.randrange(2)
    for _ in range(random.randrange(4)):
        log.insert(random.randint(0, len(log)), any_action(roll, random))
    if log and random.random() < 0.3:
        log.insert(random.randint(0, len(log)), ["undo", Action(*random.choice(log)).name, None])
    for _ in range(random.randrange(3) * bool(log)):
        log.insert(random.randrange(len(log)), log.pop(random.randrange(len(log))))
    log += [["next", "", None]] * random.randrange(2)
    times = sorted(random.randrange(60_000) for _ in log)
    return [[*action, millis] for action, millis in zip(log, times, strict=True)]


def on_the_server(roll, log):
    graded = grade_roll(roll, json.dumps(log))
    jobs = [
        {"drill": job.question.drill, "right": job.right, "millis": job.millis}
        | {"mispaid": job.mispaid, "says": job.says}
        for job in graded.jobs
    ]
    faults = [{"at": f.at, "says": f.says, "mispaid": f.mispaid} for f in graded.faults]
    return graded, {"jobs": jobs, "faults": faults, "costs": [graded.overpaid, graded.shorted]}


def test_random_logs_are_marked_alike_at_every_station_and_level():
    random, cases = Random(23), []
    for level in LEVELS.values():
        for station in Station:
            house = shipped_house(random.choice(SHIPPED))
            for dealt in deal_game(house, level.kept_to((), True), random, station, about=9):
                roll = question_from(question_text(dealt))
                made = perfect_log(roll), fallible_log(roll, lambda _: True, random)
                logs = [*map(json.loads, made), *(disorderly_log(roll, random) for _ in range(8))]
                cases.append((roll, logs))
    every = [(roll, at, log) for roll, logs in cases for at, log in enumerate(logs)]
    slips, gestures = set(), set()
    for found, (roll, at, log) in zip(in_node(cases), every, strict=True):
        graded, wanted = on_the_server(roll, log)
        assert found["result"] == wanted, log
        if at == 0:
            assert graded.is_clean
            assert found["marks"] == [[True, "", ""]] * len(log)
            gestures |= {action[0] for action in log}
        elif at == 1:
            due = (job for job in work_of(roll).jobs if not all(s.is_optional for s in job.steps))
            assert sum(not job.right for job in graded.jobs) == len([*due])
        slips |= {fault.slip for fault in graded.faults}
    assert len(every) > 1000
    assert gestures >= {*Gesture} - {"size", "undo"}
    assert slips <= {*SLIP_NAMES}
    assert len(slips) == 9  # four rules of order, three sorts of stray and two of work left


def test_each_action_is_marked_at_once_and_the_dice_wait_until_the_table_is_right():
    bets = Bet("field", 500), Bet("place 6", 1200, seat=1), Bet("place 6", 600, seat=2)
    said = {
        ("take", "1:place 6", None): [False, "That's a winner. Leave it up, and pay it."],
        ("pay", "0:field", 500): [False, "That bet lost. Take it."],
        ("take", "0:field", None): [True, ""],
        ("pay", "2:place 6", 700): [
            True,
            "Pay each player in turn: you passed over player 2's place 6.",
        ],
        ("size", "1:place 6", None): [False, "Player 2's place 6 pays $14."],
        ("next", "", None): [False, "Player 2's place 6 pays $14."],
        ("pay", "1:place 6", 1400): [True, ""],
    }
    log = [[*action, 0] for action in (*said, ("next", "", None))]
    [found] = in_node([(one_roll(Roll(2, 4), 5, *bets)[0], [log])])
    assert [mark[:2] for mark in found["marks"]] == [*said.values(), [True, ""]]
    assert found["result"]["costs"] == [500, 1200 + 200]
