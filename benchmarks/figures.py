"""Measuring in turns, and printing ratios beside their bounds."""

from collections.abc import Callable, Mapping, Sequence
from statistics import median, quantiles

import psutil

_WARM_UP = 3


def await_rest(app: psutil.Process) -> None:
    """The app makes the day's backup as it starts, and that is no part of a page's cost."""
    while app.cpu_percent(interval=5) > 5:
        pass


def medians(laps: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """Each takes its turn in every round, so that a busy spell slows them alike."""
    times: dict[str, list[float]] = {name: [] for name in laps}
    for _ in range(_WARM_UP + rounds):
        for name, lap in laps.items():
            times[name].append(lap())
    found = {name: median(each[_WARM_UP:]) for name, each in times.items()}
    for name, millis in found.items():
        print(f"{name}: {millis:.1f} ms", flush=True)
    return found


def percentile(times: Sequence[float], rank: int) -> float:
    return quantiles(times, n=100)[rank - 1]


def judge(what: str, ratio: float, at_most: float) -> None:
    outcome = "holds" if ratio <= at_most else "DOES NOT HOLD"
    print(f"{what}: {ratio:.2f} (at most {at_most:g}): {outcome}", flush=True)
