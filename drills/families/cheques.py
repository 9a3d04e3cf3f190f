"""Handling cheques: reading a stack, coloring up and making change."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from random import Random

from drills.making.amounts import amount_for
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.cheques import DENOMINATIONS, STACK_HEIGHT, Stack, cut
from trainer.craps.house.offers import offered
from trainer.craps.money import DOLLAR, Cents, dollars, next_multiple
from trainer.craps.spots import SPOTS
from trainer.errors import RefusedError
from trainer.quiz.answers.amount import Amount
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.question import Flow, Question
from trainer.quiz.scene import Scene
from trainer.quiz.slips import Slip

Colors = Mapping[Cents, str]

_RED = 5 * DOLLAR
_BLACK = 100 * DOLLAR
_MOST = 9000 * DOLLAR  # more than this is too many cheques for one picture
_HIGHER_COLORS = tuple(sorted(cheque for cheque in DENOMINATIONS if cheque >= _RED))

# By tier: the range of dollars, and how many cheques they may be broken into.
_TO_READ = {1: (15, 200, 12), 2: (31, 700, 20), 3: (200, 3000, 36)}
_TO_COLOR_UP = {1: (55, 145, 30), 2: (205, 790, 45), 3: (1005, 3400, 60)}
_CALLED_BETS = {
    1: ("place 6", "place 8", "hard 6", "hard 8", "yo", "any craps", "pass"),
    2: ("place 6", "place 8", "place 5", "place 9", "horn", "c&e", "hard 4", "hard 10", "field"),
    3: ("place 6", "place 8", "place 4", "place 10", "horn", "world", "hi-lo", "field"),
}


def _read_cheques(deal: Deal) -> Question:
    least, most, count = _TO_READ[deal.tier]
    total = _total(deal, least, most, floor=deal.house.cheques.smallest)
    cheques = _broken_down(cut(total), count, deal.random)
    if deal.tier == 3 and deal.random.random() < 0.5:
        cheques = _dirty(cheques, deal.random)
    stacks = tuple(cheques[at : at + STACK_HEIGHT] for at in range(0, len(cheques), STACK_HEIGHT))
    return Question(
        situation=_in_words(cheques, deal.house.rack),
        prompt="How much is here in all?",
        scene=Scene(stacks=stacks),
        kind=Amount(),
        answer=total,
        working=_counted(cheques, deal.house.rack),
        key=_running_total(cheques, deal.house.rack),
        slips=tuple(_miscounts(cheques, deal.house.rack)),
        asks="total",
    )


def _color_up(deal: Deal) -> Question:
    least, most, count = _TO_COLOR_UP[deal.tier]
    total = _total(deal, least, most, floor=_RED)
    higher = max((each for each in _HIGHER_COLORS if 2 * each <= total), default=_RED)
    cheques = _broken_down(cut(total, largest=min(higher - 1, _BLACK)), count, deal.random)
    color, (whole, odd) = deal.house.rack[higher], divmod(total, higher)
    colored = Slip("coloured-up-part-for-the-odd-money", total - odd, f"That goes out in {color}.")
    left_over = Slip("odd-money-for-the-coloured-up-part", odd, "That is what is left over.")
    everything = Slip("whole-amount", total, "That is all of it, the odd money included.")
    wants_odd = odd > 0 and deal.random.random() < 0.4
    wanted = "are left over" if wants_odd else f"go out in {color}"
    split = f"{dollars(total - odd)} goes out as {whole} {color}, with {dollars(odd)} left over"
    return Question(
        situation=_in_words(cheques, deal.house.rack),
        said=("Color me up, please.",),
        prompt=f"Give as many {dollars(higher)} {color} as you can. How many dollars {wanted}?",
        scene=Scene(stacks=tuple(tuple(run) for _value, run in groupby(cheques))),
        kind=Amount(),
        answer=odd if wants_odd else total - odd,
        flow=Flow.TO_PLAYER,
        working=(*_counted(cheques, deal.house.rack), split),
        key=f"{_running_total(cheques, deal.house.rack)} {split}.",
        slips=(colored if wants_odd else left_over, everything) if odd else (),
        asks="left over" if wants_odd else "coloured up",
    )


def _make_change(deal: Deal) -> Question:
    names = [name for name in _CALLED_BETS[deal.tier] if name in offered(deal.house)]
    called = deal.random.sample(names, 2 if deal.tier == 3 and len(names) > 1 else 1)
    bets = [Bet(name, amount_for(deal, SPOTS[name])) for name in called]
    cost = sum(bet.amount for bet in bets)
    larger = [each for each in _HIGHER_COLORS if 4 * each > cost and cost % each]
    cheque = deal.random.choice(larger[:2] or _HIGHER_COLORS[-1:])
    handed = cut((cost // cheque + 1) * cheque)
    change = sum(handed) - cost
    costs = " − ".join(dollars(bet.amount) for bet in bets)
    counted = _counted(handed, deal.house.rack) if len(handed) > 1 else ()
    kept = Slip("bet-for-the-change", cost, "That is what stays on the layout.")
    forgotten = (
        Slip("a-bet-not-charged", change + bet.amount, f"Take out the {dollars(bet.amount)} too.")
        for bet in bets
        if len(bets) > 1
    )
    return Question(
        situation=f"Handed in: {_in_words(handed, deal.house.rack)}",
        said=(f"{_as_asked(bets)}, out of this.",),
        prompt="How much change goes back?",
        scene=Scene(stacks=(handed,)),
        kind=Amount(),
        answer=change,
        flow=Flow.TO_PLAYER,
        working=(*counted, f"{dollars(sum(handed))} − {costs} = {dollars(change)}"),
        key=_counted_up(cost, change, deal.house.rack),
        slips=tuple(slip for slip in (kept, *forgotten) if slip.gives != change),
        asks="change",
    )


def _as_asked(bets: list[Bet]) -> str:
    """Word the bets without their names, which come later in the course."""
    first, *other = (dollars(bet.amount) for bet in bets)
    return f"{first} here and {other[0]} there" if other else f"I'll bet {first}"


def _total(deal: Deal, least: int, most: int, floor: Cents) -> Cents:
    """Draw an amount in the tier's range of dollars or, failing that, anywhere in the focus."""
    smallest = deal.house.cheques.smallest
    low, high = max(deal.focus.least or 0, floor), min(deal.focus.most or _MOST, _MOST)
    step = {1: _RED, 2: DOLLAR, 3: smallest}[deal.tier]
    usual = (max(low, least * DOLLAR), min(high, most * DOLLAR), step)
    for start, end, unit in (usual, (low, high, step), (low, high, smallest)):
        if amounts := range(next_multiple(unit, at_least=start), end + 1, unit):
            return deal.random.choice(amounts)
    raise RefusedError(
        f"This drill takes whole cheques, from {dollars(floor)} to {dollars(_MOST)}."
    )


def _broken_down(cheques: Stack, most: int, random: Random) -> Stack:
    """Break some of each color into the next one down, as a player's rail holds them."""
    counts = Counter(cheques)
    for high, low in pairwise(each for each in DENOMINATIONS if each >= DOLLAR):
        room = min(most - counts.total(), STACK_HEIGHT - counts[low]) // (high // low)
        broken = random.randint(0, max(0, min(counts[high], room, 1 if low == DOLLAR else 3)))
        counts.update({high: -broken, low: broken * (high // low)})
    return tuple(sorted(counts.elements(), reverse=True))


def _dirty(cheques: Stack, random: Random) -> Stack:
    """Put the colors out of order, as players stack them."""
    clumps = [cheques[at : at + 3] for at in range(0, len(cheques), 3)]
    random.shuffle(clumps)
    return sum(clumps, ())


def _by_color(cheques: Stack) -> list[tuple[Cents, int]]:
    return sorted(Counter(cheques).items(), reverse=True)


def _in_words(cheques: Stack, colors: Colors) -> str:
    return listed(f"{n}\xa0×\xa0{dollars(each)} {colors[each]}" for each, n in _by_color(cheques))


def _counted(cheques: Stack, colors: Colors) -> tuple[str, ...]:
    lines = tuple(
        f"{n} {colors[each]}: {n} × {dollars(each)} = {dollars(n * each)}"
        for each, n in _by_color(cheques)
    )
    return (*lines, f"In all: {dollars(sum(cheques))}") if len(lines) > 1 else lines


def _running_total(cheques: Stack, colors: Colors) -> str:
    """Word the key to reading a stack.

    >>> _running_total((2500, 2500, 500, 100), {2500: "green", 500: "red", 100: "white"})
    'Keep a running total: $50 after the green, $55 after the red, $56 after the white.'
    >>> _running_total((500, 500, 500), {500: "red"})
    'Count the cheques, and multiply by $5: $15.'
    """
    if len(set(cheques)) == 1:
        return f"Count the cheques, and multiply by {dollars(cheques[0])}: {dollars(sum(cheques))}."
    so_far = (
        f"{dollars(sum(c for c in cheques if c >= each))} after the {colors[each]}"
        for each, _count in _by_color(cheques)
    )
    return f"Keep a running total: {', '.join(so_far)}."


def _counted_up(cost: Cents, change: Cents, colors: Colors) -> str:
    """Word the key to making change.

    >>> _counted_up(1800, 8200, {2500: "green", 500: "red", 100: "white"})
    'Count up from $18: 2 white to $20, 1 red to $25, 3 green to $100.'
    """
    steps, reached = [], cost
    for each, count in reversed(_by_color(cut(change))):
        reached += each * count
        steps.append(f"{count} {colors[each]} to {dollars(reached)}")
    return f"Count up from {dollars(cost)}: {', '.join(steps)}."


def _miscounts(cheques: Stack, colors: Colors) -> Iterator[Slip]:
    total = sum(cheques)
    for each, count in _by_color(cheques):
        says = f"Count the {colors[each]} again: there {'is' if count == 1 else 'are'} {count}."
        yield from (Slip("a-cheque-miscounted", total + by, says) for by in (each, -each))
        if count > 1:
            left_out = f"That leaves out the {colors[each]}."
            yield Slip("a-colour-left-out", total - each * count, left_out)


DRILLS = (
    Drill("read-cheques", "Read cheques", _read_cheques, by_eye=True),
    Drill("colour-up", "Color up", _color_up),
    Drill("make-change", "Make change", _make_change),
)
