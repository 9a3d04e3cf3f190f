"""Following a key's words with the cheques in the picture gives the engine's pay."""

import re
from collections import Counter
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from drills.coaching.keys import key_for
from drills.situation import Situation
from tests.drills.dealt import HOUSES
from tests.drills.test_keys import ways_to_win
from trainer.craps.bet import Bet, Call
from trainer.craps.dice import read_roll
from trainer.craps.hand import Hand
from trainer.craps.house.file import edited
from trainer.craps.talk.names import read_bet
from trainer.felt.wagers import wagers
from trainer.quiz.drill import Deal
from trainer.quiz.grading import grade
from trainer.quiz.scene import Scene

STANDARD = HOUSES["standard"]


def words_for(situation):
    found = re.match(r"In cheques: (.*?)\.", key_for(situation))
    return found and found[1]


def follow(words, house, bet):
    """Do as the words say, knowing only the colors on the felt, and count what was cut."""
    worth = {str(color): value for value, color in house.rack.items()}
    (drawn,) = wagers(house, Scene((bet,)))
    stack = Counter(str(house.rack[cheque]) for cheque in drawn.cheques)
    if found := re.fullmatch(r"break it into (\w+) equal stacks, and match (\w+)", words):
        stacks, matched = (("one", "two", "three").index(each) + 1 for each in found.groups())
        return sum(worth[color] * (count // stacks) * matched for color, count in stack.items())
    if found := re.fullmatch(r"set the \w+ aside, and match the (\w+)s", words):
        return worth[found[1]] * stack[found[1]]
    paid = stack + stack if words.startswith("size in twice") else stack.copy()
    if "half" in words:
        paid.update({color: count // 2 for color, count in stack.items()})
    for many, low, high in re.findall(r"(an?|two) (\w+?)s? for each (\w+)", words):
        paid[low] += stack[high] * (2 if many == "two" else -1 if "take back" in words else 1)
    for high, low, cap in re.findall(r"each (\w+)-and-(\w+) unit with an? (\w+)", words):
        units = min(stack[high], stack[low])
        stack.subtract({high: units, low: units})
        paid[cap] += units
    return sum(worth[color] * count for color, count in paid.items())


def test_every_key_in_cheques_cuts_the_engines_pay():
    followed = set()
    for house, spot, roll, hand in ways_to_win(tuple(HOUSES)):
        small = range(house.cheques.smallest, 7500, house.cheques.smallest)
        for amount in (*small, *range(7500, 70_000, 1500), 50_000, 300_000, 600_000):
            bet = Bet(spot.name, amount, Call.ON)
            situation = Situation(house, (bet,), roll, hand)
            if words := words_for(situation):
                assert follow(words, house, bet) == situation.net, (house.name, bet, words)
                followed.add(situation.wins[0][1].price.ratio.as_integer_ratio())
    assert followed == {(2, 1), (3, 2), (6, 5), (7, 5), (7, 6), (9, 5), (1, 2), (2, 3), (5, 6)}


@pytest.mark.parametrize("point", ["1-3", "1-4", "1-5"])
def test_a_flat_is_matched_beside_its_odds(point):
    roll, flat, odds = read_roll(point), Bet("pass", 2500), Bet("pass odds", 6000)
    situation = Situation(STANDARD, (flat, odds), roll, Hand(roll.total))
    words = words_for(situation).removeprefix("match the flat; on the odds, ")
    assert flat.amount + follow(words, STANDARD, odds) == situation.net


@pytest.mark.parametrize(
    ("bet", "roll", "words"),
    [
        ("18 place 6", "1-5", "size in, and cap each red-and-white unit with a white"),
        ("30 place 6", "1-5", "size in, and cap each green-and-red unit with a red"),
        ("50 place 9", "4-5", "size in, and add two reds for each green in the bet"),
        ("25 place 4", "1-3", "size in twice, and take back a red for each green in the bet"),
        ("100 place 9", "4-5", None),  # a fifth of a black is no cheque
        ("120 place 6", "1-5", None),
        ("15 pass odds", "1-4", None),  # three reds have no half
        ("25 place 6", "1-5", None),
    ],
)
def test_the_words_that_dealers_use(bet, roll, words):
    assert words_for(Situation(STANDARD, (read_bet(bet),), read_roll(roll), Hand(5))) == words


def test_the_colors_are_the_houses_own():
    house = edited(STANDARD, {"colors.one": "gray"})
    situation = Situation(house, (Bet("place 6", 1200),), read_roll("1-5"), Hand(5))
    assert words_for(situation) == "size in, and cap each red-and-gray unit with a gray"


@pytest.mark.parametrize("drill", ["press", "press-talk"])
def test_a_press_is_never_worded_with_a_minus(drill):
    drops = 0
    for seed in range(60):
        question = CATALOGUE[drill].ask(Deal(STANDARD, Random(seed), 1 + seed % 3))
        kind = question.kind
        wrong = [*(slip.gives for slip in question.slips), *kind.slipped(question)]
        verdicts = [grade(question, kind.typed(given)) for given in wrong]
        read = [
            *question.working,
            question.key,
            kind.prompt_on_paper(question),
            *map(question.in_words, (question.answer, *wrong)),
            *(verdict.slip.says for verdict in verdicts if verdict.slip),
        ]
        assert question.key
        assert not re.search(r"−|-\$|minus", " ".join(read)), read
        if said := re.fullmatch(
            r"Say “Pays (\d+), drop me (\d+), go to (\d+)”", question.working[-1]
        ):
            pay, drop, new = (100 * int(figure) for figure in said.groups())
            assert new - pay - drop in {bet.amount for bet in question.scene.bets}
            drops += 1
    assert drops
