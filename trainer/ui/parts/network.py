"""The addresses at which the app is reached."""

import ipaddress
import os
import re
import socket
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
import streamlit as st

from trainer import paths
from trainer.errors import UnreadableError

ADDRESS = "CRAPS_TRAINER_ADDRESS"
_ORIGIN = re.compile(r"(https?)://([a-z0-9_.-]+|\[[0-9a-f:]+\])(?::([1-9][0-9]{0,4}))?/?")
_USUAL_PORTS = {"http": "80", "https": "443"}
_LAST_PORT = 65535
_EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL = re.compile(r"docker|veth|br-|bridge|virbr|vbox|virtual|vm|tun|tap|wg|tailscale", re.I)


class Adapter(NamedTuple):
    name: str
    ip: ipaddress.IPv4Address

    @property
    def label(self) -> str:
        return f"{self.name} ({self.ip})"


def public_address() -> str | None:
    """Return the school's public address, if it has one, as a browser spells an origin."""
    if not (given := os.environ.get(ADDRESS, "").strip()):
        return None
    match = _ORIGIN.fullmatch(given.lower())
    if not match or int(match[3] or 0) > _LAST_PORT:
        raise UnreadableError(
            f'The public address (--address, or {ADDRESS}) cannot be "{given}". '
            "Write it like https://school.example, with nothing after the name but a port."
        )
    scheme, host, port = match.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


def own_address(host: str, port: int) -> str:
    """Return the address at which this computer reaches its own server.

    >>> own_address("0.0.0.0", 8501), own_address("::1", 80)
    ('http://127.0.0.1:8501', 'http://[::1]:80')
    """
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_addresses(host: str, port: int) -> list[str]:
    if host not in _EVERY_INTERFACE:
        return [] if is_loopback(address := own_address(host, port)) else [address]
    return [f"http://{each.ip}:{port}" for each in adapters(host)]


def adapters(host: str) -> list[Adapter]:
    """List the network adapters, the chosen one first and then the likeliest. No packet is sent."""
    if host not in _EVERY_INTERFACE:
        return []
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        Adapter(name, ipaddress.IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET
    ]
    chosen = _choice().read_text(encoding="utf-8", errors="replace") if _choice().exists() else ""

    def doubts(each: Adapter) -> tuple[bool, ...]:
        # An adapter's address can change overnight, so its name alone comes second.
        not_chosen = (chosen != each.label, not chosen.startswith(f"{each.name} ("))
        return (*not_chosen, bool(_VIRTUAL.search(each.name)), not each.ip.is_private)

    reachable = (each for each in found if not (each.ip.is_loopback or each.ip.is_link_local))
    return sorted(reachable, key=doubts)


def prefer(adapter: Adapter) -> None:
    """Save the chosen adapter beside the database, not in it: it is a fact about this computer."""
    _choice().parent.mkdir(0o700, parents=True, exist_ok=True)
    _choice().write_text(adapter.label, encoding="utf-8")


def address_to_share(in_the_bar: str, host: str, port: int) -> str:
    """Pick an address for phones: the public one, or else the browser's unless it is loopback."""
    if public := public_address():
        return public
    bar = urlsplit(in_the_bar)
    others = network_addresses(host, port) if is_loopback(in_the_bar) else []
    return others[0] if others else f"{bar.scheme}://{bar.netloc}"


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")


def listening_on() -> tuple[str, int]:
    return st.get_option("server.address") or "0.0.0.0", st.get_option("server.port")


def _choice() -> Path:
    return paths.home() / "network.txt"
