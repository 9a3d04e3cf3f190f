"""A class's days, in the shape that the progress charts draw."""

from collections.abc import Mapping
from datetime import date

import pandas as pd

from trainer.quiz.stats import Stats


def days_frame(efforts: Mapping[date, Stats]) -> pd.DataFrame:
    rows = [(day.answers, day.right, day.percent, day.mean_seconds) for day in efforts.values()]
    columns = ["answers", "right", "percent", "seconds"]
    return pd.DataFrame(rows, pd.DatetimeIndex(list(efforts)), columns).astype({"seconds": float})
