"""The grammar as a whole: round trips, a fuzz, and long games of talk held to a ledger."""

import re
from collections import Counter
from contextlib import suppress
from cProfile import Profile
from random import Random

import pytest

from tests.craps.hands import house_of
from trainer.craps.bet import Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import throw
from trainer.craps.gifts import For
from trainer.craps.house.finding import SHIPPED
from trainer.craps.spots import SPOTS
from trainer.craps.table import Table
from trainer.craps.talk import requests as ask
from trainer.craps.talk.grammar.lexicon import NAME_WORD_OF, SENSE_OF
from trainer.craps.talk.grammar.utterance import read
from trainer.craps.talk.hearing import hear
from trainer.craps.talk.requests import Book, How, Press, Utterance, Whose
from trainer.craps.talk.speaking import speak
from trainer.craps.talk.targets import HARDWAYS, HOPPING_HARDWAYS, HOPS_OF, MINE, SPREADS
from trainer.errors import PlainError, RefusedError, UnreadableError

PLACED = tuple(f"place {number}" for number in (4, 5, 6, 8, 9, 10))
GROUPS = (HARDWAYS, HOPPING_HARDWAYS, *(HOPS_OF[total] for total in (4, 5, 6, 8, 9, 10)))
FAMILIES = (PLACED, HARDWAYS, ("buy 4", "buy 10"), ("lay 4", "lay 10"), ("aces", "yo", "twelve"))


def amount(random):
    return 100 * random.choice([1, 2, 5, 6, 10, 12, 22, 25, 32, 41, 132, random.randint(1, 3000)])


def several(random):
    family = random.choice(FAMILIES)
    return tuple(random.sample(family, random.randint(2, min(3, len(family)))))


def some_book(random):
    money, whose = amount(random), random.choice([Whose.PLAYER] * 4 + list(Whose))
    call, each = random.choice([None, None, None, *Call]), random.random() < 0.5
    return random.choice(
        [
            *[Book(money, (random.choice(list(SPOTS)),), whose=whose, call=call)] * 3,
            Book(money, (random.choice(PLACED + HARDWAYS),), whose=whose),
            Book(money, (random.choice(HARDWAYS),), and_dealers=amount(random)),
            Book(money, (random.choice(list(SPREADS)),), with_point=random.choice([None, each])),
            Book(money, several(random), each, whose=whose),
            Book(money, random.choice(GROUPS), each),
            Book(money, HARDWAYS, high=random.choice(HARDWAYS)),
            Book(money, ("aces", "ace-deuce", "twelve"), high="twelve"),
            Book(money, (random.choice(["buy 4", "lay 9"]),), vig_included=each),
        ]
    )


def some_change(random):
    mine, one = (random.choice(list(MINE)),), (random.choice(PLACED + HARDWAYS),)
    on, sign = random.choice([(), (), one, several(random), mine]), random.choice([1, -1])
    to = random.choice([How.TO, How.UP_TO, How.DOWN_TO])
    bare = random.choice([How.PRESS, How.DOUBLE, How.WINNINGS, How.FULL, How.POWER, How.PARLAY])
    return random.choice(
        [
            Press(bare, on=on),
            Press(How.UNITS, sign * random.randint(1, 5), on),
            Press(How.TO_UNITS, random.randint(1, 5), on),
            Press(How.BY, sign * amount(random), on),
            Press(to, amount(random), on),
            Press(to, amount(random), (random.choice(list(SPREADS)),)),
            ask.SameBet(random.choice([(), one])),
            ask.TakeDown(on),
            ask.Odds(random.choice([None, 1, 2, 3, 5]), random.choice(["odds", "come odds 6"])),
            ask.DownWithOdds(random.choice([None, amount(random)])),
            ask.DownWithOdds(full=True, number=random.choice([None, 4, 8])),
            ask.Move(random.choice([None, *PLACED]), random.choice(PLACED)),
            ask.Buy(random.choice([(), PLACED[:1], PLACED[::5]]), random.choice([None, 2500])),
            ask.Switch(random.choice(list(Call)), on),
        ]
    )


def some_utterance(random, most=3):
    makers = random.choices([some_book, some_change], k=random.randint(1, most))
    return Utterance(tuple(make(random) for make in makers), random.choice([None, None, 50_000]))


@pytest.mark.parametrize("in_words", [False, True])
def test_whatever_is_spoken_reads_back_the_same(in_words):
    random = Random(13)
    for _ in range(1000):
        utterance = some_utterance(random)
        words = speak(utterance, random, in_words=in_words)
        assert read(words) == utterance, words


def test_a_strange_word_is_refused_by_name_wherever_it_falls():
    random = Random(5)
    for _ in range(200):
        words = speak(some_utterance(random), random).split()
        words.insert(random.randint(0, len(words)), "zebra")
        with pytest.raises(UnreadableError, match="zebra"):
            read(" ".join(words))


def test_any_jumble_of_known_words_is_done_or_plainly_refused():
    random, done = Random(3), 0
    pieces = [" ".join(phrase) for phrase in (*SENSE_OF, *NAME_WORD_OF)]
    pieces += ["0", "-5", "$0", "7.50", "hundred", "cents", "twenty", "6", "8", "$12", "and"] * 8
    pieces += ["a red", "two reds", "a green and"] * 8
    table = hear(Table(house_of("bar-two")), read("$5 pass, 64 across, $4 hardways")).table
    table = table.roll(throw(random)).table.roll(throw(random)).table
    for _ in range(3000):
        words = speak(some_utterance(random, most=2), random).split()
        for _ in range(random.randint(1, 3)):
            at = random.randint(0, len(words))
            words[at : at + random.randint(0, 1)] = random.sample(pieces, random.randint(0, 1))
        with suppress(PlainError):
            heard = hear(table, read(" ".join(words), table.house))
            assert all(bet.amount > 0 for bet in heard.table.bets), words
            done += 1
    assert done > 100


def on_layout(table):
    return sum(bet.amount for bet in (*table.bets, *(gift.bet for gift in table.gifts)))


@pytest.mark.parametrize("house", [*SHIPPED, {"tokes.winner": "stays up"}], ids=str)
def test_money_balances_with_talk_and_tokes(house):
    random, table, seen = Random(11), Table(house_of(house), seats=2), Counter()
    rails = bank = box = 0  # what the players, the house and the crew have gained
    for _ in range(500):
        for _ in range(6):
            with suppress(RefusedError):
                heard = hear(table, some_utterance(random, most=1), random.randrange(2))
                rails, bank, table = rails - heard.cost - heard.kept, bank + heard.vig, heard.table
        action = table.roll(throw(random))
        for each in (*action.settlements, *(gift.settlement for gift in action.gifts)):
            pay = each.payout.pay if each.payout else 0
            bank += each.bet.amount if each.outcome is Outcome.LOSE else each.vig - pay
        for each in action.settlements:
            if each.outcome is not Outcome.LOSE:
                rails += each.net + (0 if each.left_up else each.bet.amount)
        rails += sum(each.handed_over for each in action.gifts if each.gift.to is For.SHOOTER)
        box, table = box + action.toke, action.table
        seen.update(each.gift.to for each in action.gifts if each.handed_over)
        assert rails + bank + box + on_layout(table) == 0
    assert seen[For.DEALERS] > 5


POLITE = ("please", "I'd like to", "can I please have", "just", "could you", "um,", "thank you")
# The words, in brackets, that the rest of their sentence implies.
IMPLIED = re.compile(
    r"\[(,|the|my|on|a|and|it|me|to|for|by|of|with|all|bets?|line|any|turn|take|up|press|power)\]"
    r"|\[(go|make|look|like)\]|don't \[pass\]|even \[numbers\]|high on the \[hard\]"
    r"|piggyback for the \[dealers\]|no \w+ and \[no\]|down with .*\[odds\]"
    r"|(press|up|take|go|make) .*\[each\]|(up|down) \w+ \[units\]|\[total\].* high on"
    r"|take .*\[down\] (\$|\w+ units?)"
)
TELLING = ("ten", "nine", "$7", "hard", "lay", "buy", "each", "working", "off", "down", "odds")


def reading(words):
    with suppress(PlainError):
        return read(" ".join(words))


def test_courtesy_never_changes_the_reading():
    random = Random(7)
    for _ in range(300):
        utterance = some_utterance(random)
        words = speak(utterance, random).replace(", and ", f", {random.choice(POLITE)}, and ")
        words = f"{random.choice(POLITE)} {words}, {random.choice(['please', 'thanks, guys'])}"
        assert read(words) == utterance, words


def test_dropping_or_swapping_a_word_changes_the_reading_or_is_refused():
    random, unheard = Random(17), []
    for _ in range(150):
        utterance = some_utterance(random, most=2)
        words = speak(utterance, random).lower().replace(",", " ,").split()
        for at, word in enumerate(words):
            if IMPLIED.search(" ".join([*words[:at], f"[{word}]", *words[at + 1 :]])):
                continue
            other = random.choice([each for each in TELLING if each != word.replace("no", "lay")])
            for changed in ([], [other]):
                if reading(said := [*words[:at], *changed, *words[at + 1 :]]) == utterance:
                    unheard.append(f"{word}: {' '.join(said)}")
    assert not unheard, "\n".join(unheard)


def test_an_added_word_changes_the_reading_or_is_refused():
    random, unheard = Random(19), []
    for _ in range(600):
        utterance = some_utterance(random, most=1)
        words = speak(utterance, random).lower().split()
        word = random.choice([*TELLING, "no", "don't", "over", "not"])
        is_implied = word in ("each", "down") and not isinstance(utterance.requests[0], Book)
        is_implied |= word == "lay" and "don't" in words
        if word not in " ".join(words) and not is_implied:
            words.insert(random.randint(0, len(words)), word)
            unheard += [" ".join(words)] * (reading(words) == utterance)
    assert not unheard, "\n".join(unheard)


@pytest.mark.parametrize("phrase", ["12, ", "$5 yo ", "6 and ", "12 12, ", "6 for 6, ", "my $6 6 "])
def test_the_work_grows_in_step_with_the_length(phrase):
    def calls(length):
        with Profile() as profile:
            reading([phrase * (length // len(phrase))])
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(400) < 2.5 * calls(200)
