"""The real course, installed in a fresh environment as Binder, a wheel or a git URL would. Needs PyPI."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import kernel_status, ready, run_all_cells, tap
from tests.servers import ROOT, Server, free_ports, wait_until
from tests.site.sites import Site, build

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="Binder's tools do not run on Windows")


@pytest.fixture(autouse=True)
def compiled_when_first_imported(monkeypatch):
    """pip would take longer to compile every dependency than to install it."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


def run(*command, cwd, **options):
    result = subprocess.run(
        [str(word) for word in command], cwd=cwd, capture_output=True, encoding="utf-8", **options
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What would be pushed if the checkout were committed now."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Test"]):
        run(*git, *step, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def install(repository, tmp_path_factory):
    """Install Mushka anew, and give the environment's scripts. Its dependencies are fetched only once."""
    environment = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", environment, cwd=environment)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": environment}))

    def from_source(*source):
        run(scripts / "python", "-m", "pip", "uninstall", "--yes", "mushka", cwd=repository)
        run(scripts / "python", "-m", "pip", "install", "--no-compile", *source, cwd=repository)
        return scripts

    yield from_source
    shutil.rmtree(environment, ignore_errors=True)


def play_a_card(page):
    tap(page.locator(".mk button[data-card]").first)
    expect(page.locator(".mk [role=status]").filter(has_text=" ").first).to_be_visible()


def test_a_wheel_built_from_the_sdist_serves_the_course_and_builds_the_site(
    install, repository, tmp_path, visit
):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=repository)
    scripts = install(*tmp_path.glob("*.whl"))
    with Server([scripts / "mushka", "serve", "--no-browser", "--port", "0", "--lang", "uk"]) as server:
        page = visit("start", "uk", server=server)
        expect(page.locator(".brand")).to_have_text("Мушка")
        play_a_card(page)
    done = build(folder := tmp_path / "www" / "site", command=[scripts / "mushka"], env={"PYTHONPATH": ""})
    assert (done.returncode, done.stderr) == (0, "")
    assert "MIT License" in (folder / "licences.html").read_text("utf-8")
    with Site(folder) as server:
        play_a_card(visit("start", "uk", server=server))


def test_an_install_from_a_git_url_opens_lab(install, repository, tmp_path, new_context):
    scripts = install(f"git+{repository.as_uri()}")
    with Server([scripts / "mushka", "lab", "--no-browser", "--port", "0"], cwd=tmp_path) as server:
        page = new_context(height=1000).new_page()
        page.goto(server.links[0])
        play_a_card(run_all_cells(page))
    copied, course = (
        sorted(path.relative_to(folder) for path in folder.glob("*/*.ipynb"))
        for folder in (tmp_path / "mushka-notebooks", ROOT / "course")
    )
    assert copied == course


@needs_posix
def test_repo2docker_installs_the_whole_repository_on_python_3_11(repository):
    dockerfile = run(sys.executable, "-m", "repo2docker", "--no-build", repository, cwd=repository)
    steps = ["py-2d3-2e11", "src/ ${REPO_DIR}/", '-r "binder/requirements.txt"', "RUN ./binder/postBuild"]
    assert sorted(steps, key=dockerfile.index) == steps


@needs_posix
def test_binder_opens_on_the_start_page_under_a_base_url(install, repository, tmp_path, new_context):
    scripts = install("-r", "binder/requirements.txt")
    run("bash", "binder/postBuild", cwd=repository, env={**os.environ, "HOME": str(tmp_path)})
    options = {"base_url": "/user/fork-1/", "ip": "127.0.0.1", "port": free_ports(1)[0], "allow_root": True}
    command = [scripts / "jupyter-lab", "--no-browser", *(f"--ServerApp.{k}={v}" for k, v in options.items())]
    env = {"JUPYTER_CONFIG_DIR": tmp_path / ".jupyter", "JUPYTER_TOKEN": "secret"}
    with Server(command, ready="Control-C", env=env, cwd=repository) as server:
        base, page = f"{server.url}user/fork-1/", new_context().new_page()
        page.goto(f"{base}?token=secret")
        assert page.url.startswith(f"{base}voila/render/course/en/start.ipynb")
        play_a_card(ready(page))

        (first,) = server.kernels()
        with page.expect_navigation():
            page.get_by_role("link", name="Українська").first.click()
        expect(ready(page).locator("html")).to_have_attribute("lang", "uk")
        wait_until(lambda: first not in server.kernels(), "the first kernel to end", seconds=60)

        assert kernel_status(page) == 200
        server.kernels()[0].kill()
        wait_until(lambda: kernel_status(page) == 404, "the death to be noticed")
