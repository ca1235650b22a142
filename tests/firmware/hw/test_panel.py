"""How the driver starts a panel, and what the model of one refuses."""

import pytest

from howl.hw.st7789 import SpiBus
from howl_sim.portable.panel import Panel, PanelError
from howl_tools.device.boards import load_board
from howl_tools.simulator import simulate
from wirings import OWN

VCOMS, GAMMA = 0xBB, 0xE0


@pytest.mark.parametrize(
    ("board", "vcom", "gamma"),
    [
        ("waveshare13", 0x19, "d0040d"),
        ("picosystem", 0x25, "d0040d"),
        ("display-pack", 0x1F, "d00811"),
    ],
)
def test_a_panel_gets_its_makers_voltages_and_gamma(board, vcom, gamma):
    settings = simulate(board).panel.settings
    assert settings[VCOMS] == bytes([vcom]) and settings[GAMMA].hex().startswith(gamma)


def test_an_ili9341_is_started_as_one():
    panel = simulate(OWN["ili9341"]).panel
    assert (panel._madctl, panel.inverted, len(panel.settings[GAMMA])) == (0x28, False, 15)


def test_with_the_backlight_on_3v3_no_noise_shows_and_the_panel_still_sleeps(monkeypatch):
    draw, lit = Panel._draw, []
    monkeypatch.setattr(
        Panel, "_draw", lambda panel, data: (lit.append(panel.on), draw(panel, data))
    )
    device = simulate(OWN["no-cs"])
    assert lit and not any(lit) and device.brightness == 1
    device.wait(301_000)
    assert device.brightness == 0
    device.press("a")
    assert device.brightness == 1


def test_a_driver_that_never_raises_chip_select_is_refused(monkeypatch):
    monkeypatch.setattr(SpiBus, "wait", lambda bus: None)
    with pytest.raises(PanelError, match="needs chip select to rise first"):
        simulate("waveshare13")


def test_chip_select_must_be_high_through_the_start_of_spi_and_reset():
    panel = Panel(load_board("waveshare13"))
    with pytest.raises(PanelError, match="low while SPI is set up"):
        panel.start_clock(0)
    with pytest.raises(PanelError, match="low during reset"):
        panel.set_reset(0)


def test_a_module_without_chip_select_needs_mode_3_before_its_reset():
    for steps in ("mode-0 reset", "reset mode-3", "mode-3"):
        panel = Panel(load_board(OWN["no-cs"]))
        for step in steps.split():
            if step == "reset":
                panel.set_reset(0)
                panel.set_reset(1)
            else:
                panel.start_clock(int(step[-1]))
        with pytest.raises(PanelError, match="mode 3, and then a reset"):
            panel.write(False, b"\x11")


def test_a_setting_cut_short_is_refused():
    port = simulate("waveshare13").port
    with pytest.raises(PanelError, match="too little data for command 0xE0"):
        port.open_bus().command(GAMMA, b"\xd0")
