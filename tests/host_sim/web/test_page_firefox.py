"""A whole game by touch in a stock Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import json
import re
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

from games import start
from web_kit import CLOCK, TABLET, Tab, Toucher, need, viewport


class FirefoxTab(Tab):
    def __init__(self, socket, url):
        self._socket, self.complaints = socket, []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._call("script.addPreloadScript", functionDeclaration=f"() => {{ {CLOCK} }}")
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}
        self._call("browsingContext.setViewport", viewport=viewport(TABLET), **self._tab)
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)
        self.start()

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while "id" not in (answer := json.loads(self._socket.recv(timeout=60))):
            self.complaints.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def evaluate(self, script):
        expression = f"Promise.resolve(({script})).then((value) => JSON.stringify(value ?? null))"
        ran = self._call(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=True
        )
        assert ran["type"] == "success", ran["exceptionDetails"]["text"]
        return json.loads(ran["result"]["value"])

    def finger(self, phase, x, y):
        x, y = self.place(x, y)
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}] if phase != "up" else []
        steps += [{"type": f"pointer{phase.title()}", "button": 0}] if phase != "move" else []
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        self._call("input.performActions", actions=[finger | {"actions": steps}], **self._tab)

    def tap(self, x, y):
        self.finger("down", x, y)
        self.finger("up", x, y)


@pytest.fixture
def firefox(tmp_path):
    path = need(
        shutil.which("firefox-esr") or shutil.which("firefox"),
        "Firefox is missing. Put firefox or firefox-esr on PATH.",
    )
    command = [path, "--headless", "--profile", tmp_path, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            addresses = (re.search(r"ws://\S+", line) for line in process.stderr)
            with connect(next(filter(None, addresses))[0] + "/session", proxy=None) as socket:
                yield socket
        finally:
            process.terminate()


def test_a_game_plays_to_its_end_by_touch(firefox, site):
    child = Toucher(tab := FirefoxTab(firefox, (site / "howl.html").as_uri()))
    start(child, "guided-farm")
    assert child.play().is_won() and child.agrees()
    assert tab.showing() == "ending" and not tab.complaints
