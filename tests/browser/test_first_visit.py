from tests.support.chromium import PHONE
from tests.support.meter import Meter
from tests.support.pad import Pad


def test_the_first_question_costs_a_phone_under_a_megabyte(visit, server, db):
    with Meter(server.url) as meter:
        page = visit(meter.url, PHONE)
        Pad(page, db).question()
        page.evaluate("document.fonts.ready")
        assert 100_000 < meter.received <= 1_000_000
