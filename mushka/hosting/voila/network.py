"""Listening on a port, and the addresses at which others can reach it."""

import errno
import ipaddress
import socket

import psutil
from tornado.netutil import bind_sockets

from mushka.engine.errors import MushkaError
from mushka.i18n import _

LOOPBACK = "127.0.0.1"


def listen(host: str, port: int | None, usual: int) -> list[socket.socket]:
    """Listen on `port`, or without one on the first free port from `usual` up, and then say what that means."""
    if port is not None and not 0 <= port <= 65535:
        raise MushkaError(_("There is no port {port}. Choose one from 1 to 65535.").format(port=port))
    for candidate in range(usual, usual + 200) if port is None else [port]:
        try:
            sockets = bind_sockets(candidate, host, backlog=512)
        except (OSError, UnicodeError) as error:
            # Windows keeps ports for itself by the hundred, and refuses them with EACCES.
            if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
                continue
            message = _("Cannot serve at {host}, port {port}: {cause}.")
            cause = getattr(error, "strerror", error)
            raise MushkaError(message.format(host=host, port=candidate, cause=cause)) from error
        if port is None and candidate != usual:
            message = _(
                "Port {usual} is taken, so the course uses port {port}. A browser keeps progress by address, so yours will look empty here. To get it back, stop the program that has port {usual} and start again. If that program is the course itself, just open it."
            )
            print(message.format(usual=usual, port=candidate))
        return sockets
    raise MushkaError(
        _("Port {port} is in use or forbidden. Choose another with --port.").format(port=candidate)
    )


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
