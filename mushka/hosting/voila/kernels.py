"""The kernels of the open pages, and the cap on them."""

import uuid
from collections.abc import Callable
from typing import Any, NamedTuple

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager


class Reader(NamedTuple):
    browser: str
    is_teacher: bool


class PageKernels(AsyncMappingKernelManager):
    """Keeps a seat for each open page, from before its kernel starts until it is told to end."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self.seats: dict[str, Reader] = {}  # By the kernel's id.

    def take_seat(self, reader: Reader, limit: int) -> str | None:
        """The id for a new page's kernel; None if readers of that kind have `limit` pages open."""
        if sum(other.is_teacher == reader.is_teacher for other in self.seats.values()) >= limit:
            return None
        seat = str(uuid.uuid4())
        self.seats[seat] = reader
        return seat

    async def release(self, seat: str) -> None:
        """End a page's kernel. Twice does no harm: a closing page may say so more than once."""
        if self.seats.pop(seat, None) is not None and seat in self:
            await self.shutdown_kernel(seat, now=True)  # type: ignore[no-untyped-call]

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # One that is still starting has no such time yet, and Jupyter would print a traceback over it.
        kernel = self._kernels.get(kernel_id)
        if kernel and (kernel.trait_has_value("last_activity") or kernel.execution_state == "dead"):
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    def remove_kernel(self, kernel_id: str) -> Any:
        self.seats.pop(kernel_id, None)  # It died, or was culled.
        return super().remove_kernel(kernel_id)


class Seat:
    """The kernel manager as Voila's page handler sees it: it starts one kernel, with our id and environment."""

    def __init__(
        self, kernels: PageKernels, kernel_id: str, environment: Callable[[dict[str, str]], dict[str, str]]
    ) -> None:
        self.id = kernel_id
        self.get_kernel = kernels.get_kernel
        self._kernels = kernels
        self._environment = environment

    async def start_kernel(self, env: dict[str, str], **kwargs: Any) -> str:
        await self._kernels.start_kernel(kernel_id=self.id, env=self._environment(env), **kwargs)
        return self.id
