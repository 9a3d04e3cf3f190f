"""One person's answers, added up by day, by drill and along the way."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal
from zoneinfo import ZoneInfo

import pandas as pd

from trainer.craps.money import Cents
from trainer.quiz.learner.readiness import LATELY
from trainer.quiz.slips import SLIP_NAMES
from trainer.quiz.stats import Stats, median, percent
from trainer.school.practice.progress import EFFORT_FIELDS, MARK_FIELDS

SHORTEST_STRETCH = 5
_MOST_STRETCHES = 24
_MOST_DAYS = pd.Timedelta(days=90)  # a longer history is charted by the week
_MOST_WEEKS = pd.Timedelta(weeks=156)  # and then by the month

Step = Literal["day", "week", "month"]
_PERIODS = {"day": "D", "week": "W", "month": "M"}


def answers_frame(marks: Sequence[Sequence[Any]], zone: ZoneInfo) -> pd.DataFrame:
    """Make a frame with a row for each answer, and the day that it fell on in `zone`."""
    frame = pd.DataFrame(map(tuple, marks), columns=MARK_FIELDS)
    frame = frame.astype({"right": bool, "hinted": bool, "millis": float, "mispaid": "int64"})
    return frame.assign(day=_days(frame, zone), seconds=frame.millis / 1000)


def effort_frame(quarters: Sequence[Sequence[Any]], zone: ZoneInfo) -> pd.DataFrame:
    """Make a frame with a row for each day of practice in `zone`, summing its answers."""
    frame = pd.DataFrame(map(tuple, quarters), columns=EFFORT_FIELDS).astype("int64")
    return frame.drop(columns="at").groupby(_days(frame, zone).rename("day")).sum().reset_index()


def totals(effort: pd.DataFrame, answers: pd.DataFrame) -> Stats:
    """Add up all the effort. The median is that of the answers at hand."""
    sums = (int(effort[name].sum()) for name in ("answers", "right", "timed", "millis"))
    return replace(Stats(*sums), median_millis=median(answers.millis.dropna()))


def overpaid_and_shorted(answers: pd.DataFrame) -> tuple[Cents, Cents]:
    both_ways, mispaid = sum(answers.both_ways.tolist()), answers.mispaid.tolist()
    return (
        both_ways + sum(cents for cents in mispaid if cents > 0),
        both_ways - sum(cents for cents in mispaid if cents < 0),
    )


def lately(answers: pd.DataFrame, pars: Mapping[str, int]) -> tuple[Stats, float]:
    """Add up the latest answers without the key, and find the median par of the timed ones."""
    unaided = answers[~answers.hinted].tail(LATELY)
    timed = unaided[unaided.millis.notna() & unaided.drill.isin(pars)]
    counts = (len(unaided), int(unaided.right.sum()), len(timed), int(timed.millis.sum()))
    par = 0 if timed.empty else float(timed.drill.map(pars).median())
    return Stats(*counts, median(timed.millis)), par


def step_for(effort: pd.DataFrame) -> Step:
    span = effort.day.max() - effort.day.min()
    return "month" if span > _MOST_WEEKS else "week" if span > _MOST_DAYS else "day"


def over_time(answers: pd.DataFrame, step: Step = "day") -> pd.DataFrame:
    """Work out accuracy and median time, indexed by the first day of each step."""
    return _tallied(answers, _first_days(answers, step))


def effort_over_time(effort: pd.DataFrame, step: Step) -> pd.DataFrame:
    """Work out what `over_time` does from sums alone, so that `seconds` is a mean."""
    sums = effort.drop(columns="day").groupby(_first_days(effort, step)).sum()
    return sums.assign(
        seconds=sums.millis / sums.timed / 1000, percent=percent(sums.right, sums.answers)
    )


def by_drill(answers: pd.DataFrame, pars: Mapping[str, int]) -> pd.DataFrame:
    """Tally each drill, the least accurate first and then the slowest.

    `pace` is time over par.
    """
    known = answers[answers.drill.isin(pars)]
    drills = _tallied(known, known.drill)
    drills["par"] = [pars[drill] for drill in drills.index]
    drills["pace"] = drills.seconds / drills.par
    return drills.sort_values(["percent", "pace"], ascending=[True, False])


def learning_curve(answers: pd.DataFrame, drill: str) -> pd.DataFrame:
    """Tally a drill's answers in near-equal stretches, indexed by each one's last answer."""
    own = answers[answers.drill == drill].reset_index(drop=True)
    stretches = max(1, min(_MOST_STRETCHES, len(own) // SHORTEST_STRETCH))
    curve = _tallied(own, own.index.to_series() * stretches // len(own))
    return curve.set_index(curve.answers.cumsum().rename("number"))


def commonest_slips(answers: pd.DataFrame, most: int) -> dict[str, int]:
    counts = answers.slip.map(SLIP_NAMES).value_counts().sort_index()
    counts = counts.sort_values(ascending=False, kind="stable")
    return {str(slip): count for slip, count in counts.head(most).items()}


def _days(frame: pd.DataFrame, zone: ZoneInfo) -> "pd.Series[pd.Timestamp]":
    local = pd.to_datetime(frame["at"], unit="ms", utc=True).dt.tz_convert(zone)
    # The zone is dropped first, since in some a day has no midnight.
    return local.dt.tz_localize(None).dt.normalize()


def _first_days(frame: pd.DataFrame, step: Step) -> "pd.Series[pd.Timestamp]":
    days: pd.Series[pd.Timestamp] = frame.day
    return days.dt.to_period(_PERIODS[step]).dt.start_time


def _tallied(answers: pd.DataFrame, by: "pd.Series[Any]") -> pd.DataFrame:
    tallies = answers.groupby(by).agg(
        answers=("right", "size"), right=("right", "sum"), seconds=("seconds", "median")
    )
    return tallies.assign(percent=percent(tallies.right, tallies.answers))
