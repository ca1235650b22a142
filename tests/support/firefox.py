"""A stock Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from web_kit import need


class Firefox:
    def __init__(self, socket):
        self._socket, self.complaints = socket, []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])

    def open(self, url, before, viewport):
        """In a new tab, which runs the script `before` first."""
        self.call("script.addPreloadScript", functionDeclaration=f"() => {{ {before} }}")
        self.tab = {"context": self.call("browsingContext.create", type="tab")["context"]}
        self.call("browsingContext.setViewport", viewport=viewport, **self.tab)
        self.call("browsingContext.navigate", url=url, wait="complete", **self.tab)

    def act(self, pointer, steps):
        self.call("input.performActions", actions=[pointer | {"actions": steps}], **self.tab)

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while "id" not in (answer := json.loads(self._socket.recv(timeout=60))):
            self.complaints.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def evaluate(self, script):
        expression = f"Promise.resolve(({script})).then((value) => JSON.stringify(value ?? null))"
        ran = self.call(
            "script.evaluate", expression=expression, target=self.tab, awaitPromise=True
        )
        assert ran["type"] == "success", ran["exceptionDetails"]["text"]
        return json.loads(ran["result"]["value"])


@contextmanager
def open_firefox(profile):
    path = need(
        shutil.which("firefox-esr") or shutil.which("firefox"),
        "Firefox is missing. Put firefox or firefox-esr on PATH.",
    )
    command = [path, "--headless", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            addresses = (re.search(r"ws://\S+", line) for line in process.stderr)
            with connect(next(filter(None, addresses))[0] + "/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
