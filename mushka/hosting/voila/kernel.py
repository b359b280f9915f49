"""A kernel for one page: ipykernel, without what only somebody typing code would use."""

import sys
from typing import Any, cast

if __name__ == "__main__":
    # One starts for every page, and takes two to three times as long if it must compile what it imports.
    sys.dont_write_bytecode = False
    for unused in ("debugpy", "jedi"):
        sys.modules[unused] = cast(Any, None)  # Importing it now fails, which ipykernel takes in its stride.

    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance([*sys.argv[1:], "--HistoryManager.enabled=False"])
