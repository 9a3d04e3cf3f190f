"""`pay`, `replay` and `edges`, as a script would run them."""

import json
import subprocess
import sys

import pytest

from tests.craps.hands import house_of
from tests.support import school
from trainer.cli.replay import LONGEST_LINE, MOST_STEPS, played
from trainer.school.classes.houses import save_house

COMMAND = [sys.executable, "-m", "trainer"]
FIELD = '{"steps": ["bet 5 field", "roll 6-6"]}'


def run(*arguments, given=b""):
    done = subprocess.run([*COMMAND, *arguments], input=given, capture_output=True, check=False)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()


def test_pay_prints_the_figure_and_its_working():
    status, lines, _ = run("pay", "25 horn high yo", "--roll", "5-6")
    assert status == 0
    assert lines[:2] == ["Booked: $25 horn high yo", "$25 horn high yo pays $135, and stays up"]
    assert {"  $10 at 15 to 1: $150", "  Taken down, with the bet: $160"} < set(lines)


def test_a_house_that_an_instructor_saved_is_found_by_its_name(db, database_url, monkeypatch):
    save_house(db, school.instructor(db), house_of({"name": "Boat", "field.two": "4 to 1"}))
    monkeypatch.setenv("CRAPS_TRAINER_DATABASE", database_url)
    _, lines, _ = run("pay", "5 field", "--roll", "1-1", "--house", "Boat")
    assert lines[1] == "$5 field pays $20, and stays up"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["pay", "5 horn", "--roll", "7-1"], "not a roll"),
        (["pay", "5 horn", "--roll", "1-1", "--house", "classic"], "does not offer horn"),
        (["pay", "25001 odds", "--roll", "3-3", "--point", "6"], "over the $25,000"),
        (["pay", "5 field, " * 50, "--roll", "3-3"], "400 characters"),
        (["edges", "--house", "missing.toml"], "no file “missing.toml”"),
    ],
)
def test_an_error_is_one_line(arguments, cause):
    status, lines, [error] = run(*arguments)
    assert (status, lines) == (1, [])
    assert cause in error


def test_replay_plays_the_other_lines_when_one_cannot_be_read():
    hands = ['{"house": "bar-two", "steps": ["bet 45 buy 9", "bet 1 fire"]}', "{", "", FIELD]
    hands.insert(1, " " * LONGEST_LINE + FIELD)
    status, lines, _ = run("replay", "-", given="\r\n".join(hands).encode("utf-16"))
    bought, too_long, broken, field = map(json.loads, lines)
    assert status == 0
    assert bought["steps"][0] == {"cost": 47, "vig": 2, "net": 0}
    assert "does not offer Fire" in bought["steps"][1]["refused"]
    assert "characters at most" in too_long["error"]
    assert "not JSON" in broken["error"]
    assert field["steps"][1]["net"] == 15


def test_replay_answers_each_line_before_the_input_ends():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "replay", "-"], text=True, **pipes) as process:
        print(FIELD, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["steps"][1]["net"] == 15


@pytest.mark.parametrize(
    "hand",
    [
        [],
        {"steps": "roll 1-1"},
        {"steps": [5]},
        {"steps": ["bet 5 banana"]},
        {"steps": ["bet 99999999999 pass"]},
        {"steps": ["roll 1-1"] * (MOST_STEPS + 1)},
        {"house": 5, "steps": []},
        {"house": "x" * 5000, "steps": []},
        {"house": "a\0b", "steps": []},
    ],
    ids=lambda hand: ascii(hand)[:40],
)
def test_a_hand_that_cannot_be_read_is_a_short_error(hand):
    assert 0 < len(played(json.dumps(hand), "standard")["error"]) < 300


def test_replay_writes_part_dollars_exactly(tmp_path):
    (house := tmp_path / "quarters.toml").write_text('like = "standard"\ncheques.smallest = 0.25')
    result = played('{"steps": ["bet 5 horn", "roll 1-1"]}', str(house))
    assert result["steps"][1]["net"] == "33.75"


def test_edges_as_json_keeps_warnings_out_of_the_object():
    status, [line], warnings = run("edges", "--house", "classic-as-printed", "--json")
    edges = json.loads(line)
    assert (status, edges["pass"], edges["place 6"], edges["any seven"]) == (
        0,
        "7/495",
        "1/66",
        "0",
    )
    assert "horn" not in edges
    assert len(warnings) == 2


def test_edges_as_a_table():
    _, lines, _ = run("edges", "--house", "classic-as-printed")
    assert lines[0].split() == ["pass", "1.41%", "7/495"]
    assert ["5 for 1" in lines[-2], "8 for 1" in lines[-1]] == [True, True]
