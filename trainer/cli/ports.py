"""Checks and picks the ports that the app and Caddy listen on."""

import errno
import socket
from contextlib import ExitStack

from trainer.errors import RefusedError

LOOPBACK = "127.0.0.1"
_OWN_HOST = {"": LOOPBACK, "0.0.0.0": LOOPBACK, "::": "::1"}


def require_free(host: str, port: int, advice: str, *, for_caddy: bool = False) -> None:
    """Refuse a place that cannot be listened on. `advice` is for a port that is in use.

    Caddy may have a right to low ports that Python lacks. The system then hides whether the port
    is in use, and Caddy would share it with another Caddy in silence, so a connection is tried.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        is_hidden = for_caddy and isinstance(error, PermissionError)
        if error.errno == errno.EADDRINUSE or (is_hidden and _takes_connections(host, port)):
            raise RefusedError(f"Port {port} is in use. {advice}") from error
        if not is_hidden:
            cause = (error.strerror or "").partition(" (while")[0]
            raise RefusedError(f"Cannot listen on {host}, port {port}: {cause}.") from error


def free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server((LOOPBACK, 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


def _takes_connections(host: str, port: int) -> bool:
    try:
        socket.create_connection((_OWN_HOST.get(host, host), port), timeout=1).close()
    except OSError:
        return False
    return True
