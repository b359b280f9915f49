"""A visitor without a browser: pages over HTTP, and a page's kernel over its websocket."""

import json
import re
import uuid

import requests
import websocket

from tests.servers import PATIENCE


class Visitor(requests.Session):
    def __init__(self, server):
        super().__init__()
        self.server = server
        self.trust_env = False
        self.kernel_ids = []

    def fetch(self, path, method="GET", **options):
        response = self.request(method, self.server.url + path, timeout=PATIENCE, **options)
        response.encoding = "utf-8"
        if not options.get("stream"):
            self.kernel_ids += re.findall(r'"kernelId": "([\w-]+)"', response.text)
        return response

    def page(self, name, lang="en", **options):
        return self.fetch(f"voila/render/{lang}/{name}.ipynb", **options)

    def as_teacher(self):
        self.get(self.server.teacher_url, allow_redirects=False, timeout=PATIENCE)
        return self

    def leave(self):
        while self.kernel_ids:
            path = f"voila/api/shutdown/{self.kernel_ids.pop()}"
            assert self.fetch(path, "POST", data={"_xsrf": self.cookies["_xsrf"]}).ok

    def connect(self, kernel_id, **options):
        return websocket.create_connection(
            f"ws{self.server.url[4:]}api/kernels/{kernel_id}/channels?session_id={uuid.uuid4()}",
            cookie="; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            timeout=PATIENCE,
            **options,
        )


def send(socket, kind, content, channel="shell", metadata=None):
    header = {"msg_id": str(uuid.uuid4()), "msg_type": kind, "session": "test", "version": "5.3"}
    message = {
        "header": header,
        "parent_header": {},
        "metadata": metadata or {},
        "content": content,
        "channel": channel,
    }
    socket.send(json.dumps(message))


def answers_until(socket, last):
    """The types of the messages that arrive, up to the first of type `last`."""
    kinds = []
    while last not in kinds:
        kinds.append(json.loads(socket.recv())["header"]["msg_type"])
    return kinds
