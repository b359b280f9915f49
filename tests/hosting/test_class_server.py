import io
import socket
import uuid
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest
import segno
import websocket

from mushka.cli.serve import addresses
from mushka.hosting import notebooks
from mushka.hosting.notebook_page import headings
from tests.hosting.visitor import Visitor, answers_until, send
from tests.servers import ROOT, free_ports, serve, wait_until

TEACHERS_PAGES = ["teacher", "worksheets", "guide", "projector"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("school") / "7-Б клас"


@pytest.fixture(scope="module")
def server(small_course, folder):
    with serve("--class", folder, "--max-pages", "2", course=small_course) as server:
        yield server


@pytest.fixture
def pupil(server):
    with Visitor(server) as visitor:
        yield visitor
        visitor.leave()


@pytest.fixture
def teacher(server):
    with Visitor(server).as_teacher() as visitor:
        yield visitor
        visitor.leave()


def test_it_prints_the_pupils_link_with_its_qr_code_and_the_cap(server):
    code = io.StringIO()
    segno.make_qr(server.url).terminal(code, compact=True, border=2)
    assert f"The pupils’ link: {server.url}\n{code.getvalue()}" in server.output
    assert "--host 0.0.0.0" in server.output
    assert "open at once: 2." in server.output


def test_kernels_know_the_class_and_whose_page_they_serve(server, folder, pupil, teacher):
    common = f"MUSHKA_CLASS={folder.resolve()};\nMUSHKA_CLASS_URL={server.url};\nMUSHKA_TEACHER="
    assert f"{common}None;" in pupil.page("assignment", params={"MUSHKA_TEACHER": "1"}).text
    assert f"{common}1;" in teacher.page("teacher").text


def test_the_root_leads_pupils_to_the_work_once_it_is_set(folder, pupil, teacher):
    def landing(visitor):
        return visitor.fetch("", allow_redirects=False).headers["Location"]

    assert landing(pupil) == "/voila/render/en/start.ipynb"
    (folder / "assignment.txt").write_text("set")
    assert landing(pupil) == "/voila/render/en/assignment.ipynb"
    assert landing(teacher) == "/voila/render/en/start.ipynb"


def test_the_secret_link_opens_the_teachers_page_and_leaves_the_address_bar(server, pupil):
    page = pupil.fetch(server.teacher_url.removeprefix(server.url))
    assert page.url.endswith("/en/teacher.ipynb")
    assert "MUSHKA_TEACHER=1;" in page.text
    assert server.teacher_url.split("/")[-1] not in page.text


@pytest.mark.parametrize("lang", ["en", "uk"])
@pytest.mark.parametrize("name", TEACHERS_PAGES)
def test_pupils_cannot_open_the_teachers_pages(pupil, name, lang):
    assert pupil.page(name, lang).status_code == 403


def test_only_the_teacher_is_shown_the_way_to_her_page(pupil, teacher):
    assert 'href="teacher.ipynb"' not in pupil.page("play").text
    assert 'href="teacher.ipynb"' in teacher.page("play").text


def test_a_wrong_secret_is_refused(server, pupil, teacher):
    for wrong in ("", "wrong", "ї", server.teacher_url.split("/")[-1][:-1]):
        assert pupil.fetch(f"teacher/{wrong}").status_code == 403
    (name,) = (name for name in teacher.cookies.get_dict() if "teacher" in name)
    assert pupil.page("teacher", cookies={name: "wrong"}).status_code == 403


@pytest.mark.parametrize(
    "path",
    [
        "voila/render/en/Teacher.ipynb",
        "voila/render/en//teacher.ipynb",
        "voila/render/en/teacher.ipynb/",
        "voila/render/uk%2F..%2Fen/teacher.ipynb",
        "voila/render/en",
        "voila/files/en/teacher.ipynb",
        "files/en/teacher.ipynb",
        "voila/tree",
        "voila/api/contents/en",
        "api/contents",
        "api/kernels",
        "api/sessions",
        "api/terminals",
        "lab",
    ],
)
def test_nothing_but_the_pages_can_be_read_or_listed(pupil, path):
    assert pupil.fetch(path).status_code == 404


def test_the_classes_files_cannot_be_read(folder, pupil):
    (folder / "roster.txt").write_text("a pupil's name")
    assets = pupil.page("play").text.split('"fullStaticUrl": "/')[1].split('"')[0]
    escape = ("../" * 12 + (folder / "roster.txt").as_posix().lstrip("/")).replace("/", "%2F")
    for route in ("voila/render", "voila/files", assets):
        assert pupil.fetch(f"{route}/{escape}").status_code == 404


def test_pupils_cannot_run_code(pupil, tmp_path):
    pupil.page("play")
    mark = tmp_path / "ran"
    request = {"code": f"open({str(mark)!r}, 'w')", "silent": False}
    channels = pupil.connect(pupil.kernel_ids[0])
    for channel in ("control", "shell"):
        send(channels, "execute_request", request, channel)
    send(channels, "comm_info_request", {})  # The kernel answers in order.
    assert "execute_reply" not in answers_until(channels, "comm_info_reply")
    assert not mark.exists()
    channels.close()


def test_pupils_cannot_start_a_kernel_of_their_own(pupil):
    pupil.page("play")
    assert pupil.fetch("api/kernels", "POST", data={"_xsrf": pupil.cookies["_xsrf"]}).status_code == 404


@pytest.mark.parametrize("owner", ["teacher", "pupil"])
def test_a_kernel_answers_only_the_browser_that_opened_its_page(request, server, owner):
    owner, other = request.getfixturevalue(owner), Visitor(server)
    owner.page("play")
    other.page("play")
    (kernel_id,) = owner.kernel_ids
    for wanted in (kernel_id, uuid.uuid4()):
        assert other.fetch(f"api/kernels/{wanted}").status_code == 404
        with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
            other.connect(wanted)
    other.fetch(f"voila/api/shutdown/{kernel_id}", "POST", data={"_xsrf": other.cookies["_xsrf"]})
    other.leave()
    assert owner.fetch(f"api/kernels/{kernel_id}?no_track_activity=1").status_code == 200


def test_the_cap_holds_when_all_come_at_once_and_the_teacher_still_gets_in(server, teacher):
    pupils = [Visitor(server) for _ in range(5)]
    with ThreadPoolExecutor(5) as pool:
        pages = list(pool.map(lambda pupil: pupil.page("play", "uk"), pupils))
    assert sorted(page.status_code for page in pages) == [200, 200, 503, 503, 503]
    assert all("Усі місця зайнято" in page.text for page in pages if not page.ok)
    assert len(server.kernels()) == 2
    assert teacher.page("teacher").ok

    for visitor in (*pupils, teacher):
        visitor.leave()
    wait_until(lambda: not server.kernels(), "the kernels to end")
    assert pupils[0].page("play").ok
    pupils[0].leave()


def test_the_room_is_given_the_likeliest_address_first(monkeypatch):
    networks = {"lo": "127.0.0.1", "docker": "172.17.0.1", "wifi": "192.168.1.5", "cable": "10.0.0.2"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in networks.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "cable") for name in networks}
    )
    assert addresses("0.0.0.0") == ["127.0.0.1", "192.168.1.5", "172.17.0.1"]
    assert addresses("192.168.1.5") == ["192.168.1.5", "192.168.1.5"]


def test_a_pupil_is_shown_no_link_that_she_would_be_refused(small_course, tmp_path):
    with serve("--class", tmp_path, course=small_course) as server:
        for_pupil, for_teacher = (
            each.page("start").text for each in (Visitor(server), Visitor(server).as_teacher())
        )
    for text in ('href="teacher.ipynb"', 'href="guide.ipynb#Plans"', "For teachers"):
        assert text in for_teacher
        assert text not in for_pupil
    assert 'href="lesson.ipynb#Rule-5"' in for_pupil


def test_her_start_page_has_no_heading_over_nothing():
    notebooks.drop_teachers_links(start := notebooks.read(ROOT / "course/en/start.ipynb"))
    assert [heading.text for heading in headings(start)][1:] == ["Learn", "Play", "Your progress"]


def test_after_a_restart_the_teacher_is_told_how_to_get_back_in(small_course, tmp_path):
    port = free_ports(1)[0]
    with serve("--class", tmp_path, "--port", port, course=small_course) as server:
        teacher = Visitor(server).as_teacher()
    with serve("--class", tmp_path, "--port", port, course=small_course) as teacher.server:
        assert "The class has been started again" in teacher.page("teacher").text
        assert "This page is for the teacher" in Visitor(teacher.server).page("teacher").text
        assert "MUSHKA_TEACHER=1" in teacher.as_teacher().page("teacher").text
