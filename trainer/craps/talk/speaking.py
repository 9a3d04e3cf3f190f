"""Requests in a player's words. Whatever is spoken here reads back as the same requests."""

from dataclasses import dataclass
from random import Random

from trainer.craps.bet import Call
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.spots import CENTER_BETS, SPOTS, Family, Kind
from trainer.craps.talk.figures import amount_in_words, number_in_words
from trainer.craps.talk.requests import (
    Book,
    Buy,
    DownWithOdds,
    How,
    IsUp,
    Move,
    Odds,
    Press,
    Request,
    SameBet,
    Switch,
    TakeDown,
    Utterance,
    Whose,
)
from trainer.craps.talk.targets import (
    HARDWAYS,
    HOPPING_HARDWAYS,
    HOPS_OF,
    MINE,
    MY_BETS,
    MY_BUYS,
    MY_LAYS,
    MY_NUMBERS,
    SPREADS,
    is_odds,
)

_NAMES = {
    "pass": "pass line",
    "dont pass": "don't pass",
    "c&e": "C and E",
    "hi-lo": "high-low",
    "hi-lo-yo": "high-low-yo",
    "hop sevens": "hopping sevens",
    MY_BETS: "bets",
    MY_NUMBERS: "place bets",
    MY_BUYS: "buy bets",
    MY_LAYS: "lay bets",
}
_GROUPS = {HARDWAYS: "hardways", HOPPING_HARDWAYS: "hopping hardways"} | {
    hops: f"hopping {number_in_words(total)}{'es' if total == 6 else 's'}"
    for total, hops in HOPS_OF.items()
    if total != 7
}
_NUMBERED = {
    Kind.PLACE: "{}",
    Kind.LAY: "no {}",
    Kind.COME: "come bet on the {}",
    Kind.DONT_COME: "don't come bet on the {}",
}
_POINT = {None: "", True: " including the point", False: " without the point"}
_WHOSE = {
    Whose.DEALERS: " for the dealers",
    Whose.SHOOTER: " for the shooter",
    Whose.PIGGYBACK: " piggyback for the dealers",
}
_WAYS = {Whose.TWO_WAY: "two-way ", Whose.THREE_WAY: "three ways "}
_TIMES = {None: "full", 1: "single", 2: "double", 3: "triple"}
_PRESSES = {
    How.PRESS: ("press {it}",),
    How.DOUBLE: ("double {it}",),
    How.WINNINGS: ("press {it} with all the winnings",),
    How.FULL: ("full press{on}",),
    How.POWER: ("power press{on}",),
    How.PARLAY: ("parlay {it}", "parlay{on}"),
    How.TO: ("make {it} look like {figure}", "go to {figure}{on}"),
    How.TO_UNITS: ("go to {figure}{on}",),
    How.UP_TO: ("press {it} to {figure}", "power press {it} to {figure}"),
    How.DOWN_TO: ("take {me} down to {figure}",),
}
_SPREAD_PRESSES = {How.TO: "go to", How.UP_TO: "press to", How.DOWN_TO: "take me down to"}


def speak(utterance: Utterance, random: Random | None = None, *, in_words: bool = False) -> str:
    """Put requests into a player's words.

    `random` varies the wording. `in_words` spells out the amounts, as for a voice.

    >>> across, hard_six = Book(5200, ("across",)), Book(200, ("hard 6",), whose=Whose.TWO_WAY)
    >>> speak(Utterance((across, hard_six), out_of=10_000))
    '$52 across, and $2 two-way hard six, out of $100'
    """
    voice = _Voice(random, in_words)
    words = ", and ".join(map(voice.request, utterance.requests))
    if utterance.out_of is not None:
        words += f", out of {voice.amount(utterance.out_of)}"
    return words[0].upper() + words[1:]


def name_of(name: str) -> str:
    """Name one bet as it is called across the table.

    >>> name_of("lay 4"), name_of("hop 2-3"), name_of("come odds 6")
    ('no four', 'hopping three-two', 'come odds on the six')
    """
    said, _, figure = name.replace("dont", "don't").rpartition(" ")
    spot = SPOTS.get(name)
    if spot and spot.family is Family.HOP:
        return "hopping " + "-".join(number_in_words(int(die)) for die in figure[::-2])
    if not figure.isdigit():
        return _NAMES.get(name, spot.label if spot else name)
    if spot and spot.kind is Kind.PLACE and spot.number in (2, 3, 11, 12):
        return f"place {number_in_words(int(figure))}"
    form = f"{said} on the {{}}" if is_odds(name) else f"{said} {{}}"
    return (_NUMBERED.get(spot.kind, form) if spot else form).format(number_in_words(int(figure)))


def _times(times: int | None) -> str:
    return _TIMES.get(times) or f"{times} times"


def _listed(on: tuple[str, ...]) -> str:
    if on[0] == MY_BETS and on[1:] == HARDWAYS:
        return "bets and hardways"
    if on in _GROUPS:
        return _GROUPS[on]
    names = list(map(name_of, on))
    kinds = [SPOTS[name].kind if name in SPOTS else None for name in on]
    for at in range(1, len(on)):
        if kinds[at] is Kind.PLACE is not kinds[at - 1] and not names[at].startswith("place"):
            names[at] = f"place {names[at]}"
        elif kinds[at] is kinds[at - 1] and kinds[at] in (Kind.HARDWAY, Kind.BUY):
            names[at] = names[at].split()[-1]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


@dataclass(frozen=True)
class _Voice:
    random: Random | None
    in_words: bool

    def amount(self, amount: Cents) -> str:
        return amount_in_words(amount) if self.in_words else dollars(amount)

    def one_of(self, *wordings: str) -> str:
        return self.random.choice(wordings) if self.random else wordings[0]

    def request(self, request: Request) -> str:
        match request:
            case Book():
                return self._book(request)
            case Press():
                return self._press(request)
            case IsUp(amount, on):
                return f"same bet on my {self.amount(amount)} {_listed(on)}"
            case SameBet(on):
                return f"same bet on my {_listed(on)}" if on else "same bet"
            case TakeDown(on):
                return f"take down my {_listed(on)}" if on else "take it down"
            case Odds(times, on):
                return f"{_times(times)} {name_of(on)}"
            case DownWithOdds(amount, full, times, number):
                size = self.amount(amount) if amount else _times(times) if full or times else ""
                which = f"take my {number_in_words(number)}" if number else ""
                return " ".join(f"{which} down with {size} odds".split())
            case Move(source, to):
                return f"move {f'my {name_of(source)}' if source else 'it'} to the {name_of(to)}"
            case Buy(on, amount):
                stake = f" for {self.amount(amount)}{' each' * (len(on) > 1)}" if amount else ""
                return f"buy {f'my {_listed(on)}' if on else 'it'}{stake}"
            case Switch(call, on, span):
                when = f" for {span}" if span else ""
                return f"turn {f'my {_listed(on)}' if on else 'it'} {call}{when}"

    def _book(self, bet: Book) -> str:
        amount = self.amount(bet.amount)
        amount += f" and {self.amount(bet.and_dealers)}" if bet.and_dealers else ""
        is_small = bet.on == HARDWAYS and bet.amount < len(HARDWAYS) * DOLLAR
        amount += " each" if bet.each else (" total" if is_small else "")
        words = self.one_of(*_wordings(bet)).format(amount)
        words += f", high on the {name_of(bet.high)}" if bet.high else ""
        words += _POINT[bet.with_point] + _WHOSE.get(bet.whose, "")
        words += {None: "", True: " including the vig", False: " plus the vig"}[bet.vig_included]
        return words + {None: "", Call.ON: " working", Call.OFF: " off"}[bet.call]

    def _press(self, press: Press) -> str:
        how, on, size = press.how, press.on, abs(press.figure)
        if how in _SPREAD_PRESSES and on and on[0] in SPREADS and not press.each:
            return f"{_SPREAD_PRESSES[how]} {self.amount(size)} {on[0]}{_POINT[press.with_point]}"
        each = " each" if len(on) > 1 or press.each or bool(set(on) & set(MINE)) else ""
        figure, mine = self.amount(size) + each, f"my {_listed(on)}" if on else ""
        if how in (How.UNITS, How.TO_UNITS):
            figure = ("a unit" if size == 1 else f"{number_in_words(size)} units") + each
        forms: tuple[str, ...]
        if how in (How.UNITS, How.BY):
            by_units = ("up {figure}{on}", "press {it} {figure}")
            up = by_units if how is How.UNITS else ("press {it} by {figure}",)
            forms = up if press.figure > 0 else ("take {it} down {figure}",)
        else:
            forms = _PRESSES[how]
        said = {"it": mine or "it", "me": mine or "me", "on": mine and f" on {mine}"}
        return self.one_of(*forms).format(figure=figure, **said)


def _wordings(bet: Book) -> tuple[str, ...]:
    """List the ways to say a bet, with a gap for its amount."""
    if not bet.on:
        return ("{}",)
    names, ways, spot = _listed(bet.on), _WAYS.get(bet.whose, ""), SPOTS.get(bet.on[0])
    if bet.on == SPOTS["three-way craps"].parts and bet.high:
        return (f"{{}} {ways}three-way craps",)
    if bet.on == HARDWAYS:
        return (f"all the hardways {ways}for {{}}", f"{{}} {ways}on all the hardways")
    if bet.on in _GROUPS:
        hop = names.replace("hopping", "hop the")
        return (f"{hop} {ways}for {{}}", f"{{}} {ways}{names}")
    if len(bet.on) > 1 and not bet.each:
        return (f"{{}} {ways}split {names}",)
    if not spot or is_odds(spot.name) or spot.kind is Kind.SPREAD:
        return (f"{{}} {ways}{names}",)
    if spot.kind is Kind.BUY:
        return (f"{names.replace('buy', 'buy the', 1)} {ways}for {{}}",)
    if spot.kind is Kind.LAY or spot.family is Family.HOP:
        first = names.replace("hopping", "hop the", 1)
        return (f"{first} {ways}for {{}}", f"{{}} {ways}{names}")
    if bet.and_dealers and spot.kind in CENTER_BETS:
        return (f"{{}} {ways}on the {names}",)
    if spot.kind in (Kind.PLACE, Kind.PASS, Kind.DONT_PASS) and not names.startswith("place"):
        return (f"{{}} {ways}on the {names}",)
    return (f"{{}} {ways}{names}", f"{names} {ways}for {{}}")
