"""The files of a practice pack."""

import json
import os
import subprocess
import sys
import zlib
from collections import Counter
from dataclasses import replace

import pytest

from drills.catalogue import CATALOGUE
from drills.sheet import Worksheet
from trainer.craps.house.finding import shipped_house
from trainer.quiz.written import QuestionSet, Sort, Written
from trainer.ui.pad.pack import PackError, pack_files

HOUSE = shipped_house("bar-two")
DRILLS = [drill for drill in CATALOGUE.values() if drill.offered(HOUSE)]
WRITTEN = tuple(Written(Sort.AMOUNT, f"Pay {n}", amount=100 * n, id=n) for n in (1, 2, 3))
OURS = QuestionSet(1, "Ours", frozenset(), False, False, WRITTEN)

PRINT_A_PACK = """
from tests.pad.test_pack import DRILLS, pack_of
print(pack_of(DRILLS, count=60, seed=5))
"""


def pack_of(drills, count=2000, seed=0):
    return pack_files(Worksheet(HOUSE, drills, count, seed))


def cards_in(files):
    literal = files["questions.js"].decode().partition("(")[2].rpartition(")")[0]
    table = json.loads(json.loads(literal))
    for value in table:
        if isinstance(value, dict):
            value.update({key: table[at] for key, at in value.items()})
        elif isinstance(value, list):
            value[:] = [table[at] for at in value]
    return table[-1]["cards"]


def test_the_usual_pack_has_every_drill_and_tier_in_under_2_mb_zipped():
    files = pack_of(DRILLS)
    cards = cards_in(files)
    assert len(cards) == 2000
    assert len({(card["drill"], card["tier"]) for card in cards}) == 3 * len(DRILLS)
    assert sum(len(zlib.compress(each)) for each in files.values()) < 2_000_000


def test_what_cards_have_in_common_is_written_once():
    files = pack_of([CATALOGUE["set-the-bet"]], count=40)  # each lists every spot
    assert len(files["questions.js"]) < len(json.dumps(cards_in(files))) / 4


def test_a_seed_gives_the_same_bytes_in_another_process():
    env = os.environ | {"PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", PRINT_A_PACK], env=env, text=True)
    same, other = (str(pack_of(DRILLS, count=60, seed=seed)) for seed in (5, 6))
    assert [printed.strip() == each for each in (same, other)] == [True, False]


@pytest.mark.parametrize("count", [0, 5001, 10**12])
def test_a_count_out_of_range_is_refused(count):
    with pytest.raises(PackError, match="from 1 to 5,000"):
        pack_of(DRILLS, count=count)


def test_a_set_kept_for_exams_never_goes_in():
    secret = replace(OURS, is_for_exams=True).drill
    with pytest.raises(PackError, match="“Ours” is kept for exams"):
        pack_of([*DRILLS, secret])


def test_a_written_question_goes_in_once_and_other_drills_fill_the_rest():
    mixed = cards_in(pack_of([OURS.drill, CATALOGUE["horn"]], count=10))
    assert Counter(card["drill"] for card in mixed) == {"set-1": 3, "horn": 7}
    alone = cards_in(pack_of([OURS.drill]))
    assert sorted(card["question"]["ask"] for card in alone) == ["Pay 1", "Pay 2", "Pay 3"]
