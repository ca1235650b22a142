from howl_tools.dev import gallery
from howl_tools.dev.bench.routes import ROUTES, Walker


def has_cursor(screen):
    if len(getattr(screen, "spots", ())) < 2:
        return False
    scene, at = screen.scene(), screen.at
    screen.at = (at + 1) % len(screen.spots)
    moved, screen.at = screen.scene(), at
    return moved != scene


def test_the_benchmark_tries_the_cursor_of_every_screen_in_the_gallery():
    walked = set()
    for route in ROUTES:
        bot = Walker()
        route(bot)
        assert not bot.device.errors
        walked |= bot.walked
    screens = (device.app.screen for part in gallery.PARTS for _, device in gallery.shots(part))
    wanted = {screen.name for screen in screens if has_cursor(screen)}
    assert "day" in wanted
    assert not wanted - walked, f"add {wanted - walked} to howl_tools/dev/bench/routes.py"
