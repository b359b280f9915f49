"""How the course is served: by `mushka serve`, or by any Jupyter server that calls `host`."""

from .settings import host

__all__ = ["host"]
