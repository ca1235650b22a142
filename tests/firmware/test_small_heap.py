"""The ways that a handheld takes when its heap is small, and the route that measures that heap."""

from howl.engine.catalog import GAMES
from howl_sim.bot import Bot
from howl_tools.dev.bench.heap import Rehearsal
from howl_tools.simulator import simulate


def test_a_cramped_handheld_shows_the_same_pixels():
    roomy, cramped = (Bot(simulate("picopad", seed=1)) for _ in range(2))
    cramped.device.port.cramped = True
    cramped.device.cut()
    for game in GAMES:
        for bot in (roomy, cramped):
            bot.start(game.name)
            bot.turn()
        assert cramped.device.panel.pixels == roomy.device.panel.pixels
    assert cramped.device.app.cramped and not cramped.device.errors


def test_the_heap_benchmarks_route_reaches_every_ending():
    rehearsal = Rehearsal()
    rehearsal.play_everything()
    screens = [screen for _, screen in rehearsal.steps]
    assert screens.count("ending") >= len(GAMES) and {"pupils", "pause"} <= set(screens)
    assert not rehearsal.device.errors
