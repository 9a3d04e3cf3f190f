"""The drill that is chosen, on paper."""

import secrets
from collections.abc import Mapping

from drills.sheet import Sheet
from trainer.craps.house.rules import House
from trainer.quiz.modes import Mode
from trainer.ui.parts.practice.link import ROUND_LENGTH, Link
from trainer.ui.parts.practice.plans import drills_of, house_named
from trainer.ui.parts.small_files import file_button


def worksheet_button(link: Link, house: House, houses: Mapping[str, House]) -> None:
    drills = drills_of(link, house)
    count = link.count if link.mode is Mode.ROUND else ROUND_LENGTH
    known = house_named(link.known, houses) if link.known else None

    def printed() -> bytes:
        from trainer.reports.worksheet import worksheet_pdf  # slow to import, and seldom wanted

        seed = secrets.randbelow(10**6)
        return worksheet_pdf(Sheet(house, drills, count, seed, link.tier, link.focus, known))

    file_button("Worksheet to print", f"worksheet-{link.drill}.pdf", printed)
