"""Doing a day's parts as a device does."""

from tests.support.practice import Device
from trainer.quiz.answers.roll import work_of
from trainer.quiz.hand import is_a_roll, with_jobs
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
        return [each for card in cards for each in _skills_in(card.question)]
    if device.turn.run.awaits_start:
        runs.start_clock(today.db, today.person, device.id)
    asked = []
    while (turn := device.turn).question:
        asked += _skills_in(device.answer(right(turn.question)))
    return asked


def do_the_day(today):
    for part in today.day().parts:
        do_part(today, part)
    return today.day()


def _skills_in(question):
    """List a roll with its jobs. One that is prompted job by job asks nothing itself."""
    is_prompted = is_a_roll(question) and work_of(question).leads
    return with_jobs(question)[1:] if is_prompted else with_jobs(question)
