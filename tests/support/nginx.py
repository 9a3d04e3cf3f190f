"""nginx on loopback, with the configuration that the docs give, but for shorter waits."""

import socket
import subprocess
import time

import trustme

from tests.support.server import free_port
from trainer import paths

_SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, program, folder, first, second):
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        folder.mkdir()
        pem = folder / "server.pem"
        trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
        site = (paths.ROOT / "docs" / "nginx.conf").read_text(encoding="utf-8")
        for theirs, ours in {
            ":8501 ": f":{first.port} ",
            ":8502 ": f":{second.port} ",
            "fail_timeout=15s": "fail_timeout=2s",
            "proxy_read_timeout 12s": "proxy_read_timeout 4s",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/craps.example.org/fullchain.pem": str(pem),
            "/etc/letsencrypt/live/craps.example.org/privkey.pem": str(pem),
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in _SCRATCH)
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ access_log off; {scratch}\n{site}}}"
        )
        self.command = [program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]

    def __enter__(self):
        self.process = subprocess.Popen(self.command)
        while self.process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.05)
        raise RuntimeError("nginx did not start.")

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
