import pytest

from tests.storage.devices import STORED, old_browser, restored


@pytest.fixture(params=["localStorage", "file", "code"])
def old(request):
    """A browser that holds what the last release stored, by each of the ways in which it can come there."""
    return old_browser() if request.param == "localStorage" else restored(STORED[request.param])
