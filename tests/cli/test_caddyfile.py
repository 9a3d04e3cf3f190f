"""The Caddyfile, in front of a server that fails every health check and answers all the same."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx2

from tests.support.caddy import caddy, wait_until
from tests.support.programs import require


class Busy(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(500)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body + b" from " + self.headers["X-Forwarded-For"].encode())


def test_an_answer_and_its_senders_address_reach_a_process_that_missed_its_checks(tmp_path):
    program = require(shutil.which("caddy"), "caddy is not installed.")
    visitor = httpx2.HTTPTransport(verify=False, local_address="127.0.0.2")
    with ThreadingHTTPServer(("127.0.0.1", 0), Busy) as busy:
        threading.Thread(target=busy.serve_forever, daemon=True).start()
        with caddy(program, tmp_path / "caddy", SimpleNamespace(port=busy.server_port)) as url:
            log = tmp_path / "caddy" / "log"
            wait_until(lambda: log.read_text().count("status code out of tolerances") > 2)
            with httpx2.Client(transport=visitor, timeout=60) as client:
                reply = client.post(url, content="135", headers={"X-Forwarded-For": "192.0.2.9"})
        busy.shutdown()
    assert (reply.status_code, reply.text) == (200, "135 from 127.0.0.2")
    assert "; Secure" in reply.headers["Set-Cookie"]
