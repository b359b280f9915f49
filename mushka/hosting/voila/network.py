"""Listening on a port, and the addresses at which others can reach it."""

import errno
import ipaddress
import socket

import psutil
from tornado.netutil import bind_sockets

from mushka.engine.errors import MushkaError
from mushka.i18n import _

LOOPBACK = "127.0.0.1"


def check_port(port: int | None) -> None:
    if port is not None and not 0 <= port <= 65535:
        raise MushkaError(_("There is no port {port}. Choose one from 1 to 65535.").format(port=port))


def listen(host: str, port: int | None, usual: int) -> list[socket.socket]:
    """Listen on `port`, or without one on the first free port from `usual` up.

    A browser keeps progress by address, so the usual port is worth more than any free one.
    """
    check_port(port)
    for candidate in range(usual, usual + 50) if port is None else [port]:
        try:
            return bind_sockets(candidate, host, backlog=512)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                message = _("Cannot serve at {host}, port {port}: {cause}.")
                cause = getattr(error, "strerror", error)
                raise MushkaError(message.format(host=host, port=candidate, cause=cause)) from error
    raise MushkaError(_("Port {port} is in use. Choose another with --port.").format(port=candidate))


def is_loopback(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback


def own_addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest for a school's Wi-Fi first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and not is_loopback(entry.address)
    ]
    # 172.x is usually a container's network, and 169.254.x one that gave out no address.
    return sorted(found, key=lambda address: (address.startswith("169.254."), address.startswith("172.")))


def url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"
