"""The addresses at which the app is reached."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

import psutil
import streamlit as st

_EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL = re.compile(r"docker|veth|br-|bridge|virbr|vbox|virtual|vm|tun|tap|wg|tailscale", re.I)


def own_address(host: str, port: int) -> str:
    """
    >>> own_address("0.0.0.0", 8501), own_address("::1", 80)
    ('http://127.0.0.1:8501', 'http://[::1]:80')
    """
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_addresses(host: str, port: int) -> list[str]:
    """The likeliest first. They are read from the system's list, so no packet is sent."""
    if host not in _EVERY_INTERFACE:
        return [] if is_loopback(address := own_address(host, port)) else [address]
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(_VIRTUAL.search(name)), ipaddress.ip_address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [f"http://{ip}:{port}" for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


def address_to_share(in_the_bar: str, host: str, port: int) -> str:
    """The browser's own, as behind a proxy, unless that would lead a phone back to itself."""
    bar = urlsplit(in_the_bar)
    others = network_addresses(host, port) if is_loopback(in_the_bar) else []
    return others[0] if others else f"{bar.scheme}://{bar.netloc}"


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")


def listening_on() -> tuple[str, int]:
    return st.get_option("server.address") or "0.0.0.0", st.get_option("server.port")
