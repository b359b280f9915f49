"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Each can `open`, `run` a script and `click`."""

import contextlib
import json
import os
import re
import shutil
import subprocess

import psutil
import websocket
from selenium import webdriver

from tests.servers import PATIENCE, end, wait_until


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed; .ci/run installs it on Debian"
    return found


@contextlib.contextmanager
def running(*command, **options):
    process = psutil.Popen(command, stdin=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        end(process, patience=10)


class Firefox:
    """Over WebDriver BiDi, since Debian has no geckodriver."""

    def __init__(self, stack, folder):
        (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
        options = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
        log = stack.enter_context((folder / "log").open("w"))
        env = {**os.environ, "HOME": str(folder)}
        stack.enter_context(
            running(program("firefox-esr", "firefox"), *options, stdout=log, stderr=log, env=env)
        )
        address = wait_until(lambda: re.search(r"ws://\S+", (folder / "log").read_text()), "Firefox")[0]
        self._socket = websocket.create_connection(
            f"{address}/session", timeout=PATIENCE, suppress_origin=True
        )
        stack.callback(self._socket.close)
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, address):
        self._call("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def run(self, script):
        target = {"context": self._tab}
        done = self._call(
            "script.evaluate", expression=f"JSON.stringify({script})", target=target, awaitPromise=False
        )
        assert done["type"] == "success", done
        return json.loads(done["result"].get("value", "null"))

    def click(self, x, y):
        moves = [
            {"type": "pointerMove", "x": x, "y": y},
            *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")),
        ]
        self._call(
            "input.performActions",
            context=self._tab,
            actions=[{"type": "pointer", "id": "mouse", "actions": moves}],
        )


class WebKit:
    """Safari's engine, by Selenium, on a screen of its own."""

    def __init__(self, stack, folder):
        screen = running(
            program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE, text=True
        )
        env = {
            **os.environ,
            "HOME": str(folder),
            "DISPLAY": f":{stack.enter_context(screen).stdout.readline().strip()}",
        }
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        options = webdriver.WebKitGTKOptions()
        self._driver = webdriver.WebKitGTK(options=options, service=service)
        stack.callback(self._driver.quit)

    def open(self, address):
        self._driver.get(address)

    def run(self, script):
        return self._driver.execute_script(f"return {script}")

    def click(self, x, y):
        pointer = webdriver.ActionChains(self._driver).w3c_actions
        pointer.pointer_action.move_to_location(x, y).click()
        pointer.perform()
