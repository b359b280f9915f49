"""The kernels of the open pages, and the cap on them."""

import uuid
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager


class PageKernels(AsyncMappingKernelManager):
    """Keeps a seat for each open page, from before its kernel starts until it is told to end."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.seats: dict[str, bool] = {}  # A kernel's id, and whether it is the teacher's.

    def take_seat(self, *, for_teacher: bool, limit: int) -> str | None:
        """The id for a new page's kernel; None if `limit` pages of that kind are open."""
        if list(self.seats.values()).count(for_teacher) >= limit:
            return None
        seat = str(uuid.uuid4())
        self.seats[seat] = for_teacher
        return seat

    async def release(self, seat: str) -> None:
        """End a page's kernel. Twice does no harm: a closing page may say so more than once."""
        if self.seats.pop(seat, None) is not None and seat in self:
            await self.shutdown_kernel(seat)

    def remove_kernel(self, kernel_id: str) -> Any:
        self.seats.pop(kernel_id, None)  # It died, or was culled.
        return super().remove_kernel(kernel_id)


class Seat:
    """The kernel manager as Voila's page handler sees it: it starts one kernel, with our id and environment."""

    def __init__(self, kernels: PageKernels, kernel_id: str, environment: Any) -> None:
        self.id = kernel_id
        self.get_kernel = kernels.get_kernel
        self._kernels = kernels
        self._environment = environment

    async def start_kernel(self, env: dict[str, str], **kwargs: Any) -> str:
        await self._kernels.start_kernel(kernel_id=self.id, env=self._environment(env), **kwargs)
        return self.id
