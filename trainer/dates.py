"""Days and moments: from one to the other in a time zone, and in words, month first."""

from calendar import monthrange
from datetime import UTC, date, datetime, time, timedelta, tzinfo

# The same forms for Plotly, which writes a chart's dates in the browser.
CHART_DAY = "%b %-d"
CHART_FULL_DAY = "%a, %b %-d, %Y"


def day_of(moment: datetime, zone: tzinfo) -> date:
    return moment.astimezone(zone).date()


def start_of(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def end_of(day: date, zone: tzinfo) -> datetime:
    return start_of(day + timedelta(days=1), zone) - timedelta(milliseconds=1)


def months_after(day: date, months: int) -> date:
    """Add months, stopping at the last day of a shorter one.

    >>> print(months_after(date(2030, 8, 31), 6))
    2031-02-28
    """
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def month_and_day(day: date) -> str:
    """Write a day whose year is plain.

    >>> month_and_day(date(2030, 3, 4))
    'Mar 4'
    """
    return f"{day:%b} {day.day}"


def with_weekday(day: date) -> str:
    """Write a day of a schedule.

    >>> with_weekday(date(2030, 3, 4))
    'Mon, Mar 4'
    """
    return f"{day:%a}, {month_and_day(day)}"


def with_year(day: date) -> str:
    """Write a day for a record.

    >>> with_year(date(2030, 3, 4))
    'Mar 4, 2030'
    """
    return f"{month_and_day(day)}, {day.year}"


def time_of_day(moment: datetime) -> str:
    """Write the hour and minute in the moment's own zone.

    >>> [time_of_day(datetime(2030, 3, 4, hour, 5)) for hour in (0, 12, 23)]
    ['12:05 AM', '12:05 PM', '11:05 PM']
    """
    return f"{moment.hour % 12 or 12}:{moment:%M %p}"


def day_and_time(moment: datetime, zone: tzinfo) -> str:
    """Write a moment in full.

    >>> day_and_time(datetime(2030, 3, 4, 14, 5, tzinfo=UTC), UTC)
    'Mar 4, 2030, 2:05 PM'
    """
    local = moment.astimezone(zone)
    return f"{with_year(local)}, {time_of_day(local)}"
