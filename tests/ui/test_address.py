"""Links that people already have keep their meaning."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from trainer.errors import UnreadableError
from trainer.quiz.focus import Focus
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form
from trainer.quiz.scene import Station
from trainer.ui.parts.address import (
    AccountQuery,
    ClassQuery,
    CourseQuery,
    HousesQuery,
    LiveQuery,
    MyClassQuery,
    PracticeQuery,
    ProjectorQuery,
    TableQuery,
)

RELEASED = {
    "/?drill=mixed": PracticeQuery(),
    "/?drill=place&house=A&mode=round&count=5&tier=2&form=picture&known=B": PracticeQuery(
        "place", "A", Mode.ROUND, 5, 2, Form.PICTURE, known="B"
    ),
    "/?numbers=6,8&least=6&most=120": PracticeQuery(focus=Focus((6, 8), 600, 12000)),
    "/projector?drill=field&deck=7&slide=3": ProjectorQuery("field", deck=7, slide=3),
    "/table?level=3&house=A&form=text&station=stick&pace=30": TableQuery(
        3, "A", Form.TEXT, Station.STICK, 30
    ),
    "/table?audition=mock": TableQuery(audition="mock"),
    "/classes?class=3&section=skills&trainee=12&view=answers&skill=place": ClassQuery(
        3, "skills", 12, "answers", "place"
    ),
    "/my-class?sitting=1&assignment=2&check=3": MyClassQuery(1, 2, 3),
    "/houses?house=A&view=compare&with=B&edges=no": HousesQuery("A", "compare", "B", edges=False),
    "/houses?edges=yes": HousesQuery(edges=True),
    "/course?unit=line": CourseQuery("line"),
    "/live?code=ABCD": LiveQuery("ABCD"),
    "/account?code=ABCD&sign-in=yes": AccountQuery("ABCD", sign_in=True),
    "/account?set-up=secret": AccountQuery(set_up="secret"),
    "/account?join=yes&spent=yes&changed=yes": AccountQuery(join=True, spent=True, changed=True),
}


def read(model, address):
    return model.read(dict(parse_qsl(urlsplit(address).query, keep_blank_values=True)))


@pytest.mark.parametrize(("address", "query"), RELEASED.items())
def test_an_address_is_read_and_written_as_it_was_released(address, query):
    assert read(type(query), address) == query
    assert query.address() == address


@pytest.mark.parametrize(
    ("address", "query"),
    [
        ("?drill=&count=&focus=x&other=1", PracticeQuery()),
        ("?count=+5", PracticeQuery(count=5)),
        ("?class=x&trainee=99999999999999999999", ClassQuery()),
        ("?edges=maybe", HousesQuery()),
        ("?join", AccountQuery(join=True)),
    ],
)
def test_a_link_that_was_typed_loosely_still_opens(address, query):
    assert read(type(query), address) == query


@pytest.mark.parametrize(
    ("model", "key", "word"),
    [
        (PracticeQuery, "mode", "exam"),
        (PracticeQuery, "count", "0"),
        (PracticeQuery, "tier", "9"),
        (PracticeQuery, "form", "song"),
        (TableQuery, "level", "0"),
        (TableQuery, "station", "box"),
        (TableQuery, "pace", "2"),
        (TableQuery, "pace", "301"),
        (TableQuery, "audition", "real"),
    ],
)
def test_a_setting_that_cannot_be_chosen_is_refused_by_name(model, key, word):
    with pytest.raises(UnreadableError, match=f"This link's {key}"):
        model.read({key: word})
