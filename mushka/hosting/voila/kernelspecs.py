"""Kernels run on this Python, whatever other `python3` the computer has registered with Jupyter."""

import sys
from pathlib import Path

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from traitlets import default


class ThisPython(KernelSpecManager):
    """Offers only ipykernel's own kernel."""

    @default("kernel_dirs")
    def _kernel_dirs_default(self) -> list[str]:
        return []


class PagePython(ThisPython):
    """Offers only the lean kernel of `kernel.py`."""

    def _get_kernel_spec_by_name(self, kernel_name: str, resource_dir: str) -> KernelSpec:
        launcher = str(Path(__file__).with_name("kernel.py"))
        # -P keeps the launcher's neighbours from being taken for top-level modules.
        argv = [sys.executable, "-P", launcher, "-f", "{connection_file}"]
        return KernelSpec(argv=argv, display_name="Python 3", language="python", resource_dir=resource_dir)
