"""Which game the page's address asks for, and the run that deals it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from random import Random

from drills import audition
from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game
from trainer.craps.house.rules import House
from trainer.errors import UnreadableError
from trainer.quiz.audition import weigh
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.quiz.scene import Station
from trainer.school.access.people import Person
from trainer.school.classes.standards import standards_for
from trainer.school.practice import runs
from trainer.school.storage.database import Database
from trainer.ui.parts.practice.link import one_of

MOCK = "mock"

_LEVELS = {str(level): level for level in LEVELS}
_FORMS = {form.value: form for form in Form}
_STATIONS = {station.name.lower(): station for station in Station}
_PACES = {str(seconds): seconds for seconds in range(3, 301)}


@dataclass(frozen=True)
class GameLink:
    level: int | None = None  # with none, the levels are offered
    house: str | None = None
    form: Form = Form.PICTURE
    station: Station = Station.SECOND
    pace: int | None = None  # seconds a roll
    audition: str | None = None

    @property
    def query(self) -> dict[str, str]:
        """
        >>> GameLink(5, station=Station.THIRD).query, GameLink(form=Form.TEXT).query
        ({'level': '5', 'station': 'third'}, {'form': 'text'})
        """
        usual, mine = (
            vars(link) | {"station": link.station.name.lower()} for link in (GameLink(), self)
        )
        return {key: str(value) for key, value in mine.items() if value != usual[key]}


def read_game_link(query: Mapping[str, str]) -> GameLink:
    level, form, station = query.get("level"), query.get("form"), query.get("station")
    pace, mock = query.get("pace"), query.get("audition")
    if pace and pace not in _PACES:
        raise UnreadableError("This link's pace must be from 3 to 300 seconds a roll.")
    return GameLink(
        level=one_of("level", level, _LEVELS) if level else None,
        house=query.get("house") or None,
        form=one_of("form", form, _FORMS) if form else GameLink.form,
        station=one_of("station", station, _STATIONS) if station else GameLink.station,
        pace=_PACES[pace] if pace else None,
        audition=one_of("audition", mock, {MOCK: MOCK}) if mock else None,
    )


def open_game(
    db: Database,
    actor: Person,
    level: int,
    form: Form,
    house: House,
    seed: int | None = None,
    *,
    station: Station = Station.SECOND,
    pace: int | None = None,
) -> int:
    """The hand that was left unfinished at this table, or else a new shooter's."""
    table = LEVELS[level]
    plan = Plan(
        Mode.GAME,
        f"Level {level}: {table.title}",
        level=level,
        station=station,
        pace=pace,
        form=form,
        pars=standards_for(db, actor).pars,
    )
    script = partial(deal_game, house, table, Random(seed), station)
    return runs.resume_or_start(db, actor, plan, house, script)


def open_mock(
    db: Database, actor: Person, form: Form, house: House, seed: int | None = None
) -> int:
    """The mock audition that is under way, or else a new one that waits for its start."""
    hands = audition.deal_hands(house, Random(seed))
    plan = Plan(
        Mode.MOCK,
        "Mock audition",
        form=form,
        seconds=60 * audition.MINUTES,
        pass_mark=audition.PASS_MARK,
        audition=weigh(hands, CATALOGUE, standards_for(db, actor).pars),
    )
    return runs.resume_or_start(db, actor, plan, house, lambda: hands)
