"""A browser without the drawing: Streamlit's own websocket for pages, and the pad's requests."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from typing import Any

import aiohttp
from streamlit.proto.Alert_pb2 import Alert
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from trainer.ui.pad.assets import ADDRESS
from trainer.ui.parts.cookies import COOKIE

REVIEW_SECTIONS = ("overview", "assignments", "skills", "trends")


@dataclass(frozen=True)
class Visitor:
    http: aiohttp.ClientSession

    @asynccontextmanager
    async def page(self, name: str = "", query: str = "") -> AsyncIterator[list[Element]]:
        """What the page drew. Its socket stays open for the block, as a tab's does."""
        state = ClientState(page_name=name, query_string=query)
        async with self._socket() as socket:
            drawn = await _run(socket, state)
            listening = asyncio.create_task(_answer_pings(socket))
            yield drawn
            listening.cancel()

    async def submit(self, name: str, typed: Mapping[str, str], button: str) -> list[Element]:
        """Open a page, fill in a form by its labels, and return what is drawn next."""
        state = ClientState(page_name=name)
        async with self._socket() as socket:
            for element in await _run(socket, state):
                if (field := element.text_input).label in typed:
                    state.widget_states.widgets.add(id=field.id, string_value=typed[field.label])
                elif element.button.label == button:
                    state.widget_states.widgets.add(id=element.button.id, trigger_value=True)
            return await _run(socket, state)

    async def press(self, name: str, *buttons: str) -> list[Element]:
        """Open a page, press these in turn, and return what is drawn last."""
        async with self._socket() as socket:
            fragments: dict[str, str] = {}
            drawn = await _run(socket, ClientState(page_name=name), fragments)
            for label in buttons:
                pressed = next(each.button.id for each in drawn if each.button.label == label)
                state = ClientState(page_name=name, fragment_id=fragments[pressed])
                state.widget_states.widgets.add(id=pressed, trigger_value=True)
                drawn = await _run(socket, state, fragments)
            return drawn

    async def class_page(self, section: str) -> float:
        """The milliseconds from opening a page's socket until all of it has come."""
        began = time.perf_counter()
        async with self.page("classes", f"section={section}") as drawn:
            millis = (time.perf_counter() - began) * 1000
        assert any("Simulated class" in element.heading.body for element in drawn), drawn
        assert not any(element.alert.format == Alert.ERROR for element in drawn), drawn
        return millis

    async def bytes_drawn(self, name: str, query: str) -> int:
        async with self.page(name, query) as drawn:
            assert not any(element.HasField("exception") for element in drawn), drawn
            return sum(element.ByteSize() for element in drawn)

    async def download(self, path: str) -> int:
        """How many bytes it has."""
        unhurried = aiohttp.ClientTimeout(total=None)
        async with self.http.get(f"/downloads/{path}", timeout=unhurried) as reply:
            reply.raise_for_status()
            return sum([len(piece) async for piece in reply.content.iter_any()])

    async def pad(self, action: str, **message: object) -> tuple[float, dict[str, Any]]:
        """The milliseconds that a request takes, and the reply."""
        began = time.perf_counter()
        async with self.http.post(f"/pad/{action}", json=message, raise_for_status=True) as reply:
            view = await reply.json()
        return (time.perf_counter() - began) * 1000, view

    def _socket(self) -> AbstractAsyncContextManager[aiohttp.ClientWebSocketResponse]:
        return self.http.ws_connect("/_stcore/stream", protocols=["streamlit"], max_msg_size=0)


@asynccontextmanager
async def visiting(url: str, token: str) -> AsyncIterator[Visitor]:
    # A browser asks again when the server has just closed an idle connection. aiohttp does not.
    line = aiohttp.TCPConnector(keepalive_timeout=1)
    headers = {"Cookie": f"{COOKIE}={token}", "Pad-Code": ADDRESS}
    async with aiohttp.ClientSession(url, connector=line, headers=headers) as http:
        yield Visitor(http)


def run_on(drawn: list[Element]) -> int:
    components = (each.bidi_component for each in drawn)
    pad = next(each for each in components if each.component_name == "answer_pad")
    return int(json.loads(pad.json or pad.mixed.json)["run"])


async def _run(
    socket: aiohttp.ClientWebSocketResponse,
    state: ClientState,
    fragments: dict[str, str] | None = None,
) -> list[Element]:
    """`fragments` learns the fragment, if any, that each button is in."""
    await socket.send_bytes(BackMsg(rerun_script=state).SerializeToString())
    drawn = []
    while True:
        message = ForwardMsg.FromString(await socket.receive_bytes())
        if message.delta.HasField("new_element"):
            drawn.append(message.delta.new_element)
            if fragments is not None:
                fragments[message.delta.new_element.button.id] = message.delta.fragment_id
        if message.HasField("script_finished"):
            if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                return drawn
            drawn.clear()


async def _answer_pings(socket: aiohttp.ClientWebSocketResponse) -> None:
    async for _ in socket:
        pass
