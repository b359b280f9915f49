"""Turning notebooks into pages. `host` sets up a Jupyter server, such as a hub's, to serve them."""

from .voila.settings import host

__all__ = ["host"]
