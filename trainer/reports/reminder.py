"""Writes the daily reminder as a calendar file."""

from datetime import datetime, time, timedelta, tzinfo
from uuid import NAMESPACE_URL, uuid5

from icalendar import Alarm, Calendar, Event

from trainer.dates import day_of

_TITLE = "Craps practice"


def daily_reminder(at: time, minutes: int, link: str, now: datetime, zone: tzinfo) -> bytes:
    """Write an event that repeats each day from today, with an alarm and a link back.

    Its time names no zone, so it keeps to the phone's own clock, in summer and away from home.
    """
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", _TITLE)
    alarm.add("trigger", timedelta())

    event = Event()
    event.add("uid", str(uuid5(NAMESPACE_URL, link)))  # so that a second file replaces the first
    event.add("sequence", int(now.timestamp()) // 60)
    event.add("dtstamp", now)
    event.add("dtstart", datetime.combine(day_of(now, zone), at))
    event.add("duration", timedelta(minutes=minutes))
    event.add("rrule", {"freq": "daily"})
    event.add("summary", _TITLE)
    event.add("description", f"Today's session is ready: {link}")
    event.add("url", link)
    event.add("transp", "TRANSPARENT")
    event.add_component(alarm)

    calendar = Calendar()
    calendar.add("prodid", "-//Craps Dealer Trainer//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
