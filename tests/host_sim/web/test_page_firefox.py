"""A whole game by touch in a stock Firefox."""

import pytest

from firefox import open_firefox
from games import start
from web_kit import CLOCK, TABLET, Tab, Toucher, viewport


class FirefoxTab(Tab):
    def __init__(self, firefox, url):
        self._firefox, self.evaluate, self.complaints = (
            firefox,
            firefox.evaluate,
            firefox.complaints,
        )
        firefox.open(url, CLOCK, viewport(TABLET))
        self.start()

    def finger(self, phase, x, y):
        x, y = self.place(x, y)
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}] if phase != "up" else []
        steps += [{"type": f"pointer{phase.title()}", "button": 0}] if phase != "move" else []
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        self._firefox.act(finger, steps)

    def tap(self, x, y):
        self.finger("down", x, y)
        self.finger("up", x, y)


@pytest.fixture
def firefox(tmp_path):
    with open_firefox(tmp_path) as firefox:
        yield firefox


def test_a_game_plays_to_its_end_by_touch(firefox, site):
    child = Toucher(tab := FirefoxTab(firefox, (site / "howl.html").as_uri()))
    start(child, "guided-farm")
    assert child.play().is_won() and child.agrees()
    assert tab.showing() == "ending" and not tab.complaints
