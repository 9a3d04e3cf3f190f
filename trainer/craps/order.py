"""The order in which a dealer works a roll: the usual one, and the few rules that are strict."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from trainer.craps.bet import Bet, Call
from trainer.craps.money import Cents
from trainer.craps.spots import ODDS_BETS, WIN_ON_SEVEN, Kind


class Stage(StrEnum):
    """A roll's work, in its usual order. Jobs are stored with these values."""

    MARK = "mark"
    TAKE = "take"
    LINE = "line"
    FIELD = "field"
    BIG = "big"
    GO_BEHIND = "go behind"
    COME = "come"
    GO_IN = "go in"
    PLACE = "place"
    BEHIND = "behind"
    CENTER = "center"
    PUCK_OFF = "puck off"


PUCK = frozenset({Stage.MARK, Stage.PUCK_OFF})
MOVES = frozenset({Stage.GO_BEHIND, Stage.GO_IN})
PAYS = frozenset(Stage) - PUCK - MOVES - {Stage.TAKE}

_SECTIONS = {stage: at for at, stage in enumerate(Stage)}
_SECTIONS[Stage.GO_IN] = _SECTIONS[Stage.COME]  # each player's is paid and moved in one visit
_KINDS = {kind: at for at, kind in enumerate(Kind)}


class Rule(StrEnum):
    """The strict rules of order. Houses differ in all else."""

    TAKE_FIRST = "Take the losers first"
    LINE_FIRST = "The line is paid first"
    COME_FIRST = "Come bets go before place bets"
    DIRECTION = "Pay each player in turn"


class Job(NamedTuple):
    """One thing to do on a roll. It is stored by position, so a new field goes last."""

    stage: Stage
    tags: tuple[str, ...] = ()  # of the bets that it handles
    turn: int = 0  # within its stage, the lower goes first
    owed: Cents = 0  # to the player; below zero for losers
    may_follow: tuple[Stage, ...] = ()  # pays that dealers rightly make before taking these losers
    in_the_way: str = ""  # the tag of the bet that must leave the spot that this one moves to


def job_from_stored(fields: Sequence[Any]) -> Job:
    job = Job(Stage(fields[0]), *fields[1:])
    return job._replace(may_follow=tuple(map(Stage, job.may_follow)))


def in_usual_order(jobs: Iterable[Job]) -> tuple[Job, ...]:
    return tuple(sorted(jobs, key=lambda j: (_SECTIONS[j.stage], j.turn, j.stage in MOVES, j.tags)))


def job_on(tag: str, jobs: Sequence[Job]) -> Job | None:
    """Find the job that a dealer starts by reaching for a bet.

    An old come bet makes way for the new.
    """
    job = next((job for job in jobs if tag in job.tags), None)
    if job and job.stage is Stage.GO_IN and job.in_the_way:
        return next((old for old in jobs if job.in_the_way in old.tags), job)
    return job


def rule_against(job: Job, waiting: Sequence[Job]) -> tuple[Rule, Job] | None:
    """Find the rule that forbids a job for now, and the job that it would pass over.

    >>> line, field = Job(Stage.LINE, ("7:pass",)), Job(Stage.FIELD, ("0:field",))
    >>> rule_against(field, [line, field])[0], rule_against(line, [line, field])
    (<Rule.LINE_FIRST: 'The line is paid first'>, None)
    """
    broken = ((_rule_between(other, job), other) for other in waiting)
    return next(((rule, other) for rule, other in broken if rule), None)


def by_spot(bets: Iterable[Bet]) -> list[list[Bet]]:
    """Group the bets that share a fate, and so are swept together: one spot, under one call."""
    spots: dict[tuple[str, Call | None], list[Bet]] = {}
    for bet in sorted(bets, key=_place):
        spots.setdefault((bet.name, bet.call), []).append(bet)
    return list(spots.values())


def _rule_between(first: Job, then: Job) -> Rule | None:
    if first.stage is Stage.TAKE:
        pays_too_soon = then.stage in PAYS and then.stage not in first.may_follow
        return Rule.TAKE_FIRST if pays_too_soon or then.in_the_way in first.tags else None
    if first.stage is then.stage:
        return Rule.DIRECTION if first.turn < then.turn else None
    if first.stage is Stage.LINE and then.stage in PAYS | MOVES:
        return Rule.LINE_FIRST
    if first.stage in (Stage.COME, Stage.GO_IN) and then.stage is Stage.PLACE:
        return Rule.COME_FIRST
    return None


def _place(bet: Bet) -> tuple[bool, bool, int, int, str, str]:
    side, is_odds = bet.kind in WIN_ON_SEVEN, bet.kind in ODDS_BETS
    return side, is_odds, _KINDS[bet.kind], bet.spot.number or 0, bet.name, bet.call or ""
