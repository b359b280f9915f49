import pytest


@pytest.fixture(scope="session")
def small_course(tmp_path_factory):
    """The folder of `tests.small_course`."""
    from tests.small_course import write_course  # It imports Jupyter, which most tests can do without.

    return write_course(tmp_path_factory.mktemp("small course"))
