"""A line on which what Streamlit sends can be held back, as by a weak signal."""

import time
from contextlib import contextmanager

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.support.wire import ends_the_page


class SlowLine:
    def __init__(self, page):
        self.page, self.waiting, self.is_running = page, None, False
        page.route_web_socket("**/_stcore/stream", self._connect)

    @contextmanager
    def held(self):
        self.waiting = []
        yield
        frames, self.waiting = self.waiting, None
        for frame in frames:
            self.browser.send(frame)

    @contextmanager
    def one_run(self):
        """Waits until the server has answered what is done inside."""
        self.is_running, deadline = True, time.monotonic() + 30
        yield
        while self.is_running:
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(20)

    def _connect(self, browser):
        self.browser = browser
        browser.connect_to_server().on_message(self._pass_on)

    def _pass_on(self, frame):
        if ends_the_page(ForwardMsg.FromString(frame)):
            self.is_running = False
        if self.waiting is None:
            self.browser.send(frame)
        else:
            self.waiting.append(frame)
