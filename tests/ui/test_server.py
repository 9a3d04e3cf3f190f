import socket
from unittest.mock import Mock

from streamlit.web.server.server_util import is_url_from_allowed_origins

from trainer.ui.shell.server import keep_to_this_machine


def test_a_strange_origin_is_refused_without_asking_anyone(monkeypatch):
    network = Mock(side_effect=OSError)
    monkeypatch.setattr(socket, "socket", network)
    monkeypatch.setattr(socket, "getaddrinfo", network)
    keep_to_this_machine()
    assert not is_url_from_allowed_origins("http://elsewhere.test")
    network.assert_not_called()
