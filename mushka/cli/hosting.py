"""The name under which a JupyterHub's configuration imports `host`."""

from mushka.hosting import host

__all__ = ["host"]
