from urllib.parse import parse_qs, urlsplit

import pytest

from mushka import MushkaError
from mushka.classroom import Assignment
from mushka.classroom.assignment.links import caveat, guessed_host, pupils_link
from tests.classroom.pupils import WORK

ROOM = "http://192.168.1.5:8866/voila/render/en/assignment.ipynb"
HUB = "https://hub.example/hub/user-redirect/voila/render/course/en/assignment.ipynb"
SITE = "https://school.example/cards/en/assignment.html"


@pytest.mark.parametrize(
    ("address", "page"),
    [
        ("http://192.168.1.5:8866/", ROOM),
        (" 192.168.1.5:8866 ", ROOM),
        ("192.168.1.5:8866/voila/render/uk/start.ipynb", ROOM),
        ("laptop.local:8866", ROOM.replace("192.168.1.5", "laptop.local")),
        ("pc.school.example:8866", ROOM.replace("192.168.1.5", "pc.school.example")),
        ("[fd00::5]:8866", ROOM.replace("192.168.1.5", "[fd00::5]")),
        ("localhost:8866/voila/render/uk/teacher.ipynb?token=x", ROOM.replace("192.168.1.5", "localhost")),
        ("hub.example", HUB),
        ("https://hub.example/", HUB),
        ("https://hub.example/hub/", HUB),
        ("https://hub.example/hub/login?next=%2Fhub%2F", HUB),
        ("https://hub.example/hub/home", HUB),
        ("https://hub.example/user/olena/", HUB),
        ("https://hub.example/user/olena/lab", HUB),
        ("https://hub.example/user/olena/lab/tree/course/en/teacher.ipynb", HUB),
        ("https://hub.example/user/olena/maths/lab/workspaces/auto-x/tree/course/en/teacher.ipynb", HUB),
        ("https://hub.example/user/olena/maths/voila/render/course/uk/teacher.ipynb", HUB),
        ("https://hub.example/user/lab/voila/render/course/uk/teacher.ipynb", HUB),
        ("https://hub.example/hub/user-redirect/voila/render/course/uk/start.ipynb", HUB),
        ("https://hub.example/j/user/o/voila/render/course/en/start.ipynb", HUB.replace("/hub/", "/j/hub/")),
        ("https://school.example/cards/uk/teacher.html?work=x", SITE),
        ("https://school.example/cards/uk/teacher", SITE.replace(".html", "")),
        ("https://school.example/cards", SITE),
        ("school.example/cards/", SITE),
        ("school.example/cards/index.html", SITE),
    ],
)
def test_the_link_leads_to_the_work_wherever_the_course_is_served(address, page):
    link = pupils_link(WORK, address)
    assert link == f"{page}?work={WORK.code()}"
    assert Assignment.loads(link) == WORK
    assert bool(caveat(link)) == ("localhost" in address)


def test_only_an_address_without_a_page_is_guessed_at_and_the_guess_can_be_corrected():
    assert [guessed_host(a) for a in ("10.0.0.2:8866", "a.example", HUB, SITE)] == ["serve", "hub", "", ""]
    assert pupils_link(WORK, "a.example", "site").startswith("https://a.example/en/assignment.html?")
    assert pupils_link(WORK, "10.0.0.2", "hub").startswith("http://10.0.0.2/hub/user-redirect/voila/")
    assert pupils_link(WORK, SITE, "hub").startswith(SITE)


def test_on_binder_the_work_rides_in_the_launch_link():
    link = pupils_link(
        WORK, "binder.example/v2/gh/OWNER/REPO/HEAD?urlpath=voila%2Frender%2Fcourse%2Fuk%2Fstart.ipynb"
    )
    assert parse_qs(urlsplit(link).query) == {
        "urlpath": [f"voila/render/course/en/assignment.ipynb?work={WORK.code()}"]
    }
    assert Assignment.loads(link) == WORK


@pytest.mark.parametrize(
    "address", ["", "javascript:alert(1)", "ftp://host/", "two words", "http://host/other.html", "host:port"]
)
def test_what_is_no_address_of_the_course_is_refused(address):
    with pytest.raises(MushkaError, match="not a link"):
        pupils_link(WORK, address)
