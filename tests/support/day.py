"""Doing a day's parts as a device does."""

from tests.support.practice import Device
from trainer.school.practice import runs
from trainer.school.practice.deliveries import MOST_IN_A_BATCH


def do_part(today, part, right=lambda _question: True):
    """Answer a part to its end, and return its questions. `right` says which are got right."""
    device = Device(today.db, today.person, today.open_part(part.position))
    if device.is_dealt_ahead:
        cards = device.cards(device.opening.run.length)
        replies = [device.reply(card, right(card.question)) for card in cards]
        for at in range(0, len(replies), MOST_IN_A_BATCH):
            device.deliver(*replies[at : at + MOST_IN_A_BATCH])
        return [card.question for card in cards]
    if device.turn.run.awaits_start:
        runs.start_clock(today.db, today.person, device.id)
    asked = []
    while (turn := device.turn).question:
        asked.append(device.answer(bool(turn.miss) or right(turn.question)))
    return asked


def do_the_day(today):
    for part in today.day().parts:
        do_part(today, part)
    return today.day()
