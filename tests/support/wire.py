"""All that the server sends a visitor, whether or not a browser would show it."""

import httpx2
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from trainer.ui.parts.cookies import COOKIE


class Wire:
    def __init__(self, url, token=None):
        self.url, self.headers = url, {"Cookie": f"{COOKIE}={token}"} if token else {}
        if not token:  # a first visit is given a cookie
            cookies = httpx2.get(url, headers={"Accept": "text/html"}, trust_env=False).cookies
            self.headers = {"Cookie": f"{COOKIE}={cookies[COOKIE]}"}

    def page(self, name, query):
        address = f"{self.url.replace('http', 'ws', 1)}/_stcore/stream"
        opening = BackMsg(rerun_script=ClientState(page_name=name, query_string=query))
        with connect(address, additional_headers=self.headers, proxy=None, max_size=None) as socket:
            socket.send(opening.SerializeToString())
            frames = [socket.recv(timeout=60)]
            while not ends_the_page(ForwardMsg.FromString(frames[-1])):
                frames.append(socket.recv(timeout=60))
        return b"".join(frames).decode(errors="replace")

    def status(self, path):
        return httpx2.get(self.url + path, headers=self.headers, trust_env=False).status_code


def ends_the_page(message):
    assert not message.HasField("page_not_found")
    is_finished = message.HasField("script_finished")
    return is_finished and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
