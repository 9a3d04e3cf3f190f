"""`craps-trainer --domain`: the app's processes behind Caddy, which gets the certificate."""

import json
import os
import re
import shutil
import sys
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from trainer import paths
from trainer.cli.caddyfile import domain_name, site_block
from trainer.cli.ports import LOOPBACK, free_ports, require_free
from trainer.cli.supervisor import Child, Supervisor, say
from trainer.errors import RefusedError
from trainer.school.accounts import operator
from trainer.school.storage.locks import file_lock
from trainer.school.storage.upgrade import open_database

_OWN_OPTIONS = ("admin off", "skip_install_trust", "grace_period 3s")
_NOT_PERMITTED = re.compile(r":(\d+): bind: permission denied")
_LEADS_ELSEWHERE = re.compile(r"acme:error:(dns|connection|unauthorized|tls)|Could not resolve")
_IF_IN_USE = (
    "Stop the program that has it: another copy of this one, or a web server (for Caddy's own "
    "service, `sudo systemctl disable --now caddy`). To keep a Caddy of your own, see "
    "`craps-trainer caddyfile --help`."
)


def serve_domain(given: str, processes: int, host: str, port: int) -> None:
    """Serve the school over HTTPS until stopped. `host` and `port` are where Caddy listens."""
    name = domain_name(given)
    if not (caddy := shutil.which("caddy")):
        raise RefusedError(
            "--domain needs Caddy, which is not on the PATH. Install it (on Debian or Ubuntu, "
            "`sudo apt install caddy`, then `sudo systemctl disable --now caddy`; elsewhere, see "
            "https://caddyserver.com/docs/install), and run this again."
        )
    home = paths.home().resolve()
    folder = home / "caddy"
    for each in (home, folder):
        each.mkdir(0o700, parents=True, exist_ok=True)
    # A second copy would rewrite the file that this one restarts Caddy from.
    if_held = f"Another copy is already serving the school in {home}. Stop it first."
    with file_lock(folder / "lock", if_held):
        _serve(name, processes, host, port, caddy, folder)


def _serve(name: str, processes: int, host: str, port: int, caddy: str, folder: Path) -> None:
    extra = os.environ.get("CRAPS_TRAINER_CADDY_OPTIONS", "")
    moved = re.search(r"^\s*http_port\s+(\d+)", extra, re.MULTILINE)
    for needed in (port, int(moved[1]) if moved else 80):
        require_free(host, needed, _IF_IN_USE, for_caddy=True)

    db = open_database()  # upgrades it, once, before any process opens it
    link = operator.set_up_link(db)
    db.engine.dispose()

    address = f"https://{name}" if port == 443 else f"https://{name}:{port}"
    ports = free_ports(processes)
    options = "".join(f"\t{line}\n" for line in (*_OWN_OPTIONS, *extra.splitlines()))
    site = site_block(address, [f"{LOOPBACK}:{each}" for each in ports], host)
    config = folder / "Caddyfile"
    heading = "# Written again at each start. Add options with CRAPS_TRAINER_CADDY_OPTIONS."
    config.write_text(f"{heading}\n{{\n{options}\thttps_port {port}\n}}\n\n{site}", "utf-8")

    apps = [_app(number, each, address) for number, each in enumerate(ports, 1)]
    with Supervisor() as supervisor:
        if supervisor.start(*apps) and supervisor.start(_caddy(caddy, config, name)):
            print(f"Craps Dealer Trainer is at {address}  (Ctrl+C stops it)", flush=True)
            if link:
                invitation = "To become its first instructor, open this link once"
                print(f"{invitation}: {address}{link}", flush=True)
            supervisor.run()


class CaddyLog:
    """Reads Caddy's JSON log, and says in plain words the little that needs saying."""

    def __init__(self, name: str, program: str) -> None:
        self.name, self.program, self.is_serving = name, program, False

    def hear(self, line: str) -> None:
        if not self.is_serving and (denied := _NOT_PERMITTED.search(line)):
            say(
                f"This user may not listen on port {denied[1]}. On Linux, allow it once with "
                f"`sudo setcap cap_net_bind_service=+ep {Path(self.program).resolve()}`."
            )
            return
        try:
            entry = dict(json.loads(line))
        except (ValueError, TypeError):  # how it reports a fault in starting
            say(f"Caddy: {line}")
            return
        message, cause = entry.get("msg", ""), str(entry.get("error", ""))
        if message == "serving initial configuration":
            self.is_serving = True
        elif message == "obtaining certificate":
            say(f"Asking for a certificate for {self.name}. Browsers can connect once it comes.")
        elif message == "certificate obtained successfully":
            say(f"Got the certificate for {self.name}.")
        elif message == "certificate renewed successfully":
            say(f"Renewed the certificate for {self.name}.")
        elif message == "could not get certificate from issuer":
            say(self._no_certificate(cause))
        elif entry.get("level") in ("fatal", "panic") or message.startswith("job failed"):
            say(f"Caddy: {message} {cause}")

    def _no_certificate(self, cause: str) -> str:
        advice = (
            "The name does not lead to this machine. Point its DNS record at this network's "
            "public address, and let ports 80 and 443 through any router or firewall."
            if _LEADS_ELSEWHERE.search(cause)
            else "Check that the name is yours and public, and that this machine is online."
        )
        return (
            f"Could not get a certificate for {self.name}. {advice} Caddy keeps trying; to try "
            f"at once, stop this and start it again. The cause given: {cause}"
        )


def _caddy(program: str, config: Path, name: str) -> Child:
    log, home = CaddyLog(name, program), str(config.parent.parent)
    # Caddy keeps its certificates and its own files in a folder named caddy under these.
    environment = os.environ | {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
    command = [program, "run", "--config", str(config), "--adapter", "caddyfile"]
    return Child("Caddy", command, environment, lambda: log.is_serving, log.hear)


def _app(number: int, port: int, address: str) -> Child:
    command = [sys.executable, "-m", "trainer", "--no-browser", "--port", str(port)]
    settings = {
        "CRAPS_TRAINER_ADDRESS": address,
        "FORWARDED_ALLOW_IPS": LOOPBACK,  # Caddy's word is taken for a visitor's address
    }
    return Child(f"Process {number}", command, os.environ | settings, partial(_answers, port), say)


def _answers(port: int) -> bool:
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=1)) as connection:
            connection.request("GET", "/alive")
            return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
