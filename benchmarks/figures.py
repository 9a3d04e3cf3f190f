"""Measuring in turns, and printing ratios beside their bounds."""

from collections.abc import Callable, Mapping, Sequence
from statistics import median, quantiles

_WARM_UP = 3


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
