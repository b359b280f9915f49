import errno
import re
import signal
import socket
import sys
from urllib.parse import urlsplit

import psutil
import pytest
import websocket

from mushka.cli import main
from mushka.hosting.voila import network
from mushka.hosting.voila.file_limit import room_for
from tests.hosting.visitor import Visitor, answers_until, send
from tests.servers import MUSHKA, PATIENCE, Server, serve, wait_until

HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@pytest.fixture(scope="module")
def server(small_course):
    with serve(course=small_course, env={"MUSHKA_TEACHER": "1", "MUSHKA_CLASS": "elsewhere"}) as server:
        yield server


@pytest.fixture
def visitor(server):
    with Visitor(server) as visitor:
        yield visitor
        visitor.leave()
    wait_until(lambda: not server.kernels(), "the kernels to end")


def test_it_listens_on_loopback_only(server):
    listening = [each for each in server.process.net_connections() if each.status == psutil.CONN_LISTEN]
    assert [each.laddr.ip for each in listening] == ["127.0.0.1"]


def test_the_root_leads_to_the_start_page_and_keeps_the_query(visitor):
    page = visitor.fetch("?seed=7")
    assert page.url.endswith("/voila/render/en/start.ipynb?seed=7")
    assert '<html lang="en">' in page.text
    assert "<title>First page · Mushka</title>" in page.text


def test_the_root_opens_in_the_language_last_chosen(visitor):
    for lang in ("uk", "en"):
        visitor.page("play", lang)
        assert (
            visitor.fetch("", allow_redirects=False).headers["Location"]
            == f"/voila/render/{lang}/start.ipynb"
        )


def test_lang_uk_speaks_ukrainian_in_the_terminal_and_on_the_page(small_course):
    with serve("--lang", "uk", course=small_course) as server:
        page = Visitor(server).fetch("")
        assert "Адреса курсу" in server.output
    assert '<html lang="uk">' in page.text
    assert "Перша сторінка · Мушка" in page.text


def test_a_page_holds_no_code_and_nothing_meant_for_lab(visitor):
    page = visitor.page("lesson").text
    assert page.count('class="live"') == 9
    for hidden in ("class Hand", "Hand()", "For tinkerers", "42 54"):
        assert hidden not in page


def test_a_failed_cell_gives_a_plain_message_and_the_cause_goes_to_the_terminal(visitor, server):
    page = visitor.page("broken", "uk").text
    assert "Не вдалося підготувати цю частину сторінки" in page
    assert not re.search("ZeroDivision|Traceback|1 / 0", page)
    assert "ZeroDivisionError" in server.output


def test_a_class_is_not_inherited_from_the_shell(visitor):
    assert "MUSHKA_CLASS=None;\nMUSHKA_CLASS_URL=None;\nMUSHKA_TEACHER=None;" in visitor.page("teacher").text


def test_a_missing_page_is_explained_in_its_language(visitor):
    page = visitor.page("nothing", "uk")
    assert page.status_code == 404
    assert "Такої сторінки немає" in page.text
    assert 'href="/voila/render/uk/start.ipynb"' in page.text


def test_a_page_can_ask_whether_its_kernel_lives(visitor, server):
    visitor.page("play")
    question = f"api/kernels/{visitor.kernel_ids[0]}?no_track_activity=1"
    assert visitor.fetch(question).status_code == 200
    (kernel,) = server.kernels()
    kernel.kill()
    wait_until(lambda: visitor.fetch(question).status_code == 404, "the death to be noticed")
    assert not server.kernels()


def test_a_page_whose_kernel_dies_while_it_loads_comes_to_an_end(visitor):
    page = visitor.page("crash")
    assert page.status_code == 200
    assert ">Crash</h1>" in page.text
    # Which comes depends on who notices first. The browser says the first, and starts again after the second.
    is_cut_short = re.search(r"(mushkaPage\.begin|voila_heartbeat)\(\)</script>\s*$", page.text)
    assert is_cut_short or "This part of the page could not be prepared" in page.text


def test_leaving_a_page_that_still_loads_ends_its_kernel_quietly(small_course):
    with serve("--max-pages", "1", course=small_course) as server:
        visitor = Visitor(server)
        for marker in (b"mushkaPage.begin()", b"mushkaPage.fill(0)"):
            with visitor.page("slow", stream=True) as page:
                assert any(marker in chunk for chunk in page.iter_content(None))
            wait_until(lambda: not server.kernels(), "the kernel to end")
        assert visitor.page("play").ok
        assert server.output.endswith("to stop.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="It counts open files as Unix does")
def test_quick_reloads_print_nothing_and_leave_no_file_open(small_course):
    with serve(course=small_course) as server, Visitor(server) as visitor:
        visitor.page("play")
        files = server.process.num_fds()
        visitor.leave()
        for _ in range(3):
            with visitor.page("play", stream=True) as page:  # The browser says that it leaves, at once.
                found = (re.search(rb'"kernelId": "([\w-]+)"', chunk) for chunk in page.iter_content(None))
                visitor.kernel_ids.append(next(filter(None, found))[1].decode())
                visitor.leave()
        visitor.page("play")
        path = f"/api/kernels/{visitor.kernel_ids[0]}/channels?session_id=gone"
        with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as left_at_once:
            left_at_once.sendall(HANDSHAKE.format(path=path).encode())
        channels = visitor.connect(visitor.kernel_ids[0])
        send(channels, "comm_info_request", {})
        answers_until(channels, "comm_info_reply")
        assert visitor.fetch(f"api/kernels/{visitor.kernel_ids[0]}").json()["connections"] == 1
        channels.close()
        visitor.leave()
        for _ in range(2):  # Long enough for what was left running to fail.
            visitor.page("play")
            visitor.leave()
        wait_until(lambda: server.process.num_fds() <= files, "the files to be closed", seconds=30)
        assert server.output.endswith("to stop.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.parametrize("hard", [4096, 256])
def test_the_limit_on_open_files_is_raised_or_else_kept_to(small_course, hard):
    limited = ["sh", "-c", f'ulimit -Sn 256 && ulimit -Hn {hard} && exec "$@"', "sh", *MUSHKA]
    with Server(
        [*limited, "serve", "--no-browser", "--port", "0"], env={"MUSHKA_COURSE": small_course}
    ) as server:
        with Visitor(server) as visitor:
            visitor.page("play")
            before = server.process.num_fds()
            visitor.page("play")
            sockets = [visitor.connect(kernel) for kernel in visitor.kernel_ids[1:]]
            send(sockets[0], "kernel_info_request", {})
            answers_until(sockets[0], "kernel_info_reply")
            for_a_page = server.process.num_fds() - before
            limit = int(re.search(r"FILES=(\d+)", visitor.page("limit").text)[1])
        said = re.search(r"room for only this many pages: (\d+)", server.output)
    assert bool(said) == (hard == 256)
    assert before + for_a_page * (int(said[1]) if said else 40 + 10) < limit


def test_another_site_cannot_reach_the_course_through_the_learners_browser(visitor):
    assert visitor.page("play", headers={"Host": "other.example"}).status_code == 403
    visitor.page("play")
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        visitor.connect(visitor.kernel_ids[0], origin="http://other.example")


def test_scripts_are_compressed_and_kept(visitor):
    folder = re.search(r'"fullStaticUrl": "/([^"]+)"', visitor.page("play").text)[1]
    script = visitor.fetch(f"{folder}/voila.js")
    assert script.headers["Content-Encoding"] == "gzip"
    assert "immutable" in script.headers["Cache-Control"]


def test_stopping_the_server_ends_its_kernels(small_course):
    with serve(course=small_course) as server:
        Visitor(server).page("play")
        (kernel,) = server.kernels()
        server.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        server.process.wait(PATIENCE)
        wait_until(lambda: not kernel.is_running(), "the kernel to end")
        assert server.output.endswith("to stop.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="It imitates Windows")
def test_ctrl_c_is_heard_though_it_does_not_wake_the_loop(small_course):
    as_on_windows = """import signal, sys, threading
threading.Thread(target=threading.Event().wait, daemon=True).start()
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])  # It then falls on the other thread.
from mushka.cli import main
sys.exit(main(["serve", "--no-browser", "--port", "0"]))"""
    with Server([sys.executable, "-c", as_on_windows], env={"MUSHKA_COURSE": small_course}) as server:
        wait_until(lambda: server.process.status() == "sleeping", "the loop to sleep")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0


def test_on_windows_the_teachers_pages_count_against_the_sockets(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert (room_for(50, reserved=0), room_for(50, reserved=10)) == (40, 30)


def test_a_busy_port_is_passed_over_with_a_word_about_progress(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        usual = busy.getsockname()[1]
        with network.listen("127.0.0.1", None, usual)[0] as found:
            port = found.getsockname()[1]
    assert usual < port
    assert f"uses port {port}. A browser keeps progress by address" in capsys.readouterr().out


def test_the_ports_that_windows_keeps_for_itself_are_passed_over(monkeypatch):
    def bind_sockets(port, *_, **__):
        if 8800 <= port < 8950:
            raise PermissionError(errno.EACCES, "Forbidden")
        return [port]

    monkeypatch.setattr(network, "bind_sockets", bind_sockets)
    assert network.listen("127.0.0.1", None, 8866) == [8950]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --port 70000", "no port 70000"),
        ("serve --port BUSY", "is in use"),
        ("lab --port BUSY", "is in use"),
        ("serve --host 127.0.0.1", "--host needs --class"),
        ("serve --max-pages 0", "at least 1"),
        ("serve --port 0 --class a-file", "cannot be kept in a-file"),
        ("serve --lessons a-file", "no notebooks in"),
        ("lab --port 0 a-file", "cannot be copied to"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(
    arguments, cause, small_course, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("MUSHKA_COURSE", str(small_course))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a-file").write_text("kept")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(arguments.replace("BUSY", str(busy.getsockname()[1])).split()) == 2
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_a_folder_without_notebooks_is_refused(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MUSHKA_COURSE", str(tmp_path))
    assert main(["serve"]) == 2
    assert f"no notebooks of the course in {tmp_path}" in capsys.readouterr().err
