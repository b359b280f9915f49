"""Pytest, as Pyodide runs it for test_pins.py."""

import os
import sys
from unittest.mock import MagicMock

if __name__ == "__main__":
    os.chdir("/checkout")
    sys.path += ["/checkout", "/checkout/widgets", "/packages"]
    sys.modules["hypothesis"] = MagicMock()  # It has compiled parts, and no pin needs it.
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"

    import pytest

    plugins = [f"-pno:{name}" for name in ("cacheprovider", "faulthandler", "logging")]
    options = [
        "-q",
        "--tb=short",
        "--capture=sys",
        "--assert=plain",
        "--import-mode=importlib",
        "-o",
        "addopts=",
    ]
    print(sys.platform, "exit", int(pytest.main([*plugins, *options, *sys.argv[1:]])))
