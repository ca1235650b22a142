"""The timer, sound and calm mode, and the limit on flashes."""

import pytest
from PIL import ImageChops

from games import GAMES, start
from howl_sim.screenshot import to_image


@pytest.mark.parametrize(("presses", "seconds"), [(1, 90), (4, 450), (5, 0)])
def test_the_timer_can_be_longer_or_off(bot, presses, seconds):
    bot.pick("settings")
    for _ in range(presses):
        bot.pick("timer")
    bot.start("wendigo")
    assert bot.match.sand.seconds() == seconds
    bot.do("wait", 80_000)
    assert bot.showing == "day"


def test_mute_is_silent_and_calm_pictures_keep_still(bot):
    bot.pick("settings")
    bot.pick("sound")
    bot.pick("calm")
    device, tones, pictures = bot.device, set(), {}

    def watch():
        tones.add(device.tone)
        if bot.showing in ("night", "reveal", "lifting"):
            pictures.setdefault(bot.screen, set()).add(device.panel.version)

    device.on_step = watch
    for name in ("pup", "basic"):
        start(bot, name)
        bot.play()
    assert tones == {0}
    assert [len(versions) for versions in pictures.values()] == [
        2,
        1,
        1,
        1,
        1,
        1,
    ]  # night has a dawn


@pytest.mark.parametrize("name", GAMES)
def test_no_more_than_three_flashes_a_second(bot, name):
    """A flash is a tenth of the screen turning lighter by a tenth, and darker again."""
    device, turns = bot.device, []
    last = {"version": 0, "way": 0, "image": to_image(device.panel).convert("L")}

    def watch():
        if device.panel.version != last["version"]:
            image = to_image(device.panel).convert("L")
            lighter = sum(ImageChops.subtract(image, last["image"]).histogram()[25:])
            darker = sum(ImageChops.subtract(last["image"], image).histogram()[25:])
            way = 1 if lighter > darker else -1
            if max(lighter, darker) > 5760 and way != last["way"]:
                turns.append(device.port.now)
                last["way"] = way
            last.update(version=device.panel.version, image=image)

    start(bot, name)
    device.on_step = watch
    bot.play(0.7)
    assert turns and all(
        late - early >= 1000 for early, late in zip(turns, turns[6:], strict=False)
    )
