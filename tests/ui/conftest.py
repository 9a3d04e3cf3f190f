import pytest
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.components.v2.component_registry import BidiComponentDefinition

from tests.support.school import token_for
from tests.support.screen import Screen
from trainer.school.access.people import new_token
from trainer.ui.parts import services, visitor


@pytest.fixture
def screen(db, monkeypatch):
    """Opens an address with no browser, as a person, a token's holder or a new guest."""

    def open_screen(address, person=None, token=None):
        token = token or (token_for(db, person) if person else new_token())
        return Screen(address, lambda: monkeypatch.setattr(visitor, "token_in", lambda _: token))

    # A component registers once, on import, but each AppTest has a registry of its own.
    monkeypatch.setattr(
        BidiComponentManager, "get", lambda _, name: BidiComponentDefinition(name, html="<p></p>")
    )
    monkeypatch.setattr(
        BidiComponentManager, "discover_and_register_components", lambda *_, **__: None
    )
    monkeypatch.setattr(services, "open_database", lambda: db)
    for shared in (services.database, services.housekeeper):
        shared.cache_clear()
    yield open_screen
    for shared in (services.database, services.housekeeper):
        shared.cache_clear()
