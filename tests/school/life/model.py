"""What really happened at the school, written down with none of the school's own code."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from statistics import median
from typing import NamedTuple

GROUP = "Nights"
PAGE = 1  # the id of the manual's one page
EXAM_QUESTIONS = 2
EXAM_PASS_MARK = 100


@dataclass(frozen=True)
class Pays:
    """A house's rules, as far as the field drill shows them."""

    two: int
    twelve: int

    def on(self, question):
        """The right pay in cents, or None if the bet loses."""
        (bet,), total = question.scene.bets, question.scene.roll.total
        if 5 <= total <= 8:
            return None
        return bet.amount * {2: self.two, 12: self.twelve}.get(total, 1)


@dataclass(frozen=True)
class Answer:
    right: bool
    millis: int
    at: datetime
    in_exam: bool = False


@dataclass
class Try:
    run: int
    length: int
    answers: list[Answer] = field(default_factory=list)
    may_be_stopped: bool = False  # the class's house has been changed since it began

    @property
    def is_finished(self):
        return len(self.answers) == self.length

    @property
    def percent(self):
        return 100 * sum(each.right for each in self.answers) // self.length


@dataclass
class Work:
    id: int
    title: str
    opens_at: datetime
    due_at: datetime
    whom: int | str | None  # one trainee, the group or everyone
    pass_mark: int | None  # a lesson has none, nor has a page
    speed: int | None = None
    page: int | None = None  # of the manual
    tries: dict[int, list[Try]] = field(default_factory=dict)
    read_at: dict[int, datetime] = field(default_factory=dict)
    owed_by: set[int] = field(default_factory=set)  # they left its group after it fell due

    def passes(self, go):
        in_time = not self.speed or median(e.millis for e in go.answers) <= 1000 * self.speed
        return in_time and go.percent >= self.pass_mark

    def finished(self, who):
        return [go for go in self.tries.get(who, ()) if go.is_finished]

    def under_way(self, who):
        return next((go for go in self.tries.get(who, [])[-1:] if not go.is_finished), None)

    def is_begun_by(self, who):
        return who in self.read_at or any(go.answers for go in self.tries.get(who, ()))

    @property
    def is_begun(self):
        return any(map(self.is_begun_by, [*self.tries, *self.read_at]))

    def passed_at(self, who):
        ends = [go.answers[-1].at for go in self.finished(who) if self.passes(go)]
        return self.read_at.get(who) or min(ends, default=None)

    def status(self, who):
        if at := self.passed_at(who):
            return "Done" if at <= self.due_at else "Done late"
        if self.finished(who):
            return "Not passed yet"
        return "Started" if self.is_begun_by(who) else "Not started"


@dataclass
class Sitting(Try):
    exam_id: int = 0
    title: str = ""  # its exam's
    ends_at: datetime | None = None
    override: int | None = None

    @property
    def mark(self):
        return self.percent if self.override is None else self.override


@dataclass
class Exam:
    id: int
    title: str
    opens_at: datetime | None = None
    due_at: datetime | None = None
    state: str = "saved"  # or dated, open or closed
    sittings: dict[int, list[Sitting]] = field(default_factory=dict)
    allowed: dict[int, int] = field(default_factory=dict)

    def is_open_at(self, now):
        return self.has_opened(now) and (
            now <= self.due_at if self.state == "dated" else self.state == "open"
        )

    def has_opened(self, now):
        return self.opens_at <= now if self.state == "dated" else self.state != "saved"

    def has_sitting_left(self, who):
        return len(self.sittings.get(who, ())) < self.allowed.get(who, 1)

    def is_done_by(self, who, now):
        return not self.has_sitting_left(who) and self.sittings[who][-1].ends_at <= now

    def is_missed_by(self, who, now):
        return self.has_opened(now) and not self.is_open_at(now) and who not in self.sittings

    def result(self, who, now):
        """The latest sitting that has ended."""
        return next((e for e in reversed(self.sittings.get(who, ())) if e.ends_at <= now), None)


@dataclass
class Change:
    id: int
    starts_at: datetime
    roll: str
    price: int
    passed_by: set[int] = field(default_factory=set)

    def laid_over(self, pays):
        return replace(pays, **{self.roll: self.price})


@dataclass
class Class:
    id: int
    house: str | None  # None once a rule change has given it rules of its own
    pays: Pays
    members: dict[int, datetime] = field(default_factory=dict)  # with when they last joined
    first_joined: dict[int, datetime] = field(default_factory=dict)
    grouped: dict[int, datetime] = field(default_factory=dict)  # kept for those taken out
    work: dict[int, Work] = field(default_factory=dict)
    exams: dict[int, Exam] = field(default_factory=dict)
    holidays: list = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    waiting: Change | None = None  # the last of them, until its day
    archived_at: datetime | None = None
    as_archived: object = None  # what its screens showed at that moment

    def admit(self, who, now):
        self.members[who] = now
        self.first_joined.setdefault(who, now)

    def take_rules(self, house, pays):
        self.house, self.pays = house, pays
        for go in (go for work in self.work.values() for its in work.tries.values() for go in its):
            go.may_be_stopped = True

    def checks_owed(self, who):
        """The changes that are coming or still hold, and whose check they have yet to pass."""
        return [
            each
            for each in self.changes
            if each is self.waiting or each.laid_over(self.pays) == self.pays
            if self.first_joined[who] <= each.starts_at and who not in each.passed_by
        ]

    def is_for(self, work, who):
        if work.whom == GROUP:
            in_time = who in self.grouped and self.grouped[who] <= work.due_at
            return in_time or who in work.owed_by or work.is_begun_by(who)
        return work.whom in (None, who)

    def is_open_to(self, work, who, now):
        return self.is_for(work, who) and (work.opens_at <= now or work.is_begun_by(who))


@dataclass
class Entry:
    who: int
    at: datetime
    passed: bool
    note: str
    counts: bool = True
    place: tuple = (0,)  # among its day's results: hours, early tests, then the rest by time
    carried_at: tuple[datetime, ...] = ()  # when these hours were entered again


class Result(NamedTuple):
    at: datetime
    passed: bool | None  # None for hours that make no pass
    place: tuple
    sitting: Sitting | None = None


@dataclass
class Qualification:
    id: int
    name: str
    class_ids: set[int]  # who must hold it
    exam_ids: set[int]  # what earns it
    months: int
    entries: list[Entry] = field(default_factory=list)  # a correction follows what it corrects
    hours: int = 8
    toward: list[tuple[Entry, int]] = field(default_factory=list)  # hours that made no pass yet

    def carry_over(self, who, archived_at, now):
        """Enter again the unused hours that an archived class shows, if they now make a pass."""
        theirs = [(e, hours) for e, hours in self.toward if e.who == who]
        shown = [(e, hours) for e, hours in theirs if max((e.at, *e.carried_at)) <= archived_at]
        if sum(hours for _, hours in shown) >= self.hours:
            for entry, _ in shown:
                entry.carried_at += (now,)

    def add_up_hours(self, who):
        """Turn into passes the hours that reach the total. A pass is never looked at again."""
        total, used = 0, []
        for entry, hours in [each for each in self.toward if each[0].who == who]:
            total, used = total + hours, [*used, entry]
            if total >= self.hours:
                entry.passed, total = True, 0
                self.toward = [each for each in self.toward if each[0] not in used]

    def results(self, who, sittings, now, zone):
        """A person's results, in the order they count."""
        results = [
            Result(e.ends_at, e.mark >= EXAM_PASS_MARK, (2, e.ends_at, 0), e)
            for e in sittings
            if e.ends_at <= now
        ]
        results += [
            Result(e.at, e.passed, e.place) for e in self.entries if e.who == who and e.counts
        ]
        return sorted(results, key=lambda e: (e.at.astimezone(zone).date(), e.place, e.at))

    def latest(self, who, sittings, now, zone):
        """Their latest pass or fail, and the word for it. Only a pass can run out."""
        results = [e for e in self.results(who, sittings, now, zone) if e.passed is not None]
        if not results:
            return None, None
        if not results[-1].passed:
            return results[-1], "Not passed"
        has_run_out = self.status(who, sittings, now, zone)[0] == "Lapsed"
        return results[-1], "Lapsed" if has_run_out else "Passed"

    def status(self, who, sittings, now, zone):
        """The status, and the day on which the pass lapses."""
        status, end = "No pass yet", None
        for at, passed, *_ in self.results(who, sittings, now, zone):
            if passed:
                local = at.astimezone(zone)
                year, month = divmod(local.month - 1 + self.months, 12)
                end = local.replace(local.year + year, month + 1, 1) + timedelta(local.day - 1)
                while end.month != month + 1:
                    end -= timedelta(1)
                end = end.replace(hour=23, minute=59, second=59, microsecond=999_000)
                left = end - now
                status = "Due" if left <= timedelta(30) else "Current"
                status = "Lapsed" if left <= timedelta() else status
            elif end and passed is False:
                status, end = "Lapsed", min(end, at)
        return status, end and end.astimezone(zone).date()


@dataclass
class Records:
    """All that a backup holds, so that restoring one is putting back a copy of this."""

    houses: dict[str, Pays]
    answers: dict[int, list[Answer]]  # by trainee
    classes: list[Class] = field(default_factory=list)
    qualifications: list[Qualification] = field(default_factory=list)
    practice_runs: set[int] = field(default_factory=set)
    page_text: str = "Clear your hands."  # of the manual's one page
    signed: dict[int, list[tuple[datetime, str]]] = field(default_factory=dict)  # when, and what
    passes_shown: dict[tuple, str] = field(default_factory=dict)

    @property
    def running(self):
        return [each for each in self.classes if not each.as_archived]

    def classes_of(self, who):
        """The last joined first."""
        mine = (each for each in self.running if who in each.members)
        return sorted(mine, key=lambda each: each.members[who], reverse=True)

    def held_in(self, klass):
        return [each for each in self.qualifications if klass.id in each.class_ids]

    def holders(self, qualification):
        theirs = (each for each in self.classes if each.id in qualification.class_ids)
        return sorted({who for each in theirs for who in each.members})

    def sat(self, qualification, who):
        """Their sittings toward it, in whichever class."""
        exams = (exam for each in self.classes for exam in each.exams.values())
        its = (exam for exam in exams if exam.id in qualification.exam_ids)
        return [each for exam in its for each in exam.sittings.get(who, ())]

    def share_qualifications(self, old, new):
        """A copied term's class must hold the same, which its copies of the exams earn too."""
        for each in self.held_in(old):
            titles = {exam.title for exam in old.exams.values() if exam.id in each.exam_ids}
            each.class_ids.add(new.id)
            each.exam_ids |= {exam.id for exam in new.exams.values() if exam.title in titles}

    def practice_pays(self, who):
        return next((each.pays for each in self.classes_of(who)), self.houses["standard"])

    def open_sitting(self, who, now):
        exams = (exam for each in self.classes for exam in each.exams.values())
        sat = (each for exam in exams for each in exam.sittings.get(who, ()))
        return next((each for each in sat if now < each.ends_at), None)
