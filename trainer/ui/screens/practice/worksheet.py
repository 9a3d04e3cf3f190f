"""The drill that is chosen, on paper."""

import secrets
from collections.abc import Mapping

from drills.sheet import Worksheet
from trainer.craps.house.rules import House
from trainer.quiz.modes import Mode
from trainer.ui.parts.practice.link import ROUND_LENGTH, Link
from trainer.ui.parts.practice.plans import drills_of, house_named
from trainer.ui.parts.small_files import send_file


def send_worksheet(link: Link, house: House, houses: Mapping[str, House]) -> None:
    from trainer.reports.worksheet import worksheet_pdf  # slow to import, and seldom wanted

    count = link.count if link.mode is Mode.ROUND else ROUND_LENGTH
    known = house_named(link.known, houses) if link.known else None
    seed = secrets.randbelow(10**6)
    sheet = Worksheet(house, drills_of(link, house), count, seed, link.tier, link.focus, known)
    send_file(f"worksheet-{link.drill}.pdf", worksheet_pdf(sheet))
