"""A kernel for one page: ipykernel, without what only somebody typing code would use."""

import sys
from typing import Any, cast

if __name__ == "__main__":
    # One starts for every page, and takes two to three times as long if it must compile what it imports.
    sys.dont_write_bytecode = False
    for unused in ("debugpy", "jedi"):
        sys.modules[unused] = cast(Any, None)  # Importing it now fails, which ipykernel takes in its stride.

    from ipykernel.ipkernel import IPythonKernel
    from ipykernel.kernelapp import IPKernelApp

    class PageKernel(IPythonKernel):
        def _publish_status(self, status: str, channel: str, parent: Any = None) -> None:
            """Send no "busy" ahead of a tap's answer. Should ipykernel rename this, taps are only a little slower."""
            kernel = cast(Any, super())
            if status != "busy" or kernel.get_parent(channel).get("msg_type") != "comm_msg":
                kernel._publish_status(status, channel, parent)

    IPKernelApp.launch_instance([*sys.argv[1:], "--HistoryManager.enabled=False"], kernel_class=PageKernel)
