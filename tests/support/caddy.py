"""Caddy on loopback with the product's Caddyfile, and Pebble as its certificate authority."""

import json
import os
import re
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import trustme

from tests.support.server import free_port
from trainer.cli.caddyfile import site_block


def wait_until(is_so, explain=str):
    deadline = time.monotonic() + 90
    while not (found := is_so()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.05)
    return found


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def _running(command, log, port, **variables):
    with log.open("ab") as file:
        process = subprocess.Popen(command, stdout=file, stderr=file, env=os.environ | variables)
    try:
        wait_until(lambda: process.poll() is not None or is_listening(port), log.read_text)
        assert process.poll() is None, log.read_text()
        yield
    finally:
        process.kill()
        process.wait()


def _certificate(folder):
    folder.mkdir()
    authority, pem = trustme.CA(), folder / "server.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    authority.cert_pem.write_to_path(folder / "root.pem")
    return pem


@contextmanager
def caddy(program, folder, *servers, haste=1):
    """Put Caddy in front of servers, as a school that runs its own would. Yields its address.

    `haste` divides the times of its health checks.
    """
    pem, port, config = _certificate(folder), free_port(), folder / "Caddyfile"
    url = f"https://127.0.0.1:{port}"
    site = site_block(url, [f"127.0.0.1:{each.port}" for each in servers], "127.0.0.1")
    site = site.replace(f"{url} {{", f'{url} {{\n\ttls "{pem}" "{pem}"')
    site = re.sub(r"(health_\w+) (\d+)s", lambda it: f"{it[1]} {int(it[2]) / haste}s", site)
    config.write_text(f"{{\nadmin off\nskip_install_trust\nlocal_certs\nauto_https off\n}}\n{site}")
    places = {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with _running([program, "run", "--config", config], folder / "log", port, **places):
        yield url


@contextmanager
def pebble(folder, https_port, *, leads_here=True, seconds_valid=3600):
    """Run an authority, and a DNS for it alone. Yields the Caddy options that use only it."""
    pem = _certificate(folder)
    acme, dns, management, http_port = (free_port() for _ in range(4))
    settings = {
        "listenAddress": f"127.0.0.1:{acme}",
        "certificate": str(pem),
        "privateKey": str(pem),
        "httpPort": http_port,
        "tlsPort": https_port,
        "certificateValidityPeriod": seconds_valid,
    }
    (config := folder / "pebble.json").write_text(json.dumps({"pebble": settings}))
    names = ["pebble-challtestsrv", "-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6="]
    names += [f"-dns01=127.0.0.1:{dns}", f"-management=127.0.0.1:{management}"]
    names += [f"-defaultIPv4={'127.0.0.1' if leads_here else ''}"]
    authority = ["pebble", f"-config={config}", f"-dnsserver=127.0.0.1:{dns}"]
    steady = {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}
    with ExitStack() as stack:
        stack.enter_context(_running(names, folder / "dns.log", dns))
        stack.enter_context(_running(authority, folder / "pebble.log", acme, **steady))
        directory = f"https://127.0.0.1:{acme}/dir"
        yield (
            f"http_port {http_port}\ndefault_bind 127.0.0.1\nrenew_interval 1s\nocsp_stapling off\n"
            f"cert_issuer acme {{\ndir {directory}\ntest_dir {directory}\n"
            f'trusted_roots "{folder / "root.pem"}"\n}}'
        )
