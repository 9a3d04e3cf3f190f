"""When work opens and falls due. An instructor names days, and the school keeps moments."""

from datetime import date, datetime, timedelta, tzinfo

from trainer.dates import day_of, end_of, start_of
from trainer.errors import RefusedError

FURTHEST = timedelta(days=731)


def require_near(day: date, today: date, what: str) -> None:
    if abs(day - today) > FURTHEST:
        raise RefusedError(f"{what} must be within two years of today.")


def checked_dates(
    opens: date | None, due: date, zone: tzinfo, now: datetime, was_due: datetime | None = None
) -> dict[str, datetime]:
    """Make `opens_at` and `due_at`. A due date may stay in the past, but not be put there."""
    today = day_of(now, zone)
    stays = was_due is not None and due == day_of(was_due, zone)
    if not (stays or today <= due <= today + FURTHEST):
        raise RefusedError("Choose a due date from today to two years ahead.")
    opens = opens or min(today, due)
    if not timedelta() <= due - opens <= FURTHEST:
        raise RefusedError("It must open on or before the day it is due, and within two years.")
    due_at = was_due if was_due and stays else end_of(due, zone)
    return {"opens_at": start_of(opens, zone), "due_at": due_at}
