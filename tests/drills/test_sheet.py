"""`craps-trainer sheet`: JSON Lines for programs, and a PDF to print."""

import io
import json
import os
import subprocess
import sys
from fractions import Fraction

import pytest
from pypdf import PdfReader

from drills.catalogue import CATALOGUE
from trainer.cli.main import main
from trainer.cli.replay import played


@pytest.fixture
def sheet(monkeypatch, capsysbinary):
    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["craps-trainer", "sheet", *arguments.split()])
        with pytest.raises(SystemExit) as stopped:
            main()
        output, errors = capsysbinary.readouterr()
        return errors.decode() if stopped.value.code else output

    return run


def records(output):
    return [json.loads(line) for line in output.splitlines()]


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def test_a_rulings_prompt_tells_its_incident_once(sheet):
    for line in records(sheet("--drill what-do-you-do --count 20 --seed 3")):
        assert line["prompt"].count(line["prompt"][:25]) == 1


@pytest.mark.parametrize("house", ["standard", "thirty-for-one", "crapless"])
def test_a_hands_figure_is_what_replay_gives(sheet, house):
    lines = records(sheet(f"--drill all --count 300 --seed 3 --house {house} --format jsonl"))
    assert len(lines) == 300
    assert all(line["drill"] in CATALOGUE and line["prompt"] and line["asks"] for line in lines)
    hands = [line for line in lines if line["asks"] in ("net", "cost", "vig")]
    assert {line["asks"] for line in hands} == {"net", "cost", "vig"}
    for line in hands:
        steps = played(json.dumps({"house": line["house"], "steps": line["steps"]}), "")["steps"]
        assert not any("refused" in step for step in steps)
        assert Fraction(line["answer"]) == Fraction(steps[-1][line["asks"]])


def test_a_losers_answer_is_minus_its_stake(sheet):
    lines = records(sheet("--drill horn --count 30 --seed 1 --least 8 --most 8"))
    figures = {(line["answer"], line["answer_in_words"]) for line in lines}
    assert figures == {(54, "$54"), (24, "$24"), (-8, "Loses")}


def test_the_same_seed_gives_the_same_sheet_in_any_process(sheet):
    arguments = "--drill all --count 150 --house generous --seed 7"
    command = [sys.executable, "-m", "trainer", "sheet", *arguments.split()]
    for hash_seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        assert subprocess.check_output(command, env=environment) == sheet(arguments)
    assert sheet(arguments + "0") != sheet(arguments)


def test_the_same_seed_gives_the_same_pdf(sheet):
    assert sheet("--count 2 --seed 1 --format pdf") == sheet("--count 2 --seed 1 --format pdf")


def test_a_sheet_with_no_seed_says_which_it_drew(sheet):
    first = sheet("--drill horn --count 3")
    assert sheet(f"--drill horn --count 3 --seed {records(first)[0]['seed']}") == first


def test_a_sheet_rises_through_the_tiers_unless_one_is_chosen(sheet):
    assert [line["tier"] for line in records(sheet("--drill buy --count 6"))] == [1, 1, 2, 2, 3, 3]
    assert {line["tier"] for line in records(sheet("--drill buy --count 6 --tier 2"))} == {2}


def test_narrowing_passes_over_the_drills_that_it_leaves_nothing(sheet):
    lines = records(sheet("--drill place,hardways,pass --numbers 5,9 --count 4"))
    assert {line["drill"] for line in lines} == {"place"}


def test_bets_to_be_marked_are_written_out(sheet):
    for line in records(sheet("--drill take-losers --count 3 --seed 1")):
        assert line["prompt"].startswith("Player ")
        assert line["answer"] == line["answer_in_words"]


def test_the_key_is_on_a_page_of_its_own(sheet, tmp_path):
    file = tmp_path / "sixes.pdf"
    sheet(f"--drill place --numbers 6 --least 42 --most 42 --count 8 --seed 1 --output {file}")
    questions, key = pages(file.read_bytes())
    assert questions.count("$42 place 6") == 8
    assert "House standard" in questions
    assert "49" not in questions
    assert key.startswith("Answer key")
    assert "42 and a sixth of it again (7): 49." in key


def test_every_drill_prints(sheet):
    printed = pages(sheet(f"--count {len(CATALOGUE)} --seed 1 --known bar-two --format pdf"))
    in_the_key = [page.startswith("Answer key") for page in printed]
    assert in_the_key == sorted(in_the_key)
    assert "U+" not in "".join(printed)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--drill hron", "There is no drill “hron”"),
        ("--drill horn --house classic", "House classic has no bets for “Horn”"),
        ("--house nowhere", "There is no house “nowhere”"),
        ("--count 0", "from 1 to 100,000 questions"),
        ("--count 501 --format pdf", "at most 500 questions"),
        ("--format docx", "'docx' is not one of"),
        ("--numbers 13", "“13” is not a number from 2 to 12"),
        ("--least 50 --most 5", "smallest bet is more than the largest"),
        ("--drill pass --numbers 6", "cannot be narrowed to numbers"),
        ("--drill place --most 2", "is between $0 and $2"),
        ("--drill place,horn --numbers 7", "No drill fits"),
        ("--drill horn --output no/such/folder/a.pdf", "No such file or directory"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(sheet, arguments, cause):
    (line,) = sheet(arguments).splitlines()
    assert cause in line
