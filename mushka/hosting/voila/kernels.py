"""The kernels of the open pages, and the cap on them."""

import sys
import uuid
from pathlib import Path
from typing import Any, NamedTuple

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

from .private import Kernels


class ThisPython(KernelSpecManager):
    """Offers only this Python, whatever other `python3` the computer has registered with Jupyter."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs, kernel_dirs=[])


class PagePython(ThisPython):
    """Offers only the lean kernel of `kernel.py`."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launcher = str(Path(__file__).with_name("kernel.py"))
        # -P keeps the launcher's neighbours from being taken for top-level modules.
        argv = [sys.executable, "-P", launcher, "-f", "{connection_file}"]
        return KernelSpec(argv=argv, display_name="Python 3", language="python")


class Reader(NamedTuple):
    browser: str
    is_teacher: bool


class PageKernels(Kernels):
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

    def remove_kernel(self, kernel_id: str) -> Any:
        self.seats.pop(kernel_id, None)  # It died, or was culled.
        return super().remove_kernel(kernel_id)
