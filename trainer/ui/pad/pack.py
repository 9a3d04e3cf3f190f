"""Builds a pack: practice in one house, as static files that need no server.

A browser loads no module from a file:// address. So the pad's modules go into the page, as an
import map of `data:` addresses, and the questions are a classic script.
"""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from html import escape
from itertools import islice
from posixpath import dirname, join, normpath
from random import Random
from typing import Any

from drills.sheet import Worksheet
from trainer.craps.house.diff import rules_by_section
from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form
from trainer.quiz.question import Question
from trainer.quiz.stats import WALKED_AWAY_MS
from trainer.school.storage.codec import question_text
from trainer.ui.pad import assets
from trainer.ui.pad.cards import card_face
from trainer.ui.pad.view import rack_view
from trainer.ui.pad.words import SUMMARY_WORDS

MOST_QUESTIONS = 5000
ROUND_LENGTH = 20
PASS_PERCENT = 80

_RELATIVE_IMPORT = re.compile(r'(from "|import\(["`])(\.\.?/[^"`]+)')


class PackError(RefusedError):
    """A pack cannot be made as it was asked for."""


def pack_title(house: House) -> str:
    return f"Craps practice: {house.name}"


def pack_files(sheet: Worksheet, keeper: str = "browser") -> dict[str, bytes]:
    """Build the files of a pack of a sheet's questions, by name.

    The same sheet gives the same bytes.
    `keeper` names the module in static/pack/ that keeps a trainee's progress.
    """
    if not 1 <= sheet.count <= MOST_QUESTIONS:
        raise PackError(f"A pack has from 1 to {MOST_QUESTIONS:,} questions.")
    if not sheet.drills:
        raise PackError("Choose a drill for the pack.")
    for drill in sheet.drills:
        if drill.is_for_exams:
            raise PackError(f"“{drill.title}” is kept for exams, so it cannot go in a pack.")
    contents = _contents(sheet.house, _deal(sheet))
    table = _folded(contents)
    pack_id = sha256(table.encode()).hexdigest()[:12]
    # A browser parses a string of JSON much faster than the same data as code.
    script = f"window.PACK = JSON.parse({json.dumps(table)});\n"
    page = _page(sheet.house, pack_id, contents["kinds"], f"pack/{keeper}_keeper.js")
    return {"index.html": page.encode(), "questions.js": script.encode()}


def _deal(sheet: Worksheet) -> list[Question]:
    """Deal an equal share of each drill. A written question goes in only once."""
    questions: list[Question] = []
    drills, count, deal = sheet.drills, sheet.count, Deal(sheet.house, Random(sheet.seed))
    sets = sorted((drill for drill in drills if drill.fixed), key=lambda drill: len(drill.fixed))
    for done, drill in enumerate(sets):
        questions += islice(drill.ask_each(deal), (count - len(questions)) // (len(drills) - done))
    if made_up := [drill for drill in drills if not drill.fixed]:
        questions += replace(sheet, drills=made_up, count=count - len(questions)).questions()
    return questions


def _contents(house: House, questions: Sequence[Question]) -> dict[str, Any]:
    """Build the `Pack` of round.js."""
    cards = []
    for question in questions:
        face, lines = card_face(question_text(question), house, Mode.ROUND, Form.TEXT)
        # Parts of a sheet come from sets, whose order differs by process.
        sheet = json.loads(json.dumps(face["sheet"], sort_keys=True))
        picture = [line for _, line in lines]
        cards.append({**face, "lines": picture, "sheet": sheet, "tier": question.tier})
    return {
        "house": house.name,
        "length": min(ROUND_LENGTH, len(cards)),
        "passPercent": PASS_PERCENT,
        "walkedAwayMillis": WALKED_AWAY_MS,
        "summaryWords": SUMMARY_WORDS,
        "rack": rack_view(house),
        "kinds": sorted({question.kind.name for question in questions}),
        "cards": cards,
    }


def _folded(contents: object) -> str:
    """Write a JSON table with each distinct value once, and the whole last.

    A list or an object holds the places of its members. Cards have much in common, such as every
    spot on the layout, which is too long for a zip to notice that it repeats.
    """
    places: dict[str, int] = {}
    write = json.JSONEncoder(separators=(",", ":")).encode

    def place_of(value: object) -> int:
        if isinstance(value, dict):
            value = {key: place_of(each) for key, each in value.items()}
        elif isinstance(value, list | tuple):
            value = [place_of(each) for each in value]
        return places.setdefault(write(value), len(places))

    place_of(contents)
    return f"[{','.join(places)}]"


def _page(house: House, pack_id: str, kinds: Iterable[str], keeper: str) -> str:
    modules = assets.imported_by(["pack/page.js", keeper, *(f"answers/{k}.js" for k in kinds)])
    return _source("pack/page.html") % {
        "id": pack_id,
        "title": escape(pack_title(house)),
        "house": escape(house.name),
        "description": escape(house.description),
        "rules": "".join(_section(*each) for each in rules_by_section(house).items()),
        "style": assets.STYLE,
        "pad": _source("pad.html"),
        "modules": json.dumps({"imports": {f"pad/{each}": _inlined(each) for each in modules}}),
        "keeper": keeper,
    }


def _section(title: str, rules: Iterable[tuple[str, str]]) -> str:
    rows = "".join(f"<dt>{escape(label)}</dt><dd>{escape(words)}</dd>" for label, words in rules)
    return f"<section><h3>{escape(title)}</h3><dl>{rows}</dl></section>"


def _inlined(module: str) -> str:
    """Make a module's `data:` address. Nothing is relative to one, so it imports by mapped name."""
    source = _RELATIVE_IMPORT.sub(
        lambda found: f"{found[1]}pad/{normpath(join(dirname(module), found[2]))}", _source(module)
    )
    return f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"


def _source(name: str) -> str:
    return (assets.FOLDER / name).read_text(encoding="utf-8")
