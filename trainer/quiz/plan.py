"""A run's plan: where its questions come from, when it stops, and how it is marked."""

from dataclasses import dataclass, field
from enum import StrEnum

from trainer.craps.house.rules import House
from trainer.identity import identity_of
from trainer.quiz.audition import AuditionWorkload
from trainer.quiz.drill import Drill
from trainer.quiz.focus import Focus
from trainer.quiz.modes import MODE_RULES, Mode, ModeRules
from trainer.quiz.paper import PaperSlot
from trainer.quiz.scene import Station
from trainer.quiz.stats import percent

SPRINT_SECONDS = 60
LONGEST_ROUND = 200


class Form(StrEnum):
    TEXT = "text"
    PICTURE = "picture"


@dataclass(frozen=True)
class Plan:
    mode: Mode = Mode.ENDLESS
    title: str = ""
    drills: tuple[str, ...] = ()
    mixed: bool = False  # the drills are those of mixed practice, whichever they are just now
    level: int | None = None  # of a game
    station: Station = Station.SECOND  # at which a game is dealt
    pace: int | None = None  # the seconds that a game gives to each roll
    rare_bets: bool = False  # a game's players make them too
    tier: int | None = None  # with none, the tier follows the trainee
    form: Form = Form.TEXT
    focus: Focus = field(default_factory=Focus)
    count: int | None = None
    seconds: int | None = None
    pass_mark: int | None = None  # percent
    speed: int | None = None  # to pass, the median answer takes no more seconds than this
    quota: int | None = None  # to pass a sprint, this many are right
    lesson: str = ""  # the unit that a lesson teaches, or whose lesson is assigned
    manual_page: int | None = None  # the page that is assigned to be read and signed
    pay_row: str = ""  # the row of usual pays that is asked
    pars: dict[str, int] = field(default_factory=dict)  # a class's, in place of the course's
    known_house: House | None = None
    paper: tuple[PaperSlot, ...] = ()  # an exam's
    audition: AuditionWorkload | None = None  # of its hands

    @property
    def rules(self) -> ModeRules:
        return MODE_RULES[self.mode]

    @property
    def is_a_hand(self) -> bool:
        return self.rules.is_a_hand or bool(self.audition)

    @property
    def is_only_read(self) -> bool:
        """Whether it is done by reading, and so has no tries and no mark."""
        return bool(self.lesson or self.manual_page)

    @property
    def is_against_the_clock(self) -> bool:
        """Whether each answer's time decides a pass or a place."""
        return bool(self.speed or self.rules.is_led or (self.pace and self.pass_mark is not None))

    @property
    def marks_time(self) -> bool:
        """Whether the server times each answer too. A sprint or an audition has one clock."""
        return self.is_against_the_clock or (self.mode is Mode.GAME and not self.is_dealt_ahead)

    @property
    def is_dealt_ahead(self) -> bool:
        """Whether questions are dealt ahead of their answers.

        They never are where there is a mark to reach, as in a sprint that has been assigned.
        """
        return self.rules.is_dealt_ahead and self.pass_mark is None

    @property
    def offers_next(self) -> bool:
        """Whether the server that marks it sends each question, without its answer, a turn early.

        It does not where an early look could save marked time, or tell what the dice will do.
        """
        return not (self.is_dealt_ahead or self.marks_time or self.is_a_hand)

    @property
    def follows_the_trainee(self) -> bool:
        """Whether their record may choose what is asked: nothing is narrowed, or compared."""
        return self.rules.repeats_misses and self.tier is None and self.focus == Focus()

    @property
    def identity(self) -> str:
        """A key shared by plans that ask the same: one resumes another, and they share a best."""
        return identity_of(
            mode=self.mode,
            drills="mixed" if self.mixed else sorted(self.drills),
            level=self.level,
            station=self.station is not Station.SECOND and self.station,
            pace=self.pace,
            tier=self.tier,
            form=self.form,
            numbers=self.focus.numbers,
            least=self.focus.least,
            most=self.focus.most,
            pay_row=self.pay_row,
            count=self.count,
            seconds=self.seconds,
            known_house=self.known_house and self.known_house.identity,
            lesson=self.rules.teaches and self.lesson,
        )

    def par(self, drill: Drill) -> int:
        return self.pars.get(drill.name, drill.par)


def passes(plan: Plan, right: int, out_of: int, median_millis: int | None) -> bool:
    """Tell whether a result meets the plan's pass mark, quota and speed.

    >>> plan = Plan(pass_mark=80, speed=5)
    >>> passes(plan, 4, 5, 5000), passes(plan, 4, 5, 5001), passes(plan, 3, 5, 2000)
    (True, False, False)
    """
    in_time = not plan.speed or (median_millis is not None and median_millis <= 1000 * plan.speed)
    is_enough = right >= (plan.quota or 0)
    return in_time and is_enough and percent(right, out_of) >= (plan.pass_mark or 0)


def goal_in_words(plan: Plan) -> str:
    """Word what it takes to pass a plan.

    >>> goal_in_words(Plan(pass_mark=90, speed=6)), goal_in_words(Plan(pass_mark=80, quota=10))
    ('90%, in 6 s an answer', '80%, with 10 right')
    """
    speed = f", in {plan.speed} s an answer" if plan.speed else ""
    quota = f", with {plan.quota} right" if plan.quota else ""
    return f"{plan.pass_mark}%{speed}{quota}"
