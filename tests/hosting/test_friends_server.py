import io

import pytest
import segno

from tests.hosting.visitor import Visitor, answers_until, send
from tests.servers import serve


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("home") / "наші партії"


@pytest.fixture(scope="module")
def server(small_course, folder):
    with serve("--friends", folder, "--host", "127.0.0.1", course=small_course) as server:
        yield server


def test_it_prints_the_link_with_its_qr_code_and_says_whom_to_trust(server):
    code = io.StringIO()
    segno.make_qr(server.url).terminal(code, compact=True, border=2)
    assert f"The guests’ link: {server.url}\n{code.getvalue()}" in server.output
    assert "only on a network that you trust" in server.output and "--host 0.0.0.0" in server.output


def test_only_the_secret_link_makes_a_host_and_a_guest_has_a_pupils_guards(server, folder, tmp_path):
    host, guest = Visitor(server), Visitor(server)
    hosts_page = host.fetch(server.links[1].removeprefix(server.url))
    guests_page = guest.fetch("", params={"MUSHKA_HOST": "1"})
    for page, is_host in ((hosts_page, "1"), (guests_page, "None")):
        assert "/en/together.ipynb" in page.url and ">Our table<" in page.text
        assert f"MUSHKA_TEACHER=None;\nMUSHKA_TABLES={folder.resolve()};\nMUSHKA_HOST={is_host};" in page.text
    assert "This page is for the host" in guest.fetch("host/wrong").text
    assert guest.fetch(f"api/kernels/{host.kernel_ids[0]}").status_code == 404
    assert guest.fetch("files/tables.sqlite3").status_code == 404
    channels = guest.connect(guest.kernel_ids[0])
    send(channels, "execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False})
    send(channels, "comm_info_request", {})  # The kernel answers in order.
    assert "execute_reply" not in answers_until(channels, "comm_info_reply")
    assert not (tmp_path / "ran").exists()
    channels.close()
