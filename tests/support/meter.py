"""Counting what a browser is sent, on the wire: headers, the websocket and TLS included."""

import select
import socket
import socketserver
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Meter(socketserver.ThreadingTCPServer):
    """A relay on loopback to the server at `url`. A browser visits the meter's own `url`."""

    daemon_threads = True

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Relay)
        behind = urlsplit(url)
        self.behind = ("127.0.0.1", behind.port)
        self.url = f"{behind.scheme}://127.0.0.1:{self.server_address[1]}"
        self.pieces = []

    @property
    def received(self):
        return sum(self.pieces)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        browser = self.request
        with socket.create_connection(self.server.behind) as server, suppress(ConnectionError):
            while True:
                source = select.select([browser, server], [], [])[0][0]
                if not (piece := source.recv(65_536)):
                    return
                if source is server:
                    self.server.pieces.append(len(piece))
                (browser if source is server else server).sendall(piece)
