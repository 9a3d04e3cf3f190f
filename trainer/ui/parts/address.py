"""Reads and writes each page's address. Where someone is, is all in it, so Back and Reload work."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, ClassVar, NoReturn, Self

import streamlit as st

from drills.game.levels import LEVELS
from drills.usual_pays import ROWS
from trainer.craps.money import plain_figure
from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.drill import TIERS
from trainer.quiz.focus import Focus, read_focus
from trainer.quiz.modes import Mode
from trainer.quiz.plan import LONGEST_ROUND, Form
from trainer.quiz.scene import Station
from trainer.ui.parts.navigation import address_of, page

MIXED = "mixed"
ROUND_LENGTH = 20
MODES = {
    Mode.ENDLESS: "Endless",
    Mode.ROUND: "Round",
    Mode.SPRINT: "Sprint",
    Mode.MISSES: "My misses",
}
MOCK = "mock"
TABLE_TEST = "table-test"  # the view of a trainee that is their scorecard
DEFINE, IMPORT = "define", "import"  # the views of qualifications that are forms
HELD_RUN = "run"  # in the session's state: the run that the pad is on, with its settings


def as_number(text: str) -> int | None:
    """Read an id, or give None for what cannot be one.

    >>> as_number("12"), as_number("x"), as_number("9" * 30)
    (12, None, None)
    """
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


def _word(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.name.lower() if isinstance(value, Station) else str(value or "")


def _one_of(key: str, options: Iterable[object]) -> Callable[[str], object]:
    by_word = {_word(option): option for option in options}

    def read(text: str) -> object:
        if text.strip() in by_word:
            return by_word[text.strip()]
        raise UnreadableError(f"This link's {key}, “{text[:20]}”, is not one that can be chosen.")

    return read


def _pace(text: str) -> int:
    if (seconds := as_number(text)) and 3 <= seconds <= 300:
        return seconds
    raise UnreadableError("This link's pace must be from 3 to 300 seconds a roll.")


def _key(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


_Number = Annotated[int | None, as_number]
_Form = Annotated[Form, _one_of("form", Form)]


@dataclass(frozen=True)
class Query:
    """The settings in a page's address, a field for each.

    A field is text unless it is annotated with its reader. A `bool` is true by being there.
    """

    page: ClassVar[str]

    @classmethod
    def here(cls) -> Self:
        return cls.read(st.query_params.to_dict())

    @classmethod
    def at(cls, **settings: Any) -> Self:
        """Give the place on screen with these settings, and without any that is declared later."""
        here, names = cls.here(), [each.name for each in fields(cls)]
        wider = names[: min(map(names.index, settings))]
        return cls(**{name: getattr(here, name) for name in wider}, **settings)

    @classmethod
    def read(cls, query: Mapping[str, str]) -> Self:
        values: dict[str, Any] = {}
        for each in fields(cls):
            text = query.get(_key(each.name))
            if each.type is bool:
                values[each.name] = text is not None
            elif text:
                (reader,) = getattr(each.type, "__metadata__", (str,))
                values[each.name] = reader(text)
        return cls(**values)

    @property
    def query(self) -> dict[str, str]:
        """Give the settings that differ from the defaults.

        >>> PracticeQuery("place", focus=Focus((6, 8), 600, 12000)).query
        {'drill': 'place', 'numbers': '6,8', 'least': '6', 'most': '120'}
        >>> TableQuery(5, station=Station.THIRD).query
        {'level': '5', 'station': 'third'}
        """
        usual = type(self)()._words()
        return {key: word for key, word in self._words().items() if word != usual[key]}

    def address(self, **more: int | str) -> str:
        """Give the address, for a link.

        >>> ClassQuery(3, trainee=12).address()
        '/classes?class=3&trainee=12'
        """
        return address_of(self.page, **self.query, **more)

    def _words(self) -> dict[str, str]:
        return {_key(name): _word(value) for name, value in vars(self).items()}


def go_to(there: Query, **more: int) -> None:
    """Move within the page on screen, letting go of the pad's run. It works in a callback too."""
    st.session_state.pop(HELD_RUN, None)
    st.query_params.from_dict(there.query | {key: str(value) for key, value in more.items()})


def switch_to(there: Query) -> NoReturn:
    """Move to another page. Streamlit allows that in a script, and not in a callback."""
    st.switch_page(page(there.page), query_params=there.query)


@dataclass(frozen=True)
class PracticeQuery(Query):
    page = "practice"
    drill: str = MIXED
    house: str | None = None
    mode: Annotated[Mode, _one_of("mode", MODES)] = Mode.ENDLESS
    count: Annotated[int, _one_of("count", range(1, LONGEST_ROUND + 1))] = ROUND_LENGTH
    tier: Annotated[int | None, _one_of("tier", TIERS)] = None
    form: _Form = Form.TEXT
    focus: Focus = field(default_factory=Focus)  # three settings in the address
    known: str | None = None  # the house that a dealer is coming from
    pays: Annotated[str | None, _one_of("pays", ROWS)] = None  # a row, in place of a drill

    @classmethod
    def read(cls, query: Mapping[str, str]) -> Self:
        bounds = (query.get(key, "") for key in ("numbers", "least", "most"))
        return replace(super().read(query), focus=read_focus(*bounds))

    @property
    def query(self) -> dict[str, str]:
        """Give the settings, of which practice needs one: with none, `/` is Today."""
        return super().query or ({"drill": MIXED} if self.page == "practice" else {})

    def checked(self) -> Self:
        if not 1 <= self.count <= LONGEST_ROUND:
            raise RefusedError(f"A round can have from 1 to {LONGEST_ROUND} questions.")
        self.focus.checked()
        return self

    def _words(self) -> dict[str, str]:
        least, most = self.focus.least, self.focus.most
        return super()._words() | {
            "focus": "",
            "numbers": ",".join(map(str, self.focus.numbers)),
            "least": _word(least and plain_figure(least)),
            "most": _word(most and plain_figure(most)),
        }


@dataclass(frozen=True)
class ProjectorQuery(PracticeQuery):
    page = "projector"
    deck: _Number = None
    slide: _Number = None


@dataclass(frozen=True)
class TableQuery(Query):
    page = "table"
    level: Annotated[int | None, _one_of("level", LEVELS)] = None  # with none, they are offered
    house: str | None = None
    form: _Form = Form.PICTURE
    station: Annotated[Station, _one_of("station", Station)] = Station.SECOND
    pace: Annotated[int | None, _pace] = None  # seconds a roll
    audition: Annotated[str | None, _one_of("audition", [MOCK])] = None


@dataclass(frozen=True)
class ClassQuery(Query):
    """An instructor's place on the class page, from the widest setting to the narrowest."""

    page = "classes"
    class_: _Number = None
    section: str | None = None
    trainee: _Number = None
    view: str | None = None
    skill: str | None = None


@dataclass(frozen=True)
class QualificationsQuery(Query):
    """An instructor's place among qualifications, from the widest setting to the narrowest."""

    page = "qualifications"
    find: str = field(default="", kw_only=True)  # a search, which outlasts the other choices
    class_: _Number = None
    group: str | None = None
    qualification: _Number = None
    status: Annotated[str | None, _one_of("status", ["lapsed", "due", "no-pass", "current"])] = None
    page_: _Number = None  # of the list
    person: _Number = None
    view: str | None = None
    toward: _Number = None  # the qualification that is being scored or edited


def candidate_view(exam_id: int, person_id: int) -> str:
    return f"{exam_id}-{person_id}"


@dataclass(frozen=True)
class TodayQuery(Query):
    page = "today"
    day: str = ""  # whose part it is, so that yesterday's tab opens none of today's
    part: _Number = None  # from 1
    run: _Number = None
    onward: bool = False


@dataclass(frozen=True)
class MyClassQuery(Query):
    page = "my_class"
    sitting: _Number = None
    assignment: _Number = None
    check: _Number = None
    manual: _Number = None  # a page to read and sign


@dataclass(frozen=True)
class HousesQuery(Query):
    page = "houses"
    house: str | None = None
    view: str | None = None
    with_: str | None = None
    edges: Annotated[bool | None, {"yes": True, "no": False}.get] = None


@dataclass(frozen=True)
class MaterialQuery(Query):
    page = "material"
    set_: _Number = None  # a set of questions
    view: str | None = None
    question: _Number = None
    manual: _Number = None  # a page of the manual


@dataclass(frozen=True)
class CourseQuery(Query):
    page = "course"
    unit: str = ""
    look_up: bool = False  # the unit's tables, in place of its lesson


@dataclass(frozen=True)
class LiveQuery(Query):
    page = "live"
    code: str = ""


@dataclass(frozen=True)
class AccountQuery(Query):
    page = "account"
    code: str = ""  # a class's or a slip's
    set_up: str = ""  # the first instructor's secret
    join: bool = False
    sign_in: bool = False
    spent: bool = False
    changed: bool = False
