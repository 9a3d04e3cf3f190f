"""An OpenID Connect provider on loopback: oidc-provider-mock, in a process of its own."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx2

from tests.support.server import answers_soon, free_port

# It needs an older Authlib than the app's, so it has an environment of its own.
_INSTALLED = Path(__file__).parents[2] / ".venv" / "provider" / "bin"
ADVICE = "oidc-provider-mock is not installed. See tests/support/provider.txt."
PLAIN_HTTP = {"trust_env": False, "timeout": 60, "verify": False}  # loading the roots takes 30 ms


def find_provider():
    return shutil.which("oidc-provider-mock", path=_INSTALLED) or shutil.which("oidc-provider-mock")


class Provider:
    def __init__(self, program):
        self.program, self.port = program, free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        flags = [f"--port={self.port}", "--require-nonce=true", "--require-registration=true"]
        self.process = subprocess.Popen([self.program, "--host=127.0.0.1", *flags])
        if answers_soon(self.url, self.process, path="/jwks"):
            return self
        self.__exit__()
        raise RuntimeError("The provider did not start.")

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def register(self, *addresses):
        """Register a school that is at these addresses, and return the variables to give it."""
        callbacks = {"redirect_uris": [f"{address}/sign-on/callback" for address in addresses]}
        client = self._ask("POST", f"{self.url}/oauth2/clients", json=callbacks).json()
        return {
            "CRAPS_TRAINER_OIDC_ISSUER": self.url,
            "CRAPS_TRAINER_OIDC_CLIENT_ID": client["client_id"],
            "CRAPS_TRAINER_OIDC_CLIENT_SECRET": client["client_secret"],
        }

    def know(self, subject, **claims):
        self._ask("PUT", f"{self.url}/users/{subject}", json=claims).raise_for_status()

    def allow(self, address, subject):
        """Sign in at the address that the school led to, and return the callback's address."""
        return self._ask("POST", address, data={"sub": subject}).headers["location"]

    def deny(self, address):
        return self._ask("POST", address, data={"action": "deny"}).headers["location"]

    @contextmanager
    def frozen(self):
        os.kill(self.process.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.process.pid, signal.SIGCONT)

    def _ask(self, method, address, **body):
        assert address.startswith(f"{self.url}/")
        return httpx2.request(method, address, **PLAIN_HTTP, **body)


def block_stylesheet(page):
    """Keep the provider's form from fetching its stylesheet, which is on an outside host."""
    page.context.route("**/pico.min.css", lambda route: route.fulfill(content_type="text/css"))
