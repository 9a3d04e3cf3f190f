"""Sign-on's settings and buttons. No provider is asked anything."""

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from tests.support import school
from tests.support.account import PASSWORD, enter, give_password, new_browser
from tests.support.server import free_port
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError, UnreadableError
from trainer.school.accounts import sign_on
from trainer.school.accounts.sign_ins import Browser
from trainer.school.classes import houses
from trainer.ui.parts.cookies import COOKIE
from trainer.ui.shell.sign_in_routes import ROUTES, prepare_sign_on

ISSUER = "https://login.example"
IDENTITY = sign_on.Identity(ISSUER, "1", "Trainee A")


@pytest.fixture
def switched_on(monkeypatch):
    settings = {"ISSUER": ISSUER, "CLIENT_ID": "id", "CLIENT_SECRET": "secret", "NAME": "Staff ID"}
    for key, value in settings.items():
        monkeypatch.setenv(f"CRAPS_TRAINER_OIDC_{key}", value)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("CLIENT_SECRET", " "),
        ("ISSUER", ""),
        ("ISSUER", "http://login.example"),
        ("ISSUER", "http://localhost.example"),
        ("ISSUER", f"{ISSUER}/.well-known/openid-configuration"),
    ],
)
def test_a_bad_setting_is_named_at_start_up(switched_on, monkeypatch, key, value):
    monkeypatch.setenv(f"CRAPS_TRAINER_OIDC_{key}", value)
    with pytest.raises(UnreadableError, match=f"CRAPS_TRAINER_OIDC_{key}"):
        prepare_sign_on()


def test_a_trip_that_could_not_come_back_is_told_the_address(db, screen, switched_on, monkeypatch):
    monkeypatch.setenv("CRAPS_TRAINER_ADDRESS", "https://school.example")
    monkeypatch.setenv("CRAPS_TRAINER_OIDC_ISSUER", f"http://127.0.0.1:{free_port()}")
    browser = new_browser()
    client = TestClient(Starlette(routes=ROUTES), cookies={COOKIE: browser.token})
    with pytest.raises(RefusedError, match=r"open the trainer at https://school\.example"):
        client.get(f"/sign-on?state={sign_on.begin(db, browser)}")


def test_a_guest_joins_with_their_house_then_links_and_unlinks(db, screen, switched_on):
    _, klass, _ = school.classroom(db)
    guest = school.guest(db)
    houses.save_house(db, guest, edited(shipped_house("standard"), {"name": "Saved as a guest"}))
    browser = Browser(school.token_for(db, guest))
    page = screen(f"/account?code={klass.code}", token=browser.token)
    page.press("Join with Staff ID")
    state = page.leaves_for.removeprefix("/sign-on?state=")
    joined = enter(db, browser, sign_on.finish(db, browser, state, IDENTITY))
    assert "Saved as a guest" in houses.houses_for(db, joined.person)

    page = screen("/account", token=joined.token)
    assert "ask your instructor for a slip" in page.text
    assert "Unlink" not in page.buttons

    give_password(db, joined.person)
    browser = Browser(school.token_for(db, joined.person))
    page = screen("/account", token=browser.token)
    page.fill("Your password", PASSWORD)
    page.press("Link")
    sign_on.finish(db, browser, page.leaves_for.removeprefix("/sign-on?state="), IDENTITY)
    assert sign_on.linked_as(db, joined.person, ISSUER) == "Trainee A"
    screen("/account", token=browser.token).press("Unlink")
    assert sign_on.linked_as(db, joined.person, ISSUER) is None
