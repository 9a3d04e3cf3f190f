"""Lessons as class work: finishing one ticks the assignments of it."""

from collections.abc import Sequence

from trainer.quiz.drill import Catalogue
from trainer.school.access.people import Person
from trainer.school.coursework.trying import note_lesson_read
from trainer.school.practice import deliveries
from trainer.school.practice.deliveries import DeliveryResult, OfflineAnswer
from trainer.school.storage.database import Database


def deliver(
    db: Database, actor: Person, batch: Sequence[OfflineAnswer], catalogue: Catalogue
) -> list[DeliveryResult]:
    """Take a device's answers, and tick the assignments of any lesson that they finish.

    If this fails halfway the device sends the batch again, which finishes the same lessons.
    """
    results = deliveries.deliver(db, actor, batch, catalogue)
    for unit, at in filter(None, (each.lesson_done for each in results)):
        note_lesson_read(db, actor, unit, at)
    return results
