"""Makes a house from the few questions that a casino's rack card or felt answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trainer.craps.house.diff import is_in_play
from trainer.craps.house.file import changed, edited
from trainer.craps.house.rules import House
from trainer.craps.house.values import NOT_OFFERED, PAIRS

Answers = Mapping[str, str | None]  # by question; None leaves the house as it is
_Settings = Mapping[str, str | bool]


@dataclass(frozen=True)
class _Answer:
    says: _Settings  # a house gives this answer if it has these
    brings: _Settings = field(default_factory=dict)  # what usually goes with them


def _odds(outside: str, middle: str = "", inside: str = "") -> _Answer:
    says = {"4/10": outside, "5/9": middle or outside, "6/8": inside or outside}
    return _Answer(
        {f"limits.odds.{pair}": each for pair, each in says.items()},
        {f"limits.odds.{pair}": outside for pair in PAIRS[:2]},
    )


def _field(two: int, twelve: int) -> _Answer:
    return _Answer({"field.two": f"{two} to 1", "field.twelve": f"{twelve} to 1"})


def _propositions(price: str, bets: tuple[str, str], hop: str) -> _Answer:
    return _Answer({f"propositions.{bet}": price for bet in bets}, {f"propositions.{hop}": price})


def _vig(buy: str, lay: str) -> _Answer:
    pooling = {} if buy == "up front" else {"vig.pool_4_and_10": False}
    return _Answer({"vig.buy": buy, "vig.lay": lay}, pooling)


def _prices(bets: tuple[str, str], hop: str, *to_one: int) -> dict[str, _Answer]:
    return {f"{n} to 1, or {n + 1} for 1": _propositions(f"{n} to 1", bets, hop) for n in to_one}


def _limits(key: str, *amounts: int) -> dict[str, _Answer]:
    return {f"${each:,}": _Answer({f"limits.{key}": f"${each}"}) for each in amounts}


_GAME = "The don't pass line"
_CRAPLESS = "None: crapless"
QUESTIONS: dict[str, dict[str, _Answer]] = {
    "Odds allowed": {
        "1x": _odds("1x"),
        "2x": _odds("2x"),
        "2x, 2.5x on 6, 8": _odds("2x", inside="2.5x"),
        "3x": _odds("3x"),
        "3-4-5x": _odds("3x", "4x", "5x"),
        **{each: _odds(each) for each in ("5x", "10x", "20x", "100x")},
    },
    _GAME: {
        "Bars the 12": _Answer({"line.crapless": False, "line.barred": "12"}),
        "Bars the 2": _Answer({"line.crapless": False, "line.barred": "2"}),
        _CRAPLESS: _Answer(
            {"line.crapless": True, "line.barred": "none"},
            {
                "place.pays.2/12": "11 to 2",
                "place.pays.3/11": "11 to 4",
                "place.to_lose": NOT_OFFERED,
                "vig.lay": NOT_OFFERED,
            },
        ),
    },
    "Table minimum": _limits("minimum", 1, 2, 3, 5, 10, 15, 20, 25, 50, 100),
    "Table maximum": _limits("maximum", 500, 1000, 2000, 2500, 3000, 5000, 10_000),
    "The field's 2 and 12": {
        "The 12 pays triple": _field(2, 3),
        "Both pay double": _field(2, 2),
        "The 2 pays triple": _field(3, 2),
        "Both pay triple": _field(3, 3),
    },
    "Vig is paid up front": {
        "On lay bets only": _vig("on the win", "up front"),
        "On buys and lays": _vig("up front", "up front"),
        "Never: on the win": _vig("on the win", "on the win"),
    },
    "A bet on 2 or 12 pays": _prices(("aces", "twelve"), "hard_hop", 29, 30, 31, 32, 33),
    "A bet on 3 or 11 pays": _prices(("ace_deuce", "yo"), "easy_hop", 14, 15, 16),
}


def answers_of(house: House) -> dict[str, str | None]:
    """Answer each question for a house, with None where it has none of the usual answers."""
    return {
        question: next((words for words, each in answers.items() if _gives(house, each)), None)
        for question, answers in QUESTIONS.items()
    }


def answered(house: House, answers: Answers) -> House:
    """Copy a house, changing only what it takes to give these answers."""
    had = answers_of(house)
    is_crapless = answers[_GAME] == _CRAPLESS if answers[_GAME] else house.line.crapless
    settings: dict[str, str | bool] = {}
    for question, words in answers.items():
        # Going to or from crapless changes what the answers on odds and vig cover.
        if words and (words != had[question] or is_crapless != house.line.crapless):
            answer = QUESTIONS[question][words]
            settings |= {**answer.says, **answer.brings}
    if is_crapless:
        settings["vig.lay"] = NOT_OFFERED
    game = changed(house, "line.crapless", is_crapless)
    return edited(house, {key: each for key, each in settings.items() if is_in_play(key, game)})


def _gives(house: House, answer: _Answer) -> bool:
    return all(
        changed(house, key, value).setting(key) == house.setting(key)
        for key, value in answer.says.items()
        if not (house.line.crapless and key == "vig.lay")
    )
