import pytest
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.components.v2.component_registry import BidiComponentDefinition
from streamlit.runtime.forward_msg_queue import ForwardMsgQueue

from tests.support.school import token_for
from tests.support.screen import Screen
from trainer.school.access.people import new_token
from trainer.ui.parts import services, visitor


@pytest.fixture
def no_block_twice(monkeypatch):
    """Fails a run that puts two blocks in one place: Streamlit may then mix up their contents."""
    enqueue, twice = ForwardMsgQueue.enqueue, []

    def checked(queue, message):
        at = queue._delta_index_map.get(tuple(message.metadata.delta_path))
        if at is not None and all(
            m.delta.HasField("add_block") for m in (message, queue._queue[at])
        ):
            twice.append(message)
        enqueue(queue, message)

    monkeypatch.setattr(ForwardMsgQueue, "enqueue", checked)
    yield
    assert not [each for each in twice if not each.delta.add_block.HasField("dialog")]


@pytest.fixture
def screen(db, monkeypatch, no_block_twice):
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
