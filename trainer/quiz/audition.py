"""How an audition is marked: the mean of its parts, and no higher than its pays."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from trainer.quiz.answers.roll import work_of
from trainer.quiz.drill import Catalogue
from trainer.quiz.hand import with_jobs
from trainer.quiz.question import Question
from trainer.quiz.roll.work import ORDER_OF_WORK
from trainer.quiz.stats import percent

PAYS, ORDER, BOOKING, CALLS, PACE = "Pays", "Order", "Booking", "Calls", "Pace"

_PART_OF = {  # by drill; any other is a pay
    "order-of-work": ORDER,
    "take-losers": ORDER,
    "move-bets": ORDER,
    "set-puck": ORDER,
    "book-it": BOOKING,
    "set-the-bet": BOOKING,
    "press-talk": BOOKING,
    "call-the-roll": CALLS,
}


@dataclass(frozen=True)
class AuditionWorkload:
    """What one candidate's hands ask for."""

    steps: tuple[tuple[str, int], ...]  # how many each drill has
    par: int  # seconds, for them all
    is_held_to_pays: bool = True  # not if it was sat before 0.3.0, and so marked by the mean alone

    def mark(self, parts: Mapping[str, int]) -> int:
        """Give the mean of the parts' marks, but no more than the pays': pace mends no mispay."""
        mean = _mean(parts)
        return min(mean, parts.get(PAYS, mean)) if self.is_held_to_pays else mean

    def why_lower(self, parts: Mapping[str, int]) -> str:
        """Explain a mark that is under the mean of its parts."""
        return "The score is no higher than the pays." if self.mark(parts) < _mean(parts) else ""


def workload_of(
    hands: Sequence[Question], catalogue: Catalogue, pars: Mapping[str, int]
) -> AuditionWorkload:
    """Count the rolls and jobs, and add up their par. A class's `pars` replace the course's.

    A drill points out its bet and a roll does not, so each job that has a turn in the order of
    work is also given that skill's par, for finding it. A booking is given that for setting a bet.
    """
    steps = Counter(step.drill for roll in hands for step in with_jobs(roll))
    jobs = (job for roll in hands for job in work_of(roll).jobs)
    timed = steps + Counter(ORDER_OF_WORK for job in jobs if job.steps[0].order)
    timed["set-the-bet"] += steps["book-it"]
    par = sum(count * pars.get(name, catalogue[name].par) for name, count in timed.items())
    return AuditionWorkload(tuple(steps.items()), par)


def by_part(steps: Mapping[str, int]) -> Counter[str]:
    """Add up a count for each drill into a count for each part."""
    parts = Counter[str]()
    for drill, count in steps.items():
        parts[_PART_OF.get(drill, PAYS)] += count
    return parts


def part_marks(
    workload: AuditionWorkload, right: Mapping[str, int], answered: int, seconds: int
) -> dict[str, int]:
    """Mark each part that was asked, in percent, from the right answers in each drill.

    Pace is full for finishing within par. It falls in step with the time over, and with the share
    of the hands that was not reached.

    >>> workload = AuditionWorkload((("place", 6), ("horn", 2), ("order-of-work", 12)), par=100)
    >>> part_marks(workload, {"place": 6, "order-of-work": 12}, answered=20, seconds=125)
    {'Pays': 75, 'Order': 100, 'Pace': 80}
    """
    asked, earned = by_part(dict(workload.steps)), by_part(right)
    marks = {p: percent(earned[p], asked[p]) for p in (PAYS, ORDER, BOOKING, CALLS) if asked[p]}
    return marks | {
        PACE: percent(answered * workload.par, asked.total() * max(seconds, workload.par))
    }


def _mean(parts: Mapping[str, int]) -> int:
    return sum(parts.values()) // len(parts)
