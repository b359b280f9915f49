"""The recipe of docs/running.md, on a real JupyterHub with two users."""

import re
import sys
import sysconfig

import pytest

from tests.browser.pages import ready, tap
from tests.servers import ROOT, Server, free_ports, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="JupyterHub does not run on Windows")

HUB = """
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.ConfigurableHTTPProxy.command = [{scripts!r} + "/configurable-http-proxy"]
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {folder!r} + "/{{username}}"
c.Spawner.cmd = [{scripts!r} + "/jupyterhub-singleuser", "--allow-root"]
c.Spawner.http_timeout = c.Spawner.start_timeout = 180
c.Spawner.environment = {{"JUPYTER_CONFIG_PATH": {folder!r} + "/etc"}}
c.Spawner.env_keep = ["PATH", "PYTHONPATH", "LANG", "LC_ALL"]
"""


@pytest.fixture
def hub(tmp_path):
    docs = (ROOT / "docs/running.md").read_text("utf-8")
    (tmp_path / "etc").mkdir()
    (tmp_path / "etc/jupyter_server_config.py").write_text(re.search(r"```python\n(.*?)```", docs, re.S)[1])
    ports, scripts = free_ports(3), sysconfig.get_path("scripts")
    config = HUB.format(ports=ports, scripts=scripts, folder=str(tmp_path))
    (tmp_path / "jupyterhub_config.py").write_text(config)
    with Server([sys.executable, "-m", "jupyterhub"], ready="is now running", cwd=tmp_path) as server:
        server.url = f"http://127.0.0.1:{ports[0]}/"
        yield server
        print(server.output)


def sign_in(page, link, name):
    """The hub's own page goes on waiting for ever if the server is slow to start, so we do the waiting."""
    page.route("**/server/progress*", lambda route: route.abort())
    page.goto(link)
    page.get_by_label("Username").fill(name)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url(re.compile(rf"/(spawn-pending/{name}|user/{name}/voila/)"))
    if "/spawn-pending/" in page.url:
        wait_until(lambda: page.request.get(page.url, max_redirects=0).status == 302, "the user's server")
        page.reload()
    return ready(page)


def test_the_next_user_of_one_browser_gets_her_own_progress_and_language(hub, new_context):
    page = sign_in(new_context().new_page(), hub.url, "first")
    untouched = page.inner_text("main")
    tap(page.locator("button[data-card]").first)
    page.wait_for_function("Object.keys(localStorage).some((key) => key.includes(':first:'))")
    page.goto(page.url.replace("/en/", "/uk/"))
    page.goto(hub.url)
    assert ready(page).url == f"{hub.url}user/first/voila/render/course/uk/start.ipynb"

    page.goto(f"{hub.url}hub/logout")
    assert sign_in(page, hub.url, "second").inner_text("main") == untouched


def test_two_users_each_get_a_course_of_their_own(hub, new_context, tmp_path):
    first = sign_in(new_context().new_page(), hub.url, "first")
    assert first.url.startswith(f"{hub.url}user/first/voila/render/course/en/start.ipynb")
    shared_link = f"{hub.url}hub/user-redirect/voila/render/course/en/start.ipynb?seed=7"
    second = sign_in(new_context().new_page(), shared_link, "second")
    assert second.url.startswith(f"{hub.url}user/second/voila/render/course/en/start.ipynb?seed=7")

    untouched = second.locator(".mk").first.inner_text()
    tap(first.locator("button[data-card]").first)
    assert first.locator(".mk").first.inner_text() != untouched
    assert second.locator(".mk").first.inner_text() == untouched
    with first.expect_response("**/api/kernels/*no_track_activity*") as poll:
        pass
    assert poll.value.ok  # Or the page would say that it has lost its connection.
    for name in ("first", "second"):
        assert (tmp_path / name / "course/en/start.ipynb").exists()

    assert len(hub.kernels()) == 2
    assert second.goto(first.url).status in (403, 404)
    first.close()
    wait_until(lambda: not hub.kernels(), "the kernels to end", seconds=60)
