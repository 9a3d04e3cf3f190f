"""Bringing what an earlier release stored up to the next format. A released step never changes.

The steps run as a row is read, so an upgrade need not rewrite a school's millions of questions.
"""

import re
from collections.abc import Callable
from typing import Any

Stored = dict[str, Any]

_KINDS_OF_1 = {
    "amount": ["amount", {"signed": False}],
    "signed amount": ["amount", {"signed": True}],
    "choice": ["choice", {}],
    "bets": ["marks", {}],
}


def id_of_1(words: str) -> str:
    """Format 1 knew slips and choices by their words, and their ids are made from those.

    >>> id_of_1("A sister bet's price"), id_of_1("Behind the 10"), id_of_1("4 and 10 pooled")
    ('a-sister-bets-price', 'behind-the-number', '4-and-10-pooled')
    """
    plain = re.sub(r"\d+$", "number", words.lower().replace("'", ""))
    return "-".join(re.findall("[a-z0-9]+", plain))


def _answer_of_1(answer: object) -> object:
    return id_of_1(answer) if isinstance(answer, str) else answer


def _question_of_1(old: Stored) -> Stored:
    scene, roll = old["scene"], old["scene"]["roll"]
    bets = [[bet["name"], bet["amount"], bet["call"], bet["seat"]] for bet in scene["bets"]]
    faces = roll and [roll["first"], roll["second"]]
    return old | {
        "prompt": old["ask"],
        "scene": scene | scene["hand"] | {"bets": bets, "roll": faces},
        "kind": _KINDS_OF_1[old["takes"]],
        "choices": [[id_of_1(c["label"]), c["label"], c["key"]] for c in old["choices"]],
        "answer": _answer_of_1(old["answer"]),
        "also_right": list(map(_answer_of_1, old["also_right"])),
        "slips": [[id_of_1(s["name"]), _answer_of_1(s["gives"]), s["says"]] for s in old["slips"]],
        "givens": [],
    }


def _plan_of_1(old: Stored) -> Stored:
    """Only its title told a game's level, or that practice was mixed."""
    level = re.match(r"Level (\d+):", old["title"]) if old["mode"] == "game" else None
    mixed = old["title"] == "Mixed practice" and old["mode"] in ("endless", "round", "sprint")
    return old | {"level": level and int(level[1]), "mixed": mixed}


def _blueprint_of_1(old: Stored) -> Stored:
    return old | {"unpaid": list(map(id_of_1, old["unpaid"]))}


STEPS: dict[int, dict[str, Callable[[Stored], Stored]]] = {
    1: {"question": _question_of_1, "plan": _plan_of_1, "house": dict, "blueprint": _blueprint_of_1}
}
